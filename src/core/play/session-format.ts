import * as v from 'valibot'
import { RULE_SETS, WORD_LEVELS } from '../../shared/settings'
import { alphabetFor } from '../game/letters'
import type { Session } from '../game/session'
import { MODES, WAY_STATE } from '../ways'
import { alphabet, count, entry, list, missLimit, text } from '../schemas/fields'
import type { DocumentFormat } from '../schemas/versioning'

const round = v.object({
  cells: v.array(v.object({ text, key: v.nullable(text) })),
  alternatives: v.optional(v.array(text)),
  rules: v.object({
    name: v.picklist(RULE_SETS),
    missLimit,
    repeatCosts: v.boolean(),
    freeLetters: v.optional(v.boolean()),
  }),
  moves: v.array(
    v.union([
      v.object({ kind: v.picklist(['letter', 'buy']), key: text }),
      v.object({ kind: v.literal('word'), keys: text }),
      v.object({ kind: v.picklist(['clue', 'hear', 'give-up', 'time-up']) }),
    ]),
  ),
})

const storedDeal = v.object({
  id: text,
  player: text,
  list,
  entry,
  alphabet,
  round,
  timer: v.nullable(v.object({ totalMs: count, leftMs: count })),
})

const NO_COUNTS = { total: 0, mastered: 0, unseen: 0, due: 0, next: null }

/** Until version 3, Teams and Practice each had a run of their own kind, and Practice had no written answers. */
function withRun(older: Record<string, unknown>): Record<string, unknown> {
  const { way, deal } = v.parse(
    v.object({ way: v.looseObject({ mode: text }), deal: v.nullable(storedDeal) }),
    older,
  )
  const run = {
    id: deal?.id ?? '',
    player: deal?.player ?? '',
    reversed: way.reversed ?? false,
    list: deal?.list ?? { id: '', name: '' },
  }
  if (way.mode === 'teams') {
    const { words, results } = v.parse(
      v.object({ words: v.array(entry), results: v.array(v.looseObject({})) }),
      way,
    )
    const tries = results.map((result, turn) => ({ ...result, entry: words[turn] }))
    const match = {
      ...run,
      list: way.list,
      alphabet: way.alphabet,
      waiting: words.slice(tries.length),
      tries,
    }
    return { deal, way: { members: [], ...way, run: match } }
  }
  if (way.mode !== 'practice') return older
  // The round goes on, and its word is then asked last. The rest is filled in from the list.
  const waiting = [
    ...v.parse(v.optional(v.array(text), []), way.waiting).map((word) => ({ word })),
    ...(deal ? [deal.entry] : []),
  ]
  const set = { ...run, alphabet: deal?.alphabet ?? alphabetFor('en', ''), waiting, tries: [] }
  const facts = { pair: way.pair ?? null, extraKeys: [], asksCapitals: false }
  return { deal, way: { mode: way.mode, run: set, facts, counts: NO_COUNTS } }
}

export const SESSION: DocumentFormat<Session> = {
  name: 'session',
  data: 'progress',
  migrations: [(older) => older, withRun],
  choices: MODES.length + RULE_SETS.length + WORD_LEVELS.length,
  initial: { way: { mode: 'solo' }, deal: null },
  schema: v.object({
    way: WAY_STATE,
    deal: v.nullable(storedDeal),
    seen: v.optional(v.array(v.tuple([count, v.number()]))),
  }),
}
