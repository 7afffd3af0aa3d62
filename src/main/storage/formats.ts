import * as v from 'valibot'
import type { Filter } from '../../shared/lists'
import type { ReadOptions } from '../../shared/reading'
import { DEFAULT_SETTINGS, RULE_SETS, type Settings } from '../../shared/settings'
import { SOLO_MODES } from '../../shared/ways'
import type { DailyResult } from '../game/daily'
import type { Practice } from '../game/practice'
import type { Session } from '../game/session'
import { NEW_LEDGER, type Ledger } from '../stats/ledger'
import { BLOB_NAME } from './blobs'
import type { Format } from './versioning'
import { between, count, entry, filter, language, missLimit, readOptions, settings, text } from './schemas'

/** Every stored file's shape. A change here needs a new version and a migration: see docs/storage.md. */

const LATEST_TIME = 8.64e15

const whole = v.pipe(v.number(), v.safeInteger())
const blob = v.pipe(text, v.regex(BLOB_NAME))
const date = v.pipe(text, v.isoDate())
const outcome = v.picklist(['won', 'lost'])
const list = v.object({ id: text, name: text })

export interface Preferences extends Settings {
  window: { x: number; y: number; width: number; height: number; maximized: boolean } | null
}

export const SETTINGS: Format<Preferences> = {
  name: 'settings',
  data: 'settings',
  version: 1,
  initial: { ...DEFAULT_SETTINGS, window: null },
  schema: v.object({
    ...settings.entries,
    window: v.nullable(v.object({ x: whole, y: whole, width: count, height: count, maximized: v.boolean() })),
  }),
}

const playerCount = { won: count, lost: count, since: count }

export const STATS: Format<Ledger> = {
  name: 'stats',
  data: 'stats',
  version: 1,
  initial: NEW_LEDGER,
  schema: v.pipe(
    v.object({
      currentPlayer: text,
      players: v.array(
        v.object({
          id: text,
          name: text,
          ...playerCount,
          removed: v.boolean(),
          beforeReset: v.nullable(v.object(playerCount)),
        }),
      ),
      nextSerial: count,
      recent: v.array(
        v.object({
          id: text,
          serial: count,
          player: text,
          time: between(0, LATEST_TIME),
          date,
          word: text,
          outcome,
          misses: between(0, 12),
          list,
          ruleSet: v.picklist(RULE_SETS),
          mode: v.picklist(SOLO_MODES),
        }),
      ),
      archives: v.array(blob),
    }),
    v.check((ledger) => ledger.players.some((player) => player.id === ledger.currentPlayer)),
  ),
}

export interface OwnList {
  id: string
  name: string
  /** The blob that holds the entries. */
  file: string
  size: number
  source: { path: string; options: ReadOptions } | null
  deleted: boolean
}

export interface Shelf {
  /** Null until the user chooses: then the system's language decides. */
  current: string | null
  own: OwnList[]
  filters: { list: string; filter: Filter }[]
}

export const LISTS: Format<Shelf> = {
  name: 'lists',
  data: 'lists',
  version: 1,
  initial: { current: null, own: [], filters: [] },
  schema: v.object({
    current: v.nullable(text),
    own: v.array(
      v.object({
        id: text,
        name: text,
        file: blob,
        size: count,
        source: v.nullable(v.object({ path: text, options: readOptions })),
        deleted: v.boolean(),
      }),
    ),
    filters: v.array(v.object({ list: text, filter })),
  }),
}

export const DECKS: Format<{ decks: { list: string; size: number; played: string }[] }> = {
  name: 'decks',
  data: 'progress',
  version: 1,
  initial: { decks: [] },
  schema: v.object({ decks: v.array(v.object({ list: text, size: count, played: text })) }),
}

export const PRACTICE: Format<{ sets: (Practice & { player: string; list: string; lastRound: string })[] }> =
  {
    name: 'practice',
    data: 'progress',
    version: 1,
    initial: { sets: [] },
    schema: v.object({
      sets: v.array(
        v.object({
          player: text,
          list: text,
          lastRound: text,
          rounds: count,
          cards: v.array(v.object({ word: text, owed: count, due: count })),
        }),
      ),
    }),
  }

export const DAILY: Format<{ sets: { player: string; language: string; results: DailyResult[] }[] }> = {
  name: 'daily',
  data: 'progress',
  version: 1,
  initial: { sets: [] },
  schema: v.object({
    sets: v.array(
      v.object({ player: text, language, results: v.array(v.object({ date, outcome, misses: count })) }),
    ),
  }),
}

const alphabet = v.object({ language, keys: v.array(text), accentsAreKeys: v.boolean() })
const names = v.pipe(v.array(text), v.minLength(2))

const round = v.object({
  cells: v.array(v.object({ text, key: v.nullable(text) })),
  rules: v.object({ name: v.picklist(RULE_SETS), missLimit, repeatCosts: v.boolean() }),
  moves: v.array(
    v.union([
      v.object({ kind: v.picklist(['letter', 'buy']), key: text }),
      v.object({ kind: v.literal('word'), keys: text }),
      v.object({ kind: v.picklist(['clue', 'give-up', 'time-up']) }),
    ]),
  ),
})

const verdict = v.variant('kind', [
  v.object({ kind: v.literal('fair'), word: text, listed: v.boolean() }),
  v.object({ kind: v.literal('wrong-length'), word: text, length: count }),
  v.object({
    kind: v.literal('wrong-answer'),
    word: text,
    letter: text,
    said: v.array(count),
    actual: v.array(count),
  }),
])

const way = v.variant('mode', [
  v.object({ mode: v.literal('solo') }),
  v.object({ mode: v.literal('practice'), mastered: count, total: count }),
  v.object({ mode: v.literal('daily'), language, date }),
  v.object({ mode: v.literal('evil'), list }),
  v.object({ mode: v.literal('duel'), names, language, results: v.array(outcome) }),
  v.object({
    mode: v.literal('teams'),
    names,
    list,
    alphabet,
    words: v.array(entry),
    results: v.array(v.object({ word: text, team: count, outcome, misses: count })),
  }),
  v.object({
    mode: v.literal('computer'),
    list,
    question: v.nullable(v.object({ key: text, fitting: count })),
    verdict: v.nullable(verdict),
  }),
])

export const SESSION: Format<Session> = {
  name: 'session',
  data: 'progress',
  version: 1,
  initial: { way: { mode: 'solo' }, deal: null },
  schema: v.object({
    way,
    deal: v.nullable(
      v.object({
        id: text,
        player: text,
        list,
        entry,
        alphabet,
        round,
        timer: v.nullable(v.object({ totalMs: count, leftMs: count })),
      }),
    ),
  }),
}

export const FORMATS = [SETTINGS, STATS, LISTS, DECKS, PRACTICE, DAILY, SESSION] as Format<object>[]
