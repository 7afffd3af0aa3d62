import type { ReadOptions } from '../../../../shared/reading'
import { sampleOf } from '../measure'
import { filledCells, type Row, type Table } from '../source'
import { textTable } from '../text/table'

/** Takes the rows of a sheet, leaving out the empty ones. */
export async function sheetTable(name: string, all: Row[], options: ReadOptions): Promise<Table> {
  const rows = all.filter((row) => filledCells(row).length > 0)
  for (const [index, row] of rows.entries()) row.afterGap = row.line > (rows[index - 1]?.line ?? 0) + 1

  const firstColumn = (row: Row): number => row.cells.findIndex((cell) => cell.trim())
  const isOneColumn =
    rows.every((row) => filledCells(row).length === 1) && new Set(sampleOf(rows).map(firstColumn)).size === 1
  // A single column may hold lines of text, such as "cat - a pet".
  if (isOneColumn || options.split === 'lines' || options.split === 'words') {
    const lines = rows.map((row) => ({
      line: row.line,
      text: filledCells(row).join(' '),
      afterGap: row.afterGap ?? false,
    }))
    return { ...(await textTable(lines, { isDelimited: true }, options)), name }
  }
  return {
    name,
    rows,
    skipped: [],
    doubts: [],
    split: options.split ?? 'columns',
    separator: null,
    isSpreadsheet: true,
  }
}
