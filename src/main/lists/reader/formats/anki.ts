/** Anki's text exports: cells with HTML, after some lines of settings that old versions leave out. */
import { opening, sampleOf, share } from '../measure'
import type { Format, Row } from '../source'
import { cellRows, joinQuotedLines } from '../text/cells'
import { linesOf, type Line } from '../text/lines'

const SETTING = /^#(separator|html|columns|tags|deck|notetype|(?:guid|notetype|deck|tags) column):(.*)$/i
const MARKUP = /<\/(?:b|i|u|div|span|p|font|em|strong|li)>|\S<br ?\/?>|<img src|&nbsp;|\[sound:|\{\{c\d::/
const SEPARATORS: Record<string, string> = {
  tab: '\t',
  comma: ',',
  semicolon: ';',
  pipe: '|',
  colon: ':',
  space: ' ',
}
const SOUND = /\[sound:[^\]]{0,300}\]/g
const CLOZE = /\{\{c\d+::([^{}]{1,300}?)(?:::[^{}]{0,300})?\}\}/g
/** The names that make these columns count as what they are. */
const COLUMN_NAMES = { guid: 'GUID', notetype: 'Type', deck: 'Deck', tags: 'Tags' }

function settingsOf(lines: Line[]): Map<string, string> {
  const matches = lines
    .slice(0, 20)
    .map(({ text }) => SETTING.exec(text.trimEnd()))
    .filter((match) => match !== null)
  return new Map(matches.map(([, name = '', value = '']) => [name.toLowerCase(), value]))
}

/** The hidden text of a cloze is the word, and the sentence around it the clue. */
function withClozeAsWord(row: Row): Row {
  const index = row.cells.findIndex((cell) => cell.includes('{{c'))
  const sentence = row.cells[index] ?? ''
  const [[, word] = []] = sentence.matchAll(CLOZE)
  return word === undefined
    ? row
    : { ...row, cells: row.cells.toSpliced(index, 2, word, sentence.replace(CLOZE, '$1')) }
}

export const anki: Format<string> = {
  matches(text) {
    const lines = text.slice(0, 50_000).split('\n').filter(Boolean)
    return (
      SETTING.test(lines[0] ?? '') ||
      (share(lines, (line) => line.includes('\t')) > 0.7 && lines.some((line) => MARKUP.test(line)))
    )
  },
  async read(text, { options }) {
    const all = linesOf(text)
    const settings = settingsOf(all)
    const named = settings.get('separator') ?? ''
    const separator =
      options.separator ||
      (Object.hasOwn(SEPARATORS, named.toLowerCase()) ? SEPARATORS[named.toLowerCase()] : named) ||
      '\t'
    const lines = joinQuotedLines(all, separator).filter(({ text }) => !text.startsWith('#'))
    const cut = await cellRows(
      lines,
      separator,
      sampleOf(lines).map(({ text }) => opening(text)),
    )

    const toText = settings.get('html') === 'false' ? String : (await import('../markup/html')).htmlToText
    const rows = cut.map((row) =>
      withClozeAsWord({ ...row, cells: row.cells.map((cell) => toText(cell.replace(SOUND, ''))) }),
    )
    const table = {
      rows,
      skipped: [],
      doubts: [],
      split: options.split === 'items' ? options.split : ('columns' as const),
      separator,
    }
    if (settings.size === 0) return { format: 'anki', tables: [table] }

    const width = Math.min(200, Math.max(2, ...sampleOf(rows).map(({ cells }) => cells.length)))
    const given = settings.get('columns')?.split(separator)
    const columnNames = Array.from(
      { length: width },
      (_, index) =>
        Object.entries(COLUMN_NAMES).find(
          ([key]) => Number(settings.get(`${key} column`)) === index + 1,
        )?.[1] ??
        given?.[index] ??
        null,
    )
    // A note's fields have a fixed order, so more of them raise no doubt about the columns.
    const front = columnNames.indexOf(null)
    if (!given && front >= 0) columnNames[front] = 'Field 1'
    return { format: 'anki', tables: [{ ...table, columnNames }] }
  },
}
