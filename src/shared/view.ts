import type { InboxView } from './homework'
import type { KeyView } from './keys'
import type { Filtered, ListLabel, PreviewView, UpdateOffer } from './lists'
import type { Notice, SaveProblem } from './notices'
import type { Outcome } from './scenes'
import type { InterfaceLanguage, Settings } from './settings'
import type { PlayerLabel, Streak, Tally } from './stats'
import type { Loss, QuickMode, WayView } from './ways'

/** A hidden cell has no text: the secret stays in the main process. */
export interface CellView {
  text: string
  state: 'hidden' | 'given' | 'found' | 'missed'
}

export type { KeyView }

/** The answer to a move. `text` is the letter or word that it is about. */
export interface Reply {
  kind:
    | 'hit'
    | 'miss'
    | 'repeat'
    | 'costly-repeat'
    | 'not-letter'
    | 'not-key'
    | 'wrong-word'
    | 'bought'
    | 'cannot-buy'
    | 'token-letter'
    | 'no-token'
    | 'right'
    | 'misspelt'
    | 'not-known'
    | 'other-word'
    | 'needs-article'
    | 'spare-article'
    | 'ask-capitals'
  text: string
}

export interface TimerView {
  totalMs: number
  leftMs: number
  paused: boolean
  /** The word is shown, and the clock begins with the first move. */
  waiting: boolean
}

export interface RoundView {
  id: string
  language: string
  rightToLeft: boolean
  /** Empty while the timer is paused. */
  cells: CellView[]
  pattern: string
  keyRows: KeyView[][]
  wrongLetters: string[]
  misses: number
  missLimit: number
  outcome: Outcome | null
  timedOut: boolean
  /** Null until the round is over. */
  word: string | null
  note: string | null
  /** What to say aloud once the round is over. */
  spoken: string | null
  /** When the word may be heard as a clue, through `round:hear`. */
  hearing: 'start' | 'request' | null
  canReview: boolean
  category: string | null
  clue: { text: string | null; picture: string | null } | null
  canShowClue: boolean
  canBuy: boolean
  timer: TimerView | null
}

export interface AppView {
  language: InterfaceLanguage
  settings: Settings
  fullscreen: boolean
  /** The list in play, which for the daily word or Evil may not be the chosen one. */
  list: ListLabel
  chosenList: string
  /** Null unless a filter narrows the words that are being dealt. */
  filtered: Filtered | null
  way: WayView
  /** One player's single words, and not a run or a match. */
  isPlain: boolean
  /** Null between rounds: a secret word is awaited, or a match is over. */
  round: RoundView | null
  /** The serial tells two equal replies apart. */
  reply: (Reply & { serial: number }) | null
  player: PlayerLabel
  /** Empty where there is a class, or more than a few. `players:all` gives everyone. */
  players: PlayerLabel[]
  hasClass: boolean
  /** Set while nobody is playing, with the list and the way that whoever comes will get in place of their own. */
  asksWho: { list: ListLabel | null; mode: QuickMode | null } | null
  /** `busy` is lifted, for work of the teacher's that is not done yet. */
  lock: 'off' | 'on' | 'lifted' | 'busy'
  /** It changes whenever the answer to `players:all` does. */
  rosterSerial: number
  /** Grows with each attempt, whoever made it. */
  attemptsRecorded: number
  sitting: Tally
  lifetime: Tally
  streak: Streak
  /** The round on the table has put its picture in the player's album. */
  wonPicture: boolean
  /** What would be lost, while the player is being asked whether to leave. */
  leaving: Loss | null
  /** A null `fraction` is for a list that is being saved, which cannot be cancelled. */
  loading: { fileName: string; fraction: number | null } | null
  preview: PreviewView | null
  inbox: InboxView | null
  updateOffer: UpdateOffer | null
  notices: (Notice & { serial: number })[]
  saveProblem: SaveProblem | null
}

export interface About {
  version: string
  electron: string
  licences: { title: string; text: string }[]
}
