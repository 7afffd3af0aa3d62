/** Finds the entries in nested data, whether it came from JSON or XML. */
import type { Skipped } from '../../../../shared/reading'
import { hasLetter, mean, sampleOf, share, wordCount } from '../measure'
import { checkEntryCount } from '../refused'
import { namedTable, skip, type Row, type Table } from '../source'
import { isExact, isNumberedGroup, meaningOf, type Role } from '../table/column-names'

interface Leaf {
  kind: 'text'
  line: number
  key?: string
  text: string
}

interface Branch {
  kind: 'list' | 'map'
  line: number
  key?: string
  children: Node[]
}

export type Node = Leaf | Branch

const MOST_FIELDS = 100
/** Keys that only say "the list is in here". */
const WRAPPER =
  /^(?:data|items?|entries|entry|list|lists|cards|results|records|rows|categories|questions|\d+)$/i
/** Keys that describe the file. */
const METADATA =
  /^(?:title|name|description|version|author|language|lang|locale|source|licen[cs]e|meta|metadata|info|tags|\$schema)$/i
/** A map's keys stand in the column of this name. */
const KEY_COLUMN = '\0key'

const isLeaf = (node: Node): node is Leaf => node.kind === 'text'
const isFlatList = (node: Node): node is Branch => node.kind === 'list' && node.children.every(isLeaf)

function textOf(node: Node): string {
  return isLeaf(node) ? node.text : node.children.map(textOf).filter(Boolean).join('; ')
}

class Collector {
  readonly rows: Row[] = []
  readonly skipped: Skipped[] = []
  readonly columns = new Map<string, number>()
  language: string | undefined
  /** Keys with lists under them were read as categories, or as words with their clues, on weak evidence. */
  isSure = true
  hasKeyedLists = false
  private readonly roles = new Map<string, Role | undefined>()

  constructor(private readonly keysAreWords: boolean | undefined) {}

  private roleOf({ key = '' }: Node): Role | undefined {
    if (!this.roles.has(key)) {
      const meaning = meaningOf(key)
      this.roles.set(key, isExact(meaning) ? meaning.role : undefined)
    }
    return this.roles.get(key)
  }

  private add(line: number, fields: [string, string][], category: string | undefined): void {
    const cells: string[] = []
    for (const [name, text] of fields) {
      if (!this.columns.has(name) && this.columns.size < MOST_FIELDS)
        this.columns.set(name, this.columns.size)
      const index = this.columns.get(name)
      if (index === undefined) continue
      while (cells.length < index) cells.push('')
      cells[index] = cells[index] ? `${cells[index]}; ${text}` : text
    }
    checkEntryCount(this.rows.push({ line, cells, category }))
  }

  private addRecord(record: Branch, category: string | undefined, key?: string): void {
    const fields = record.children.map((field, index): [string, string] => [
      field.key ?? `\0${index}`,
      textOf(field),
    ])
    this.add(record.line, key === undefined ? fields : [[KEY_COLUMN, key], ...fields], category)
  }

  /** The list of entries inside `{ "category": "Animals", "words": [...] }`. */
  private holdsEntries(node: Node): boolean {
    if (isLeaf(node)) return false
    const role = this.roleOf(node)
    if (role === 'word' || WRAPPER.test(node.key ?? '')) return true
    return (
      role !== 'clue' &&
      role !== 'ignored' &&
      node.kind === 'list' &&
      node.children.some(({ kind }) => kind === 'map')
    )
  }

  private isRecord(node: Node): boolean {
    if (node.kind !== 'map') return false
    const fields = node.children.slice(0, MOST_FIELDS)
    return (
      fields.some((field) => isLeaf(field) && this.roleOf(field) === 'word') ||
      !fields.some((field) => this.holdsEntries(field))
    )
  }

  private hasNamedFields({ children }: Branch): boolean {
    return children.length <= MOST_FIELDS && share(children, (field) => this.roleOf(field)) >= 0.5
  }

  visit(node: Node, category?: string): void {
    if (isLeaf(node)) this.add(node.line, [[KEY_COLUMN, node.text]], category)
    else if (node.kind === 'list') this.visitList(node, category)
    else this.visitMap(node, category)
  }

  private visitList({ children }: Branch, category: string | undefined): void {
    checkEntryCount(children.length - (children[0]?.kind === 'list' ? 1 : 0))
    for (const child of children) {
      if (isLeaf(child)) this.visit(child, category)
      else if (isFlatList(child) && child.children.length <= 4) this.addRecord(child, category)
      else if (
        this.isRecord(child) &&
        (child.children.length > 1 || this.hasNamedFields(child)) &&
        child.children.some(isLeaf)
      )
        this.addRecord(child, category)
      else this.visit(child, category)
    }
  }

  private visitMap(map: Branch, category: string | undefined): void {
    const { children } = map
    const sample = sampleOf(children)
    const isDescribed =
      sample.some(isLeaf) &&
      children.length <= 20 &&
      children.some((child) => !isLeaf(child)) &&
      children.every(
        (child) =>
          !isLeaf(child) || METADATA.test(child.key ?? '') || this.roleOf(child) || !hasLetter(child.text),
      )
    if (
      this.isRecord(map) &&
      this.hasNamedFields(map) &&
      sample.some((field) => isLeaf(field) && this.roleOf(field) === 'word')
    )
      this.addRecord(map, category)
    else if (isDescribed || (children.length <= 20 && children.some((child) => this.holdsEntries(child))))
      this.visitGroup(map, category)
    else if (this.areKeysWords(children)) for (const child of children) this.addKeyed(child, category)
    else for (const child of children) this.visit(child, child.key)
  }

  /** A wrapper, with its name and other details beside the entries. */
  private visitGroup({ children }: Branch, category: string | undefined): void {
    const details = children.filter(isLeaf)
    const detail = (test: (leaf: Leaf) => boolean): string | undefined => details.find(test)?.text
    const name =
      detail((leaf) => this.roleOf(leaf) === 'category') ??
      detail(({ key }) => key === 'name' || key === 'title')
    this.language ??= detail(({ key = '' }) => /^(?:lang|language|locale)$/i.test(key))

    for (const leaf of details)
      if (hasLetter(leaf.text) && !METADATA.test(leaf.key ?? '') && !this.roleOf(leaf))
        this.skipped.push(skip(leaf.line, `${leaf.key}: ${leaf.text}`, 'outside-list'))

    const branches = children.filter((child): child is Branch => !isLeaf(child))
    const words = branches.find((branch) => this.roleOf(branch) === 'word')
    const clues = branches.find((branch) => this.roleOf(branch) === 'clue')
    if (words && clues && isFlatList(words) && words.children.length === clues.children.length) {
      for (const [index, word] of words.children.entries())
        this.add(
          word.line,
          [
            [KEY_COLUMN, textOf(word)],
            ['\0clue', textOf(clues.children[index] as Node)],
          ],
          name ?? category,
        )
      return
    }
    for (const branch of branches) {
      const key = branch.key ?? ''
      const isWrapper = WRAPPER.test(key) || this.roleOf(branch) === 'word'
      if (METADATA.test(key) && branches.length > 1)
        this.skipped.push(skip(branch.line, `${key}: ${textOf(branch)}`, 'outside-list'))
      else
        this.visit(
          branch,
          isWrapper || (branches.length === 1 && details.length > 0) ? (name ?? category) : key,
        )
    }
  }

  private areKeysWords(children: Node[]): boolean {
    const sample = sampleOf(children)
    if (share(sample, isLeaf) > 0.5) return true
    if (
      share(sample, (child) => child.kind === 'map' && this.isRecord(child) && this.hasNamedFields(child)) >
      0.5
    )
      return true
    if (!sample.every((child) => isLeaf(child) || isFlatList(child))) return false

    this.hasKeyedLists = true
    if (this.keysAreWords !== undefined) return this.keysAreWords
    const lists = sample.filter(isFlatList)
    if (share(lists, ({ key = '' }) => !hasLetter(key) || isNumberedGroup(key)) > 0.5) return false
    if (
      mean(lists.flatMap((list) => sampleOf(list.children, 5).map((item) => wordCount(textOf(item))))) >=
        3.5 &&
      mean(lists.map((list) => list.children.length)) < 6
    )
      return true
    // A few keys with long lists are categories; many keys with short lists are words with translations.
    const length = mean(lists.map((list) => list.children.length))
    const areWords = length < 5 && children.length > length * 2
    if (length < 4 && (areWords ? children.length < 15 : children.length > 3)) this.isSure = false
    return areWords
  }

  private addKeyed(child: Node, category: string | undefined): void {
    const key = child.key ?? ''
    if (child.kind === 'map') this.addRecord(child, category, key)
    else
      this.add(
        child.line,
        [
          [KEY_COLUMN, key],
          ['\0clue', textOf(child)],
        ],
        category,
      )
  }
}

/** `keysAreWords` settles whether `{ "a": ["b", "c"] }` is a word with its clues or a category with its words. */
export function treeTable(root: Node, keysAreWords: boolean | undefined): Table {
  const collector = new Collector(keysAreWords)
  collector.visit(root)
  const { rows, skipped, columns, language, isSure, hasKeyedLists } = collector
  const names = [...columns.keys()].map((name) => (name.startsWith('\0') ? null : name))
  // A list may mix bare words with records: both belong in one column.
  const bare = columns.get(KEY_COLUMN)
  const named = names.findIndex((name) => name !== null && meaningOf(name)?.role === 'word')
  if (bare !== undefined && named >= 0)
    for (const { cells } of rows) if (!cells[named]) [cells[named], cells[bare]] = [cells[bare] ?? '', '']

  const table = namedTable(rows, names, skipped)
  // Positional records are a table like any other, and may start with a header.
  if (columns.has('\x000') && columns.size > 1 && names.every((name) => name === null))
    delete table.columnNames
  return {
    ...table,
    columnLanguages: language ? [language] : undefined,
    doubts: isSure ? [] : ['separator'],
    split: hasKeyedLists ? (columns.size > 1 ? 'columns' : 'lines') : null,
  }
}
