/** XML of no known kind, read like JSON: attributes and elements are fields, and repeated elements a list. */
import { headOf, type Format } from '../blocks'
import { ownText, parseMarkup, type Element } from '../markup/elements'
import { treeSource, type Node } from '../markup/tree'

function nodeOf(element: Element): Node {
  const own: Node = { kind: 'text', line: element.line, key: element.name, text: '', children: [] }
  const fields = Object.entries(element.attributes).filter(([key]) => !/^xml|:/.test(key))
  const [text, nodes] = [ownText(element).trim(), element.children.filter(({ name }) => name).map(nodeOf)]
  if (nodes.length + fields.length === 0) return { ...own, text }
  const lists = new Map(nodes.map(({ key }) => [key, { ...own, kind: 'list', key, children: [] } as Node]))
  for (const node of nodes) lists.get(node.key)?.children.push(node)
  const isRepeated = ({ children }: Node): boolean =>
    children.length > 1 || (nodes.length === 1 && nodes[0]?.kind !== 'text')
  const [list, ...more] = [...lists.values()].filter(isRepeated)
  const details = fields.map(([key, text]) => ({ ...own, key, text }))
  if (text) details.unshift({ ...own, text })
  if (list && lists.size === 1 && details.length === 0) return { ...list, key: own.key }
  // A lone list is the entries, unless its element has a word of its own.
  if (list && more.length === 0 && nodes[0]?.key !== 'word') list.key = 'items'
  const rest = [...lists.values()].flatMap((one) => (isRepeated(one) ? one : one.children))
  return { ...own, kind: 'map', children: [...details, ...rest] }
}

export const xml: Format<string> = {
  matches: (text, { extension }) => (extension === 'xml' ? /^\s*</ : /^\s*<\?xml/).test(headOf(text)),
  read(text, { options }) {
    const root = nodeOf(parseMarkup(text))
    return treeSource('xml', root.children.length === 1 ? (root.children[0] as Node) : root, options.split)
  },
}
