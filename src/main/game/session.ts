import type { ListLabel } from '../../shared/lists'
import type { Entry } from '../../shared/reading'
import type { Outcome } from '../../shared/scenes'
import type { TeamResult, Verdict } from '../../shared/ways'
import type { Alphabet } from './letters'
import { isUnderWay, progressOf, type Round } from './round'

/** A round with all that is needed to show and record it, so that it resumes without its list. */
export interface Deal {
  id: string
  player: string
  list: ListLabel
  entry: Entry
  alphabet: Alphabet
  round: Round
  timer: { totalMs: number; leftMs: number } | null
}

/** Who picks the word and who guesses. Results are those of the rounds before the present one. */
export type Way =
  | { mode: 'solo' }
  /** `mastered` leaves out the word in play. */
  | { mode: 'practice'; mastered: number; total: number }
  | { mode: 'daily'; language: string; date: string }
  | { mode: 'evil'; list: ListLabel }
  | { mode: 'duel'; names: string[]; language: string; results: Outcome[] }
  | {
      mode: 'teams'
      names: string[]
      list: ListLabel
      alphabet: Alphabet
      words: Entry[]
      results: TeamResult[]
    }
  | {
      mode: 'computer'
      list: ListLabel
      question: { key: string; fitting: number } | null
      verdict: Verdict | null
    }

export type WayOf<M extends Way['mode']> = Extract<Way, { mode: M }>

export interface Session {
  way: Way
  deal: Deal | null
}

export function outcomeOf(deal: Deal | null): Outcome | null {
  return deal && progressOf(deal.round).outcome
}

export function isOpen(deal: Deal | null): deal is Deal {
  return deal !== null && outcomeOf(deal) === null
}

/** Open, and with no guess made: it can be swapped for another at no cost. */
export function isUntouched(deal: Deal | null): boolean {
  return isOpen(deal) && !isUnderWay(deal.round)
}

/** Whether leaving would throw away a score. */
export function isMatchUnderWay({ way, deal }: Session): boolean {
  if (way.mode !== 'duel' && way.mode !== 'teams') return false
  const hasScore = way.results.length > 0 || outcomeOf(deal) !== null
  return hasScore && (way.mode === 'duel' || deal !== null)
}
