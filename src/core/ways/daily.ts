import * as v from 'valibot'
import { builtInId } from '../../shared/lists'
import { CLASSIC } from '../../shared/rules'
import { baseLanguage } from '../game/alphabets'
import { localDate } from '../game/calendar'
import { dailyEntry, dailyStreak } from '../game/daily'
import { alphabetFor } from '../game/letters'
import { isUnderWay } from '../game/round'
import type { Session } from '../game/session'
import { date, language } from '../schemas/fields'
import { newDeal } from './dealing'
import type { Effect, Way } from './way'
import type { Context } from './context'

const state = v.object({ mode: v.literal('daily'), language, date })
type State = v.InferOutput<typeof state>

/** Rules and keys are the same for everyone too, so that results can be compared. */
async function todaysWord(wanted: string, context: Context): Promise<Session<State>> {
  const { label, words } = await context.lists.open(builtInId(baseLanguage(wanted)))
  const way = {
    mode: 'daily',
    language: baseLanguage(words.language),
    date: localDate(context.now()),
  } as const
  if (context.dailyResults(way.language).all.some(({ date }) => date === way.date)) return { way, deal: null }
  const entry = dailyEntry(way.date, words)
  const deal = newDeal(entry, label, alphabetFor(words.language, words.letters), context)
  return { way, deal: { ...deal, round: { ...deal.round, rules: CLASSIC }, timer: null } }
}

function isBegun({ deal }: Session): boolean {
  return deal !== null && isUnderWay(deal.round)
}

/** One word for each language and date, and one try at it for each player. */
export const daily: Way<State> = {
  choice: v.object({ mode: v.literal('daily'), language: v.optional(language) }),
  state,
  requests: {},
  record: 'lifetime',
  list: 'unfiltered',
  rounds: 'fixed',

  async begin({ language }, context, previous) {
    const { lists, player } = context
    const today = await todaysWord(language ?? (await lists.open(lists.chosenId)).words.language, context)
    const { way, deal } = previous
    const isOnIt =
      way.mode === 'daily' && deal?.list.id === builtInId(today.way.language) && deal.player === player
    return isOnIt && isBegun(previous) ? previous : today
  },
  choiceOf: ({ mode, language }) => ({ mode, language }),
  next: () => null,

  refresh: (session, context) =>
    session.way.date === localDate(context.now()) || isBegun(session)
      ? session
      : todaysWord(session.way.language, context),
  // A round that runs past midnight counts for the day on which it was dealt.
  recordOf({ way: { language, date } }, attempt, context) {
    const { player, outcome, misses } = attempt
    const isKept = context.dailyResults(language).all.some((each) => each.date === date)
    const result: Effect[] = isKept
      ? []
      : [{ kind: 'daily', player, language, result: { date, outcome, misses } }]
    return [{ kind: 'attempts', attempts: [attempt] }, ...result]
  },

  hints: ({ clues }) => ({ clues, voice: 'never' }),
  view({ way }, context) {
    // A reset ends the streak, but today's word stays played.
    const { all, counted } = context.dailyResults(way.language)
    return {
      ...way,
      streak: dailyStreak(counted, way.date),
      result: all.find(({ date }) => date === way.date) ?? null,
    }
  },
}
