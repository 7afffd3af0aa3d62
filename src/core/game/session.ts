import type { ListLabel } from '../../shared/lists'
import type { Entry } from '../../shared/reading'
import type { Outcome } from '../../shared/scenes'
import type { Mode } from '../../shared/ways'
import type { Alphabet } from './letters'
import { isUnderWay, progressOf, type Round } from './round'
import type { Run } from './run'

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

/** Only the way of playing knows what else its state holds. */
export interface WayState {
  mode: Mode
  run?: Run
}

export interface Session<State extends WayState = WayState> {
  way: State
  deal: Deal | null
  /** Keys and times, of `learning/seen.ts`. A step that leaves it out leaves it as it is. */
  seen?: [number, number][]
}

/** Whether a word or a run is still to be played out. */
export function isUnfinished({ way: { run }, deal }: Session): boolean {
  return run ? deal !== null || run.waiting.length > 0 : isOpen(deal)
}

export function listOf({ way, deal }: Session): ListLabel | undefined {
  return deal?.list ?? way.run?.list
}

export function outcomeOf(deal: Deal | null): Outcome | null {
  return deal && progressOf(deal.round).outcome
}

export function isOpen(deal: Deal | null): deal is Deal {
  return deal !== null && outcomeOf(deal) === null
}

/** Open, and with no guess made and no help asked for: it can be swapped for another at no cost. */
export function isUntouched(deal: Deal | null): boolean {
  return isOpen(deal) && !isUnderWay(deal.round)
}
