/**
 * Excel's workbooks, read from their XML. The library read-excel-file shows hidden sheets, and builds every
 * cell of a sheet's rectangle, which stalls on a million formatted rows.
 */
import { posix } from 'node:path'
import { LIMITS, type Skipped } from '../../../../shared/reading'
import { rowOf, skip, type Block, type Format, type Parts, type Row } from '../blocks'
import { childAt, childrenNamed, descendants, ownText, parseMarkup, type Element } from '../markup/elements'
import { tableBlock } from '../markup/lines'
import { checkLineCount, Refused } from '../refused'

/** A cell's text, and the reading that can be shown over it. */
type Shown = [text: string, reading?: string]
type Show = (cell: Element) => Shown

/** Cells that only carry formatting. */
const EMPTY_CELL = /<c r="[^<>]*(?:\/>|><\/c>)/g
/** The number formats that a workbook uses without stating them, by id. Dates follow no country's order. */
const BUILT_IN_FORMATS: Record<string, string> = {
  ...{ 1: '0', 2: '0.00', 3: '#,##0', 4: '#,##0.00', 9: '0%', 10: '0.00%', 11: '0.00E+00' },
  ...{ 12: '# ?/?', 13: '# ??/??', 14: 'yyyy-mm-dd', 15: 'd-mmm-yy', 16: 'd-mmm', 17: 'mmm-yy' },
  ...{ 18: 'h:mm AM/PM', 19: 'h:mm:ss AM/PM', 20: 'h:mm', 21: 'h:mm:ss', 22: 'yyyy-mm-dd h:mm' },
  ...{ 45: 'mm:ss', 46: '[h]:mm:ss', 47: 'mm:ss.0' },
}
/** Old workbooks from a Mac count their dates from 1904. */
const DAYS_TO_1904 = 1462
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'

const isSet = (flag?: string): boolean => flag === '1' || flag === 'true'
const attributesOf = (root: Element | undefined, name: string): Element['attributes'][] =>
  descendants(root, name).map(({ attributes }) => attributes)
const columnOf = (address: string): number =>
  [...address.replace(/\d+/, '')].reduce((sum, one) => sum * LETTERS.length + LETTERS.indexOf(one) + 1, 0)

function stringOf(item: Element | undefined): Shown {
  const textIn = (...names: string[]): string =>
    childrenNamed(item, ...names)
      .reduce((text, run) => text + ownText(childAt(run, 't') ?? run), '')
      .replace(/_x([\dA-F]{4})_/g, (_, code: string) => String.fromCharCode(Number(`0x${code}`)))
  return [textIn('t', 'r', 'v'), textIn('rPh')]
}

/** Makes the function that writes a cell as it is shown. */
async function cellWriter(book: Element, root: Element, shared?: Buffer): Promise<Show> {
  const { format, isDateFormat, isValidFormat } = await import('numfmt')
  const strings: Shown[] = []
  parseMarkup(shared, { each: ['si', (item) => strings.push(stringOf(item))] })
  const codes = new Map(Object.entries(BUILT_IN_FORMATS))
  for (const { numFmtId = '', formatCode = '' } of attributesOf(root, 'numFmt'))
    if (isValidFormat(formatCode)) codes.set(numFmtId, formatCode)
  const cellStyles = attributesOf(descendants(root, 'cellXfs')[0], 'xf')
  const isFrom1904 = isSet(attributesOf(book, 'workbookPr')[0]?.date1904)
  return (cell) => {
    const [{ t: type = 'n', s: style = 0 }, value] = [cell.attributes, ownText(childAt(cell, 'v'))]
    if (type === 's') return strings[parseInt(value)] ?? ['']
    if (type === 'b' || type === 'e') return [type === 'b' ? String(isSet(value)) : '']
    if (type !== 'n' || !Number.isFinite(parseFloat(value))) return stringOf(childAt(cell, 'is') ?? cell)
    const code = codes.get(cellStyles[Number(style)]?.numFmtId ?? '') ?? 'General'
    // A length of time, as in [h]:mm, starts on no date.
    const offset = isFrom1904 && isDateFormat(code) && !/\[[hms]+\]/i.test(code) ? DAYS_TO_1904 : 0
    return [format(code, Number(value) + offset, { throws: false }).trim()]
  }
}

function rowsOf(part: Buffer, show: Show, skipped: Skipped[]): Row[] {
  const rows: Row[] = []
  let line = 0
  const take = (row: Element): void => {
    const cells: string[] = []
    let column = 0
    line = Number(row.attributes.r) || line + 1
    for (const cell of isSet(row.attributes.hidden) ? [] : childrenNamed(row, 'c')) {
      const [[text, reading], { r: address, ph: showsReading }] = [show(cell), cell.attributes]
      column = address ? columnOf(address) : column + 1
      if (text && column <= LIMITS.columns) cells[column - 1] = text
      if (reading && isSet(showsReading)) skipped.push(skip(line, reading, 'rest-of-line'))
    }
    if (cells.length > 0) checkLineCount(rows.push({ line, cells, text: '' }))
  }
  const xml = part.toString().replace(EMPTY_CELL, '')
  const columns = attributesOf(parseMarkup(xml, { each: ['row', take] }), 'col')
  const hidden = columns.slice(0, LIMITS.columns).filter((one) => isSet(one.hidden))
  const seen = (text = '', index: number): string =>
    hidden.some(({ min, max }) => Number(min) <= index + 1 && index < Number(max)) ? '' : text
  return rows.map(({ line, cells = [] }) => rowOf(line, Array.from(cells, seen)))
}

export const xlsx: Format<Parts> = {
  matches: (parts) => parts.has('xl/workbook.xml'),
  async read(parts) {
    const book = parseMarkup(parts.get('xl/workbook.xml'))
    const links = attributesOf(parseMarkup(parts.get('xl/_rels/workbook.xml.rels')), 'Relationship')
    const linked = (name = ''): Buffer | undefined => {
      const link = links.find(({ Id, Type }) => Id === name || Type?.endsWith(`/${name}`))
      return parts.get(posix.resolve('/xl', link?.Target ?? '').slice(1))
    }
    const show = await cellWriter(book, parseMarkup(linked('styles')), linked('sharedStrings'))
    const [sheets, blocks, skipped] = [[] as string[], [] as Block[], [] as Skipped[]]
    for (const { name = '1', state = 'visible', ...others } of attributesOf(book, 'sheet')) {
      const part = linked(Object.entries(others).find(([key]) => key.endsWith(':id'))?.[1])
      if (!part) throw new Refused('damaged')
      const rows = rowsOf(part, show, state === 'visible' ? skipped : [])
      blocks.push({ ...tableBlock(rows), sheet: sheets.push(state === 'visible' ? name : '') - 1 })
    }
    return { format: 'xlsx', sheets, blocks, skipped }
  },
}
