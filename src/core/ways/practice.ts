import * as v from 'valibot'
import type { Attempt } from '../../shared/attempts'
import type { ChoiceOf } from '../../shared/ways'
import { TEST_WORDS, type Counts, type Mark, type PracticeView } from '../../shared/writing'
import { dayNumber, learningDay } from '../game/calendar'
import { firstTries, triesAt, withTry, type Run } from '../game/run'
import { isOpen, outcomeOf, type Session } from '../game/session'
import { withArticle } from '../learning/articles'
import { knowledgeIn, placeFinder } from '../learning/knowledge'
import { chooseSet, countsOf } from '../learning/practice-set'
import { answerKeys, hasSeen, keyOf, withSeen } from '../learning/seen'
import { count, date, nothing, typed } from '../schemas/fields'
import type { Context, Playable } from './context'
import { beginRun, dealWaiting, runSchema } from './dealing'
import type { Step, Way } from './way'
import {
  attemptOf,
  canHear,
  clueOf,
  dictationOf,
  factsOf,
  followingList,
  listFacts,
  mark,
  promptOf,
  WRITTEN,
  type Written,
} from './writing'

/** The share of a set that must be right at the first try, and not copied, for a second star and for a third. */
const STAR_SHARES = [0.6, 0.9]
const WORDS_BEFORE_A_SECOND_TRY = 3

const state = v.object({
  mode: v.literal('practice'),
  run: runSchema(WRITTEN),
  facts: listFacts,
  counts: v.object({
    total: count,
    mastered: count,
    unseen: count,
    due: count,
    next: v.nullable(v.object({ date, words: count })),
  }),
})
type State = v.InferOutput<typeof state>

function knownIn(
  list: Playable,
  reversed: boolean,
  context: Context,
  added: Attempt[] = [],
): ReturnType<typeof knowledgeIn> {
  const attempts = [...context.attemptsAt(context.player, list.label.id), ...added]
  return knowledgeIn(list.words, attempts, { today: learningDay(context.now()), reversed })
}

function countsIn(list: Playable, reversed: boolean, context: Context, added?: Attempt[]): Counts {
  return countsOf(list, knownIn(list, reversed, context, added), learningDay(context.now()))
}

/** Null if it cannot be practised in that direction. */
export async function countsOnChosenList(reversed: boolean, context: Context): Promise<Counts | null> {
  const list = await context.lists.find(context.lists.chosenId, reversed)
  return list && countsIn(list, reversed, context)
}

async function begin(
  { reversed: wantsReversed, words = [] }: Omit<ChoiceOf<'practice'>, 'mode'>,
  context: Context,
): Promise<Session<State>> {
  const forward = await context.lists.open(context.lists.chosenId)
  const backward = wantsReversed ? await context.lists.find(forward.label.id, true) : null
  const [list, reversed] = [backward ?? forward, backward !== null]
  const today = learningDay(context.now())
  const known = knownIn(list, reversed, context)
  const wanted = words.slice(0, TEST_WORDS).map((word) => ({ word, time: context.now() }))
  const placeOf = placeFinder(list.words, wanted)
  const places = wanted.flatMap((each) => placeOf(each) ?? [])
  const run = beginRun<Written>(
    list,
    places.length > 0 ? places : chooseSet(list, known, today, context.random),
    context,
    reversed,
  )
  const facts = await factsOf(list, run, context)
  return {
    way: { mode: 'practice', run, facts, counts: countsOf(list, known, today) },
    deal: null,
  }
}

/** The set with its words as the list now has them. Null if it cannot go on. */
async function following(
  way: State,
  context: Context,
): Promise<{ list: Playable; run: State['run'] } | null> {
  const { reversed, player, alphabet, waiting, tries } = way.run
  const list = player === context.player ? await context.lists.find(way.run.list.id, reversed) : null
  const run = list && followingList(way.run, list, context)
  // A set that loses words before one was tried has nothing to keep, and might as well be a full one.
  const isSpoilt =
    !run ||
    run.alphabet.language !== alphabet.language ||
    (tries.length === 0 && run.waiting.length < Math.max(1, waiting.length))
  return isSpoilt ? null : { list, run }
}

function isHalfDone({ tries, waiting }: Run): boolean {
  return tries.length > 0 && waiting.length > 0
}

async function refresh({ way, deal }: Session<State>, context: Context): Promise<Session<State>> {
  const { reversed } = way.run
  const followed = await following(way, context)
  if (!followed) return deal ? { way, deal } : begin({ reversed }, context)
  const { list, run } = followed
  const counts = countsIn(list, reversed, context)
  // Yesterday's summary would hold up the words that have come due, and show their answers.
  if (counts.due > way.counts.due && !deal && !isHalfDone(run)) return begin({ reversed }, context)
  return { way: { ...way, run, facts: await factsOf(list, run, context), counts }, deal }
}

/** A word that is not written rightly becomes a round, and is asked once more, so that the set always ends. */
async function write(session: Session<State>, written: string, context: Context): Promise<Step<State>> {
  const { way, deal } = session
  const [entry] = way.run.waiting
  const list = await context.lists.find(way.run.list.id, way.run.reversed)
  if (deal || !entry || !list) return session
  const marked = mark(written, entry, list.words)
  if (marked.reply) return { ...session, reply: marked.reply }

  const look = keyOf(way.run.player, 'to-copy', entry.word)
  const answer = {
    ...marked.answer,
    copied: hasSeen(session, [look], context.now()),
    justSeen: hasSeen(session, answerKeys(way.run.player, entry, way.run.reversed), context.now()),
  }
  const { isRight } = answer
  const comesAgain = !isRight && triesAt(way.run, entry).length === 0
  const run = withTry(way.run, answer, comesAgain ? WORDS_BEFORE_A_SECOND_TRY : undefined)
  const attempts = [attemptOf(way.mode, run, { ...answer, entry }, way.run.tries.length, context.now())]
  return {
    way: { ...way, run, counts: countsIn(list, run.reversed, context, attempts) },
    deal: isRight ? null : dealWaiting(way.run, context),
    seen: session.seen?.filter(([key]) => key !== look),
    effects: [{ kind: 'attempts', attempts }],
    reply: isRight
      ? { kind: 'right', text: withArticle(entry, run.alphabet.language, written) }
      : { kind: written ? 'misspelt' : 'not-known', text: written },
  }
}

/** One for each word of the set, in the order in which they were met. */
function marksOf({ way: { run }, deal }: Session<State>): Mark[] {
  const marks = new Map<string, Mark>()
  for (const { entry, isRight, copied } of run.tries)
    marks.set(
      entry.word,
      !isRight ? 'wrong' : marks.has(entry.word) ? 'second-try' : copied ? 'copied' : 'right',
    )
  run.waiting.forEach(({ word }, place) => {
    if (place === 0 && !deal) marks.set(word, 'current')
    else if (!marks.has(word)) marks.set(word, 'waiting')
  })
  return [...marks.values()]
}

function summaryOf(run: Run<Written>, { next }: Counts, today: string): PracticeView['summary'] {
  const tries = firstTries(run)
  const right = tries.filter(({ isRight }) => isRight)
  const known = right.filter(({ copied }) => !copied)
  return {
    stars: 1 + STAR_SHARES.filter((needed) => known.length / tries.length >= needed).length,
    known: known.map(({ entry }) => entry.word),
    copied: right.filter(({ copied }) => copied).map(({ entry }) => entry.word),
    justSeen: known.filter(({ justSeen }) => justSeen).length,
    again: tries
      .filter(({ isRight }) => !isRight)
      .map(({ entry }) => ({ ...entry, word: withArticle(entry, run.alphabet.language) })),
    daysToNext: next && dayNumber(next.date) - dayNumber(today),
  }
}

/** Sets of words to write, which fall due over the days until each is mastered. */
export const practice: Way<State, `practice:${'write' | 'look' | 'hear'}`> = {
  choice: v.object({
    mode: v.literal('practice'),
    reversed: v.optional(v.boolean()),
    words: v.optional(v.array(typed)),
  }),
  state,
  record: 'attempts',
  list: 'stays-with-any',
  rounds: 'plain',

  begin,
  choiceOf: ({ mode, run }) => ({ mode, reversed: run.reversed }),
  async next(session, context) {
    const { way, deal } = session
    // A round changes no count: the written answer before it did.
    if (outcomeOf(deal) && (await following(way, context))) return { way, deal: null }
    return isOpen(deal) || (!deal && way.run.waiting.length > 0)
      ? session
      : begin({ reversed: way.run.reversed }, context)
  },
  refresh,
  stake: ({ way: { run }, deal }, leaving) =>
    leaving === 'way' && (isOpen(deal) || isHalfDone(run)) ? 'set' : null,

  requests: {
    'practice:write': { payload: typed, handle: write },
    'practice:look': {
      payload: nothing,
      handle({ way, deal, seen }, _payload, context) {
        const {
          waiting: [entry],
          alphabet,
          player,
        } = way.run
        if (deal || !entry || clueOf(entry, alphabet)) return { way, deal }
        const keys = [keyOf(player, 'to-copy', entry.word), keyOf(player, 'word', entry.word)]
        return { way, deal, seen: withSeen(seen, keys, context.now()), answer: entry.word }
      },
    },
    'practice:hear': {
      payload: nothing,
      handle({ way, deal }) {
        const {
          waiting: [entry],
          alphabet,
        } = way.run
        const isAllowed = !deal && entry && canHear(entry, alphabet, way.facts)
        return { way, deal, answer: isAllowed ? dictationOf(entry, alphabet) : undefined }
      },
    },
  },

  hints: (_settings, entry, { run, facts }) => ({
    clues: 'always',
    voice: canHear(entry, run.alphabet, facts) ? 'request' : 'never',
  }),

  view(session, context) {
    const { way, deal } = session
    const { mode, run, facts, counts } = way
    const isLast = run.waiting.length === 0
    return {
      ...{ mode, reversed: run.reversed, pair: facts.pair, ...counts, isLast },
      marks: marksOf(session),
      prompt: deal ? null : promptOf(run, 0, facts, context),
      difference: (outcomeOf(deal) && run.tries.at(-1)?.difference) ?? null,
      summary: !deal && isLast ? summaryOf(run, counts, learningDay(context.now())) : null,
    }
  },
}
