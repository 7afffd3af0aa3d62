/** How like a language a word is spelt, judged by the runs of letters in that language's built-in words. */
import { ownLetters } from '../../../../core/game/alphabets'
import { sampleOf, sum } from '../measure'

const LEARNT_WORDS = 1200
/** A letter is foreseen from those before it, in runs of up to this length. */
const RUN = 3
/** How many sightings of a run of letters count as much as what its shorter end says. */
const TRUST = 8
/** The probability of a letter from outside the alphabet. */
const FOREIGN_CHANCE = 1e-4

const padded = (word: string): string => `${' '.repeat(RUN - 1)}${word} `
const learnt = new WeakMap<Set<string>, Map<string, number>>()

function runsIn(words: Set<string>): Map<string, number> {
  const text = sampleOf([...words], LEARNT_WORDS).reduce((all, word) => all + padded(word), '')
  const counts = new Map([['', text.length]])
  for (let start = 0; start < text.length; start++)
    for (let run = text.slice(start, start + RUN); run; run = run.slice(0, -1))
      counts.set(run, (counts.get(run) ?? 0) + 1)
  learnt.set(words, counts)
  return counts
}

/** The runs of letters in some words. A stretch of a dictionary repeats their beginnings, which count once. */
export const runsOf = (words: readonly string[]): string[] =>
  words.flatMap((word, index) => {
    const isNew = (at: number): boolean => !words[index - 1]?.startsWith(`${word} `.slice(0, at + 1))
    return [...word, ' '].flatMap((_, at) => (isNew(at) ? padded(word).slice(at, at + RUN) : []))
  })

/** The negative logarithm of the probability of some runs. Without built-in words, only letters count. */
export function spellingCost(runs: string[], language: string, words = new Set<string>()): number {
  const [alphabet, counts] = [ownLetters(language), learnt.get(words) ?? runsIn(words)]
  const isOwn = (letter: string): boolean => alphabet.includes(letter) || /[ \p{M}]/u.test(letter)
  const chanceOf = (run: string): number => {
    const assumed =
      run.length > 1 ? chanceOf(run.slice(1)) : isOwn(run) ? 1 / alphabet.length : FOREIGN_CHANCE
    return ((counts.get(run) ?? 0) + TRUST * assumed) / ((counts.get(run.slice(0, -1)) ?? 0) + TRUST)
  }
  return -sum(runs.map((run) => Math.log(chanceOf(run))))
}
