/** Cuts lines into cells. */
import { unguard } from '../../csv-writer'
import { share } from '../measure'
import { checkEntryCount } from '../refused'
import type { Row } from '../source'
import type { Line } from './lines'
import { cutterFor, DELIMITERS } from './separator'

/** A quote that is not closed within this many lines is just a quote, and must not swallow the list. */
const QUOTED_CELL_LINES = 100

function endsInsideQuotes(text: string, delimiter: string, startsInside: boolean): boolean | 'malformed' {
  let isInside = startsInside
  for (let index = text.indexOf('"'); index >= 0; index = text.indexOf('"', index + 1)) {
    if (!isInside) isInside = index === 0 || text[index - 1] === delimiter
    else if (text[index + 1] === '"') index++
    else if (index + 1 === text.length || text[index + 1] === delimiter) isInside = false
    else return 'malformed'
  }
  return isInside
}

/** Joins the lines over which a quoted cell runs. */
export function joinQuotedLines(lines: Line[], delimiter: string): Line[] {
  const joined: Line[] = []
  for (let index = 0; index < lines.length; index++) {
    const first = lines[index] as Line
    let state = endsInsideQuotes(first.text, delimiter, false)
    let last = index
    while (state === true && last < index + QUOTED_CELL_LINES && last + 1 < lines.length)
      state = endsInsideQuotes((lines[++last] as Line).text, delimiter, true)
    if (state === false && last > index) {
      joined.push({
        ...first,
        text: lines
          .slice(index, last + 1)
          .map(({ text }) => text)
          .join('\n'),
      })
      index = last
    } else joined.push(first)
  }
  return joined
}

async function delimitedCutter(delimiter: string, lines: readonly Line[]): Promise<(line: Line) => string[]> {
  const hasQuotes = (line: Line): boolean => line.kind !== 'row' && line.text.includes('"')
  const papa = lines.some(hasQuotes) ? (await import('papaparse')).default : undefined
  const parse = (text: string): string[] | undefined => {
    const result =
      papa &&
      (new papa.Parser({ delimiter, newline: '\n' }).parse(text, 0, false) as {
        data: string[][]
        errors: unknown[]
      })
    return result?.errors.length === 0 && result.data.length === 1 ? result.data[0] : undefined
  }
  return (line) => {
    if (!hasQuotes(line)) return line.text.split(delimiter)
    const cells = parse(line.text)
    // People type a space before the opening quote.
    const isPadded = cells?.some((cell) => cell.startsWith(' "')) ?? true
    return (
      (isPadded ? parse(line.text.trim().replaceAll(`${delimiter} "`, `${delimiter}"`)) : undefined) ??
      cells ??
      line.text.split(delimiter)
    )
  }
}

/** Cuts once, as the clue may hold the separator too, unless every line has the same number of parts. */
function pairCutter(separator: string, sample: readonly string[]): (line: Line) => string[] {
  const cut = cutterFor(separator, sample)
  const cutInto = (text: string, most: number): string[] => {
    const pair = most > 1 ? cut(text) : undefined
    return pair ? [pair[0], ...cutInto(pair[1], most - 1)] : [text]
  }
  const counts = sample.map((text) => cutInto(text, 8).length)
  const isRegular = (count: number): boolean =>
    sample.length > 2 && separator !== ' ' && share(counts, (parts) => parts === count) >= 0.9
  const width = [3, 4, 5, 6].find(isRegular) ?? 2
  return ({ text }) => cutInto(text, width)
}

export async function cellRows(
  lines: readonly Line[],
  separator: string,
  sample: readonly string[],
): Promise<Row[]> {
  const isDelimiter = DELIMITERS.includes(separator)
  const cut = isDelimiter ? await delimitedCutter(separator, lines) : pairCutter(separator, sample)
  const rows: Row[] = []
  let followsEmptyRow = false
  for (const line of lines) {
    const cells = cut(line)
    checkEntryCount(cells.length - (cells.at(-1) ? 0 : 1))
    const isEmpty = cells.every((cell) => cell.trim() === '')
    if (!isEmpty)
      rows.push({
        line: line.line,
        cells: isDelimiter && line.text.includes("'") ? cells.map(unguard) : cells,
        category: line.category,
        afterGap: line.afterGap || followsEmptyRow,
      })
    followsEmptyRow = isEmpty
  }
  return rows
}
