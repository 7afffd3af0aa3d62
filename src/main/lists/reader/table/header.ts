/** Finds the row that names the columns. */
import { plainName } from '../language/names'
import { hasLetter, quantile, sampleOf, share, wordCount } from '../measure'
import { filledCells, type Row, type Table } from '../source'
import { isExact, isNumberedGroup, meaningOf } from './column-names'

export interface Header {
  index: number
  isSure: boolean
}

const TITLE_ROWS = 12
const MOST_COLUMNS = 200

/** Two or more names that mean something, and little else. */
export function isSureHeader(cells: readonly string[]): boolean {
  if (cells.length < 2 || cells.length > MOST_COLUMNS) return false
  const names = cells.filter((cell) => cell.trim())
  const meanings = names.map(meaningOf).filter(isExact)
  // "Wort,word" and "Deutsch,German" are entries of a vocabulary list.
  const distinct = new Set(
    meanings.map(
      ({ role, language, writtenIn }, index) =>
        language ?? (role === 'label' && writtenIn === 'en' ? plainName(names[index] ?? '') : role),
    ),
  )
  return distinct.size >= 2 && meanings.length >= names.length / 2
}

const startsInCapital = (text: string): boolean => /^\s*\p{Lu}/u.test(text)

function judgeSingleName(name: string, below: readonly Row[], isSpreadsheet: boolean): boolean {
  const meaning = meaningOf(name)
  if (!isExact(meaning) || below.length === 0) return false
  const standsOut =
    startsInCapital(name) && share(below, (row) => startsInCapital(filledCells(row)[0] ?? '')) < 0.5
  if (meaning.role === 'word') return isSpreadsheet || standsOut
  return isSpreadsheet && standsOut && meaning.role === 'label'
}

/** For the first full row, less evidence will do. */
function judgeFirstRow(row: Row, below: readonly Row[]): 'sure' | 'likely' | undefined {
  const names = filledCells(row)
  if (below.length === 0 || names.length > MOST_COLUMNS || names.some((name) => wordCount(name) > 5))
    return undefined
  if (names.every(isNumberedGroup)) return 'sure'
  const columns = row.cells.slice(0, MOST_COLUMNS).flatMap((name, index) => {
    const cells = below.map(({ cells }) => cells[index]?.trim() ?? '').filter(Boolean)
    return name.trim() && cells.length > 0 ? { name: name.trim(), cells } : []
  })
  if (columns.some(({ name, cells }) => /^\d+$/.test(name) && share(cells, hasLetter) < 0.1)) return undefined
  if (columns.some(({ name, cells }) => hasLetter(name) && cells.length > 1 && !cells.some(hasLetter)))
    return 'sure'
  // A name does not come back in its own column, as a category does.
  if (columns.some(({ name, cells }) => cells[0] === name)) return undefined

  const standsOut = columns.filter(
    ({ name, cells }) => startsInCapital(name) && cells.length > 2 && !cells.some(startsInCapital),
  )
  const meanings = names.map(meaningOf)
  const isShort = names.every((name) => wordCount(name) <= 3)
  const isNamed = meanings.some(
    (meaning) => isExact(meaning) && ['word', 'clue', 'category'].includes(meaning.role),
  )
  if (isNamed && (standsOut.length > 0 || (isShort && meanings.every(Boolean)))) return 'sure'
  const subjects = new Set(names.map((name, index) => meanings[index]?.language ?? plainName(name)))
  if (isShort && meanings.every(Boolean) && subjects.size === names.length && names.every(startsInCapital))
    return 'sure'
  if (isNamed && isShort)
    return isExact(meanings[0]) && meanings[0].role !== 'word' && names.length === 2 ? 'likely' : 'sure'
  return standsOut.length === names.length && isShort ? 'likely' : undefined
}

export function findHeader(
  { rows, isSpreadsheet = false, isVerbatim }: Table,
  wanted: boolean | undefined,
): Header | undefined {
  if (wanted === false || rows.length === 0) return undefined
  if (isVerbatim) return { index: 0, isSure: true }
  const width = quantile(
    sampleOf(rows).map((row) => filledCells(row).length),
    0.5,
  )
  const top = rows.slice(0, TITLE_ROWS)
  const firstFull = Math.max(
    0,
    top.findIndex((row) => filledCells(row).length >= Math.min(width, 2)),
  )
  const below = (index: number): Row[] => rows.slice(index + 1, index + 200)

  const sure = top.findIndex(
    (row, index) =>
      isSureHeader(row.cells) &&
      !row.cells.some((name, column) => name.trim() && name === rows[index + 1]?.cells[column]) &&
      (index <= firstFull ||
        (index <= firstFull + 4 && row.afterGap) ||
        top.slice(0, index).every((title) => filledCells(title).length < filledCells(row).length)),
  )
  if (sure >= 0) return { index: sure, isSure: true }

  const index = width <= 1 && rows[1]?.afterGap && !rows[2]?.afterGap ? 1 : firstFull
  for (const place of new Set([firstFull, index])) {
    const row = rows[place] as Row
    const [name = '', ...others] = filledCells(row)
    const verdict =
      others.length > 0
        ? judgeFirstRow(row, below(place))
        : judgeSingleName(name, below(place), isSpreadsheet) && 'sure'
    if (verdict) return { index: place, isSure: verdict === 'sure' || wanted === true }
  }
  return wanted ? { index: firstFull, isSure: true } : undefined
}
