/** Parses XML and HTML as leniently as files typed by hand need. No DTD is ever fetched, and no entity declared. */
import { Parser } from 'htmlparser2'
import { LIMITS } from '../../../../shared/reading'
import { checkDepth, checkLineCount, Refused } from '../refused'

/** A run of text is an element without a name. Names lose their prefixes, and attributes keep them. */
export interface Element {
  name: string
  line: number
  attributes: Record<string, string>
  children: Element[]
  text: string
}

interface Options {
  isHtml?: boolean
  /** Elements of this name are handed over as they end, and not kept, as a sheet can have millions. */
  each?: [name: string, take: (element: Element) => unknown]
}

const MOST_HELD = 6_000_000
const DEEPEST_HTML = 256
const INDENTATION = /^\s*\n\s*$/

/** Gives the document, which has the root among its children. */
export function parseMarkup(source: Buffer | string = '', options: Options = {}): Element {
  const [markup, { isHtml = false, each: [wanted, take] = [] }] = [source.toString(), options]
  if (!isHtml && markup.includes('<!ENTITY')) throw new Refused('entities')
  const open: Element[] = [{ name: '', line: 1, attributes: {}, children: [], text: '' }]
  let [line, lineEnd, held, heldBefore] = [1, markup.indexOf('\n'), 0, 0]
  const add = (name: string, attributes: Element['attributes'], text = ''): Element => {
    for (; lineEnd >= 0 && lineEnd < parser.startIndex; line++) lineEnd = markup.indexOf('\n', lineEnd + 1)
    if (name === wanted) heldBefore = held
    if (++held > MOST_HELD) throw new Refused('too-complex')
    const element = { name, line, attributes, children: [], text }
    const count = (open.at(-1) as Element).children.push(element)
    if (!isHtml) checkLineCount(count)
    return element
  }
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        checkDepth(open.length, isHtml ? DEEPEST_HTML : LIMITS.nestingDepth)
        open.push(add(name.slice(name.indexOf(':') + 1), attributes))
      },
      ontext: (text) => (isHtml || !INDENTATION.test(text)) && add('', {}, text),
      onclosetag() {
        if (open.length === 1 || open.pop()?.name !== wanted) return
        take?.(open.at(-1)?.children.pop() as Element)
        held = heldBefore
      },
    },
    { xmlMode: !isHtml },
  )
  parser.write(markup)
  if (!isHtml && open.length > 1) throw new Refused('damaged', markup.trimEnd().split('\n').length)
  parser.end()
  return open[0] as Element
}

export function childrenNamed(parent: Element | undefined, ...names: string[]): Element[] {
  return parent?.children.filter(({ name }) => names.includes(name)) ?? []
}

/** Follows a path of names, taking the first child of each. */
export function childAt(parent: Element | undefined, ...path: string[]): Element | undefined {
  return path.reduce((element, step) => element?.children.find(({ name }) => name === step), parent)
}

/** The outermost elements of a name, at any depth. */
export function descendants(parent: Element | undefined, name: string): Element[] {
  return parent?.children.flatMap((child) => (child.name === name ? child : descendants(child, name))) ?? []
}

/** The text directly within an element. */
export function ownText(element: Element | undefined): string {
  return element?.children.reduce((all, { text }) => all + text, '') ?? ''
}
