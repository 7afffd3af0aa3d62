/** Tables in which every cell is a word: lines of words with commas, or a column for each week or topic. */
import { mean, sampleOf, share, wordCount } from '../measure'
import { checkEntryCount } from '../refused'
import { filledCells, type Row } from '../source'
import { markerStripper, unquoted } from '../text/markers'
import { DELIMITERS } from '../text/separator'
import { isExact, isNumberedGroup } from './column-names'
import { isRepetitive, isText, type Column } from './columns'

const ITEM_SEPARATOR = /[,;\t\n、，،]/

/** In "Animals: cat, dog, cow", the first cell is no item. */
const isLabelled = (separator: string | null): boolean =>
  separator !== null && !DELIMITERS.includes(separator)

function judgeLabelled(rows: readonly Row[]): 'yes' | 'maybe' | 'no' {
  const lists = rows.map(({ cells }) => (cells[1] ?? '').split(ITEM_SEPARATOR, 200))
  if (share(lists, ({ length }) => length > 2) < 0.8 || mean(lists.flat().map(wordCount)) > 1.4) return 'no'
  if (rows.every(({ cells }) => isNumberedGroup(cells[0] ?? ''))) return 'yes'
  // Lower-case words with a few synonyms each are words and clues.
  const areCapitalised = rows.every(({ cells }) => /^\p{Lu}/u.test(cells[0] ?? ''))
  return rows.length <= 30 && (areCapitalised || mean(lists.map(({ length }) => length)) >= 5)
    ? 'maybe'
    : 'no'
}

export function isGrid(
  rows: readonly Row[],
  columns: Column[],
  separator: string | null,
  isSpreadsheet: boolean,
): 'yes' | 'maybe' | 'no' {
  const sample = sampleOf(rows)
  if (isLabelled(separator)) return columns.length === 2 ? judgeLabelled(sample) : 'no'
  const texts = columns.filter(isText)
  if (texts.length < 2) return 'no'
  if (texts.every(({ name }) => isNumberedGroup(name ?? ''))) return 'yes'
  if (texts.every(({ cells }) => share(cells, (cell) => /^\d+[.)]\s/.test(cell)) > 0.8)) return 'yes'
  if (columns.some(({ meaning }) => isExact(meaning)))
    return texts.every(({ meaning, name }) => meaning?.role === 'word' && name === texts[0]?.name)
      ? 'yes'
      : 'no'

  const widths = sample.map((row) => filledCells(row).length)
  const [first, ...rest] = texts as [Column, ...Column[]]
  const isWordLike =
    mean(rest.flatMap(({ cells }) => cells.map(wordCount))) <= Math.min(2.5, first.wordsEach + 0.7)
  if (rows.length === 1 && first.name === null)
    return isWordLike && (texts.length > 2 || separator === ',') ? 'yes' : 'no'
  if (!isWordLike || texts.length < 3 || mean(widths) <= 2.2 || texts.some(isRepetitive)) return 'no'
  if (columns.some((column) => column.fill > 0.5 && !isText(column))) return 'no'
  const isRagged = new Set(widths).size > 1
  const isTyped = !isSpreadsheet && separator !== '\t'
  if (isTyped && (isRagged || texts.length > 3)) return 'yes'
  return isTyped || isRagged || texts.length > 3 || first.name !== null ? 'maybe' : 'no'
}

/** One row for each item, with its column's name or its line's label as the category. */
export function itemRows(
  rows: readonly Row[],
  names: readonly (string | null)[],
  separator: string | null,
): Row[] {
  const strip = markerStripper([])
  const items: Row[] = []
  for (const { line, cells, category } of rows) {
    const label = isLabelled(separator) && cells.length > 1 ? cells[0] : undefined
    for (let index = label === undefined ? 0 : 1; index < cells.length; index++)
      for (const item of (cells[index] ?? '').split(ITEM_SEPARATOR))
        if (item.trim())
          checkEntryCount(
            items.push({
              line,
              cells: [unquoted(strip(item.trim()))],
              category: label ?? (names[index] || category),
            }),
          )
  }
  return items
}
