import { basename } from 'node:path'
import {
  LOCKED,
  type Area,
  type Channel,
  type Handlers,
  type Payload,
  type Requests,
} from '../../shared/contract'
import { isWarning, type Notice } from '../../shared/notices'
import type { AppView } from '../../shared/view'
import { below, type Random } from '../../core/game/random'
import { PUPILS_REQUESTS } from '../../core/ways'
import { isPassing, type Notices } from './notices'
import type { Preferences } from './preferences'

interface Limit<C extends Channel> {
  allows?(payload: Payload<C>, notices: AppView['notices']): boolean
  /** What a pupil gets of the answer. */
  shows?(answer: ReturnType<Requests[C]>): ReturnType<Requests[C]>
}

/** All that a pupil may ask. Any other request is the teacher's, as are the dictionary's unchecked words. */
const FOR_PUPILS: { [C in Channel]?: true | Limit<C> } = {
  'app:view': true,
  'app:loaded': true,
  'app:painted': true,
  'app:about': true,
  'app:fullscreen': true,
  'app:log-error': true,
  'app:quit': true,
  // One that stays, such as a waiting file or lost data, would never reach the teacher.
  'notice:dismiss': {
    allows: (serial, notices) => notices.every((each) => each.serial !== serial || isPassing(each)),
  },
  'settings:change': { allows: (change) => Object.keys(change).every((name) => name === 'sound') },
  'lock:sum': true,
  'lock:lift': true,
  'lock:shut': true,

  'round:guess': true,
  'round:solve': true,
  'round:buy': true,
  'round:clue': true,
  'round:give-up': true,
  'round:pause': true,
  'round:hear': true,
  'round:next': true,
  'round:leave': true,
  'round:review': {
    shows: (review) =>
      review && { ...review, steps: review.steps.map((step) => ({ ...step, examples: [] })) },
  },
  'way:start': {
    allows: (choice) =>
      !(choice.mode === 'test' && choice.forClass) && !(choice.mode === 'evil' && choice.dictionary),
  },
  ...Object.fromEntries(PUPILS_REQUESTS.map((channel) => [channel, true])),
  'practice:due': true,
  'daily:copy': true,

  // The forms of some ways ask which languages there are, and how long the list is.
  'lists:all': { shows: (all) => ({ ...all, own: [], drafts: [] }) },
  'lists:details': true,
  'lists:count': true,
  'lists:cancel': true,

  'players:all': { shows: (all) => ({ ...all, removedClasses: [], removedPlayers: [] }) },
  'players:choose': true,
  'players:finish': true,
  'stats:stars': true,
  'stats:album': true,
}

/** The parts of the view that await the teacher's answer. */
const NO_QUESTIONS = { preview: null, updateOffer: null, inbox: null } satisfies Partial<AppView>

/** Besides warnings. The others name the teacher's files and players, or offer an undo. */
const NEWS_FOR_PUPILS: Notice['kind'][] = ['loaded', 'copied', 'homework-taken']

type View = Omit<AppView, 'fullscreen' | 'lock'>

export class Refused extends Error {
  constructor() {
    super(LOCKED)
  }
}

/** Keeps what is the teacher's from pupils. It guards against accidents, and is no security. */
export class Lock {
  private isLifted = false
  private product: number | null = null
  /** The teacher's requests that are not answered yet, such as one with a file dialog. */
  private running = 0
  private readonly held = new Map<string, () => Promise<void>>()

  constructor(
    private readonly preferences: Pick<Preferences, 'settings'>,
    private readonly notices: Pick<Notices, 'add' | 'view' | 'dismiss'>,
    private readonly random: Random,
    private readonly wholeView: () => View,
  ) {}

  get isOn(): boolean {
    return this.preferences.settings.pupils && !this.isLifted
  }

  /** Answers a request, or throws `Refused`. */
  async answer<C extends Channel>(
    channel: C,
    payload: Payload<C>,
    handle: Handlers[C],
  ): Promise<ReturnType<Requests[C]>> {
    const rule: true | Limit<C> | undefined = FOR_PUPILS[channel]
    const limit: Limit<C> | undefined = rule === true ? {} : rule
    if (limit && (limit.allows?.(payload, this.notices.view) ?? true)) {
      const answer = await handle(payload)
      return this.isOn && limit.shows ? limit.shows(answer) : answer
    }
    if (this.isOn) throw new Refused()
    this.running++
    try {
      return await handle(payload)
    } finally {
      this.running--
      this.isLifted &&= this.preferences.settings.pupils
    }
  }

  /** Opens a file now, or once the teacher has come. */
  async whenLifted(path: string, open: () => Promise<void>): Promise<void> {
    if (!this.isOn) return open()
    const fileName = basename(path)
    this.held.set(fileName, open)
    this.notices.add({ kind: 'file-waits', fileName })
  }

  /** The view as the window may have it. */
  view(): Omit<AppView, 'fullscreen'> {
    const view = this.wholeView()
    const { way, notices } = view
    if (!this.isOn) return { ...view, lock: !this.isLifted ? 'off' : this.isBusy(view) ? 'busy' : 'lifted' }
    return {
      ...view,
      ...NO_QUESTIONS,
      lock: 'on',
      way: way.mode === 'test' && way.summary ? { ...way, summary: { ...way.summary, earlier: [] } } : way,
      notices: notices.filter((notice) => isWarning(notice) || NEWS_FOR_PUPILS.includes(notice.kind)),
    }
  }

  handlers(): Handlers<Area<'lock'>> {
    const between = (least: number, most: number): number => least + below(most - least + 1, this.random)
    return {
      'lock:sum': () => {
        const [a, b] = [between(13, 19), between(6, 9)]
        this.product = a * b
        return { a, b }
      },
      'lock:lift': (answer) => {
        const isRight = answer === this.product
        this.product = null
        if (isRight) this.isLifted = this.preferences.settings.pupils
        return isRight
      },
      'lock:shut': () => {
        if (!this.isBusy(this.wholeView())) this.isLifted = false
      },
      'lock:open-file': async (fileName) => {
        const open = this.held.get(fileName)
        this.held.delete(fileName)
        for (const notice of this.notices.view)
          if (notice.kind === 'file-waits' && notice.fileName === fileName)
            this.notices.dismiss(notice.serial)
        await open?.()
      },
    }
  }

  private isBusy(view: View): boolean {
    return this.running > 0 || (Object.keys(NO_QUESTIONS) as (keyof View)[]).some((part) => view[part])
  }
}
