/** Finds the lines and table rows among the pieces of text on printed pages. */
import type { Skipped } from '../../../../shared/reading'
import { skip, type Row } from '../blocks'
import { best, FEW, MOSTLY, opening, quantile, share, tally } from '../measure'
import { checkLineCount } from '../refused'
import { MARKER } from './lines'
import { inReadingOrder, RIGHT_TO_LEFT, vowelMender } from './reading-order'

/** `y` is the baseline, from the top of the page. */
export interface Piece {
  text: string
  left: number
  right: number
  y: number
  size: number
}

/** The cells of a row, each with the baseline of its last line. */
type Printed = [Piece, ...Piece[]]

/** Distances, in heights of the text. */
const ACROSS = { flush: 0.1, wordSpace: 0.12, cellGap: 0.6 }
const DOWN = { sameLine: 0.4, halfLine: 0.9, nextLine: 1.7, nextRow: 2.5, tallestCell: 6 }
/** How much larger a heading is than most text, and the gap before a paragraph than most gaps. */
const TIMES_USUAL = { heading: 1.15, paragraph: 1.5 }
const MARGIN_LINES = 2
/** A word and its clue within one cell: "anchor: ancla". */
const PAIR = /\p{L}[^:=]{0,40}?(?:: | ?= ?| [-–—] )\S/u
/** How many lines of a page's column are whole entries. The rest are headings, and clues that run on. */
const COLUMNS = { fewestEntries: 2, entryShare: 0.4, most: 6 }
const PAGE_NUMBER = /(?:page|seite|p[aá]gina|стр\S*) ?\d+|^[-– ]*\d+(?: ?(?:\/|of) ?\d+)?[-– ]*$/i

const drop = (from: Piece, to: Piece): number => (to.y - from.y) / to.size
const overlap = (a: Piece, b: Piece): number =>
  (Math.min(a.right, b.right) - Math.max(a.left, b.left)) / b.size
const isUnder = (a: Piece, b: Piece): boolean =>
  overlap(a, b) > 0 && drop(a, b) > 0 && drop(a, b) < DOWN.nextLine
const isBeside = (a: Piece, b: Piece): boolean =>
  overlap(a, b) < 0 && drop(a, b) < DOWN.halfLine && drop(b, a) < DOWN.tallestCell
const textOf = (row: Printed): string => row.map(({ text }) => text).join('\t')
const isEntry = ({ text }: Piece): boolean => PAIR.test(opening(text)) || MARKER.test(text)
/** Han and Korean characters are about twice as wide as others. */
const lengthOf = (text: string): number => text.replace(/[\u2e80-\ud7af]/g, '..').length
const widthOf = (part: string, { text, left, right }: Piece): number =>
  ((right - left) * lengthOf(part)) / lengthOf(text)

function joined(a: Piece, b: Piece): Piece {
  const [left, right] = [Math.min(a.left, b.left), Math.max(a.right, b.right)]
  return { ...b, text: `${a.text} ${b.text}`, left, right }
}

/** Whether a page has Arabic or Hebrew, and its lines are flush on the right. */
function isSetFromRight(runs: Piece[]): boolean {
  const edges = (side: 'left' | 'right'): number => new Set(runs.map((run) => Math.round(run[side]))).size
  return runs.some(({ text }) => RIGHT_TO_LEFT.test(text)) && edges('right') < edges('left')
}

/** The pieces of a run from left to right, with the spaces between them. */
function spaced(run: Printed): string[] {
  // Marks have no width, and no place to be sorted by.
  const letters = run.filter(({ left, right }) => right > left)
  const isInOrder = letters.every(({ left }, index) => left >= (letters[index - 1]?.left ?? left))
  const isSorted = isInOrder || !run.some(({ text }) => RIGHT_TO_LEFT.test(text))
  let edge: number | undefined
  return (isSorted ? run : run.toSorted((a, b) => a.left - b.left)).flatMap(({ text, left, right, size }) => {
    const gap = (left - (edge ?? left)) / size
    edge = Math.max(edge ?? right, right)
    return gap > ACROSS.wordSpace ? [' ', text] : [text]
  })
}

/** Joins the pieces that follow each other on a line, with no more than a space between them. */
function runsOf(pieces: Piece[]): Piece[] {
  const [runs, parts] = [[] as Piece[], [] as Printed[]]
  for (const piece of pieces) {
    const last = runs.at(-1)
    const follows =
      last && Math.abs(drop(last, piece)) < DOWN.sameLine && -overlap(last, piece) < ACROSS.cellGap
    runs.push(follows ? joined(runs.pop() as Piece, piece) : piece)
    if (follows) parts.at(-1)?.push(piece)
    else parts.push([piece])
  }
  const isFromRight = isSetFromRight(runs)
  return runs.map((run, at) => ({ ...run, text: inReadingOrder(spaced(parts[at] as Printed), isFromRight) }))
}

/** Parts a page whose columns each hold whole entries. The columns of a table stay together. */
function columnsOf(runs: Piece[]): Piece[][] {
  const entries = runs.filter(isEntry)
  // A title may span the columns, so each is found by its narrowest line.
  const seeds: Piece[] = []
  for (const entry of entries.sort((a, b) => a.right - a.left - (b.right - b.left)))
    if (seeds.length < COLUMNS.most && seeds.every((seed) => overlap(seed, entry) < 0)) seeds.push(entry)
  const isColumn = (under: Piece[]): boolean =>
    under.filter(isEntry).length >= Math.max(COLUMNS.fewestEntries, under.length * COLUMNS.entryShare)
  const starts = seeds
    .filter((seed) => isColumn(runs.filter((run) => overlap(seed, run) > 0)))
    .sort((a, b) => (isSetFromRight(runs) ? b.left - a.left : a.left - b.left))
  const columnOf = (run: Piece): number => starts.findIndex((seed) => overlap(seed, run) > 0)
  // In a table, the words stand in a column of their own, beside the others.
  const outside = new Set(runs.filter((run) => columnOf(run) < 0).map(({ y }) => Math.round(y)))
  if (starts.length < 2 || share(entries, ({ y }) => outside.has(Math.round(y))) > COLUMNS.entryShare)
    return [runs]
  return starts.map((_, column) => runs.filter((run) => Math.max(0, columnOf(run)) === column))
}

/** Programs write a table cell by cell, so the order of the text tells a wrapped cell from a new row. */
function rowsOf(runs: Piece[], margin: number): Printed[] {
  const rows: Printed[] = []
  const hasNoRoom = (run: Piece, after = run): boolean =>
    !isEntry(run) &&
    after.size === run.size &&
    after.right + widthOf(run.text.replace(/ .*/, ' '), run) > margin
  for (const [index, run] of runs.entries()) {
    const row = rows.at(-1) ?? ([] as Piece[])
    const [cell, before] = [row.at(-1), row.at(-2)]
    if (cell && isUnder(cell, run) && (before ? overlap(before, run) < 0 : hasNoRoom(run, runs[index - 1])))
      row[row.length - 1] = joined(cell, run)
    else if (cell && isBeside(cell, run)) {
      // Going up shows that the lines before were one cell.
      for (let top = cell; !before && drop(run, top) > DOWN.sameLine;) {
        const above = rows.at(-2)
        if (above?.length !== 1 || !isUnder(above[0], top)) break
        row[0] = joined((top = above[0]), row[0] as Piece)
        rows.splice(-2, 1)
      }
      row.push(run)
    } else rows.push([run])
  }
  return rows
}

/** The page numbers, and the lines at the top or bottom that come again on most pages. */
function marginsOf(pages: Printed[][]): Set<Printed> {
  const edges = pages.map((page) => {
    const sorted = page.toSorted(([a], [b]) => a.y - b.y)
    // A table's header also comes again, but stands right above its columns.
    const isHeader = (row: Printed, next?: Printed): boolean =>
      row.length > 1 && next?.length === row.length && drop(row[0], next[0]) < DOWN.nextRow
    const top = sorted.slice(0, MARGIN_LINES).filter((row, index) => !isHeader(row, sorted[index + 1]))
    return [...new Set([...top, ...sorted.slice(MARGIN_LINES).slice(-MARGIN_LINES)])]
  })
  const keyOf = (row: Printed): string => `${Math.round(row[0].y)} ${textOf(row).replace(/\d+/g, '#')}`
  const counts = tally(edges.flat().map(keyOf))
  const repeats = (row: Printed): boolean => (counts.get(keyOf(row)) ?? 0) >= Math.max(2, pages.length / 2)
  return new Set(edges.flat().filter((row) => repeats(row) || PAGE_NUMBER.test(textOf(row))))
}

/**
 * Puts the cells of a short row under those of a full one. Some are empty, and the library takes a narrow gap
 * between two for a space, so the words of a cell that runs into the next column go where they stand.
 */
function aligned(row: Printed, full: Printed): string {
  const cells = full.map(() => '')
  for (const cell of row) {
    const start = full.findIndex(({ left }) => Math.abs(left - cell.left) < cell.size * ACROSS.flush)
    const nearest = full.indexOf(best(full, (column) => overlap(column, cell)) as Piece)
    for (const { 0: word, index } of cell.text.matchAll(/\S+/g)) {
      const middle = cell.left + widthOf(cell.text.slice(0, index + word.length / 2), cell)
      const under = full.findLastIndex(({ left }) => left < middle)
      cells[start < 0 ? nearest : Math.max(start, under)] += ` ${word}`
    }
  }
  return cells.map((cell) => cell.trim()).join('\t')
}

/** Gives lines of text, with tabs between cells. They are numbered through the whole document. */
export function printedLines(pieces: Piece[][], pageWidth: number): { lines: Row[]; skipped: Skipped[] } {
  const runs = pieces.map(runsOf)
  const mend = vowelMender(runs.flat().map(({ text }) => text))
  for (const run of runs.flat()) run.text = mend(run.text)
  const margin = pageWidth - runs.flat().reduce((least, { left }) => Math.min(least, left), pageWidth)
  const pages = runs.map((page) => columnsOf(page).flatMap((column) => rowsOf(column, margin)))
  const [rows, margins] = [pages.flat(), marginsOf(pages)]
  checkLineCount(rows.length)
  const gaps = rows.map(([cell], at) => cell.y - Math.max(...(rows[at - 1] ?? [cell]).map(({ y }) => y)))
  const sizes = rows.map(([{ size }]) => size)
  const widths = rows.flatMap(({ length }) => (length > 1 ? length : []))
  const [usualGap, usualSize] = [quantile(gaps, MOSTLY), quantile(sizes, MOSTLY)]
  const width = quantile(widths, 1 - FEW)

  const [lines, skipped] = [[] as Row[], [] as Skipped[]]
  let full = rows.find(({ length }) => length === width)
  for (const [index, row] of rows.entries()) {
    if (row.length === width) full = row
    const isHeading = row.length === 1 && row[0].size > usualSize * TIMES_USUAL.heading
    const isInTable =
      row.length > 1 || [index - 1, index + 1].every((at) => (rows[at]?.length ?? width) === width)
    const text =
      full && row.length < width && isInTable && !isHeading ? aligned(row, full).trimEnd() : textOf(row)
    const afterGap =
      !margins.has(rows[index - 1] as Printed) && (gaps[index] ?? 0) > usualGap * TIMES_USUAL.paragraph
    if (margins.has(row)) skipped.push(skip(index + 1, textOf(row), 'page-margin'))
    else lines.push({ line: index + 1, text, afterGap, kind: isHeading ? 'heading' : undefined })
  }
  return { lines, skipped }
}
