/** How like a language a word is spelt, judged by the runs of letters in that language's built-in words. */
import { ownLetters } from '../../../../core/game/alphabets'
import { sampleOf, sum } from '../measure'

const LEARNT_WORDS = 1200
/** A letter is foreseen from those before it, in runs of up to this length. */
const RUN = 3
/** How many sightings of a run of letters count as much as what its shorter end says. */
const TRUST = 8
const FOREIGN_LETTER_CHANCE = 1e-4

const padded = (word: string): string => `${' '.repeat(RUN - 1)}${word} `
const learnt = new WeakMap<Set<string>, Map<string, number>>()

function runsIn(words: Set<string>): Map<string, number> {
  const text = sampleOf([...words], LEARNT_WORDS).reduce((all, word) => all + padded(word), '')
  const counts = new Map([['', text.length]])
  for (let start = 0; start < text.length; start++)
    for (let end = start + 1; end <= start + RUN; end++)
      counts.set(text.slice(start, end), (counts.get(text.slice(start, end)) ?? 0) + 1)
  learnt.set(words, counts)
  return counts
}

/** Makes a function that gives the negative logarithm of a word's probability. Without words, only letters count. */
export function spellingCost(language: string, words = new Set<string>()): (word: string) => number {
  const [alphabet, counts] = [ownLetters(language), learnt.get(words) ?? runsIn(words)]
  const chanceOf = (run: string): number => {
    const alone =
      alphabet.includes(run) || /[ \p{M}]/u.test(run) ? 1 / alphabet.length : FOREIGN_LETTER_CHANCE
    const assumed = run.length > 1 ? chanceOf(run.slice(1)) : alone
    return ((counts.get(run) ?? 0) + TRUST * assumed) / ((counts.get(run.slice(0, -1)) ?? 0) + TRUST)
  }
  return (word) => -sum([...word, ' '].map((_, at) => Math.log(chanceOf(padded(word).slice(at, at + RUN)))))
}
