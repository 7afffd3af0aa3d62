import { roundHandlers, wayHandlers, type Act } from '../core/play/requests'
import { practice } from '../core/ways/practice'
import { test } from '../core/ways/test'
import type { Bridge } from '../shared/contract'
import type { Settings } from '../shared/settings'
import type { AppView } from '../shared/view'
import { data } from './data'
import { Play } from './play'
import { choosePupil, knownPupil } from './pupils'

/** Stands in for the main process: the same store and the same ways, behind the same requests. */

let { settings } = data
let publish: (view: AppView) => void = () => undefined
/** Null until the pupil has given a name. */
let play: Play | null = null

export function playing(): Play | null {
  return play
}

export async function playAs(name: string): Promise<void> {
  const chosen: Play = new Play(
    choosePupil(name),
    () => settings,
    () => chosen === play && publish(view()),
  )
  await chosen.open()
  play?.store.close()
  play = chosen
  publish(view())
}

const NOBODY = { id: '', name: '' }
const NO_ROUNDS = { won: 0, lost: 0 }

function view(): AppView {
  const shown = play?.store.view() ?? {
    way: { mode: 'solo' },
    round: null,
    reply: null,
    leaving: null,
    isPlain: false,
  }
  return {
    ...shown,
    // The page holds its list in one direction only.
    ...(shown.way.mode === 'practice' && { way: { ...shown.way, pair: null } }),
    language: data.interfaceLanguage,
    settings,
    list: data.list,
    chosenList: data.list.id,
    filtered: null,
    fullscreen: false,
    player: play?.progress.pupil ?? NOBODY,
    players: [],
    hasClass: false,
    asksWho: null,
    lock: 'off',
    rosterSerial: 0,
    sitting: NO_ROUNDS,
    attemptsRecorded: 0,
    lifetime: NO_ROUNDS,
    streak: { current: 0, best: 0, isNewBest: false },
    wonPicture: false,
    loading: null,
    preview: null,
    inbox: null,
    updateOffer: null,
    notices: [],
    saveProblem: null,
  }
}

const act = ((task) => play?.act(task)) as Act
const known = knownPupil()
const opening = known && playAs(known.name)

const WAY_CHANNELS = Object.keys({ ...practice.requests, ...test.requests })
const handlers = new Map<string, (payload: never) => unknown>(
  Object.entries({
    ...roundHandlers(act),
    ...wayHandlers(WAY_CHANNELS as (keyof typeof practice.requests)[], act),
    'app:view': () => Promise.resolve(opening).then(view),
    'settings:change': (change: Partial<Settings>) => {
      settings = { ...settings, ...change }
      publish(view())
    },
  }),
)

const bridge: Pick<Bridge, 'invoke' | 'on'> = {
  async invoke(channel, ...[payload]) {
    const handler = handlers.get(channel)
    return handler
      ? { ok: true, value: (await handler(payload as never)) as never }
      : { ok: false, error: `The page has no ${channel}` }
  },
  on(event, listener) {
    if (event === 'app:changed') publish = (next) => listener(JSON.stringify(next) as never)
  },
}

Object.assign(window, { hangman: bridge })
