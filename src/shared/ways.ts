import type { JourneyView } from './journey'
import type { KeyView } from './keys'
import type { ListLabel } from './lists'
import type { Outcome } from './scenes'
import type { PracticeView, TestView } from './writing'

/** Every way of playing: what begins it and what the window is shown of it, each besides its `mode`. */
interface Ways {
  solo: { choice: unknown; view: unknown }
  journey: { choice: unknown; view: JourneyView }
  practice: { choice: { reversed?: boolean; words?: string[] }; view: PracticeView }
  test: { choice: { forClass?: boolean }; view: TestView }
  daily: { choice: { language?: string }; view: DailyView }
  evil: { choice: { dictionary?: boolean }; view: { list: ListLabel } }
  duel: { choice: { names: string[]; language: string }; view: DuelView }
  teams: { choice: { names: string[]; members?: string[][]; words: number }; view: TeamsView }
  computer: { choice: { dictionary: boolean }; view: ComputerView }
}

export type Mode = keyof Ways
export type WayChoice = { [M in Mode]: { mode: M } & Ways[M]['choice'] }[Mode]
export type WayView = { [M in Mode]: { mode: M } & Ways[M]['view'] }[Mode]
export type ChoiceOf<M extends Mode> = Extract<WayChoice, { mode: M }>
export type ViewOf<M extends Mode> = Extract<WayView, { mode: M }>

/** Those that begin with no form, as `--play` begins them. */
export const QUICK_MODES = ['solo', 'practice', 'test', 'journey', 'daily', 'evil'] as const satisfies Mode[]
export type QuickMode = (typeof QUICK_MODES)[number]

export const TEAM_LIMITS = { least: 2, most: 6, words: 200, members: 100 } as const
export const PLAYER_NAME_LENGTH = 24
export const CLUE_LENGTH = 200
export const THOUGHT_LENGTHS = { least: 2, most: 40 } as const
/** With fewer words than this, Evil has too little room to dodge. */
export const EVIL_ROOM = 3000

/** The nearest number of words that gives every team the same number of turns. 0 if the list is too short. */
export function fairWordCount(wanted: number, teams: number, available: number): number {
  const mostTurns = Math.floor(Math.min(available, TEAM_LIMITS.words) / teams)
  return teams * Math.min(mostTurns, Math.max(1, Math.round(wanted / teams)))
}

/** What leaving would lose. The player is asked first. */
export type Loss = 'round' | 'match' | 'secret' | 'answers' | 'set' | 'test' | 'journey'

export interface Side {
  name: string
  score: number
}

export interface TeamResult {
  word: string
  team: number
  outcome: Outcome
  misses: number
}

export type SecretProblem =
  { kind: 'no-letter' | 'too-long' } | { kind: 'foreign-letters'; letters: string[] }

/** What the computer makes of the word that beat it. Places count from 1. */
export type Verdict =
  | { kind: 'fair'; word: string; listed: boolean }
  | { kind: 'wrong-length'; word: string; length: number }
  | { kind: 'wrong-answer'; word: string; letter: string; said: number[]; actual: number[] }

interface DailyView {
  language: string
  date: string
  streak: number
  result: { outcome: Outcome; misses: number } | null
}

interface DuelView {
  sides: Side[]
  setter: number
  guesser: number
  language: string
  keyRows: KeyView[][]
  rightToLeft: boolean
}

interface TeamsView {
  list: ListLabel
  sides: Side[]
  members: string[][]
  turn: number
  number: number
  total: number
  hard: TeamResult[]
  canUndo: boolean
}

interface ComputerView {
  list: ListLabel
  question: { letter: string; fitting: number } | null
  canUndo: boolean
  verdict: Verdict | null
}

export interface ReviewStep {
  /** What the player saw before this guess. */
  pattern: string
  letter: string
  hit: boolean
  bought: boolean
  fitting: number
  /** The share of the fitting words that have the letter. */
  chance: number
  best: { letter: string; chance: number } | null
  examples: string[]
}

export interface Review {
  list: ListLabel
  canUseDictionary: boolean
  steps: ReviewStep[]
}
