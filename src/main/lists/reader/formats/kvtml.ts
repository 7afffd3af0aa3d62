/** KVTML 1 and 2, the format of KHangMan, Parley and KWordQuiz. */
import { headOf, rowOf, type Block, type Format } from '../blocks'
import { childAt, childrenNamed, descendants, ownText, parseMarkup, type Element } from '../markup/elements'

const MOST_LANGUAGES = 20

const textAt = (parent: Element | undefined, name: string): string => ownText(childAt(parent, name)).trim()

function readVersion1(root?: Element): Omit<Block, 'shape'> {
  const lessons = new Map(descendants(root, 'desc').map((one) => [one.attributes.no, ownText(one)]))
  const entries = childrenNamed(root, 'e')
  const rows = entries.map((entry) =>
    rowOf(entry.line, childrenNamed(entry, 'o', 't').map(ownText), lessons.get(entry.attributes.m ?? '')),
  )
  // Only the first entry names the languages.
  const languages = childrenNamed(entries[0], 'o', 't').map(({ attributes }) => attributes.l)
  return { rows, names: ['Word', 'Translation'], languages }
}

/** The ids of entries with their lessons, the innermost last. */
const lessonsOf = (parent?: Element): [string, string][] =>
  childrenNamed(parent, 'container', 'lesson').flatMap((lesson) => {
    const ids = childrenNamed(lesson, 'entry', 'entryid').map((one) => one.attributes.id ?? ownText(one))
    return [...ids.map((id): [string, string] => [id.trim(), textAt(lesson, 'name')]), ...lessonsOf(lesson)]
  })

function readVersion2(root?: Element): Omit<Block, 'shape'> {
  const lessons = new Map(lessonsOf(childAt(root, 'lessons')))
  // One lesson for everything is the editor's default, not a category.
  if (new Set(lessons.values()).size < 2) lessons.clear()
  const identifiers = descendants(root, 'identifier').slice(0, MOST_LANGUAGES)
  const languages = identifiers.map((one) => textAt(one, 'locale'))
  const titles = identifiers.map((one, column) => textAt(one, 'name') || languages[column] || null)
  const rows = childrenNamed(childAt(root, 'entries'), 'entry').map((entry) => {
    const sides = childrenNamed(entry, 'translation')
    const sideAt = (column: number): Element | undefined =>
      sides.find(({ attributes }, place) => Number(attributes.id ?? place) === column)
    const texts = (titles.length > 1 ? titles : ['', '']).map((_, column) => textAt(sideAt(column), 'text'))
    // With one language, the clue is its comment in some files and a second translation in others.
    const comment = textAt(sideAt(0), 'comment')
    const cells = titles.length > 1 ? [...texts, comment] : comment ? texts.with(1, comment) : texts
    return rowOf(entry.line, cells, lessons.get(entry.attributes.id ?? ''))
  })
  return { rows, names: titles.length > 1 ? [...titles, 'Comment'] : ['Word', 'Clue'], languages }
}

export const kvtml: Format<string> = {
  matches: (text) => /^\s*</.test(headOf(text)) && headOf(text).includes('<kvtml'),
  read(text) {
    const [root] = descendants(parseMarkup(text), 'kvtml')
    const read = childAt(root, 'entries') ? readVersion2 : readVersion1
    return { format: 'kvtml', blocks: [{ ...read(root), shape: 'records' }] }
  },
}
