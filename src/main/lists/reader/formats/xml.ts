/** XML of no known kind, read like JSON: attributes and elements are fields, and repeated elements a list. */
import { headOf, type Format } from '../blocks'
import { ownText, parseMarkup, type Element } from '../markup/elements'
import { treeSource, type Node } from '../markup/tree'
import { tally } from '../measure'

const MOST_LISTS = 20

function nodeOf(element: Element): Node {
  const { name, line, attributes, children } = element
  const make = (kind: Node['kind'], key: string, children: Node[], text = ''): Node => ({
    kind,
    line,
    key,
    text,
    children,
  })
  const own = make('text', name, [], ownText(element).trim())
  const fields = Object.entries(attributes).flatMap(([key, text]) =>
    /^xml|:/.test(key) ? [] : make('text', key, [], text),
  )
  const nodes = children.filter((child) => child.name).map(nodeOf)
  if (nodes.length + fields.length === 0) return own
  const isRepeated = ([, count]: [string, number]): boolean =>
    count > 1 || (nodes.length === 1 && nodes[0]?.kind !== 'text')
  const keys = [...tally(nodes.map(({ key }) => key))]
    .filter(isRepeated)
    .slice(0, MOST_LISTS)
    .map(([key]) => key)
  const details = [...(own.text ? [own] : []), ...fields, ...nodes.filter(({ key }) => !keys.includes(key))]
  // A lone list is the entries, unless its element has a word of its own.
  const isLone = keys.length === 1 && nodes[0]?.key !== 'word'
  const lists = keys.map((key) =>
    make(
      'list',
      isLone ? 'items' : key,
      nodes.filter((node) => node.key === key),
    ),
  )
  return keys.length === 1 && details.length === 0
    ? make('list', name, nodes)
    : make('map', name, [...details, ...lists])
}

export const xml: Format<string> = {
  matches: (text, { extension }) => (extension === 'xml' ? /^\s*</ : /^\s*<\?xml/).test(headOf(text)),
  async read(text, { options }) {
    const root = nodeOf(parseMarkup(text))
    return treeSource('xml', root.children.length === 1 ? (root.children[0] as Node) : root, options.split)
  },
}
