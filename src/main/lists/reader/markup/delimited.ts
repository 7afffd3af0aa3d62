/** Lines with cells that may be quoted, as in CSV. */
import papa from 'papaparse'
import { unguard } from '../../csv-writer'
import type { Row } from '../blocks'

export const DELIMITERS = ['\t', ',', ';', '|']
/** A quote that is not closed within this many lines is just a quote, and must not swallow the list. */
const QUOTED_CELL_LINES = 100

type Parsed = papa.ParseResult<string[]>

/** The library gets one record at a time, so that a stray quote costs no more than its own line. */
export function delimitedRows(lines: readonly Row[], delimiter: string): Row[] {
  const parser = new papa.Parser({ delimiter, newline: '\n' })
  // People type a space before the opening quote.
  const cellStart = `(?<=^|[^"]\\${delimiter}|[^${delimiter}]"\\${delimiter})`
  const padded = new RegExp(`${cellStart} (?="[^"${delimiter}])`, 'g')
  const parse = (text: string): Parsed => parser.parse(text.trimEnd(), 0, false) as Parsed
  const isOpen = ({ errors }: Parsed): boolean => errors.length === 1 && errors[0]?.code === 'MissingQuotes'

  const rows: Row[] = []
  for (let index = 0; index < lines.length; index++) {
    const row = lines[index] as Row
    let { text } = row
    let cells: string[] | undefined
    if (text.includes('"') && row.kind !== 'comment') {
      let [last, result] = [index, parse(text)]
      if (result.data[0]?.some((cell) => /^ "[^"]*$|^ ".*"$/.test(cell)))
        result = parse(text.replace(padded, ''))
      for (let next; isOpen(result) && last < index + QUOTED_CELL_LINES && (next = lines[++last]);) {
        text += `\n${next.typed ?? next.text}`
        if (next.text.includes('"')) result = parse(text)
      }
      if (result.errors.length === 0 && result.data.length === 1) [cells, index] = [result.data[0], last]
      else text = row.text
    }
    cells ??= text.split(delimiter)
    rows.push({ ...row, text, cells: text.includes("'") ? cells.map(unguard) : cells })
  }
  return rows
}
