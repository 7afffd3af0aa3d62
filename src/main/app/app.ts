import { builtInId } from '../../shared/lists'
import { ALL_SETTINGS, type RuleSet, type Settings } from '../../shared/settings'
import { SYSTEM_CLOCK } from '../../shared/clock'
import { Queue } from '../../shared/queue'
import type { QuickMode } from '../../shared/ways'
import { learningDay, localDate } from '../../core/game/calendar'
import { listOf } from '../../core/game/session'
import type { AppView } from '../../shared/view'
import { Library } from '../library/library'
import { Updates } from '../library/updates'
import type { FilterChoice } from '../storage/formats/lists'
import { Profile } from '../storage/profile'
import { Saver } from '../storage/saver'
import { wayOf } from '../../core/ways'
import type { Context } from '../../core/ways/context'
import type { JobRunner } from '../worker/runner'
import { Backups } from './backups'
import { Classes } from './classes'
import * as flow from '../../core/play/flow'
import type { Host } from './host'
import { Importer } from './importer'
import { Inbox } from './inbox'
import { Lock } from './lock'
import { Notices } from './notices'
import { Preferences } from './preferences'
import { Records } from './records'
import { RemoteGuesser } from './remote-guesser'
import { Roster } from './roster'
import { Turns } from './turns'
import { SessionStore } from '../../core/play/session-store'
import { contextOf, perform } from './context'

// The guesser's worker holds a list ready, so it is kept for longer.
const IDLE_MS = { jobs: 2000, guesser: 120_000 }
/** An alarm set for midnight would be wrong after sleep or a change of the clock. */
const DATE_CHECK_MS = 5000

/** What the command line asks to play. */
export interface Launch {
  file: string | null
  language: string | null
  play: QuickMode | null
}

/** The whole game without its window: the parts, and the few flows that cross them. */
export class App {
  readonly notices: Notices
  readonly profile: Profile
  readonly jobs: JobRunner
  readonly preferences: Preferences
  readonly library: Library
  readonly records: Records
  readonly classes: Classes
  readonly roster: Roster
  readonly lock: Lock
  readonly turns: Turns
  readonly guesser: RemoteGuesser
  readonly context: Context
  readonly store: SessionStore
  readonly updates: Updates
  readonly importer: Importer
  readonly inbox: Inbox
  readonly backups: Backups
  private dateCheck: NodeJS.Timeout | undefined
  private isLaunching = false
  /** Files reach the importer in the order in which they were opened, however long each takes to search. */
  private readonly searching = new Queue()
  /** The launch whose file is being read or previewed. */
  private waitingLaunch: Launch | null = null

  constructor(readonly host: Host) {
    const changed = (): void => host.changed()
    this.notices = new Notices(changed)
    const saver = new Saver(changed, (error) => host.logError(error))
    this.profile = new Profile({
      folder: host.folder,
      saver,
      notify: (notice) => this.notices.add(notice),
    })
    this.jobs = host.startRunner(IDLE_MS.jobs)
    this.preferences = new Preferences(this.profile, host, host.ruleSet)
    this.library = new Library(this.profile, this.jobs, host, this.preferences)
    this.updates = new Updates(this.library, this.jobs, host.resources)
    this.records = new Records(this.profile, this.jobs, host.now)
    this.classes = new Classes(this.profile, this.library)
    this.roster = new Roster(this)
    this.lock = new Lock(this.preferences, this.notices, host.random, () => this.wholeView())
    this.turns = new Turns(this)
    this.guesser = new RemoteGuesser(this.library, host.startRunner(IDLE_MS.guesser))
    this.context = contextOf(this)
    this.store = new SessionStore(
      {
        session: this.profile.session,
        context: this.context,
        clock: SYSTEM_CLOCK,
        wayOf,
        // A finished round is safe in the session, so its answer need not wait for the record and the deck.
        perform: (effect) => saver.hold(() => perform(effect, this)),
      },
      {
        changed: () => {
          changed()
          saver.release()
        },
        failed: (error) => this.fail(error),
      },
    )
    // It holds the file that the preview shows.
    const reader = host.startRunner(IDLE_MS.jobs, () => this.importer.preview !== null)
    this.importer = new Importer(this.library, this.updates, reader, this.notices, {
      changed,
      interfaceLanguage: () => this.preferences.language,
      play: async (id, isChanged) => {
        // The player may choose to stay in their run, which must then have the new words.
        if (isChanged) await this.listChanged(id)
        await this.playList(id, { keepRound: !isChanged, mode: this.takeLaunchMode(id) })
      },
    })
    this.inbox = new Inbox(this)
    this.backups = new Backups(this.profile, this.jobs, this.notices)
  }

  fail(error: unknown): void {
    this.host.logError(error)
    this.notices.add({ kind: 'unexpected' })
  }

  /** Brings back the screen that was left, or else deals a word. */
  resume(): Promise<void> {
    return this.store.change(flow.resume)
  }

  /** The stored round stays hidden meanwhile, or it would flash up before the word that was asked for. */
  async launch(launch: Launch): Promise<void> {
    const { file, language, play: mode } = launch
    if (!file && !language && !mode) return
    this.isLaunching = true
    this.waitingLaunch = launch
    try {
      await this.store.change((writer) => this.turns.finish(writer))
      const id = language ? builtInId(language) : null
      if (file) await this.launchFile(file, launch)
      else if (language && id && !this.library.has(id))
        this.notices.add({ kind: 'no-built-in-list', language })
      else await this.playList(id, { keepRound: true, mode })
      await this.store.change((writer) => writer.awaitPlayer())
    } finally {
      this.isLaunching = false
      this.host.changed()
    }
  }

  /** Any number of pupils' results, or else the first file as a word list. */
  async openFiles(paths: string[], language: string | null = null): Promise<void> {
    const [first] = paths
    if (first && !(await this.searching.run(() => this.inbox.takesFiles(paths))))
      await this.importer.openFile(first, language ? { language } : {})
  }

  /** Work that can wait until the first word is on screen. */
  async settleIn(): Promise<void> {
    // First outside the queue, where it would hold up a key.
    await this.library.load(this.library.currentId)
    await this.store.change(async () => {
      await this.library.loadOrDefault(this.library.currentId)
    })
    this.remindOfDraft()
    this.watchDate()
    this.host.changed()
    await this.profile.tidy()
  }

  /** Keeps the time left on the round, and gives unsaved data a last try. */
  close(): void {
    clearInterval(this.dateCheck)
    this.store.close()
    this.library.drafts.save()
    this.profile.dataFolder.saver.retryNow()
  }

  /** Null is the player's own list. While nobody is playing, it is kept for whoever comes. */
  async playList(
    list: string | null,
    { choice, ...change }: flow.ListChange & { choice?: FilterChoice },
  ): Promise<void> {
    await this.store.change(async (writer) => {
      const id = list ?? this.library.currentId
      if (!this.library.has(id)) return
      if (this.turns.asksWho) this.turns.wanted = { list, choice, mode: change.mode ?? null }
      else await flow.playList(writer, id, () => this.library.choose(id, choice), change)
    })
  }

  listChanged(id: string): Promise<void> {
    return this.store.change((writer) => flow.followList(writer, id))
  }

  changeSettings(change: Partial<Settings>): Promise<void> {
    return this.store.change(async (writer) => {
      const before = this.preferences.settings
      const { hints } = writer
      this.preferences.change(change)
      await flow.followHints(writer, hints)
      if (before.wordLevel !== this.preferences.settings.wordLevel) await flow.followWords(writer)
      const shapesDeal = Object.entries(ALL_SETTINGS).some(
        ([name, each]) => each.shapesDeal && name in change,
      )
      if (!shapesDeal) return
      await flow.redeal(writer)
      await writer.refresh()
    })
  }

  /** For a rule set from the command line of a second launch. */
  useRulesForNow(ruleSet: RuleSet): Promise<void> {
    return this.store.change(async (writer) => {
      this.preferences.ruleSetForNow = ruleSet
      await flow.redeal(writer)
      writer.awaitPlayer()
    })
  }

  switchPlayer(id: string): Promise<void> {
    const choose = (): void => this.records.choosePlayer(id)
    return this.store.change(async (writer) => {
      if (this.classes.exist) await this.turns.begin(writer, id)
      else if (id !== this.records.player.id) await flow.switchPlayer(writer, choose)
    })
  }

  view(): Omit<AppView, 'fullscreen'> {
    return this.lock.view()
  }

  private wholeView(): Omit<AppView, 'fullscreen' | 'lock'> {
    const { store, records, library } = this
    const { deal } = store.session
    const played = listOf(store.session)?.id
    const { settings, language } = this.preferences
    const { id, name, won, lost } = records.player
    const listId = played && library.has(played) ? played : library.currentId
    return {
      language,
      settings,
      // A word or a run that was begun goes on when its list is deleted.
      list: library.labelOf(played && library.find(played) ? played : listId),
      chosenList: library.currentId,
      filtered: store.way.list === 'unfiltered' ? null : library.filtered(listId),
      ...store.view(),
      ...((this.isLaunching || this.turns.asksWho) && { way: { mode: 'solo' }, round: null, reply: null }),
      asksWho: this.turns.view,
      player: { id, name },
      ...this.roster.outline(),
      sitting: records.sitting,
      attemptsRecorded: this.profile.stats.value.nextSerial,
      lifetime: { won, lost },
      streak: records.streak(deal?.id),
      wonPicture: records.wonPicture(deal?.id),
      loading: this.importer.loading,
      preview: this.importer.preview,
      inbox: this.inbox.view,
      updateOffer: this.updates.offer,
      notices: this.notices.view,
      saveProblem: this.profile.dataFolder.saver.problem,
    }
  }

  /** Pupils get a list as the teacher accepted it. Any other file, or a change to that one, waits for the teacher. */
  private async launchFile(file: string, launch: Launch): Promise<void> {
    if (!this.lock.isOn) return this.openFiles([file], launch.language)
    const accepted = this.library
      .fromFile(file)
      .find(({ deleted, source }) => !deleted && source?.path === file)
    if (accepted) await this.playList(accepted.id, { keepRound: true, mode: launch.play })
    if (!accepted || !(await this.importer.isUnchanged(accepted, file)))
      await this.lock.whenLifted(file, () => this.launch(launch))
  }

  /** It would push aside the answer to a launch. */
  private remindOfDraft(): void {
    const [draft] = this.library.view().drafts
    if (draft && this.notices.view.length === 0) this.notices.add({ kind: 'draft-kept', ...draft })
  }

  private watchDate(): void {
    const dates = (): string => localDate(this.host.now()) + learningDay(this.host.now())
    let seen = dates()
    this.dateCheck ??= setInterval(() => {
      if (seen === dates()) return
      seen = dates()
      this.store.change((writer) => writer.refresh()).catch((error: unknown) => this.fail(error))
    }, DATE_CHECK_MS).unref()
  }

  /** The way that the command line asked for, once its file has become this list. */
  private takeLaunchMode(id: string): QuickMode | null {
    const launch = this.waitingLaunch
    this.waitingLaunch = null
    return launch && this.library.find(id)?.source?.path === launch.file ? launch.play : null
  }
}
