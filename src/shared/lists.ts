import type { Entry, ReadOptions, Reading, Refusal, Skipped } from './reading'

export const DICTIONARY_ID = 'dictionary:en'
const BUILT_IN_PREFIX = 'built-in:'

export const NAME_LENGTH = 80
export const PAGE_SIZE = 50

export function builtInId(language: string): string {
  return BUILT_IN_PREFIX + language
}

/** The language of a built-in list, or null for any other list. */
export function builtInLanguage(id: string): string | null {
  return id.startsWith(BUILT_IN_PREFIX) ? id.slice(BUILT_IN_PREFIX.length) : null
}

export function isOwnList(id: string): boolean {
  return id !== DICTIONARY_ID && builtInLanguage(id) === null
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
}

export interface LibraryView {
  own: (ListLabel & { size: number; deleted: boolean })[]
  builtIn: ListLabel[]
  /** The languages that can be chosen for words. */
  languages: string[]
}

export interface ListDetails extends ListLabel {
  language: string
  size: number
  categories: string[]
  hasLevels: boolean
  filter: Filter
  /** The name of the file that it can be reloaded from. */
  fileName: string | null
}

export interface Page<Row> {
  rows: Row[]
  total: number
}

export type NumberedEntry = Entry & { index: number }

export interface ListEdit {
  id: string
  name: string
  language: string
  /** A null entry removes the row. */
  changes: { index: number; entry: Entry | null }[]
  /** Typed or pasted text with more entries. */
  added: string
}

export type EditProblem = { refusal: Refusal } | { skipped: Skipped[] }

export interface PreviewView extends Omit<Reading, 'entries' | 'skipped' | 'letters'> {
  /** Changes with every reading. */
  serial: number
  fileName: string
  options: ReadOptions
  size: number
  skippedCount: number
  /** Why the user's latest correction gave no list. The other fields are then from the reading before it. */
  refusal: Refusal | null
}
