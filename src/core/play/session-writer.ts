import type { Clock } from '../../shared/clock'
import type { AppView, Reply, TimerView } from '../../shared/view'
import type { Loss, Mode } from '../../shared/ways'
import { isUnderWay, play, type Move } from '../game/round'
import type { Hints } from '../game/round-view'
import { isOpen, outcomeOf, type Deal, type Session } from '../game/session'
import { seenAfter } from '../learning/seen'
import type { Context } from '../ways/context'
import type { Effect, Leaving, Step, Way } from '../ways/way'
import { Countdown } from './countdown'
import { effectsOfRound } from './round-end'

/** What the core needs of whoever runs it: the main process, or the take-home page. */
export interface SessionParts {
  session: { readonly value: Session; set(value: Session): void }
  context: Context
  clock: Clock
  wayOf(mode: Mode): Way
  perform(effect: Effect): void
}

export type Follower = (previous: Session) => Step | Promise<Step>

/** How the clock of a new word starts. */
type Start = 'running' | 'paused'

export function isSame(step: Step, { way, deal, seen }: Session): boolean {
  return step.way === way && step.deal === deal && (step.seen ?? seen) === seen
}

/** The changes that can be made to the session. Each is saved before anyone sees it. Only the store hands this out. */
export class SessionWriter {
  reply: AppView['reply'] = null
  /** Set while the player is being asked whether to leave. */
  question: { loss: Loss; follower: Follower } | null = null
  private readonly countdown: Countdown
  private replies = 0

  constructor(
    private readonly parts: SessionParts,
    onTimeUp: (dealId: string | undefined) => void,
  ) {
    this.countdown = new Countdown(parts.clock, () => onTimeUp(this.session.deal?.id))
  }

  get session(): Session {
    return this.parts.session.value
  }

  get context(): Context {
    return this.parts.context
  }

  get way(): Way {
    return this.wayOf(this.session.way.mode)
  }

  /** The deal, while the player can make a move in it. */
  get openDeal(): Deal | null {
    const { deal } = this.session
    return isOpen(deal) && this.way.rounds !== 'computer' && this.countdown.mode !== 'paused' ? deal : null
  }

  get timer(): TimerView | null {
    return this.countdown.view
  }

  get hints(): Hints {
    const { way, deal } = this.session
    const { settings } = this.context
    return (deal && this.way.hints?.(settings, deal.entry, way)) ?? settings
  }

  wayOf(mode: Mode): Way {
    return this.parts.wayOf(mode)
  }

  /** Picks up the stored session, and records its round if a crash came between. */
  async pickUp(): Promise<void> {
    const { deal } = this.session
    this.reply = this.question = null
    this.countdown.set(deal?.timer ?? null, isOpen(deal) ? 'paused' : 'stopped')
    await this.finishRound()
  }

  /** Does a step's effects, and saves the session that it leads to. */
  async apply(step: Step, start: Start = 'running'): Promise<void> {
    const { deal, effects = [], reply } = step
    const before = this.session.deal
    for (const effect of effects) this.parts.perform(effect)
    if (isSame(step, this.session)) return reply && this.answer(reply)
    if (!deal || deal.id !== before?.id) {
      this.reply = null
      this.countdown.set(deal?.timer ?? null, start)
      // Saved with its whole time, so that `awaitPlayer` knows it for a word that nobody has thought about.
      this.save(step)
    } else {
      if (deal.round !== before.round) this.countdown.follow(isOpen(deal))
      this.store(step)
    }
    if (reply) this.answer(reply)
    if (deal?.round !== before?.round) await this.finishRound()
  }

  async refresh(): Promise<void> {
    const { session } = this
    const step = await this.way.refresh?.(session, this.context)
    if (!step) return
    // Most find nothing new, and must cost no write.
    const isAsBefore = step.deal === session.deal && JSON.stringify(step.way) === JSON.stringify(session.way)
    await this.apply(isAsBefore ? { ...step, ...session } : step, 'paused')
  }

  async move({ way, deal }: Session, move: Move, text = ''): Promise<void> {
    if (!deal) return
    const { round, effect } = play(deal.round, move)
    this.answer(effect && { kind: effect, text: effect === 'cannot-buy' ? '' : text })
    if (round !== deal.round) await this.apply({ way, deal: { ...deal, round } })
  }

  answer(reply: Reply | null): void {
    this.reply = reply && { ...reply, serial: ++this.replies }
  }

  pause(paused: boolean): void {
    if (isOpen(this.session.deal) && this.countdown.pause(paused)) this.store(this.session)
  }

  /** Holds the clock of a word that the player did not ask for, and may not be there to see. */
  awaitPlayer(): void {
    const { deal } = this.session
    if (deal?.timer && deal.round.moves.length === 0 && deal.timer.leftMs === deal.timer.totalMs)
      this.countdown.set(deal.timer, 'waiting')
  }

  async timeUp(dealId: string | undefined): Promise<void> {
    if (dealId && this.openDeal?.id === dealId) await this.move(this.session, { kind: 'time-up' })
  }

  lossOn(leaving: Leaving): Loss | null {
    return this.way.stake?.(this.session, leaving) ?? (this.isRoundBegun ? 'round' : null)
  }

  /** Goes on to what follows, but first asks if anything would be lost. `first` is where it leads, if that is known. */
  async leaveThen(leaving: Leaving, follower: Follower, first?: Step): Promise<void> {
    const loss = this.lossOn(leaving)
    this.question = loss && { loss, follower }
    if (loss) this.pause(true)
    else await this.apply(first ?? (await follower(this.session)))
  }

  async leave(confirmed: boolean): Promise<void> {
    const { question } = this
    this.question = null
    if (!question || !confirmed) return
    if (this.isRoundBegun) await this.move(this.session, { kind: 'give-up' })
    await this.apply(await question.follower(this.session))
  }

  private get isRoundBegun(): boolean {
    const { deal } = this.session
    return deal !== null && this.way.rounds !== 'computer' && isUnderWay(deal.round)
  }

  private store({ deal, ...rest }: Session): void {
    this.save({ ...rest, deal: deal && { ...deal, timer: this.countdown.state } })
  }

  private save({ way, deal, seen = this.session.seen }: Session): void {
    const isForEveryone = this.wayOf(way.mode).record === 'none'
    const recent = seenAfter(this.session, { way, deal, seen }, isForEveryone, this.context.now())
    this.parts.session.set({ way, deal, ...(recent.length > 0 && { seen: recent }) })
  }

  /** After a crash this is done for the same round again, which changes nothing. */
  private async finishRound(): Promise<void> {
    if (!outcomeOf(this.session.deal)) return
    for (const effect of await effectsOfRound(this.session, this.way, this.context))
      this.parts.perform(effect)
  }
}
