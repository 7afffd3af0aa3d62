import { knowledgeOf, type Position } from './position'
import { WordFilter } from './word-filter'

export type { Position } from './position'

export interface Guesser {
  /** Indices into `spellings` of all that fit (a revealed key appears in no hidden cell). */
  fitting(position: Position): number[]
  /** The next key to try, never one already tried; null only when all keys are tried or nothing is hidden. */
  choose(position: Position): string | null
}

export function createGuesser(spellings: readonly string[], keys: readonly string[]): Guesser {
  const filter = new WordFilter(spellings)
  return {
    fitting: (position) => [...filter.fitting(knowledgeOf(position))],
    choose(position) {
      const knowledge = knowledgeOf(position)
      if (knowledge.hidden.length === 0) return null
      const fitting = filter.fitting(knowledge).map((index) => spellings[index] ?? '')
      const words = fitting.length > 0 ? fitting : spellings
      const counts = keys
        .filter((key) => !knowledge.tried.has(key))
        .map((key) => ({ key, count: words.filter((word) => word.includes(key)).length }))
      return counts.sort((a, b) => b.count - a.count)[0]?.key ?? null
    },
  }
}
