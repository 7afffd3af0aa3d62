import type { RoundAttempt } from './attempts'
import type { ListLabel } from './lists'
import type { RuleSet } from './settings'
import type { Mode } from './ways'

export interface Tally {
  won: number
  lost: number
}

/** Wins in a row. */
export interface Streak {
  current: number
  best: number
  /** The latest round made it longer than any before. */
  isNewBest: boolean
}

/** A round of Hangman on record. */
export type RoundRecord = RoundAttempt & { serial: number }

export interface Summary {
  streak: number
  bestStreak: number
  /** The number of wins with 0 misses, 1 miss and so on. */
  missesPerWin: number[]
  /** Runs of rounds of equal length, oldest first. */
  trend: (Tally & { from: string; to: string })[]
  daysPlayed: number
  /** Whole weeks from a Monday up to today. */
  calendar: { date: string; rounds: number }[]
  byList: (Tally & { list: ListLabel })[]
  byRuleSet: (Tally & { ruleSet: RuleSet })[]
  byMode: (Tally & { mode: Mode })[]
  recent: RoundRecord[]
  toughest: { word: string; losses: number }[]
}

export interface StatsView extends Summary, Tally {
  canUndoRestore: boolean
  /** What undoing each reset would bring back. The last is undone first. */
  resets: Tally[]
}

/** The first player has an empty name until they choose one. */
export interface PlayerLabel {
  id: string
  name: string
}
