/** How like a language a word is spelt, judged by the runs of letters in that language's built-in words. */
import { sampleOf } from '../measure'

const LEARNT_WORDS = 1200
/** A letter is foreseen from so many before it. */
const CONTEXT = 2
/** How many sightings of a run of letters count as much as what its shorter end says. */
const TRUST = 8
const FOREIGN_LETTER_CHANCE = 1e-4

const padded = (word: string): string => `${' '.repeat(CONTEXT)}${word} `

/** Makes a function that gives the negative logarithm of a word's probability. Without words, only letters count. */
export function spellingCost(alphabet: string, words: readonly string[]): (word: string) => number {
  const learnt = sampleOf(words, LEARNT_WORDS).map(padded).join('')
  const counts = new Map([['', learnt.length]])
  const countOf = (run: string): number => counts.get(run) ?? 0
  for (let start = 0; start < learnt.length; start++)
    for (let end = start + 1; end <= start + CONTEXT + 1; end++)
      counts.set(learnt.slice(start, end), countOf(learnt.slice(start, end)) + 1)
  const chanceOf = (before: string, letter: string): number => {
    const isOwn = alphabet.includes(letter) || /[ \p{M}]/u.test(letter)
    const assumed = before
      ? chanceOf(before.slice(1), letter)
      : isOwn
        ? 1 / alphabet.length
        : FOREIGN_LETTER_CHANCE
    return (countOf(before + letter) + TRUST * assumed) / (countOf(before) + TRUST)
  }
  return (word) =>
    [...word, ' '].reduce(
      (cost, letter, place) => cost - Math.log(chanceOf(padded(word).slice(place, place + CONTEXT), letter)),
      0,
    )
}
