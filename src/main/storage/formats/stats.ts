import * as v from 'valibot'
import { RULE_SETS } from '../../../shared/settings'
import type { Mode } from '../../../shared/ways'
import { balanced, NEW_LEDGER, type Ledger } from '../../../core/stats/ledger'
import { between, count, date, list, outcome, text } from '../../../core/schemas/fields'
import type { DocumentFormat } from '../../../core/schemas/versioning'
import { MODES } from '../../../core/ways'
import { blob } from './fields'

const LATEST_TIME = 8.64e15

const firstCount = { won: count, lost: count, since: count }
const playerCount = { ...firstCount, dailySince: count }

/** Format 1 kept one reset and no streak. The streaks are counted when the rounds become attempts. */
function fromFirstFormat(first: Record<string, unknown>): Record<string, unknown> {
  const players = v.parse(
    v.array(v.looseObject({ beforeReset: v.nullable(v.object(firstCount)) })),
    first.players,
  )
  return {
    ...first,
    players: players.map(({ beforeReset, ...player }) => ({
      ...player,
      dailySince: 0,
      resets: beforeReset ? [{ ...beforeReset, dailySince: 0 }] : [],
      streak: null,
    })),
  }
}

const counted = v.looseObject({ id: text, ...playerCount, resets: v.array(v.object(playerCount)) })

/** The rounds wait in `earlier`, since turning them into attempts takes other files too. */
function fromSecondFormat({ recent, archives, ...second }: Record<string, unknown>): Record<string, unknown> {
  const players = v
    .parse(v.array(counted), second.players)
    .map((player, index) => ({ ...player, log: { name: `earlier-${index}`, size: 0 } }))
  const ledger = { ...second, players, latest: null } as unknown as Ledger
  return { ...balanced(ledger), earlier: { recent, archives } }
}

const earlierRound = v.object({
  id: text,
  serial: count,
  player: text,
  time: between(0, LATEST_TIME),
  date,
  word: text,
  outcome,
  misses: between(0, 12),
  bought: v.optional(count),
  picture: v.optional(text),
  list,
  ruleSet: v.picklist(RULE_SETS),
  mode: v.picklist(['solo', 'practice', 'daily', 'evil'] satisfies Mode[]),
})
export type EarlierRound = v.InferOutput<typeof earlierRound>

export interface Stats extends Ledger {
  /** The rounds of format 1 or 2, until they have become attempts. */
  earlier?: { recent: EarlierRound[]; archives: string[] }
}

export const STATS: DocumentFormat<Stats> = {
  name: 'stats',
  data: 'stats',
  migrations: [fromFirstFormat, fromSecondFormat],
  // An attempt names its way and its rules.
  choices: MODES.length + RULE_SETS.length,
  initial: NEW_LEDGER,
  schema: v.pipe(
    v.object({
      currentPlayer: text,
      players: v.array(
        v.object({
          ...counted.entries,
          name: text,
          removed: v.boolean(),
          streak: v.nullable(v.object({ current: count, best: count, isNewBest: v.boolean() })),
          log: v.object({ name: v.pipe(text, v.regex(/^[\w-]+$/)), size: count }),
        }),
      ),
      nextSerial: count,
      uncounted: v.pipe(v.number(), v.safeInteger()),
      latest: v.nullable(
        v.object({ id: text, player: text, serial: count, counts: v.boolean(), wonPicture: v.boolean() }),
      ),
      earlier: v.optional(v.object({ recent: v.array(earlierRound), archives: v.array(blob) })),
    }),
    v.check((ledger) => ledger.players.some((player) => player.id === ledger.currentPlayer)),
  ),
}
