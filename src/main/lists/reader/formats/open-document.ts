/** LibreOffice's own formats: .ods spreadsheets and .odt documents. */
import type { ReadOptions } from '../../../../shared/reading'
import { childNamed, childrenNamed, parseXml, type Element } from '../markup/xml'
import { sheetTable } from '../office/sheet'
import { checkLineCount, Refused } from '../refused'
import type { Format, Parts, Row, Table } from '../source'
import type { Line } from '../text/lines'
import { textTable } from '../text/table'

const MOST_COLUMNS = 200
const PARAGRAPHS = ['text:p', 'text:h']

/** Paragraphs are read as runs of text, so the markup within them goes first. */
function withoutInlineMarkup(xml: string): string {
  return xml
    .replace(/<text:(s|tab|line-break)(?:\s[^<>]*)?\/>/g, (_, name) =>
      name === 's' ? ' ' : name === 'tab' ? '\t' : '\n',
    )
    .replace(/<\/?text:(?:span|a)(?:\s[^<>]*)?>/g, '')
}

function descendants(parent: Element, ...names: string[]): Element[] {
  return parent.children.flatMap((child) =>
    names.includes(child.name)
      ? child
      : child.name === 'office:annotation'
        ? []
        : descendants(child, ...names),
  )
}

const repeats = (element: Element, what: string): number =>
  Math.max(1, Number(element.attributes[`table:number-${what}-repeated`]) || 1)

function cellsOf(row: Element): string[] {
  const cells: string[] = []
  for (const cell of childrenNamed(row, 'table:table-cell', 'table:covered-table-cell')) {
    const text = descendants(cell, ...PARAGRAPHS)
      .map((paragraph) => paragraph.text)
      .join('\n')
    for (let count = repeats(cell, 'columns'); count > 0 && cells.length < MOST_COLUMNS; count--)
      cells.push(text)
  }
  return cells.slice(0, cells.findLastIndex(Boolean) + 1)
}

function readSheet(sheet: Element, options: ReadOptions): Promise<Table> {
  const rows: Row[] = []
  let line = 1
  for (const row of descendants(sheet, 'table:table-row')) {
    // Equal rows are stored once, and would be merged anyway.
    checkLineCount(rows.push({ line, cells: cellsOf(row) }))
    line += repeats(row, 'rows')
  }
  return sheetTable(sheet.attributes['table:name'] ?? '', rows, options)
}

function documentLines(body: Element): Line[] {
  const lines: Line[] = []
  let line = 0
  const add = (text: string, kind: Line['kind'], depth: number): void => {
    line++
    if (text.trim()) lines.push({ line, text, kind, depth, afterGap: line > (lines.at(-1)?.line ?? 0) + 1 })
  }
  const visit = (element: Element, depth: number): void => {
    const { name, text, children } = element
    if (name === 'table:table-row')
      add(
        cellsOf(element)
          .map((cell) => cell.replaceAll('\t', ' '))
          .join('\t'),
        'row',
        0,
      )
    else if (PARAGRAPHS.includes(name))
      for (const part of text.split('\n'))
        add(part, name === 'text:h' ? 'heading' : depth > 0 ? 'item' : undefined, depth)
    else for (const child of children) visit(child, name === 'text:list' ? depth + 2 : depth)
  }
  visit(body, 0)
  return lines
}

export const openDocument: Format<Parts> = {
  matches: (parts) =>
    /opendocument\.(?:text|spreadsheet)/.test(parts.get('mimetype')?.toString('latin1', 0, 100) ?? ''),
  async read(parts, { options }) {
    if (parts.get('META-INF/manifest.xml')?.includes('encryption-data')) throw new Refused('encrypted')
    const body = childNamed(
      await parseXml(withoutInlineMarkup(parts.get('content.xml')?.toString() ?? '')),
      'office:body',
    )
    const text = childNamed(body, 'office:text')
    if (text) return { format: 'odt', tables: [await textTable(documentLines(text), {}, options)] }
    const sheets = childrenNamed(childNamed(body, 'office:spreadsheet'), 'table:table')
    return { format: 'ods', tables: await Promise.all(sheets.map((sheet) => readSheet(sheet, options))) }
  },
}
