/** Anki's text exports: cells with HTML, after some lines of settings that old versions leave out. */
import { LIMITS } from '../../../../shared/reading'
import { cellsOf, rowOf, skip, type Block, type Format, type Row } from '../blocks'
import { noteRows, textsOf } from '../markup/cards'
import { delimitedRows, DELIMITERS } from '../markup/delimited'
import { linesOf } from '../markup/lines'
import { best, commonest, FEW, NEARLY_ALL, sampleOf, share } from '../measure'

/** A spreadsheet that saved the file again has quoted these lines, or padded them with empty cells. */
const SETTING =
  /^"?#(separator|html|columns|tags|deck|notetype|if matches|(?:guid|notetype|deck|tags) column):(.*?)"?[,;\t ]*$/i
const MARKUP = /<\/(?:b|i|u|div|span|p|font|em|strong|li)>|\S<br ?\/?>|<img src|&nbsp;|\[sound:/
const CLOZE = /\{\{c[\d,]+::/g
const SEPARATORS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' ' }),
)
/** The names that make these columns count as what they are. */
const COLUMN_NAMES = { guid: 'GUID', notetype: 'Type', deck: 'Deck', tags: 'Tags' }
const [LONGEST_SETTING, PROBED_LENGTH] = [2000, 50_000]
/** The share of lines that a separator is on. Fewer commas are those of sentences. */
const FEWEST_SEPARATED = 0.7

function namesOf(settings: Map<string, string>, separator: string, rows: readonly Row[]): (string | null)[] {
  const width = Math.max(2, ...rows.map((row) => cellsOf(row).length))
  const given = settings.get('columns')?.split(separator)
  // A note that begins with a number is of a type of its own, and has no such sides.
  const isNumbered = share(rows, ({ text }) => /^\d+\W/.test(text)) > NEARLY_ALL
  const sides = given || isNumbered ? [] : ['Front', 'Back']
  return Array.from({ length: Math.min(width, LIMITS.columns) }, (_, index) => {
    const [, special] =
      Object.entries(COLUMN_NAMES).find(([key]) => Number(settings.get(`${key} column`)) === index + 1) ?? []
    return special ?? given?.[index] ?? sides.shift() ?? null
  })
}

export const anki: Format<string> = {
  matches(text) {
    const lines = text.slice(0, PROBED_LENGTH).split('\n').filter(Boolean)
    return (
      SETTING.test(lines[0]?.slice(0, LONGEST_SETTING) ?? '') ||
      lines.some((line) => line.match(CLOZE)) ||
      (share(lines, (line) => line.includes('\t')) > FEWEST_SEPARATED &&
        lines.some((line) => MARKUP.test(line)))
    )
  },
  async read(text, { options }) {
    // The comma in the mark of a shared deletion is no separator.
    const lines = linesOf(text.replace(CLOZE, '{{c1::'))
    const settings = new Map<string, string>()
    for (let match; (match = SETTING.exec(lines[0]?.text.slice(0, LONGEST_SETTING) ?? '')); lines.shift())
      settings.set(match[1]?.toLowerCase() ?? '', match[2] ?? '')

    // A spreadsheet also saves with its own separator, whatever the settings say.
    const named = settings.get('separator') ?? ''
    const declared = SEPARATORS.get(named.toLowerCase()) ?? named
    const coverage = (mark: string): number => share(sampleOf(lines), (line) => line.text.includes(mark))
    const likeliest = best(DELIMITERS, coverage) as string
    const found = settings.size > 0 || coverage(likeliest) > FEWEST_SEPARATED ? likeliest : '\t'
    const separator = options.separator || (declared && coverage(declared) > FEW ? declared : found)

    const all = delimitedRows(lines, separator)
    const isHtml = settings.get('html')?.toLowerCase() !== 'false'
    const isComment = ({ text }: Row): boolean => text.startsWith('#')
    const skipped = all.filter(isComment).map((row) => skip(row.line, row.text, 'comment'))
    const notes = all
      .filter((row) => !isComment(row))
      .map(({ line, cells = [] }) => ({ line, ...noteRows(textsOf(cells, line, skipped, isHtml)) }))
    const rows = notes.flatMap((note) => note.rows.map((cells) => rowOf(note.line, cells)))
    const wordColumn = commonest(notes.map(({ clozeColumn }) => clozeColumn)) ?? -1
    const hasClues = rows.some(({ cells }) => cells?.[wordColumn + 1])
    const cloze = wordColumn >= 0 && { wordColumn, ...(hasClues && { clueColumn: wordColumn + 1 }) }
    const names = namesOf(settings, separator, sampleOf(rows))
    const block: Block =
      settings.size > 0 ? { rows, shape: 'records', names } : { rows, shape: 'cells', isTable: true }
    const stated = { split: 'columns', separator, ...cloze } as const
    return { format: 'anki', blocks: [{ ...block, stated }], skipped }
  },
}
