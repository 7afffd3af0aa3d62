/** Finds the titles and headings that have no markup, by how they stand out from the rows around them. */
import type { Skipped } from '../../../../shared/reading'
import { mean, sampleOf, share, wordCount } from '../measure'
import { filledCells, skipRow, type Row } from '../source'
import { isNumberedGroup, meaningOf } from './column-names'

const isInCapitals = (text: string): boolean => /\p{Lu}{3}/u.test(text) && !/\p{Ll}/u.test(text)
const isLone = (row: Row): boolean => row.cells.length === 1 || filledCells(row).length === 1
const textOf = (row: Row): string => filledCells(row)[0] ?? ''

export function withSections(rows: Row[], skipped: Skipped[]): Row[] {
  const sample = sampleOf(rows)
  const isBlockStart = (row: Row): boolean => row === rows[0] || row.afterGap === true
  const inner = sample.filter((row) => !isBlockStart(row))
  const hasPairs = inner.length > 1 && share(inner, isLone) <= 0.15
  const hasCapitals = share(inner, (row) => isInCapitals(textOf(row))) > 0.05
  const hasInitials = share(inner, (row) => /^\P{Ll}/u.test(textOf(row))) > 0.05
  const standsOut = (text: string): boolean =>
    (!hasCapitals && isInCapitals(text)) || (!hasInitials && /^\p{Lu}/u.test(text))
  const isHeading = (row: Row, next: Row, afterNext: Row | undefined): boolean => {
    if (hasPairs) return !isLone(next)
    // Alone between empty lines and above a block, or unlike the rest of its own block.
    return (
      inner.length > 1 &&
      (next.afterGap ? afterNext !== undefined && !afterNext.afterGap : standsOut(textOf(row)))
    )
  }
  const wordsEach = mean(inner.map((row) => wordCount(textOf(row))))

  const headings = new Set<Row>()
  const numbered = new Set<Row>()
  for (let index = 0; index < rows.length - 1; index++) {
    const row = rows[index] as Row
    const first = row.cells[0] ?? ''
    const mayBeNumbered = first.length < 60 && /\d/.test(first)
    if (!(mayBeNumbered || isBlockStart(row)) || !isLone(row)) continue
    const next = rows[index + 1] as Row
    if (mayBeNumbered && isNumberedGroup(first) && !isNumberedGroup(textOf(next))) numbered.add(row)
    else if (isBlockStart(row) && isHeading(row, next, rows[index + 2])) headings.add(row)
  }
  // One such row alone may be a word that lacks its clue.
  // And a list whose first words come under no heading is more likely just spaced out.
  const startsWithHeading = rows.slice(0, 3).some((row) => headings.has(row) || numbered.has(row))
  if (headings.size + numbered.size < 2 || !(hasPairs || startsWithHeading)) headings.clear()

  const isTitle = (row: Row | undefined, next: Row | undefined): row is Row => {
    if (!row || !next || inner.length < 2 || !isLone(row) || headings.has(row) || numbered.has(row))
      return false
    const words = wordCount(textOf(row))
    const speaksOfWords = words > 1 && meaningOf(textOf(row))?.role === 'word'
    if (hasPairs) return next.afterGap === true || words > wordsEach + 1 || speaksOfWords
    return wordsEach < 1.5 && (speaksOfWords || (next.afterGap ? words > 1 : words > 3 && wordsEach < 1.1))
  }
  let start = 0
  for (; start < 3 && isTitle(rows[start], rows[start + 1]); start++)
    skipped.push(skipRow(rows[start] as Row, 'title'))
  if (headings.size + numbered.size === 0) return start === 0 ? rows : rows.slice(start)

  let category: string | undefined
  return rows.slice(start).flatMap((row) => {
    if (!headings.has(row) && !numbered.has(row)) return { ...row, category: category ?? row.category }
    category = textOf(row).replace(/:$/, '')
    return []
  })
}
