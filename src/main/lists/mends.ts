/** Guesses whether a word is another one with its spelling mended. The user sees each guess, and has the last word. */
import type { Entry } from '../../shared/reading'
import { searchForm } from '../../shared/search'
import { baseLanguage } from '../../core/game/alphabets'
import { knownWords } from './built-in'

export interface Dictionary {
  /** Takes a word in its search form. */
  has(word: string): boolean
  /** It has nearly all words but names, so one that it lacks is probably misspelt. */
  isWhole: boolean
}

/** Below this many letters, a word with one letter changed is usually another word. */
const SHORT_WORD = 5
/** From this many letters, a word may have had two slips, and is seldom so near another. */
const LONG_WORD = 8
const LETTERS_A_SLIP_UNDER_ONE_CLUE = 3
const NAME = /\p{Lu}\p{Ll}/u

/** The words that ship with the game, which are read at the first question. */
export function dictionaryOf(resources: string, language: string): Dictionary {
  const base = baseLanguage(language)
  const read = (): string[] =>
    [...(knownWords(resources).get(base) ?? [])].flatMap((word) => searchForm(word).split(' '))
  let words: Set<string> | undefined
  return { has: (word) => (words ??= new Set(read())).has(word), isWhole: base === 'en' }
}

/** Letters added, dropped, changed or swapped with their neighbour. Infinity when there are more than `most`. */
function slipsBetween(one: string, other: string, most: number): number {
  let start = 0
  while (start < one.length && one[start] === other[start]) start++
  const [a, b] = [one.slice(start), other.slice(start)]
  if (a === b) return 0
  if (most < Math.max(1, Math.abs(a.length - b.length))) return Infinity
  const without = (inA: number, inB: number): number => slipsBetween(a.slice(inA), b.slice(inB), most - 1)
  const afterSwap = a[0] === b[1] && a[1] === b[0] ? without(2, 2) : Infinity
  return 1 + Math.min(without(1, 1), without(1, 0), without(0, 1), afterSwap)
}

/** Whether the words that only `text` has are all real ones. Numbers count as real. */
function differsByKnown(text: string, other: string, dictionary: Dictionary): boolean {
  const shared = other.split(' ')
  return text
    .split(' ')
    .every((word) => shared.includes(word) || !/\p{L}/u.test(word) || dictionary.has(word))
}

/** An entry as `slipsOf` compares it. */
export function comparable({ word, clue = '' }: Entry): Required<Pick<Entry, 'word' | 'clue'>> {
  return { word: searchForm(word), clue: searchForm(clue) }
}

/** The slips between two `comparable` entries: two in a long word at most, or three under one clue. Else Infinity. */
export function slipsOf(old: Entry, now: Entry): number {
  const length = Math.max(old.word.length, now.word.length)
  const underOneClue = Math.min(3, Math.floor(length / LETTERS_A_SLIP_UNDER_ONE_CLUE))
  const hasOneClue = old.clue && old.clue === now.clue
  // An article or "to" that is added or dropped counts as one slip.
  if (hasOneClue && (now.word.endsWith(` ${old.word}`) || old.word.endsWith(` ${now.word}`))) return 1
  const most = hasOneClue ? underOneClue : length < LONG_WORD ? 1 : 2
  return slipsBetween(old.word, now.word, most)
}

/** Makes the guess for the entries of a list. Likeness is no evidence: "Sophie" is like "Sophia". */
export function mendGuesser(list: Entry[], dictionary: Dictionary): (old: Entry, now: Entry) => boolean {
  const uses = new Map<string | undefined, number>()
  for (const { clue } of list) uses.set(clue, (uses.get(clue) ?? 0) + 1)
  return (before, after) => {
    const [old, now] = [comparable(before), comparable(after)]
    const slips = slipsOf(old, now)
    if (slips === Infinity) return false
    // Only accents differ, as in "schon" and "schön", which their clues tell apart.
    if (slips === 0) return !old.clue || !now.clue || old.clue === now.clue
    const length = Math.max(old.word.length, now.word.length)
    const wasWord = differsByKnown(old.word, now.word, dictionary)
    const keepsOwnClue = old.clue !== '' && old.clue === now.clue && (uses.get(before.clue) ?? 0) <= 1
    if (keepsOwnClue) return length >= SHORT_WORD || !wasWord
    const wasMisspelt = !wasWord && (dictionary.isWhole ? !NAME.test(before.word) : length >= LONG_WORD)
    return wasMisspelt && differsByKnown(now.word, old.word, dictionary)
  }
}
