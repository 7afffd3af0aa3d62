/** Decides which column holds the words, which the clues and which the categories. */
import type { Doubt, ReadOptions } from '../../../../shared/reading'
import { best, hasHan, hasLetter, mean, opening, sampleOf, share, wordCount } from '../measure'
import type { Row, Table } from '../source'
import { meaningOf, type Meaning, type Role } from './column-names'

export interface Column {
  index: number
  name: string | null
  meaning: Meaning | undefined
  /** A sample of the cells that are not empty. */
  cells: string[]
  /** The share of rows that have a cell here. */
  fill: number
  wordsEach: number
}

export interface Roles {
  wordColumn: number
  clueColumn: number | null
  categoryColumn: number | null
}

const MOST_COLUMNS = 200
const NOT_TEXT =
  /^(?:true|false|null|n\/a|https?:\S+|\S+@\S+|\S+\.(?:png|jpe?g|gif|svg|webp|mp3|wav|ogg)|\S{0,12}\d\S{0,36})$/i
const GRAMMAR =
  /^\(?(?:n|v|adj|adv|prep|conj|pron|noun|verb|adjective|adverb|preposition|m|f|nm|nf|der|die|das|el|la|le|un|une)\.?\)?$/i

const PRONUNCIATION = /^(?:\/[^/]+\/|\[[^\]]+\])$/

/** Cuts "abate (v.)" into the word and the note, which nobody should have to guess. */
export function withoutGrammarNote(cell: string): [word: string, note?: string] {
  const start = cell.endsWith(')') ? cell.lastIndexOf(' (') : -1
  return start > 0 && GRAMMAR.test(cell.slice(start + 1))
    ? [cell.slice(0, start), cell.slice(start + 1)]
    : [cell]
}

export function columnsOf(rows: readonly Row[], names: readonly (string | null)[]): Column[] {
  const sample = sampleOf(rows)
  const width = Math.min(MOST_COLUMNS, Math.max(1, names.length, ...sample.map(({ cells }) => cells.length)))
  const columns = Array.from({ length: width }, (_, index): Column => {
    const name = opening(names[index] ?? '').trim() || null
    const cells = sample.map((row) => opening(row.cells[index] ?? '').trim()).filter(Boolean)
    return {
      index,
      name,
      meaning: name ? meaningOf(name) : undefined,
      cells,
      fill: cells.length / (sample.length || 1),
      wordsEach: mean(cells.map(wordCount)),
    }
  })
  return columns.slice(
    0,
    Math.max(1, columns.findLastIndex(({ name, fill }) => name !== null || fill > 0) + 1),
  )
}

/** Not numbers, codes, dates, links, parts of speech or articles. */
export function isText({ cells }: Column): boolean {
  return (
    share(cells, (cell) => hasLetter(cell) && !NOT_TEXT.test(cell) && !PRONUNCIATION.test(cell)) >= 0.4 &&
    !(cells.length > 1 && share(cells, (cell) => GRAMMAR.test(cell)) >= 0.8)
  )
}

/** A few values, each used for several rows. */
export function isRepetitive({ cells, wordsEach }: Column): boolean {
  const distinct = new Set(cells).size
  return cells.length >= 3 && wordsEach <= 4 && distinct <= cells.length * (cells.length < 10 ? 0.67 : 0.5)
}

const isHan = ({ cells }: Column): boolean => share(cells, hasHan) > 1 / 3

function named(columns: Column[], role: Role): Column | undefined {
  return best(
    columns.filter(({ meaning }) => meaning?.role === role),
    ({ meaning }) => -(meaning?.rank ?? 0),
  )
}

function guessWordColumn(columns: Column[]): Column | undefined {
  const fullest = Math.max(...columns.map(({ fill }) => fill))
  const full = columns.filter(({ fill }) => fill >= fullest * 0.7)
  const varied = full.filter((column) => !isRepetitive(column))
  const candidates = varied.length > 0 ? varied : full
  const [first] = candidates
  // Sentences beside single words are clues, whichever comes first.
  const holdsSentences = first && first.wordsEach + share(first.cells, (cell) => /[.?]$/.test(cell)) >= 3.5
  return holdsSentences
    ? (candidates.find(({ wordsEach }) => wordsEach <= first.wordsEach / 2) ?? first)
    : first
}

export function chooseRoles(
  columns: Column[],
  options: ReadOptions,
  defaults?: Table['defaults'],
): Roles & { doubts: Doubt[] } {
  const doubts: Doubt[] = []
  const chosen = (index: number | null | undefined): Column | undefined =>
    typeof index === 'number' ? columns[index] : undefined
  const filled = columns.filter(({ fill }) => fill > 0)
  const texts = filled.filter((column) => column.meaning?.role !== 'ignored' && isText(column))
  const unnamed = texts.filter(({ meaning }) => !meaning || meaning.role === 'label')
  const without = (list: Column[], ...taken: (Column | undefined)[]): Column[] =>
    list.filter((column) => !taken.includes(column))
  const free = (list: Column[]): Column[] =>
    without(list, chosen(options.clueColumn), chosen(options.categoryColumn))

  const byDefault = (index: number | undefined): Column | undefined =>
    free(filled).find((column) => column.index === index)

  let word =
    chosen(options.wordColumn) ??
    byDefault(defaults?.wordColumn) ??
    named(free(filled), 'word') ??
    guessWordColumn(free(unnamed)) ??
    guessWordColumn(free(texts)) ??
    free(filled).find(({ cells }) => cells.some(hasLetter)) ??
    filled[0]
  let clue = chosen(options.clueColumn)
  if (word && options.wordColumn === undefined && isHan(word)) {
    const playable = guessWordColumn(
      without(free(texts), named(texts, 'category')).filter((column) => !isHan(column)),
    )
    if (playable) {
      doubts.push('han')
      clue ??=
        named(without(texts, playable), 'clue') ??
        without(texts, playable, word).find(({ meaning }) => meaning?.language) ??
        word
      word = playable
    }
  }

  clue ??= [defaults?.clueColumn, defaults?.wordColumn]
    .map(byDefault)
    .find((column) => column && column !== word)

  const others = without(unnamed, word, clue)
  // Without a header, a column that is filled only where its value changes is a column of merged cells.
  const isGrouping = (column: Column): boolean =>
    column.name === null &&
    ((isRepetitive(column) && column.fill > 0.5) || (column.index < (word?.index ?? 0) && column.fill <= 0.5))
  const category =
    options.categoryColumn === null
      ? undefined
      : (chosen(options.categoryColumn) ??
        named(without(filled, word, clue), 'category') ??
        others.find(isGrouping))

  // One value all the way down says nothing of a word.
  const isConstant = ({ cells, name }: Column): boolean =>
    name === null && cells.length > 2 && new Set(cells).size === 1
  const spare = without(others, category).filter((column) => !isConstant(column))
  const namedClue = named(without(filled, word, category), 'clue')
  const translation = spare.find(({ meaning }) => meaning?.language)
  const guessedClue =
    translation ??
    spare.find(({ fill, wordsEach }) => fill >= 0.5 && wordsEach >= 2.5) ??
    spare.find(({ fill }) => fill >= 0.5) ??
    spare[0]
  // An example or a note says less than a translation.
  const isAside = (namedClue?.meaning?.rank ?? 0) >= 16 && translation !== undefined
  clue ??= (isAside ? translation : namedClue) ?? guessedClue ?? named(without(texts, word, category), 'word')
  if (options.clueColumn === null) clue = undefined

  const rivals = spare.filter(
    (column) => column.name === null && column.fill >= 0.5 && column.wordsEach < 2.5,
  )
  if (options.wordColumn === undefined && word?.name === null && rivals.length > 1) doubts.push('columns')
  return {
    wordColumn: word?.index ?? 0,
    clueColumn: clue?.index ?? null,
    categoryColumn: category?.index ?? null,
    doubts,
  }
}
