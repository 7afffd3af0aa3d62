import * as v from 'valibot'
import { PATHS, type JourneyView, type Points } from '../../shared/journey'
import { WORD_LEVELS } from '../../shared/settings'
import { drawMany, isPlayed } from '../game/deck'
import { hasMove, progressOf } from '../game/round'
import { withTry } from '../game/run'
import { isOpen, isUntouched, outcomeOf, type Deal, type Session } from '../game/session'
import { countPassing, identityOf, locateAll } from '../game/word-list'
import { RULES, TERMS } from '../journey/levels'
import { planRoute, themeOf, WORDS_FOR_ALL_PATHS, type Stop } from '../journey/route'
import { bonusOf, medalOf, pointsOf, standingAfter } from '../journey/scoring'
import { count, entry, outcome, text } from '../schemas/fields'
import type { Context } from './context'
import { beginRun, dealWaiting, keepDeck, runSchema } from './dealing'
import type { Step, Way } from './way'

/** A route is planned from at most this many of the list's words. */
const MOST_CONSIDERED = 1200

const path = v.array(v.object({ entry, hardness: v.number() }))
const state = v.object({
  mode: v.literal('journey'),
  level: v.picklist(WORD_LEVELS),
  /** The categories that the list was narrowed to. They have a best score of their own. */
  themes: v.array(text),
  legs: v.array(v.object({ gentle: path, steep: path })),
  /** The path of each leg that has been reached. */
  taken: v.array(v.picklist(PATHS)),
  run: runSchema({ outcome, misses: count, spent: count, points: count }),
})
type State = v.InferOutput<typeof state>
type Run = State['run']

/** The legs still to be chosen count as gentle. */
function stopsOf({
  legs,
  taken,
}: Pick<State, 'legs' | 'taken'>): (Stop & { leg: number; isSteep: boolean })[] {
  return legs.flatMap((paths, leg) =>
    paths[taken[leg] ?? 'gentle'].map((stop) => ({ ...stop, leg, isSteep: taken[leg] === 'steep' })),
  )
}

function sellsClue({ level }: State, { entry }: Deal): boolean {
  return TERMS[level].hints.clues === 'request' && Boolean(entry.clue || entry.picture)
}

function spentOn(way: State, deal: Deal): number {
  return progressOf(deal.round).bought + Number(sellsClue(way, deal) && hasMove(deal.round, 'clue'))
}

function pointsOn({ way, deal }: Session<State>): Points | null {
  const stop = stopsOf(way)[way.run.tries.length]
  if (!deal || !stop || outcomeOf(deal) === 'lost') return null
  return pointsOf(deal.round, stop.hardness, standingAfter(way.run.tries).multiplier, stop.isSteep)
}

/** With the round on the table, if that is over. Once the last life is gone, no word waits. */
function runOf(session: Session<State>): Run {
  const { way, deal } = session
  const { outcome = null, misses = 0 } = deal ? progressOf(deal.round) : {}
  if (!deal || !outcome) return way.run
  const points = pointsOn(session)?.total ?? 0
  const run = withTry(way.run, { outcome, misses, spent: spentOn(way, deal), points })
  return standingAfter(run.tries).lives > 0 ? run : { ...run, waiting: [] }
}

function tokensLeft(session: Session<State>): number {
  const { way, deal } = session
  return standingAfter(runOf(session).tries).tokens - (isOpen(deal) ? spentOn(way, deal) : 0)
}

/** The next word. There is none at a fork, or at the end. */
function onward(way: State, context: Context): Session<State> {
  const taken = way.taken[stopsOf(way)[way.run.tries.length]?.leg ?? 0]
  const deal = taken && dealWaiting(way.run, context)
  if (!deal) return { way, deal: null }
  return { way, deal: { ...deal, round: { ...deal.round, rules: RULES[taken] }, timer: null } }
}

async function begin(context: Context): Promise<Step<State>> {
  const list = await context.lists.open(context.lists.chosenId)
  const { words, test, themes = [], deck: before } = list
  const level = context.settings.wordLevel
  const fresh = countPassing(words.size, (index) => test(index) && !isPlayed(before, index))
  const count = Math.max(WORDS_FOR_ALL_PATHS, Math.min(MOST_CONSIDERED, fresh))
  const { indexes, deck } = drawMany(before, { size: words.size, test, count }, context.random)
  const drawn: Run = beginRun(list, indexes, context)
  const legs = planRoute(drawn.waiting, drawn.alphabet, level, context.random)
  const run = { ...drawn, waiting: legs.flatMap(({ gentle }) => gentle.map((stop) => stop.entry)) }
  return {
    ...onward({ mode: 'journey', level, themes, legs, taken: ['gentle'], run }, context),
    effects: keepDeck(list, before, deck),
  }
}

/** Journeys through one list can be compared when this is the same. */
function courseOf({ level, themes }: State): string {
  return [level, ...themes.toSorted()].join('\n')
}

function summaryOf(way: State, context: Context): JourneyView['summary'] {
  const { id, player, list, tries } = way.run
  const scores = context
    .attemptsAt(player, list.id)
    .flatMap((each) =>
      each.kind === 'round' && each.run !== id && each.final?.course === courseOf(way)
        ? each.final.score
        : [],
    )
  return {
    medal: medalOf(tries, stopsOf(way).length),
    bonus: bonusOf(standingAfter(tries)),
    best: scores.length > 0 ? Math.max(...scores) : null,
    words: tries.map(({ entry: { word }, outcome, points }) => ({ word, outcome, points })),
  }
}

/** Fifteen words that grow harder, with three lives. */
export const journey: Way<State, 'journey:choose'> = {
  choice: v.object({ mode: v.literal('journey') }),
  state,
  record: 'lifetime',
  list: 'stays-with-any',
  rounds: 'fixed',

  begin: (_choice, context) => begin(context),
  choiceOf: ({ mode }) => ({ mode }),
  next(session, context) {
    const { way, deal } = session
    if (outcomeOf(deal)) return onward({ ...way, run: runOf(session) }, context)
    // Neither a word nor a fork can be skipped.
    return way.run.waiting.length > 0 ? session : begin(context)
  },
  // Another level, or a change to the list, takes effect at once only while there is nothing to lose.
  async refresh(session, context) {
    const { way, deal } = session
    if (way.run.tries.length > 0 || !isUntouched(deal)) return session
    const list = await context.lists.find(way.run.list.id)
    const words = way.legs.flatMap((leg) => [...leg.gentle, ...leg.steep].map((stop) => stop.entry.word))
    const isAsPlanned = list && locateAll(list.words, words).size === new Set(words.map(identityOf)).size
    return isAsPlanned && way.level === context.settings.wordLevel ? session : begin(context)
  },
  stake(session, leaving) {
    const { tries, waiting } = runOf(session)
    const isBegun = tries.length > 0 || Boolean(session.deal?.round.moves.length)
    return leaving === 'way' && isBegun && waiting.length > 0 ? 'journey' : null
  },
  beforeMove(session, { kind }) {
    const { way, deal } = session
    const costs =
      kind === 'buy' || (kind === 'clue' && deal && sellsClue(way, deal) && !hasMove(deal.round, kind))
    return costs && tokensLeft(session) <= 0 ? { ...session, reply: { kind: 'no-token', text: '' } } : session
  },
  hints: (_settings, _entry, { level }) => TERMS[level].hints,
  recordOf(session, attempt) {
    const { tries, waiting } = runOf(session)
    const standing = standingAfter(tries)
    const final = { course: courseOf(session.way), score: standing.score + bonusOf(standing) }
    return [{ kind: 'attempts', attempts: [waiting.length === 0 ? { ...attempt, final } : attempt] }]
  },

  requests: {
    'journey:choose': {
      payload: v.picklist(PATHS),
      handle({ way, deal }, chosen, context) {
        if (deal || way.run.waiting.length === 0) return { way, deal }
        const taken = [...way.taken, chosen]
        const ahead = stopsOf({ ...way, taken }).slice(way.run.tries.length)
        return onward(
          { ...way, taken, run: { ...way.run, waiting: ahead.map((stop) => stop.entry) } },
          context,
        )
      },
    },
  },

  view(session, context) {
    const { way, deal } = session
    const { mode, level, run } = way
    const { tries, waiting } = runOf(session)
    const isOver = waiting.length === 0
    const tokens = tokensLeft(session)
    const standing = standingAfter(tries)
    const summary = isOver && !deal ? summaryOf(way, context) : null
    const fork = !deal && !isOver && way.legs[way.taken.length]
    return {
      ...{ mode, level, list: run.list, ...standing, tokens, isOver, summary },
      score: standing.score + (summary?.bonus ?? 0),
      stops: stopsOf(way).map(({ leg, isSteep }, place) => ({
        leg,
        isSteep,
        outcome: tries[place]?.outcome ?? null,
      })),
      place: run.tries.length - Number(isOver && !deal),
      points: pointsOn(session),
      earnedToken: tokens > standingAfter(run.tries).tokens,
      fork: fork
        ? PATHS.map((name) => ({
            name,
            theme: themeOf(fork[name]),
            words: fork[name].length,
            misses: RULES[name].missLimit,
          }))
        : null,
    }
  },
}
