import { alphabetFor, isLetter, keyOf, MAX_KEYS } from '../../../core/game/letters'
import { splitSyllables } from '../../../shared/hangul'
import { cached, sampleOf, tally } from './measure'

const COUNTED_WORDS = 50_000

/** When a list needs more keys than fit, the rarest have to go. Gives the words that need those. */
export function wordsWithoutKeys(words: readonly string[], letters: string, language: string): Set<string> {
  const fits = (kept: string): boolean => alphabetFor(language, kept).keys.length <= MAX_KEYS
  if (fits(letters)) return new Set()
  const keyFor = cached((letter: string) => keyOf(letter, { language, accentsAreKeys: false }))
  const keysOf = (word: string): string[] => [...splitSyllables(word)].filter(isLetter).map(keyFor)
  const uses = [...tally(sampleOf(words, COUNTED_WORDS).flatMap(keysOf))].sort((a, b) => b[1] - a[1])
  const kept = uses.slice(0, MAX_KEYS).map(([key]) => key)
  while (!fits(kept.join(''))) kept.pop()
  return new Set(words.filter((word) => !keysOf(word).every((key) => kept.includes(key))))
}
