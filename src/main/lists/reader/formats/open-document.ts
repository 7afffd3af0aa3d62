/** LibreOffice's text documents and spreadsheets. */
import { LIMITS, type Skipped } from '../../../../shared/reading'
import { rowOf, type Format, type Parts, type Row, type Source } from '../blocks'
import { documentSource, looksOf, seenText, type Dialect } from '../markup/document'
import { descendants, parseMarkup, type Element } from '../markup/elements'
import { tableBlock } from '../markup/lines'
import { Refused } from '../refused'

const UNSEEN = /^(?:tracked-changes|annotation|hidden-.*|title|desc)$/
const HIDDEN = /:display,(?:false|none)|:visibility,(?:collapse|filter)/
const LOOKS = looksOf({
  s: { text: ' ' },
  tab: { text: '\t' },
  'line-break': { role: 'block' },
  p: { role: 'paragraph' },
  h: { role: 'paragraph', isHeading: true },
  'list-item': { role: 'item' },
  table: { role: 'table' },
  'table-row': { role: 'row' },
  'table-cell covered-table-cell': { role: 'cell' },
  'ruby-text': { aside: 'rest-of-line' },
  'note master-page': { aside: 'page-margin' },
  'table-of-content': { aside: 'outside-list' },
})

function dialectOf(root: Element): Dialect {
  const styles = new Map(descendants(root, 'style').map((one) => [one.attributes['style:name'], one]))
  return (element, { depth = 0 }) => {
    const { name, attributes } = element
    const style = styles.get(attributes['text:style-name'] ?? attributes['table:style-name'] ?? '')
    const sources = [element, style ?? [], style?.children ?? []].flat()
    const settings = sources.map((one) => Object.entries(one.attributes).join(' ')).join()
    if (UNSEEN.test(name) || HIDDEN.test(settings)) return { role: 'hidden' }
    return {
      ...LOOKS.get(name),
      ...(settings.includes(':font-weight,bold') && { isBold: true }),
      ...(/style-name,(?:Title|Subtitle|Heading)/.test(settings) && { isHeading: true }),
      depth: depth + Number(name === 'list-item'),
    }
  }
}

/** Equal rows, and equal cells, are stored once. */
const repeats = ({ attributes }: Element, what: string): number =>
  Math.max(1, Number(attributes[`table:number-${what}-repeated`]) || 1)

function byColumn<T>(elements: Element[], value: (element: Element) => T): T[] {
  const values: T[] = []
  for (const element of elements) {
    const [one, end] = [value(element), Math.min(values.length + repeats(element, 'columns'), LIMITS.columns)]
    while (values.length < end) values.push(one)
  }
  return values
}

function spreadsheet(sheets: Element[], dialect: Dialect): Source {
  const skipped: Skipped[] = []
  const isSeen = (element: Element): boolean => dialect(element, {})?.role !== 'hidden'
  const rowsOf = (sheet: Element): Row[] => {
    const seenColumns = byColumn(descendants(sheet, 'table-column'), isSeen)
    let next = 1
    return descendants(sheet, 'table-row').flatMap((row) => {
      const line = next
      next += repeats(row, 'rows')
      const texts = byColumn(isSeen(row) ? row.children : [], (one) => seenText(one, dialect, skipped, line))
      const cells = texts.map((text, column) => (seenColumns[column] === false ? '' : text))
      return rowOf(line, cells.slice(0, cells.findLastIndex(Boolean) + 1))
    })
  }
  const names = sheets.map((sheet) => (isSeen(sheet) ? (sheet.attributes['table:name'] ?? '1') : ''))
  const blocks = sheets.map((element, sheet) => ({ ...tableBlock(rowsOf(element)), sheet }))
  return { format: 'ods', sheets: names, blocks, skipped }
}

export const openDocument: Format<Parts> = {
  matches: (parts) => /opendocument\.(?:text|spreadsheet)/.test(String(parts.get('mimetype'))),
  read(parts) {
    if (parts.get('META-INF/manifest.xml')?.includes('encryption-data')) throw new Refused('encrypted')
    const root = parseMarkup([parts.get('content.xml'), parts.get('styles.xml')].join(''))
    const [body, margins] = [descendants(root, 'body'), descendants(root, 'master-page')]
    return parts.get('mimetype')?.includes('spreadsheet')
      ? spreadsheet(descendants(body[0], 'table'), dialectOf(root))
      : documentSource('odt', { ...root, children: [...body, ...margins] }, dialectOf(root))
  },
}
