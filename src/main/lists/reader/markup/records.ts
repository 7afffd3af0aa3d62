import { LIMITS } from '../../../../shared/reading'
import { rowOf, type Row } from '../blocks'
import { checkEntryCount } from '../refused'

/** Makes a table of records that name their fields. Each new name is a column. */
export class Records {
  readonly rows: Row[] = []
  readonly columns = new Map<string, number>()

  add(line: number, names: string[], texts: string[], category?: string): void {
    const cells: string[] = []
    for (const [place, name] of names.entries()) {
      const index = this.columns.get(name) ?? this.columns.size
      if (index >= LIMITS.columns) continue
      this.columns.set(name, index)
      while (cells.length <= index) cells.push('')
      cells[index] += (cells[index] ? '; ' : '') + (texts[place] ?? '')
    }
    checkEntryCount(this.rows.push(rowOf(line, cells, category)) - 1)
  }
}
