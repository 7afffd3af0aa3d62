/** Lines of text, and the markup that people type into them: bullets, numbers, [sections] and comments. */
import type { Block, Row } from '../blocks'
import { share } from '../measure'
import { checkLineCount } from '../refused'

export function linesOf(text: string): Row[] {
  const rows: Row[] = []
  let afterGap = false
  for (let start = 0, line = 1; start < text.length; line++) {
    const found = text.indexOf('\n', start)
    const end = found < 0 ? text.length : found
    const content = text.slice(start, end)
    const isBlank = content.trim() === ''
    if (!isBlank) checkLineCount(rows.push({ line, text: content, afterGap }))
    afterGap = isBlank
    start = end + 1
  }
  return rows
}

/** These are markers wherever they stand. */
export const MARKER =
  /^\s*(?:[-*+–—]\s+(?:\[[ xX]\]\s+)?|[•◦▪▫■□●○‣⁃·☐☑✓✔➢➤►→\uf0a7\uf0b7]\s*|\(?\d{1,5}(?:\.?\)\s*|\.\s+|\.(?=\p{L})))(?=\S)/u
/** These also begin real entries ("3-D", "12 Monkeys", "-ing"), so they count only in a series. */
const NUMBER = /^\s*#?(\d{1,12})(?: *[.:、\-–—]\s*| +)(?=[^\d\s])/
const LETTER = /^\s*\(?([a-zA-Z])[.)]\s+/
const TIGHT_BULLET = /^\s*[-*](?=\p{L})/u
const SERIES = { lines: 60, share: 0.5, counts: 4 }
/** Worksheets set numbered words side by side: "1. cat   11. dog". */
const SIDE_BY_SIDE = /^(?:\s*\d{1,3}[.)]\s*\p{L}[^\d.]{0,60}){2,200}$/u
const SECTION = /^\s*(?:\[([^[\]]+)\]|[=*~#-]{2,9} ?([^=*~#|-][^=*~#|]{0,80}?) ?[=*~#-]{2,9})\s*$/
const COMMENT = /^\s*(?:#+(?![,;\t|\d])|\/\/)\s*/
const RULE = /^\s*[-=_*~]{3,}\s*$/
const MAY_BE_MARKED = /^(?:[^\p{L}]|.[.)])/u

/** The place in its series of a number or a letter. */
const placeOf = (label: string): number => (/\d/.test(label) ? Number(label) : label.charCodeAt(0))

function looseMarker(rows: Row[]): RegExp | undefined {
  // Where every line has a hash sign, that is its bullet.
  if (rows.length > 2 && rows.every(({ text }) => COMMENT.test(text))) return COMMENT
  const texts = rows.slice(0, SERIES.lines).map(({ text }) => text)
  return [NUMBER, LETTER, TIGHT_BULLET].find((pattern) => {
    const labels = texts.flatMap((text) => pattern.exec(text)?.[1] ?? []).map(placeOf)
    const steps = labels.slice(1).map((label, index) => label - (labels[index] ?? 0))
    // Counts in front of words go down instead.
    const isSeries =
      share(steps, (step) => step === 1) >= SERIES.share ||
      (steps.length >= SERIES.counts && steps.every((step) => step <= 0))
    return share(texts, (text) => pattern.test(text)) > SERIES.share && (pattern === TIGHT_BULLET || isSeries)
  })
}

/** Under a header such as "No. | Word", a number before a tab is a cell like any other. */
function hasNumberColumn(rows: Row[]): boolean {
  const tabs = ({ text }: Row): number => text.split('\t').length
  const start = rows.slice(0, SERIES.lines)
  const index = start.findIndex(({ text }) => MARKER.exec(text)?.[0].endsWith('\t'))
  return index > 0 && tabs(start[index - 1] as Row) >= tabs(start[index] as Row)
}

/** Takes the typed markup off lines, and notes on each what it said. */
export function lineBlock(lines: Row[]): Block {
  const [loose, keepsNumbers] = [looseMarker(lines), hasNumberColumn(lines)]
  const [rows, remarks] = [[] as Row[], [] as Row[]]
  let isNumbered = false
  for (let index = 0; index < lines.length; index++) {
    const row = lines[index] as Row
    const { text } = row
    if (row.kind === 'heading' || !MAY_BE_MARKED.test(text)) {
      rows.push(row)
      continue
    }
    const [previous, next] = [rows.at(-1), lines[index + 1]]
    const section = SECTION.exec(text)
    const marker = keepsNumbers ? undefined : (MARKER.exec(text) ?? loose?.exec(text))?.[0]
    if (RULE.test(text)) {
      const underlines =
        previous && !row.afterGap && !previous.kind && (previous.afterGap || rows.length === 1)
      if (underlines && !/[\t|]| {2}/.test(previous.text)) previous.kind = 'heading'
      else rows.push({ ...row, kind: 'comment' })
      if (next) next.afterGap = true
    } else if (section)
      rows.push({ ...row, kind: 'heading', text: section[1] ?? section[2] ?? '', typed: text })
    else if (marker && SIDE_BY_SIDE.test(text))
      for (const item of text.split(/\d+[.)]/).slice(1))
        rows.push({ line: row.line, kind: 'item', text: item.trim() })
    else if (marker) {
      // Bullets between numbered items belong under them.
      const depth = text.search(/\S/) + Number((isNumbered ||= /\d/.test(marker)) && !/\d/.test(marker))
      rows.push({ depth, ...row, kind: 'item', text: text.slice(marker.length), typed: text })
    } else if (COMMENT.test(text)) {
      rows.push({ ...row, kind: 'comment', typed: text })
      const isOverLines = next && !COMMENT.test(next.text) && (row.afterGap || !previous || /^##/.test(text))
      if (isOverLines && /^#+ +\p{L}/u.test(text)) remarks.push(rows.at(-1) as Row)
    } else rows.push(row)
  }
  // One "# remark" describes the file. Several, each over its own lines, are headings.
  if (remarks.length > 1)
    for (const row of remarks) Object.assign(row, { kind: 'heading', text: row.text.replace(COMMENT, '') })
  return { rows, shape: 'lines' }
}

/** Takes the rows of a table or sheet. A single column may hold lines of text, such as "cat - a pet". */
export function tableBlock(all: Row[]): Block {
  const rows = all.filter(({ text }) => text.trim())
  for (const [index, row] of rows.entries())
    row.afterGap ??= row.line > (rows[index - 1]?.line ?? row.line) + 1
  const column = rows[0]?.cells?.findIndex((cell) => cell.trim())
  if (rows.some(({ cells }) => cells?.some((cell, index) => index !== column && cell.trim())))
    return { rows, shape: 'cells', isTable: true }
  const lines = rows.map((row) => ({ ...row, text: row.text.trim(), cells: undefined }))
  return { ...lineBlock(lines), isTable: true }
}
