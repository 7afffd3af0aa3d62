import type { Alteration, Entry, ReadOptions, Reading, Refusal, SkipReason } from './reading'

export const DICTIONARY_ID = 'dictionary:en'
const BUILT_IN_PREFIX = 'built-in:'

/** The English lists that schools set. Their categories are a week's words, and each clue is a sentence with its word. */
export const SCHOOL_LISTS = [
  { id: 'school:dolch', picture: '1f524' },
  { id: 'school:years-3-4', picture: '1f4d6' },
  { id: 'school:years-5-6', picture: '1f4da' },
  { id: 'school:homophones', picture: '1f442' },
] as const
export type SchoolListId = (typeof SCHOOL_LISTS)[number]['id']

export const NAME_LENGTH = 80
export const PAGE_SIZE = 50

export function builtInId(language: string): string {
  return BUILT_IN_PREFIX + language
}

/** The language of a built-in list, or null for any other list. */
export function builtInLanguage(id: string): string | null {
  return id.startsWith(BUILT_IN_PREFIX) ? id.slice(BUILT_IN_PREFIX.length) : null
}

export function isSchoolList(id: string): id is SchoolListId {
  return SCHOOL_LISTS.some((list) => list.id === id)
}

export function isOwnList(id: string): boolean {
  return id !== DICTIONARY_ID && !isSchoolList(id) && builtInLanguage(id) === null
}

export function isNameTaken(name: string, taken: readonly string[]): boolean {
  const form = (text: string): string => text.trim().normalize().toLowerCase()
  return taken.some((other) => form(other) === form(name))
}

/** The name, with a number if it is taken. */
export function freeName(name: string, taken: readonly string[]): string {
  let free = name
  for (let number = 2; isNameTaken(free, taken); number++) {
    const suffix = ` (${number})`
    free = name.slice(0, NAME_LENGTH - suffix.length) + suffix
  }
  return free
}

/** Lists that ship with the game have an empty name: the window names them in its own language. */
export interface ListLabel {
  id: string
  name: string
}

/** Empty `categories` or `levels` let all through. Lengths count letters only. */
export interface Filter {
  categories: string[]
  levels: number[]
  minLength: number
  maxLength: number
  /** Only the words that have a picture. */
  pictured?: boolean
}

/** What a filter leaves of a list. */
export interface Filtered {
  categories: string[]
  words: number
  total: number
}

export interface LibraryView {
  own: (ListLabel & { size: number; deleted: boolean })[]
  builtIn: ListLabel[]
  /** The languages that can be chosen for words. */
  languages: string[]
  /** The lists with unsaved typing. A null id is a new list. */
  drafts: Pick<ListDraft, 'id' | 'name'>[]
}

export interface ListDetails extends ListLabel {
  language: string
  size: number
  categories: string[]
  /** The picture of each category of a language's built-in list. */
  categoryPictures: Record<string, string>
  hasLevels: boolean
  filter: Filter
  /** The name of the file that it can be reloaded from. */
  fileName: string | null
  /** The filter that the player's level gives. */
  startingFilter: Filter
  /** The language of the clues, if they can be played as words. */
  reverseLanguage: string | null
  borrows: boolean
  /** How many words the built-in list of its language has a picture or a clue for, which they lack. */
  borrowers: number
  /** Null where it does not apply: not every entry starts with a capital. */
  capitalsAreStyle: boolean | null
}

/** The choices on an own list. */
export interface ListOptions {
  borrows?: boolean
  clueLanguage?: string
  capitalsAreStyle?: boolean
}

export interface Page<Row> {
  rows: Row[]
  total: number
}

export type NumberedEntry = Entry & { index: number }

export interface RowChange {
  index: number
  /** Null removes the row. */
  entry: Entry | null
  /** The row before the change, by which it is found if the list changes. Earlier formats lack it. */
  was?: Entry
  /** What the user has said of a retyped word. */
  isSameWord?: boolean
}

/** What the editor holds. A new list has no id, and no language until one is chosen. */
export interface ListDraft {
  id: string | null
  name: string
  language: string | null
  changes: RowChange[]
  /** Typed or pasted text with more entries. */
  added: string
}

/** What saving would do to a row of the list, or else to a typed line. */
export interface Remark {
  row?: number
  line?: number
  text: string
  reason: SkipReason | Alteration
  /** Something would be lost, so nothing is saved. */
  blocks: boolean
}

/** The entries that a draft's typed text gives, and the first remarks on the whole draft. */
export interface DraftView extends Page<Entry> {
  language: string | null
  remarks: Remark[]
  /** The words that were retyped. */
  mends: (Mend & { row: number })[]
  refusal: Refusal | null
}

export type EditProblem = { refusal: Refusal } | { remarks: Remark[] }

/** One word has given way to another. If that only mends its spelling, it takes the progress. */
export interface Mend {
  from: string
  to: string
  isSameWord: boolean
}

/** A word that differs from its file, in a list that does not record which of its words were edited. */
export interface PossibleEdit {
  word: string
  isEdit: boolean
}

/** `changed` are the words whose clue or other details differ. `language` is null unless it differs. */
export type ListChanges = Record<'added' | 'removed' | 'changed', Page<string>> & {
  mends: Mend[]
  language: string | null
}

/** A file differs from the list that it is taken for. */
export interface UpdateOffer {
  listName: string
  fileName: string
  /** What a list of its own would be called. */
  newName: string
  /** False for next week's words in the same file. */
  isSameList: boolean
  isDeleted: boolean
  changes: ListChanges
  /** The changes if the user's own edits are kept. Null when the file would drop none. */
  changesWithEdits: ListChanges | null
  /** The words whose changes in the file give way to those edits. */
  overruled: Page<string>
  possibleEdits: PossibleEdit[]
}

/** `lines` gave no word. `rests` gave one, and hold other text too. */
export type PreviewCounts = Record<'words' | 'clues' | 'categories' | 'lines' | 'rests', number>

export interface PreviewView extends Pick<
  Reading,
  'merged' | 'format' | 'encoding' | 'language' | 'doubts' | 'layout' | 'parts' | 'page'
> {
  /** Changes with every reading. */
  serial: number
  fileName: string
  /** The words are for the list in the editor, which stays open until they are saved. */
  isAddition: boolean
  options: ReadOptions
  counts: PreviewCounts
  /** Only a sample of the rows has been read since the last correction, and the counts are its own. */
  isGlance: boolean
  /** Why the user's latest correction gave no list. The other fields are then from the reading before it. */
  refusal: Refusal | null
  /** The file's sheets or columns have changed since they were chosen. */
  hasMoved: boolean
}
