import { LIMITS } from '../../../../shared/reading'
import { rowOf, type Row } from '../blocks'
import { checkEntryCount } from '../refused'

export type Field = [name: string, text: string]

/** Makes a table of records that name their fields. Each new name is a column. */
export class Records {
  readonly rows: Row[] = []
  readonly columns: Map<string, number>

  constructor(first: string[] = []) {
    this.columns = new Map([...new Set(first)].slice(0, LIMITS.columns).map((name, index) => [name, index]))
  }

  add(line: number, fields: Field[], category?: string): void {
    const { rows, columns } = this
    const cells: string[] = []
    for (const [name, text] of fields) {
      if (!columns.has(name) && columns.size < LIMITS.columns) columns.set(name, columns.size)
      const index = columns.get(name)
      if (index === undefined) continue
      while (cells.length < index) cells.push('')
      cells[index] = cells[index] ? `${cells[index]}; ${text}` : text
    }
    checkEntryCount(rows.push(rowOf(line, cells, category)) - 1)
  }
}
