import type * as v from 'valibot'
import type { Attempt, RoundAttempt } from '../../shared/attempts'
import type { Channel, Payload, Requests } from '../../shared/contract'
import type { Notice } from '../../shared/notices'
import type { Entry } from '../../shared/reading'
import type { Settings } from '../../shared/settings'
import type { Reply } from '../../shared/view'
import type { ChoiceOf, Loss, ViewOf } from '../../shared/ways'
import type { DailyResult } from '../game/daily'
import type { Deck } from '../game/deck'
import type { Move } from '../game/round'
import type { Hints } from '../game/round-view'
import type { Session, WayState } from '../game/session'
import type { Context, Playable } from './context'

type Soon<T> = T | Promise<T>

/** What a step wants done. Whoever runs the core does it, before the session is saved. */
export type Effect =
  | { kind: 'attempts'; attempts: Attempt[] }
  | { kind: 'deck'; list: Playable; deck: Deck }
  | { kind: 'daily'; player: string; language: string; result: DailyResult }
  | { kind: 'notice'; notice: Notice }

/** Where a step leads. One that gives back the state and deal that it was given leaves the session as it is. */
export interface Step<State extends WayState = WayState> extends Session<State> {
  effects?: Effect[]
  reply?: Reply
}

export interface WayRequest<State extends WayState, C extends Channel> {
  payload: v.GenericSchema<unknown, Payload<C>>
  /** It is refused while pupils use the computer. */
  forTeacher?: true
  handle(
    session: Session<State>,
    payload: Payload<C>,
    context: Context,
  ): Soon<Step<State> & { answer?: ReturnType<Requests[C]> }>
}

/** What is being left: the word in play, or the whole way of playing. */
export type Leaving = 'round' | 'way'

/** A way of playing. Its steps write nothing, so one can be worked out and then dropped. */
export interface Way<State extends WayState = WayState, Own extends Channel = never> {
  choice: v.GenericSchema<unknown, ChoiceOf<State['mode']>>
  state: v.GenericSchema<unknown, State>
  /** They reach it only while it is being played. */
  requests: { [C in Own]: WayRequest<State, C> }

  /** Whether its rounds are the current player's attempts, and whether those count as lifetime wins and losses. */
  record: 'lifetime' | 'attempts' | 'none'
  /** Whether its words come through the list's filter, and whether it goes on when another list is chosen. */
  list: 'stays-with-any' | 'filtered' | 'unfiltered'
  /** `fixed` rounds are the same for everyone, whatever the settings. In `computer` rounds the player only answers. */
  rounds: 'plain' | 'fixed' | 'computer'

  /** To refuse, it gives back `previous` with a notice. */
  begin(choice: ChoiceOf<State['mode']>, context: Context, previous: Session): Soon<Step<State> | Step>
  /** The choice that would begin it afresh. */
  choiceOf(state: State): ChoiceOf<State['mode']>
  /** Null when it has run its course. */
  next(session: Session<State>, context: Context): Soon<Step<State> | Step | null>
  view(session: Session<State>, context: Context): ViewOf<State['mode']>

  /** Brings it up to date after a start, a new day, or a change of list or settings. Safe to repeat. */
  refresh?(session: Session<State>, context: Context): Soon<Step<State>>
  /** Sees a move before it is played, and may change the deal. A step with a reply refuses the move. */
  beforeMove?(session: Session<State>, move: Move, context: Context): Soon<Step<State>>
  /** What leaving would lose, if that is more than the round or other than it. */
  stake?(session: Session<State>, leaving: Leaving): Loss | null
  /** What a finished round puts on record, if that is more than its attempt. Safe to repeat. */
  recordOf?(session: Session<State>, attempt: RoundAttempt, context: Context): Effect[]
  /** Without this, the settings decide. */
  hints?(settings: Settings, entry: Entry, state: State): Hints
}
