import type { Filter } from '../../shared/lists'
import { LIMITS, type Entry } from '../../shared/reading'

/** An entry's spelling was mended at `time`. */
export interface Respelling {
  from: string
  to: string
  time: number
}

/** A list in columns, so that millions of entries can be filtered without making an object for each. */
export interface WordList {
  size: number
  language: string
  letters: string
  categories: string[]
  /** For each entry: its number of letters, at most 255. */
  lengths: Uint8Array
  /** 0 for none. */
  levels: Uint8Array
  /** 0 for none, else the place in `categories` plus 1. */
  categoryNumbers: Uint32Array
  hashes: Uint32Array
  entry(index: number): Entry
  /** Oldest first. They lead from the word of an attempt to the entry as it is now. */
  respellings?: readonly Respelling[]
  /** Every entry starts with a capital, and the user has said whether that is only style. */
  capitalsAreStyle?: boolean
}

export type Test = (index: number) => boolean

export const NO_FILTER: Filter = {
  categories: [],
  levels: [],
  minLength: 1,
  maxLength: LIMITS.entryCharacters,
}

/** A word keeps its identity when an edit changes only its capitals. */
export function identityOf(word: string): string {
  return word.toLowerCase()
}

/** A built-in entry as it is said: its note is the word with its article, and a gender that the article hides. */
export function withArticle({ word, note }: Entry): string {
  return note?.replace(/ \(.*/, '') || word
}

/** FNV-1a. It is stored in list files, so it must never change. */
export function hashOf(word: string): number {
  const identity = identityOf(word)
  let hash = 0x811c9dc5
  for (let index = 0; index < identity.length; index++)
    hash = Math.imul(hash ^ identity.charCodeAt(index), 0x01000193)
  return hash >>> 0
}

export function testFor(list: WordList, filter: Filter): Test {
  const wanted = new Set(filter.categories)
  const categories = [false, ...list.categories.map((name) => wanted.has(name))]
  const maxLength = filter.maxLength >= NO_FILTER.maxLength ? Infinity : filter.maxLength
  return (index) => {
    const length = list.lengths[index] ?? 0
    const level = list.levels[index] ?? 0
    return (
      length >= filter.minLength &&
      length <= maxLength &&
      (wanted.size === 0 || categories[list.categoryNumbers[index] ?? 0] === true) &&
      // A word that was added to a list with levels has none, and must still come up.
      (filter.levels.length === 0 || level === 0 || filter.levels.includes(level)) &&
      (!filter.pictured || list.entry(index).picture !== undefined)
    )
  }
}

export function countPassing(size: number, test: Test): number {
  let count = 0
  for (let index = 0; index < size; index++) if (test(index)) count++
  return count
}

/** Finds words in a list, by identity. Two entries can share one, as the Turkish "Irak" and "irak" do. */
export function locateAll(list: WordList, words: readonly string[]): Map<string, number[]> {
  const identities = new Set(words.map(identityOf))
  const hashes = new Set(words.map(hashOf))
  // A table look-up turns most entries away far faster than the set does.
  const sieve = new Uint8Array(0x10000)
  for (const hash of hashes) sieve[hash & 0xffff] = 1
  const places = new Map<string, number[]>()
  for (let index = 0; index < list.size; index++) {
    const hash = list.hashes[index] ?? 0
    if (!sieve[hash & 0xffff] || !hashes.has(hash)) continue
    const identity = identityOf(list.entry(index).word)
    if (identities.has(identity)) places.set(identity, [...(places.get(identity) ?? []), index])
  }
  return places
}

/** Makes a function that gives the places of any of these words: those spelt exactly so, or else with other capitals. */
export function locate(list: WordList, words: readonly string[]): (word: string) => number[] {
  const found = locateAll(list, words)
  return (word) => {
    const places = found.get(identityOf(word)) ?? []
    const exact = places.filter((index) => list.entry(index).word === word)
    return exact.length > 0 ? exact : places
  }
}
