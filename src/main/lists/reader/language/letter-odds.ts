import { sum } from '../measure'
import { LETTER_FREQUENCIES } from './letter-frequencies'

/** Costs are negative log probabilities: the less, the likelier. */
export interface LetterCosts {
  anywhere: Map<string, number>
  last: Map<string, number>
}

const FOREIGN_LETTER_COST = 14
const RARE_ENDING_COST = 5.5

function costsOf(tiers: string): Map<string, number> {
  const weights = tiers
    .split('|')
    .flatMap((letters, tier) => [...letters].map((letter) => [letter, 2 ** -tier] as const))
  const total = sum(weights.map(([, weight]) => weight))
  return new Map(weights.map(([letter, weight]) => [letter, Math.log(total / weight)]))
}

export const LETTER_COSTS = new Map<string, LetterCosts>(
  Object.entries(LETTER_FREQUENCIES).map(([language, [anywhere, last]]) => [
    language,
    { anywhere: costsOf(anywhere), last: costsOf(last) },
  ]),
)

/** How unlikely a run of lower-case letters is as a word of a language. */
export function wordCost(word: string, { anywhere, last }: LetterCosts): number {
  let cost = 0
  for (let index = 0; index < word.length; index++) {
    const letter = word.charAt(index)
    const general = anywhere.get(letter) ?? FOREIGN_LETTER_COST
    cost += index < word.length - 1 ? general : (last.get(letter) ?? Math.max(general, RARE_ENDING_COST))
  }
  return cost
}

/** Unlike `toLowerCase`, keeps İ one letter. */
export function lowerCase(text: string): string {
  return text.replaceAll('İ', 'i').toLowerCase()
}
