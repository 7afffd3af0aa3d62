/** Anki's text exports: cells with HTML, after some lines of settings that old versions leave out. */
import { LIMITS } from '../../../../shared/reading'
import { cellsOf, rowOf, skip, type Block, type Format } from '../blocks'
import { noteRows, textsOf } from '../markup/cards'
import { delimitedRows, DELIMITERS } from '../markup/delimited'
import { linesOf } from '../markup/lines'
import { best, commonest, FEW, opening, sampleOf, share } from '../measure'

/** A spreadsheet that saved the file again has quoted these lines, or padded them with empty cells. */
const SETTING =
  /^"?#(separator|html|columns|tags|deck|notetype|if matches|(?:guid|notetype|deck|tags) column):(.*?)"?[,;\t ]*$/i
const MARKUP = /<\/(?:b|i|u|div|span|p|font|em|strong|li)>|\S<br ?\/?>|<img src|&nbsp;|\[sound:/
const CLOZE = /\{\{c[\d,]+::/g
const SEPARATORS = { tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' ' }
/** The names that make these columns count as what they are. */
const COLUMN_NAMES = Object.entries({ guid: 'GUID', notetype: 'Type', deck: 'Deck', tags: 'Tags' })
const PROBED_LENGTH = 50_000
/** The share of lines that a separator is on. Fewer commas are those of sentences. */
const FEWEST_SEPARATED = 0.7

export const anki: Format<string> = {
  matches(text) {
    const start = text.slice(0, PROBED_LENGTH)
    const lines = start.split('\n').filter(Boolean)
    const isTabbed = share(lines, (line) => line.includes('\t')) > FEWEST_SEPARATED
    const isMarked = start.search(CLOZE) >= 0 || (isTabbed && MARKUP.test(start))
    return isMarked || SETTING.test(opening(lines[0] ?? ''))
  },
  read(text, { options }) {
    // The comma in the mark of a shared deletion is no separator.
    const lines = linesOf(text.replace(CLOZE, '{{c1::'))
    const settings = new Map<string, string>()
    for (let match; (match = SETTING.exec(opening(lines[0]?.text ?? ''))); lines.shift())
      settings.set(match[1]?.toLowerCase() ?? '', match[2] ?? '')

    // A spreadsheet also saves with its own separator, whatever the settings say.
    const named = settings.get('separator') ?? ''
    const declared = new Map(Object.entries(SEPARATORS)).get(named.toLowerCase()) ?? named
    const coverage = (mark: string): number => share(sampleOf(lines), (line) => line.text.includes(mark))
    const likeliest = best(DELIMITERS, coverage) as string
    const found = settings.size > 0 || coverage(likeliest) > FEWEST_SEPARATED ? likeliest : '\t'
    const separator = options.separator || (declared && coverage(declared) > FEW ? declared : found)

    const [all, isHtml] = [delimitedRows(lines, separator), settings.get('html')?.toLowerCase() !== 'false']
    const skipped = all.flatMap(({ line, text }) => (text.startsWith('#') ? skip(line, text, 'comment') : []))
    const notes = all.flatMap(({ line, text, cells = [] }) =>
      text.startsWith('#') ? [] : { line, ...noteRows(textsOf(cells, line, skipped, isHtml)) },
    )
    const rows = notes.flatMap((note) => note.rows.map((cells) => rowOf(note.line, cells)))
    const wordColumn = commonest(notes.map(({ clozeColumn }) => clozeColumn)) ?? -1
    const hasClues = rows.some(({ cells }) => cells?.[wordColumn + 1])
    const cloze = wordColumn >= 0 && { wordColumn, ...(hasClues && { clueColumn: wordColumn + 1 }) }
    const stated = { split: 'columns', separator, ...cloze } as const

    // A note that begins with a number or a code is of a type of its own, and has no front and back.
    const isNumbered = sampleOf(rows).every((row) => /^\S*\d\S*$/.test(cellsOf(row)[0] ?? ''))
    const sides = isNumbered && !settings.has('guid column') ? [] : ['Front', 'Back']
    const length = Math.min(Math.max(2, ...sampleOf(rows).map((row) => cellsOf(row).length)), LIMITS.columns)
    const given = settings.get('columns')?.split(separator)
    const names = Array.from({ length }, (_, index) => {
      const special = COLUMN_NAMES.find(([key]) => Number(settings.get(`${key} column`)) === index + 1)?.[1]
      return special ?? (given ? given[index] : sides.shift()) ?? null
    })
    const shape: Omit<Block, 'rows'> =
      settings.size > 0 ? { shape: 'records', names } : { shape: 'cells', isTable: true }
    return { format: 'anki', blocks: [{ rows, ...shape, stated }], skipped }
  },
}
