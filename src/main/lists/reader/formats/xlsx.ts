import { sheetTable } from '../office/sheet'
import { Refused } from '../refused'
import type { Format, Parts, Row } from '../source'

const LAST_ROW = 1_048_576
const MOST_CELLS = 20_000_000
const FILLED_CELL = /<(?:\w{1,9}:)?c\s(?:[^<>]{0,200}\s)?r=["']([A-Z]+)(\d+)["'][^<>]{0,200}(?<!\/)>/g
const ANY_ROW = /<(?:\w{1,9}:)?(?:row|c)\s(?:[^<>]{0,200}\s)?r=["'][A-Z]*(\d{7,})/g

/** The library fills in the whole rectangle, so one cell in a far corner would take all the memory. */
function extentOf(sheet: string): number {
  let [rows, columns] = [0, 0]
  for (const [, letters = '', row] of sheet.matchAll(FILLED_CELL)) {
    rows = Math.max(rows, Number(row))
    columns = Math.max(
      columns,
      [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0),
    )
  }
  for (const [, row] of sheet.matchAll(ANY_ROW)) if (Number(row) > LAST_ROW) throw new Refused('damaged')
  return rows * columns
}

function columnLetters(index: number): string {
  return (
    (index < 26 ? '' : columnLetters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26))
  )
}

/** The format lets a program leave out the addresses of cells, but the library needs them. */
function withAddresses(sheet: string): string {
  if (/<(?:\w{1,9}:)?c\s(?:[^<>]{0,200}\s)?r=/.test(sheet)) return sheet
  let [row, column] = [0, 0]
  return sheet.replace(
    /<(?:\w{1,9}:)?(row|c)(?=[\s>/])(?: r="(\d+)")?/g,
    (tag, name: string, number?: string) => {
      if (name === 'c') return `${tag} r="${columnLetters(column++)}${row}"`
      row = Number(number ?? row + 1)
      column = 0
      return tag
    },
  )
}

function cellText(value: unknown): string {
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? '' : value.toISOString().slice(0, 10)
  return value === null ? '' : String(value)
}

export const xlsx: Format<Parts> = {
  matches: (parts) => parts.has('xl/workbook.xml'),
  async read(parts, { options }) {
    let cells = 0
    for (const [name, part] of parts) {
      if (!part.includes('sheetData')) continue
      const sheet = withAddresses(part.toString('latin1'))
      cells += extentOf(sheet)
      parts.set(name, Buffer.from(sheet, 'latin1'))
    }
    if (cells > MOST_CELLS) throw new Refused('too-complex')

    const [{ default: readWorkbook }, { repack }] = await Promise.all([
      import('read-excel-file/universal'),
      import('../office/archive'),
    ])
    const sheets = await readWorkbook(new Uint8Array(repack(parts)).buffer)
    const rowsOf = (data: unknown[][]): Row[] =>
      data.map((values, index) => ({ line: index + 1, cells: values.map(cellText) }))
    return {
      format: 'xlsx',
      tables: await Promise.all(sheets.map(({ sheet, data }) => sheetTable(sheet, rowsOf(data), options))),
    }
  },
}
