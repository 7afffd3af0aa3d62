/** Word's documents, read from their XML. The library mammoth drops fields and footers, and shows hidden text. */
import type { Format, Parts } from '../blocks'
import { documentSource, looksOf, type Dialect } from '../markup/document'
import { childAt, descendants, ownText, parseMarkup, type Element } from '../markup/elements'
import { Refused } from '../refused'

const DOCUMENT = /^word\/document\d*\.xml$/
const MARGIN = /^word\/(?:header|footer|footnotes|endnotes)\d*\.xml$/
const MOST_TAGS = 1_500_000
/** Settings, tracked deletions, and the second copy of a text box. */
const UNSEEN = /Pr$|^(?:del|moveFrom|Fallback)$/
/** Word turns a typed "-->" into one of these symbols. */
const ARROW = /^F0(?:E0|E8|F3|AE)$/i
const LOOKS = looksOf({
  '': { text: '' },
  tab: { text: '\t' },
  noBreakHyphen: { text: '-' },
  'br cr': { role: 'block' },
  tbl: { role: 'table' },
  tr: { role: 'row' },
  rt: { aside: 'rest-of-line' },
  'hdr ftr footnote endnote': { aside: 'page-margin' },
})

const valueAt = (parent: Element | undefined, ...path: string[]): string | undefined =>
  childAt(parent, ...path)?.attributes['w:val']
const isOn = (flag?: Element): boolean => flag !== undefined && !/0|false|off/.test(valueAt(flag) ?? '')

function dialectOf(settings: Element): Dialect {
  const byId = (name: string): Map<string | undefined, Element> =>
    new Map(descendants(settings, name).map((one) => [one.attributes[`w:${name}Id`], one]))
  const [named, lists, kinds] = [byId('style'), byId('num'), byId('abstractNum')]
  return (element) => {
    const { name, attributes } = element
    if (name === 't') return { text: ownText(element).replaceAll('\n', ' ') }
    if (name === 'sym') return { text: ARROW.test(attributes['w:char'] ?? '') ? ' → ' : ' ' }
    if (name === 'tc') return { role: 'cell', columns: Number(valueAt(element, 'tcPr', 'gridSpan') ?? 1) }
    if (name !== 'p' && name !== 'r') return UNSEEN.test(name) ? { role: 'hidden' } : LOOKS.get(name)

    const id = valueAt(element, `${name}Pr`, `${name}Style`)
    const style = id === undefined ? undefined : named.get(id)
    const setting = (...path: string[]): Element | undefined =>
      [element, style, named.get(valueAt(style, 'basedOn'))].map((one) => childAt(one, ...path)).find(Boolean)
    if (isOn(setting('rPr', 'vanish'))) return { role: 'hidden' }
    const weight = setting('rPr', 'b') && { isBold: isOn(setting('rPr', 'b')) }
    if (name === 'r') return weight
    const styleName = valueAt(style, 'name') ?? id ?? ''
    if (/^(?:heading|title|subtitle)/i.test(styleName)) return { role: 'paragraph', isHeading: true }
    const [list, level = '0'] = ['numId', 'ilvl'].map((part) => valueAt(setting('pPr', 'numPr', part)))
    if (!Number(list) && !/^list (?:bullet|number)/i.test(styleName)) return { role: 'paragraph', ...weight }
    const levels = descendants(kinds.get(valueAt(lists.get(list), 'abstractNumId')), 'lvl')
    const isNumbered = (valueAt(levels[Number(level)], 'numFmt') ?? 'bullet') !== 'bullet'
    return { role: 'item', depth: Number(level) + 1, isNumbered, ...weight }
  }
}

export const docx: Format<Parts> = {
  matches: (parts) => [...parts.keys()].some((name) => DOCUMENT.test(name)),
  read(parts) {
    const texts = [DOCUMENT, MARGIN].flatMap((kind) => [...parts].filter(([name]) => kind.test(name)))
    const xml = texts.map(([, part]) => part).join('')
    if (xml.split('<', MOST_TAGS + 1).length > MOST_TAGS) throw new Refused('too-complex')
    const settings = parseMarkup([parts.get('word/styles.xml'), parts.get('word/numbering.xml')].join(''))
    return documentSource('docx', parseMarkup(xml), dialectOf(settings))
  },
}
