import * as v from 'valibot'
import type { ChoiceOf } from '../../shared/ways'
import { TEST_WORDS, type Mark, type TestView } from '../../shared/writing'
import { sample } from '../game/deck'
import type { Session } from '../game/session'
import { countPassing, type Test } from '../game/word-list'
import { answerKeys, hasSeen, seenAfter } from '../learning/seen'
import { sittingsIn } from '../learning/sittings'
import { count, nothing, text, typed } from '../schemas/fields'
import type { Context, Playable } from './context'
import { beginRun, runSchema } from './dealing'
import type { Step, Way } from './way'
import {
  attemptOf,
  canHear,
  clueOf,
  dictationOf,
  entryFinder,
  factsOf,
  followingList,
  listFacts,
  mark,
  promptOf,
  WRITTEN,
  type Written,
} from './writing'

const EARLIER_SITTINGS_SHOWN = 3

const state = v.object({
  mode: v.literal('test'),
  /** Every word waits until all are marked together. */
  run: runSchema(WRITTEN),
  facts: listFacts,
  forClass: v.boolean(),
  /** Among the waiting words. At the end of a dictation, the number of answers shown. */
  place: count,
  answers: v.array(v.object({ word: text, written: text })),
  /** For the summary: the last sittings before this one. */
  earlier: v.optional(
    v.array(
      v.object({
        run: text,
        day: text,
        answers: v.array(v.object({ word: text, written: text, isRight: v.boolean() })),
      }),
    ),
  ),
})
type State = v.InferOutput<typeof state>

async function begin(
  { forClass = false }: Omit<ChoiceOf<'test'>, 'mode'>,
  context: Context,
): Promise<Session<State>> {
  const list = await context.lists.open(context.lists.chosenId)
  const places = sample(list.words.size, list.test, TEST_WORDS, context.random)
  // A teacher may be reading from the list on paper.
  if (forClass) places.sort((a, b) => a - b)
  const run = beginRun<Written>(list, places, context)
  return {
    way: { mode: 'test', run, facts: await factsOf(list, run, context), forClass, place: 0, answers: [] },
    deal: null,
  }
}

function answerTo(word: string | undefined, { answers }: State): string {
  return answers.find((answer) => answer.word === word)?.written ?? ''
}

/** Goes on with these words, at `word` if that is among them. With none, it begins again. */
function goOn(
  way: State,
  word: string | undefined,
  context: Context,
): Session<State> | Promise<Session<State>> {
  const { waiting } = way.run
  if (waiting.length === 0) return begin(way, context)
  const place = waiting.findIndex((entry) => entry.word === word)
  const unanswered = waiting.findIndex((entry) => !answerTo(entry.word, way))
  return { way: { ...way, place: place < 0 ? Math.max(0, unanswered) : place }, deal: null }
}

function hasClue({ words, test }: Playable, { alphabet }: State['run']): Test {
  return (index) => test(index) && clueOf(words.entry(index), alphabet) !== null
}

async function write(
  session: Session<State>,
  { written, step }: { written: string; step: 1 | -1 },
  context: Context,
): Promise<Step<State>> {
  const { run, place, forClass, answers } = session.way
  const entry = run.waiting[place]
  const list = await context.lists.find(run.list.id)
  if (!entry || !list) return session
  const { reply } = mark(written, entry, list.words)
  if (reply && step > 0) return { ...session, reply }

  const others = answers.filter(({ word }) => word !== entry.word)
  const way = {
    ...session.way,
    place: Math.max(0, place + step),
    // Skipping a word keeps the answer that it has.
    answers: [...others, { word: entry.word, written: written || answerTo(entry.word, session.way) }],
  }
  if (way.place < run.waiting.length) return { way, deal: null }

  const tries = run.waiting.map((each) => ({
    entry: each,
    ...mark(answerTo(each.word, way), each, list.words).answer,
    justSeen: hasSeen(session, answerKeys(run.player, each, false), context.now()),
  }))
  const attempts = tries.map((each, number) => attemptOf(way.mode, run, each, number, context.now()))
  return {
    ...atEnd(session, { ...way, run: { ...run, waiting: [], tries }, place: 0, answers: [] }, list, context),
    effects: forClass ? [] : [{ kind: 'attempts', attempts }],
  }
}

/** A pupil sees their earlier sittings. The answers of a dictation are seen by everyone in the room. */
function atEnd(before: Session, way: State, { words }: Playable, context: Context): Session<State> {
  const after = { way, deal: null, seen: before.seen }
  if (way.forClass) return { ...after, seen: seenAfter(before, after, true, context.now()) }
  const { id, player, list } = way.run
  const sittings = sittingsIn(words, context.attemptsAt(player, list.id)).filter(({ run }) => run !== id)
  return { ...after, way: { ...way, earlier: sittings.slice(-EARLIER_SITTINGS_SHOWN) } }
}

function summaryOf({ run: { tries }, earlier = [] }: State): TestView['summary'] {
  return {
    answers: tries.map(({ entry: { word }, written, isRight, difference = null }) => ({
      word,
      written,
      isRight,
      difference,
    })),
    earlier,
  }
}

/** Each word once, with no marking until the end. For the whole class it is a dictation, and records nothing. */
export const test: Way<State, `test:${'write' | 'hear' | 'count-clues' | 'drop-unclued' | 'reveal'}`> = {
  choice: v.object({ mode: v.literal('test'), forClass: v.optional(v.boolean()) }),
  state,
  record: 'attempts',
  list: 'stays-with-any',
  rounds: 'plain',

  begin,
  choiceOf: ({ mode, forClass }) => ({ mode, forClass }),
  next: (session, context) => (session.way.run.waiting.length > 0 ? session : begin(session.way, context)),
  async refresh(session, context) {
    const { way } = session
    const list = await context.lists.find(way.run.list.id)
    if (way.run.waiting.length === 0)
      return list
        ? atEnd(session, { ...way, run: followingList(way.run, list, context) }, list, context)
        : session
    if (!list || way.run.player !== context.player) return begin(way, context)
    const run = followingList(way.run, list, context)
    const facts = await factsOf(list, run, context)
    const entryOf = entryFinder(way.run.waiting, list, context)
    const answers = way.answers.map(({ word, written }) => ({ word: entryOf(word)?.word ?? word, written }))
    const asked = entryOf(way.run.waiting[way.place]?.word ?? '')
    return goOn({ ...way, facts, answers, run }, asked?.word, context)
  },
  stake: ({ way }) => (way.answers.length > 0 ? 'test' : null),

  requests: {
    'test:write': { payload: v.object({ written: typed, step: v.picklist([1, -1]) }), handle: write },
    'test:hear': {
      payload: nothing,
      handle(session) {
        const { run, place, facts, forClass } = session.way
        const entry = run.waiting[place]
        const isAllowed = entry && (forClass || canHear(entry, run.alphabet, facts))
        return { ...session, answer: isAllowed ? dictationOf(entry, run.alphabet) : undefined }
      },
    },
    'test:count-clues': {
      payload: nothing,
      async handle(session, _payload, { lists }) {
        const list = await lists.open(session.way.run.list.id)
        const clued = countPassing(list.words.size, hasClue(list, session.way.run))
        return { ...session, answer: { clued, unclued: countPassing(list.words.size, list.test) - clued } }
      },
    },
    'test:drop-unclued': {
      payload: nothing,
      async handle(session, _payload, context) {
        const { way } = session
        const list = await context.lists.open(way.run.list.id)
        const kept = way.run.waiting.filter((entry) => clueOf(entry, way.run.alphabet))
        const others = sample(list.words.size, hasClue(list, way.run), TEST_WORDS, context.random)
          .map((index) => list.words.entry(index))
          .filter(({ word }) => !kept.some((entry) => entry.word === word))
        const waiting = [...kept, ...others].slice(0, way.run.waiting.length)
        if (waiting.length === 0) return session
        const run = { ...way.run, waiting }
        return goOn({ ...way, run, facts: await factsOf(list, run, context) }, undefined, context)
      },
    },
    'test:reveal': {
      payload: nothing,
      forTeacher: true,
      handle: ({ way, deal }) => ({
        way: way.place < way.run.tries.length ? { ...way, place: way.place + 1 } : way,
        deal,
      }),
    },
  },

  view({ way }, context) {
    const { mode, run, facts, forClass, place } = way
    const isOver = run.waiting.length === 0
    const prompt = promptOf(run, place, facts, context)
    const markOf = ({ word }: { word: string }, at: number): Mark =>
      at === place ? 'current' : (forClass ? at < place : answerTo(word, way)) ? 'answered' : 'waiting'
    return {
      ...{ mode, language: run.alphabet.language, forClass },
      number: place + 1,
      total: run.waiting.length + run.tries.length,
      marks: run.waiting.map(markOf),
      prompt: prompt && { ...prompt, canHear: prompt.canHear || forClass },
      written: answerTo(run.waiting[place]?.word, way),
      needsVoice: run.waiting.some((entry) => !clueOf(entry, run.alphabet)),
      summary: isOver && !forClass ? summaryOf(way) : null,
      revealed: isOver && forClass ? run.tries.slice(0, place).map(({ entry }) => entry.word) : null,
    }
  },
}
