/** Lists that name each field on a line of its own: "Word: cat", then "Hint: it purrs". */
import { sampleOf, share } from '../measure'
import type { Row } from '../source'
import { isExact, meaningOf } from './column-names'

const MOST_FIELDS = 8

/** One row for each record, and the names of the fields. Undefined for any other table. */
export function asRecords(rows: readonly Row[]): { rows: Row[]; names: string[] } | undefined {
  const labelOf = ({ cells }: Row): string => cells[0]?.trim() ?? ''
  if (rows.length < 4 || share(sampleOf(rows), ({ cells }) => cells.length === 2) < 1) return undefined
  const names = [...new Set(rows.slice(0, 200).map(labelOf))]
  if (names.length < 2 || names.length > Math.min(MOST_FIELDS, rows.length / 2)) return undefined
  if (!names.map(meaningOf).every(isExact) || labelOf(rows[1] as Row) === names[0]) return undefined
  if (!rows.every((row) => names.includes(labelOf(row)))) return undefined

  const records: Row[] = []
  for (const row of rows) {
    const field = names.indexOf(labelOf(row))
    const current = records.at(-1)
    if (field > 0 && current && !current.cells[field]) current.cells[field] = row.cells[1] ?? ''
    else
      records.push({ ...row, cells: names.map((_, index) => (index === field ? (row.cells[1] ?? '') : '')) })
  }
  return { rows: records, names }
}
