import { LIMITS } from '../../shared/reading'
import type { Outcome } from '../../shared/scenes'
import type { SecretProblem, Side, TeamResult } from '../../shared/ways'
import { keyLabel, type Alphabet } from './letters'
import { keysOf, progressOf } from './round'
import type { Deal, WayOf } from './session'
import { cellsOf } from './word'

/** Of two players, the first sets the first word. */
export function duelGuesser(roundsPlayed: number): number {
  return (roundsPlayed + 1) % 2
}

/** A solved word is the guesser's point, and an unsolved one is the setter's. */
export function duelSides(names: string[], results: Outcome[]): Side[] {
  const scorers = results.map((outcome, round) => duelGuesser(outcome === 'won' ? round : round + 1))
  return names.map((name, side) => ({ name, score: scorers.filter((scorer) => scorer === side).length }))
}

export function secretProblem(word: string, alphabet: Alphabet): SecretProblem | null {
  if ([...word].length > LIMITS.entryCharacters) return { kind: 'too-long' }
  const keys = [...new Set(keysOf(cellsOf(word, alphabet)))]
  if (keys.length === 0) return { kind: 'no-letter' }
  const letters = keys
    .filter((key) => !alphabet.keys.includes(key))
    .map((key) => keyLabel(key, alphabet.language))
  return letters.length > 0 ? { kind: 'foreign-letters', letters } : null
}

export function teamTurn(way: WayOf<'teams'>): number {
  return way.results.length % way.names.length
}

/** The results so far, with the present round if it is over. */
export function teamResults(way: WayOf<'teams'>, deal: Deal | null): TeamResult[] {
  const progress = deal && progressOf(deal.round)
  if (!deal || !progress?.outcome) return way.results
  const { outcome, misses } = progress
  return [...way.results, { word: deal.entry.word, team: teamTurn(way), outcome, misses }]
}

export function teamSides(names: string[], results: TeamResult[]): Side[] {
  const wins = results.filter((result) => result.outcome === 'won')
  return names.map((name, team) => ({ name, score: wins.filter((win) => win.team === team).length }))
}

const MISSES_THAT_MAKE_A_WORD_HARD = 3

/** The words that were lost, then those that cost the most misses. */
export function hardWords(results: TeamResult[]): TeamResult[] {
  const isLost = (result: TeamResult): number => Number(result.outcome === 'lost')
  return results
    .filter((result) => isLost(result) || result.misses >= MISSES_THAT_MAKE_A_WORD_HARD)
    .sort((a, b) => isLost(b) - isLost(a) || b.misses - a.misses)
}
