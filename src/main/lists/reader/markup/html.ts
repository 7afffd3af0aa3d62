import { looksOf, type Dialect } from './document'

const LOOKS = looksOf({
  'script style title nav del template button select rp xml audio video': { role: 'hidden' },
  'div br hr ul dl dt caption section article header footer blockquote summary body': { role: 'block' },
  'h1 h2 h3 h4 h5 h6': { role: 'block', isHeading: true },
  'b strong': { isBold: true },
  p: { role: 'paragraph' },
  pre: { role: 'block', keepsSpaces: true },
  ol: { role: 'block', isNumbered: true },
  li: { role: 'item', isHeading: false },
  dd: { role: 'block', isDefinition: true },
  table: { role: 'table' },
  tr: { role: 'row' },
  td: { role: 'cell' },
  th: { role: 'header' },
  rt: { aside: 'rest-of-line' },
})

export const htmlLook: Dialect = ({ name, attributes, text }, { depth = 0, keepsSpaces }) => {
  const { hidden, style = '', colspan, rowspan, 'data-line': line } = attributes
  if (!name) return { text: keepsSpaces ? text : text.replace(/\s+/g, ' ') }
  if (hidden !== undefined || /display:\s*none/.test(style)) return { role: 'hidden' }
  const [columns, rows] = [Number(colspan) || 1, Number(rowspan) || 1]
  const level = Number(/^h(\d)$/.exec(name)?.[1] ?? depth + Number(name === 'li' || name === 'blockquote'))
  return { line: Number(line), columns, rows, depth: level, ...LOOKS.get(name) }
}
