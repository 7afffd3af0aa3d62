import type { AppView, Reply } from '../../shared/view'
import { isUnderWay, play, type Move } from '../game/round'
import { isMatchUnderWay, isOpen, outcomeOf, type Deal, type Session } from '../game/session'
import type { Profile } from '../storage/profile'
import { Queue } from '../storage/queue'
import { Countdown } from './countdown'

export type Follower = (previous: Session) => Promise<Session>

interface Hooks {
  /** Must be safe to call twice for one round: after a crash it is. */
  record(session: Session): void
  /** Called before a session gives way to the next. */
  retire(session: Session): Promise<void>
  changed(): void
  failed(error: unknown): void
}

/** Holds the session in play, and saves every change to it before anyone sees it. */
export class Table {
  reply: AppView['reply'] = null
  readonly countdown = new Countdown(() => this.timeUp())
  private question: { about: NonNullable<AppView['leaving']>; follower: Follower } | null = null
  private readonly queue = new Queue()
  private replies = 0

  constructor(
    private readonly document: Profile['session'],
    private readonly hooks: Hooks,
  ) {}

  get session(): Session {
    return this.document.value
  }

  /** The deal, while it can take a move. */
  get openDeal(): Deal | null {
    const { deal } = this.session
    return isOpen(deal) && !this.countdown.isPaused ? deal : null
  }

  get leaving(): AppView['leaving'] {
    return this.question?.about ?? null
  }

  /** Every change goes through here, one at a time, since some must wait for a list or the guesser. */
  enqueue<T>(task: () => T | Promise<T>): Promise<T> {
    return this.queue.run(async () => {
      try {
        return await task()
      } finally {
        this.hooks.changed()
      }
    })
  }

  /** Picks up the stored session. A timed round waits for the player. */
  resume(): void {
    const { deal } = this.session
    this.reply = this.question = null
    this.hooks.record(this.session)
    this.countdown.set(deal?.timer ?? null, isOpen(deal) ? 'paused' : 'stopped')
  }

  /** Saves a change within the round. */
  save({ way, deal }: Session): void {
    if (outcomeOf(deal)) this.countdown.set(this.countdown.state, 'stopped')
    this.document.set({ way, deal: deal && { ...deal, timer: this.countdown.state } })
    this.hooks.record(this.session)
  }

  /** Starts another round. */
  put(session: Session, timer: 'running' | 'paused' = 'running'): void {
    this.reply = null
    this.countdown.set(session.deal?.timer ?? null, timer)
    this.document.set(session)
  }

  move(deal: Deal, move: Move, text = ''): void {
    const { round, effect } = play(deal.round, move)
    if (effect) this.answer({ kind: effect, text })
    if (round !== deal.round) this.save({ way: this.session.way, deal: { ...deal, round } })
  }

  answer(reply: Reply): void {
    this.reply = { ...reply, serial: ++this.replies }
  }

  pause(paused: boolean): void {
    const { deal } = this.session
    if (!deal?.timer || !isOpen(deal) || paused === this.countdown.isPaused) return
    this.countdown.set(this.countdown.state, paused ? 'paused' : 'running')
    this.save(this.session)
  }

  /** Goes on to another round, but first asks if that would cost the player a round or end a match. */
  async leaveThen(follower: Follower, keeps: 'match' | 'nothing' = 'nothing'): Promise<void> {
    const { way, deal } = this.session
    const endsMatch = keeps === 'nothing' && isMatchUnderWay(this.session)
    const costsRound = deal !== null && way.mode !== 'computer' && isUnderWay(deal.round)
    if (!endsMatch && !costsRound) return this.advance(follower)
    this.question = { about: endsMatch ? 'match' : 'round', follower }
    this.pause(true)
  }

  async leave(confirmed: boolean): Promise<void> {
    const { question } = this
    const { deal } = this.session
    this.question = null
    if (!question || !confirmed) return
    if (deal && isUnderWay(deal.round)) this.move(deal, { kind: 'give-up' })
    await this.advance(question.follower)
  }

  async advance(follower: Follower): Promise<void> {
    this.question = null
    await this.hooks.retire(this.session)
    this.put(await follower(this.session))
  }

  private timeUp(): void {
    const id = this.session.deal?.id
    this.enqueue(() => {
      const deal = this.openDeal
      if (deal && deal.id === id) this.move(deal, { kind: 'time-up' })
    }).catch(this.hooks.failed)
  }
}
