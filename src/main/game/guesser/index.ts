import { knowledgeOf, type Position } from './position'
import { Strategy } from './strategy'
import { WordFilter } from './word-filter'

export type { Position } from './position'

export interface Guesser {
  /** Indices into `spellings` of all that fit (a revealed key appears in no hidden cell). */
  fitting(position: Position): number[]
  /** The next key to try, never one already tried; null only when all keys are tried or nothing is hidden. */
  choose(position: Position): string | null
}

export function createGuesser(spellings: readonly string[], keys: readonly string[]): Guesser {
  const filter = new WordFilter(spellings, keys)
  const strategy = new Strategy(spellings, keys)
  return {
    fitting: (position) => [...filter.fitting(knowledgeOf(position))],
    choose(position) {
      const knowledge = knowledgeOf(position)
      return strategy.choose(knowledge, filter.fitting(knowledge), position.missesLeft)
    },
  }
}
