import type { ListLabel } from './lists'

export const HOMEWORK_BYTES = 16_000_000

/** All that one pupil has sent from one device for one list. */
export interface Sender {
  id: string
  /** As the pupil typed it. */
  name: string
  list: ListLabel
  /** The day of the last hand-in. */
  day: string
  /** First tries that are not yet on record, and how many of those are right, or only copied. */
  answers: number
  right: number
  copied: number
  hasNews: boolean
  /** Null when the teacher must say who it is. */
  player: string | null
}

export interface HomeworkProblem {
  kind: 'damaged' | 'newer' | 'no-list' | 'no-code' | 'too-large' | 'unreadable'
  /** The line above the code, or the name of the file. It may be empty. */
  label: string
}

/** The results that wait to be taken in. */
export interface InboxView {
  senders: Sender[]
  problems: HomeworkProblem[]
}

/** A player, or a new one of the sender's name in a class or in none. */
export type Recipient = { player: string } | { newIn: string | null }
