/** Lays nested data out as a table, whether it came from JSON or XML. */
import { LIMITS, type Skipped, type Split } from '../../../../shared/reading'
import { KNOWN_LANGUAGES } from '../../../../core/game/alphabets'
import { skip, type Block, type Source } from '../blocks'
import { cached, hasLetter, MOSTLY, sampleOf, share } from '../measure'
import { isGroupName, meaningOf } from '../language/column-names'
import { checkEntryCount } from '../refused'
import { Records } from './records'

/** Only a text has text, and only the others have children. The items of a list need no key. */
export interface Node {
  kind: 'text' | 'list' | 'map'
  line: number
  key: string
  text: string
  children: Node[]
}

/** Keys that only say "the list is in here". */
const WRAPPER =
  /^(?:data|items?|entries|entry|list|lists|cards|results|records|rows|categories|questions|\d+)$/i
const NAME = /^(?:name|nom|nome|nombre|naam|title|titel|titre|t[ií]tulo|label)$/i
/** Keys that describe the file. */
const METADATA =
  /^(?:title|name|label|description|version|author|language|lang|locale|source|licen[cs]e|meta|metadata|info|tags|\$schema)$/i
/** The most fields of a wrapper, and the most values in a list that is one row. */
const MOST = { details: 20, cells: 8 }
/** Columns without a name: bare values and a map's keys, and what is under those keys. */
const [KEY, VALUE] = ['\0key', '\0value']

const isLeaf = ({ kind }: Node): boolean => kind === 'text'
const isMap = ({ kind }: Node): boolean => kind === 'map'
const isFlatList = ({ kind, children }: Node): boolean => kind === 'list' && children.every(isLeaf)
const isShortList = (node: Node): boolean => node.children.length <= MOST.cells && isFlatList(node)
const textOf = (node?: Node): string =>
  node?.text || (node?.children.map(textOf).filter(Boolean).join('; ') ?? '')
const namesOf = (nodes: Node[]): string[] => nodes.map(({ key }, index) => key || `\0${index}`)

/** `split` settles whether `{ "a": ["b", "c"] }` is a word with its clues or a category with its words. */
export function treeSource(format: string, root: Node, split: Split | undefined): Source {
  const [table, skipped] = [new Records(), [] as Skipped[]]
  let language: string | undefined

  const roleNamed = cached((key: string) => (meaningOf(key)?.isExact && meaningOf(key)?.role) || '')
  const roleOf = ({ key }: Node): string => roleNamed(key)
  const hasNamedFields = ({ children }: Node): boolean =>
    children.length <= LIMITS.columns && share(children, roleOf) >= MOSTLY
  const wordOf = ({ children }: Node): Node | undefined =>
    children.slice(0, LIMITS.columns).find((field) => isLeaf(field) && roleOf(field) === 'word')
  const isWrapper = (node: Node): boolean =>
    !isLeaf(node) && (roleOf(node) === 'word' || WRAPPER.test(node.key))
  /** The list of entries inside `{ "category": "Animals", "words": [...] }`. */
  const holdsEntries = (node: Node): boolean =>
    isWrapper(node) ||
    (node.kind === 'list' && /^$|label|category/.test(roleOf(node)) && node.children.some(isMap))
  const isRecord = (node: Node): unknown => isMap(node) && (wordOf(node) ?? !node.children.some(holdsEntries))

  /** A table given column by column, as named lists or as pandas saves one: `{ "0": "cat", "1": "dog" }`. */
  function columnsIn({ children }: Node): Node[] {
    const isColumn = (node: Node): unknown =>
      isFlatList(node)
        ? /word|clue/.test(roleOf(node)) || meaningOf(node.key)?.language
        : !isLeaf(node) && node.children.every((cell, row) => isLeaf(cell) && cell.key === `${row}`)
    const found = children.slice(0, MOST.details).filter(isColumn)
    return found.length > 1 && new Set(found.map((one) => one.children.length)).size === 1 ? found : []
  }

  function visitList(list: Node, category?: string): void {
    if (isFlatList(list)) checkEntryCount(list.children.length)
    const sample = sampleOf(list.children)
    const isTable = sample.filter(isFlatList).every(isShortList)
    // Bare words among records belong in the column of their words.
    const bare = sample.map(wordOf).find(Boolean)?.key ?? KEY
    for (const child of list.children) {
      const isRow = isRecord(child)
        ? child.children.some(isLeaf) && (child.children.length > 1 || hasNamedFields(child))
        : isTable && isFlatList(child)
      if (isRow) table.add(child.line, namesOf(child.children), child.children.map(textOf), category)
      else visit(child, category, bare)
    }
  }

  /** Its keys are words, or categories. */
  function visitKeyed({ children }: Node, category?: string): void {
    const sample = sampleOf(children)
    const hasEntries = share(sample, (one) => isLeaf(one) || (isRecord(one) && hasNamedFields(one))) > MOSTLY
    // Under short lists, the keys go in a column, for the scorer to take as words or as categories.
    const isPaired =
      sample.every(isFlatList) && (split ? split === 'columns' : share(sample, isShortList) > MOSTLY)
    for (const child of children)
      if (!isPaired && !hasEntries) visit(child, child.key)
      else
        for (const item of isPaired && !isLeaf(child) ? child.children : [child]) {
          const [names, values] = isMap(item) ? [namesOf(item.children), item.children] : [[VALUE], [item]]
          table.add(item.line, [KEY, ...names], [child.key, ...values.map(textOf)], category)
        }
  }

  /** A wrapper has its name and other details beside the entries. */
  function visitWrapper({ children }: Node, columns: Node[], category?: string): void {
    const [details, branches] = [children.filter(isLeaf), children.filter((one) => !isLeaf(one))]
    const title =
      details.find((one) => roleOf(one) === 'category') ?? details.find(({ key }) => NAME.test(key))
    // In `<group g="Pets">`, a sole attribute that means nothing else is the name.
    const [sole, ...more] = format === 'xml' ? details.filter(({ text }) => hasLetter(text)) : []
    const isName = sole && more.length === 0 && !roleOf(sole) && !METADATA.test(sole.key)
    const name = title?.text ?? (isName ? sole.text : category)
    language ??= details.find(({ key }) => /^(?:lang|language|locale)$/i.test(key))?.text
    // Beside a list that is named as the words, another list holds something else.
    const hasWords = branches.some((one) => roleOf(one) === 'word')
    const isAside = (node: Node): boolean =>
      (METADATA.test(node.key) && branches.length > 1) ||
      (hasWords && isFlatList(node) && !isWrapper(node) && !isGroupName(node.key))
    const others = branches.filter((one) => !columns.includes(one))
    const start = table.rows.length
    const textsAt = (row: number): string[] => columns.map((column) => textOf(column.children[row]))
    columns[0]?.children.forEach(({ line }, row) => table.add(line, namesOf(columns), textsAt(row), name))
    for (const branch of others.filter((one) => !isAside(one)))
      visit(branch, isWrapper(branch) || (branches.length === 1 && details.length > 0) ? name : branch.key)
    const isUnused = ({ text }: Node): boolean =>
      hasLetter(text) && text !== language && text !== table.rows[start]?.category
    for (const aside of [...details.filter(isUnused), ...others.filter(isAside)])
      skipped.push(skip(aside.line, `${aside.key}: ${textOf(aside)}`, 'outside-list'))
  }

  function visit(node: Node, category?: string, bare = KEY): void {
    const { kind, line, text, children } = node
    if (kind === 'text') return table.add(line, [bare], [text], category)
    if (kind === 'list') return visitList(node, category)
    if (wordOf(node) && hasNamedFields(node))
      return table.add(line, namesOf(children), children.map(textOf), category)
    if (children.length > MOST.details) return visitKeyed(node, category)
    const [details, columns] = [children.filter(isLeaf), columnsIn(node)]
    const describes = (one: Node): unknown => METADATA.test(one.key) || roleOf(one) || !hasLetter(one.text)
    const isDescribed = details.length > 0 && details.length < children.length && details.every(describes)
    if (isDescribed || columns.length > 0 || children.some(holdsEntries))
      visitWrapper(node, columns, category)
    else visitKeyed(node, category)
  }

  visit(root)
  const { rows, columns } = table
  const names = [...columns.keys()].map((name) => (name.startsWith('\0') ? null : name))
  const stated = split === 'columns' && columns.has(VALUE) ? { wordColumn: columns.get(KEY) ?? 0 } : {}
  const languages = names.map((key) => language ?? KNOWN_LANGUAGES.find((one) => one === key && key !== 'id'))
  const block: Block = { rows, shape: 'records', names, languages, stated }
  // Lists of values are a table like any other, and may start with a header.
  const isGrid = columns.has('\x000') && !names.some(Boolean)
  return { format, skipped, blocks: [isGrid ? { rows, shape: 'cells' } : block] }
}
