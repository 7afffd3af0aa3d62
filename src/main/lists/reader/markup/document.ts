/** Reads the paragraphs, lists and tables of any document. Its format only says how each element looks. */
import { LIMITS, type Skipped, type SkipReason } from '../../../../shared/reading'
import { rowOf, skip, type Row, type Source } from '../blocks'
import { hasLetter, mean, wordCount } from '../measure'
import { checkLineCount } from '../refused'
import type { Element } from './elements'
import { lineBlock, tableBlock } from './lines'

/** What an element passes on to those within it. */
interface Style {
  isHeading?: boolean
  isBold?: boolean
  /** How far an item is indented, or the level of a heading, from 1. */
  depth?: number
  isNumbered?: boolean
  /** It goes on the line above, as that line's clue. */
  isDefinition?: boolean
  keepsSpaces?: boolean
}

export interface Look extends Style {
  /** Without one, it flows within its line. */
  role?: 'hidden' | 'block' | 'paragraph' | 'item' | 'table' | 'row' | 'cell' | 'header'
  /** It is seen, but is no part of the text, as a footer or the reading over a word. */
  aside?: SkipReason
  /** In place of its own. */
  text?: string
  /** Where it is in the file that the user knows. Otherwise the lines are counted. */
  line?: number
  columns?: number
  rows?: number
}

export type Dialect = (element: Element, outer: Style) => Look | undefined

/** A bold word with plain ones after it is set apart from them, as by a wide space. */
const AFTER_LEAD = /\p{L}(?: \0|\0 )\p{L}/u
const MOST_KINDS_OF_TABLE = 50
const LIST_IN_CELL = { fewestLines: 4, mostWordsEach: 3 }

/** A key may have several names, with spaces between them. */
export function looksOf(table: Record<string, Look>): Map<string, Look> {
  return new Map(Object.entries(table).flatMap(([key, look]) => key.split(' ').map((name) => [name, look])))
}

/** The text of a cell or a field, with line feeds between its blocks. */
export function seenText(within: Element, dialect: Dialect, skipped: Skipped[], line: number): string {
  const write = (element: Element): string => {
    const { role, aside, text = element.text } = dialect(element, {}) ?? {}
    const inner = role === 'hidden' ? '' : text + element.children.map(write).join('')
    if (aside && hasLetter(inner)) skipped.push(skip(line, inner.replace(/\s+/g, ' '), aside))
    return aside || role === 'hidden' ? '' : role ? `\n${inner}\n` : inner
  }
  return write(within).replace(/\n+/g, '\n').trim()
}

/** A cell that holds a whole list is there for the page's layout, and is not part of a row of data. */
const holdsList = (cell: Row[]): boolean =>
  cell.length >= LIST_IN_CELL.fewestLines &&
  mean(cell.map(({ text }) => wordCount(text))) <= LIST_IN_CELL.mostWordsEach

/** All the paragraphs and items of a document are one block, and so are its tables of each kind. */
export function documentSource(format: string, root: Element, dialect: Dialect): Source {
  const [lines, skipped, tables] = [[] as Row[], [] as Skipped[], new Map<string, Row[]>()]
  /** `below` has, for each column, how many more rows a cell from above covers. */
  let table = { rows: [] as Row[], cells: [] as Row[][], below: [] as number[], isHeader: true }
  let [into, line, afterGap, startsItem, isAmongNumbers] = [lines, 1, false, false, false]
  let current: Row | undefined
  let heading: string | undefined

  function endLine(isGap = false): void {
    if (current) current.text = current.text.trim()
    if (into === lines && (current?.kind === 'heading' || current?.isBold)) heading = current.text
    if (into === lines && (current || isGap)) [afterGap, line] = [!current, line + 1]
    current = undefined
  }

  function write(text: string, { isHeading, isBold = false, depth, isNumbered, isDefinition }: Style): void {
    if (text.trim()) {
      if (!current && isDefinition && (current = into.at(-1))) current.text += '\t'
      if (!current) {
        const kind = isHeading ? 'heading' : startsItem ? 'item' : undefined
        checkLineCount(into.push((current = { line, text: '', afterGap, kind, isBold })))
        // Bullets between numbered items belong under them, though a word processor starts a new list.
        isAmongNumbers = isNumbered || (isAmongNumbers && !isHeading)
        if (depth) current.depth = depth + Number(isAmongNumbers && !isNumbered)
        startsItem = false
      }
      const isAfterLead = current.isBold && !isBold && AFTER_LEAD.test(`${current.text.slice(-2)}\0${text}`)
      if (isAfterLead && into === lines) current.text += '  '
      current.isBold &&= isBold
    }
    if (current) current.text += text
  }

  function endRow(): void {
    const { cells, isHeader, rows, below } = table
    const all = cells.flat()
    const texts = cells.map((cell) => cell.map(({ text }) => text.replaceAll('\t', ' ')).join('\n'))
    const [row, isBold] = [rowOf(all[0]?.line ?? line, texts, heading), all.every((one) => one.isBold)]
    if (cells.every((cell) => cell.length === 0 || holdsList(cell))) for (const one of all) lines.push(one)
    else checkLineCount(rows.push({ ...row, afterGap: false, isBold, kind: isHeader ? 'header' : undefined }))
    Object.assign(table, { cells: [], below: below.map((count) => count - 1), isHeader: true })
    line++
  }

  function endTable({ rows }: typeof table): void {
    const header = rows[0]?.kind === 'header' && tables.size < MOST_KINDS_OF_TABLE ? rows[0].text : ''
    const kind = `${rows.at(-1)?.cells?.length} ${header}`
    const alike = tables.get(kind) ?? (tables.set(kind, []).get(kind) as Row[])
    for (const row of rows) alike.push(row)
  }

  function visit(element: Element, outer: Style, look = dialect(element, outer) ?? {}): void {
    const { role, aside, text = element.text, line: at, columns = 1, rows = 1 } = look
    if (aside || role === 'hidden') return void seenText(element, dialect, skipped, line)
    if (role) endLine()
    if (at) [afterGap, line] = [afterGap || (role !== undefined && at > line), at]
    const style = element.name ? Object.assign({}, outer, look) : outer
    const [around, count] = [{ table, into }, into.length]
    startsItem ||= role === 'item'
    if (role === 'table') table = { rows: [], cells: [], below: [], isHeader: true }
    if (role === 'cell' || role === 'header') {
      const { cells, below } = table
      while ((below[cells.length] ?? 0) > 0) cells.push([])
      const start = cells.push((into = [])) - 1
      for (let at = start; at < Math.min(start + columns, LIMITS.columns); at++) below[at] = rows
      table.isHeader &&= role === 'header'
    }
    for (const [index, part] of text.split('\n').entries()) {
      if (index > 0) endLine(true)
      write(part, style)
    }
    for (const child of element.children) visit(child, style)
    if (role) endLine(role === 'paragraph' && into.length === count)
    startsItem &&= role !== 'item'
    if (role === 'row' || (role === 'table' && table.cells.length > 0)) endRow()
    if (role === 'table') endTable(table)
    ;({ table, into } = around)
  }

  // Rows and cells may lack their table, so the whole document counts as one.
  visit(root, {}, { role: 'table' })
  return { format, skipped, blocks: [lineBlock(lines), ...[...tables.values()].map(tableBlock)] }
}
