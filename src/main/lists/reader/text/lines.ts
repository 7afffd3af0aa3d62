import { checkLineCount } from '../refused'

/** A line that is not blank. */
export interface Line {
  line: number
  text: string
  afterGap: boolean
  /** What the markup says that the line is. The cells of a table's row are joined with tabs. */
  kind?: 'heading' | 'item' | 'row'
  /** How far an item is indented. */
  depth?: number
  category?: string | undefined
}

const OTHER_LINE_END = /[\r\v\f\u0085\u2028\u2029]/g

export function withUnixLineEnds(text: string): string {
  // Two returns with no line feed are two lines; with one, they are a line end that was converted twice.
  return text.replace(/\r(?=\r?\n)/g, '').replace(OTHER_LINE_END, '\n')
}

export function linesOf(text: string): Line[] {
  const lines: Line[] = []
  let afterGap = false
  for (let start = 0, line = 1; start < text.length; line++) {
    const found = text.indexOf('\n', start)
    const end = found < 0 ? text.length : found
    const content = text.slice(start, end)
    const isBlank = content.trim() === ''
    if (!isBlank) checkLineCount(lines.push({ line, text: content, afterGap }))
    afterGap = isBlank
    start = end + 1
  }
  return lines
}

/** Makes a function that gives the line of an offset. Offsets must be asked for in rising order. */
export function lineCounter(text: string): (offset: number) => number {
  let line = 1
  let next = text.indexOf('\n')
  return (offset) => {
    for (; next >= 0 && next < offset; line++) next = text.indexOf('\n', next + 1)
    return line
  }
}
