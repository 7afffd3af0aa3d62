import type { AppView } from '../../shared/view'
import type { QuickMode } from '../../shared/ways'
import { isUnfinished, listOf, type Session } from '../../core/game/session'
import * as flow from '../../core/play/flow'
import { SESSION } from '../../core/play/session-format'
import type { SessionWriter } from '../../core/play/session-writer'
import type { Library } from '../library/library'
import type { FilterChoice } from '../storage/formats/lists'
import { UNFINISHED } from '../storage/formats/unfinished'
import type { Profile } from '../storage/profile'
import type { Classes } from './classes'
import type { Lock } from './lock'
import type { Records } from './records'

interface Parts {
  profile: Pick<Profile, 'session' | 'open'>
  classes: Pick<Classes, 'exist' | 'classOf' | 'hasAssignment' | 'handOut'>
  records: Pick<Records, 'player' | 'present' | 'choosePlayer'>
  library: Pick<Library, 'currentId' | 'has' | 'labelOf' | 'choose'>
  lock: Pick<Lock, 'isOn'>
}

/** What was opened while nobody was playing. Null leaves it to each player. */
interface Wanted {
  list: string | null
  choice?: FilterChoice
  mode: QuickMode | null
}

const THEIR_OWN: Wanted = { list: null, mode: null }

/** Where there is a class, its pupils take turns at the computer, and each finds their own play as they left it. */
export class Turns {
  /** With a way of playing it holds for every pupil, and without one for the next only. */
  wanted = THEIR_OWN
  private isOver = true
  /** The pupil who asked for another run, and gets it if the next turn is theirs too. */
  private wantsMore: string | null = null

  constructor(private readonly parts: Parts) {}

  get asksWho(): boolean {
    return this.isOver && this.parts.classes.exist
  }

  get view(): AppView['asksWho'] {
    const { library } = this.parts
    const { list, mode } = this.wanted
    return this.asksWho ? { list: list && library.has(list) ? library.labelOf(list) : null, mode } : null
  }

  /** The first class is made in the middle of someone's turn. */
  carryOn(): void {
    if (this.parts.classes.exist) return
    this.isOver = false
    this.forgetWanted()
  }

  forgetWanted(): void {
    this.wanted = THEIR_OWN
  }

  finish(writer: SessionWriter, wantsMore = false): void {
    this.wantsMore = wantsMore ? this.parts.records.player.id : null
    this.isOver = true
    if (this.asksWho) writer.pause(true)
  }

  /** Whether a pupil is looking at the summary of a run of their own. */
  isAtEnd({ session, way }: SessionWriter): boolean {
    const { classes, records } = this.parts
    const isOwnRun = way.record !== 'none' && session.way.run !== undefined
    return isOwnRun && !isUnfinished(session) && classes.classOf(records.player.id) !== null
  }

  /** Makes someone the current player who is not there to play. */
  async standIn(writer: SessionWriter, id: string): Promise<void> {
    await this.load(writer, id, THEIR_OWN)
    this.finish(writer)
  }

  async begin(writer: SessionWriter, id: string): Promise<void> {
    if (!this.parts.records.present.some((player) => player.id === id)) return
    const isNextRun = id === this.wantsMore && this.isAtEnd(writer) && !this.wanted.list && !this.wanted.mode
    this.wantsMore = null
    await (isNextRun ? flow.moveOn(writer) : this.load(writer, id, this.wanted))
    if (!this.wanted.mode) this.forgetWanted()
    this.isOver = false
  }

  /** These pupils have a new list. It ends a word or a set on another, but no run that has a score or answers to lose. */
  async follow(writer: SessionWriter, players: string[], list: string): Promise<void> {
    const goesOn = (session: Session): boolean => {
      const stake = writer.wayOf(session.way.mode).stake?.(session, 'way')
      return listOf(session)?.id === list || (!!stake && stake !== 'set')
    }
    this.wanted = { list: null, mode: this.wanted.mode }
    this.drop(({ player, session }) => players.includes(player) && !goesOn(session))
    if (!players.includes(this.parts.records.player.id)) return
    await (goesOn(writer.session) ? flow.followWords(writer) : this.startAfresh(writer))
  }

  /** Ends the rounds and runs with these ids before `move` gives their attempts away, or they would be recorded again. */
  async end(writer: SessionWriter, ids: string[], move: () => number): Promise<number> {
    const isAmong = ({ way, deal }: Session): boolean => ids.includes(way.run?.id ?? deal?.id ?? '')
    this.drop(({ session }) => isAmong(session))
    const isInPlay = isAmong(writer.session)
    if (isInPlay) this.parts.profile.session.set(SESSION.initial)
    const moved = move()
    if (isInPlay) await this.startAfresh(writer)
    return moved
  }

  private async load(writer: SessionWriter, id: string, { list, choice, mode }: Wanted): Promise<void> {
    const { records, classes, library, lock } = this.parts
    this.putAside(writer)
    records.choosePlayer(id)
    // What a pupil chose for one turn must not keep them from their teacher's words.
    if (lock.isOn) classes.handOut([id])
    const chosen = list && library.has(list) ? list : null
    const choose = (): void => void (chosen && library.choose(chosen, choice))
    const own = this.aside.find(({ player }) => player === id)?.session
    if (own) {
      this.parts.profile.session.set({ ...own, seen: writer.session.seen })
      this.drop(({ player }) => player === id)
      await flow.resume(writer)
      const next = chosen ?? listOf(own)?.id ?? library.currentId
      if (chosen ?? mode) await flow.playList(writer, next, choose, { keepRound: true, mode })
    } else {
      choose()
      await this.startAfresh(writer, mode)
    }
  }

  private get aside(): (typeof UNFINISHED.initial)['sessions'] {
    return this.parts.profile.open(UNFINISHED).value.sessions
  }

  private drop(isGone: (each: Turns['aside'][number]) => boolean): void {
    const sessions = this.aside.filter((each) => !isGone(each))
    if (sessions.length < this.aside.length) this.parts.profile.open(UNFINISHED).set({ sessions })
  }

  private putAside(writer: SessionWriter): void {
    if (!writer.lossOn('way')) return
    writer.pause(true)
    const session = { way: writer.session.way, deal: writer.session.deal }
    const player = session.deal?.player ?? session.way.run?.player ?? this.parts.records.player.id
    const others = this.aside.filter((each) => each.player !== player)
    this.parts.profile.open(UNFINISHED).set({ sessions: [...others, { player, session }] })
  }

  private async startAfresh(writer: SessionWriter, wanted: QuickMode | null = null): Promise<void> {
    const { classes, records } = this.parts
    const mode = wanted ?? (classes.hasAssignment(records.player.id) ? 'practice' : 'solo')
    writer.question = null
    await writer.apply(await writer.wayOf(mode).begin({ mode }, writer.context, SESSION.initial), 'paused')
    writer.awaitPlayer()
  }
}
