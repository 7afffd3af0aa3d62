/** Anki's notes, and its text exports: cells with HTML, after some lines of settings that old versions leave out. */
import { LIMITS, type Skipped } from '../../../../shared/reading'
import { cellsOf, rowOf, skip, type Block, type Format } from '../blocks'
import { htmlLook, seenText } from '../markup/document'
import { parseMarkup } from '../markup/elements'
import { delimitedRows, DELIMITERS, linesOf } from '../markup/lines'
import { best, commonest, FEW, opening, sampleOf, share } from '../measure'

const SOUND = /\[sound:[^\]]{0,300}\]/g
/** A deletion with none within it. Several cards may share one. */
const DELETION = /\{\{c[\d,]+::((?:(?!\{\{c)[^]){0,2000}?)\}\}/
/** Each deletion copies its sentence, so any further marks in a field stay as they are. */
const MOST_DELETIONS = 200
/** The first letters, which the forms of a word share. */
const SHARED_BY_FORMS = 4

/** What a person sees of a note's fields. What is seen but set aside goes into `skipped`. */
export function textsOf(fields: string[], line: number, skipped: Skipped[], isHtml = true): string[] {
  const seen = (html: string): string => seenText(parseMarkup(html, { isHtml }), htmlLook, skipped, line)
  return fields.map((field) => (isHtml && /[<&]/.test(field) ? seen(field) : field).replace(SOUND, ''))
}

/** A field without its cloze marks, and the text and hint of each. Deletions may lie within each other. */
function clozeOf(sentence: string): { sentence: string; deletions: string[][] } {
  const deletions: string[][] = []
  for (let left = MOST_DELETIONS; left > 0 && DELETION.test(sentence); left--)
    sentence = sentence.replace(DELETION, (_, hidden: string) => {
      // What is hidden may also be a part of a picture.
      if (hidden.startsWith('image-occlusion:')) return ''
      deletions.push(hidden.split('::'))
      return deletions.at(-1)?.[0] ?? ''
    })
  return { sentence, deletions }
}

/** A row for a note, or for each of its deletions: that takes its field's place, and its sentence the next. */
export function noteRows(texts: string[]): { rows: string[][]; clozeColumn: number } {
  const clozes = texts.map(clozeOf)
  const cells = clozes.map(({ sentence }) => sentence)
  const index = clozes.findIndex(({ deletions }) => deletions.length > 0)
  const { sentence = '', deletions = [] } = clozes[index] ?? {}
  // A note that gives the word before the cloze has only an example in it.
  const stem = (text: string): string => text.trim().slice(0, SHARED_BY_FORMS).toLowerCase()
  const isGiven = ([text = '']: string[]): boolean =>
    cells.slice(0, index).some((cell) => cell && stem(cell) === stem(text))
  if (deletions.every(isGiven)) return { rows: [cells], clozeColumn: -1 }
  const rows = deletions.map(([text = '', hint]) => {
    const clue = [sentence.trim() !== text.trim() && opening(sentence), hint, cells[index + 1]]
    return cells.toSpliced(index, 2, text, clue.filter(Boolean).join(' – '))
  })
  return { rows, clozeColumn: index }
}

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
