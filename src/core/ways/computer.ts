import * as v from 'valibot'
import { DICTIONARY_ID } from '../../shared/lists'
import { THOUGHT_LENGTHS } from '../../shared/ways'
import { findSlip, roundOfLength, withAnswer, withoutLastAnswer } from '../game/computer'
import { alphabetFor, keyLabel } from '../game/letters'
import { keysOf, type Round } from '../game/round'
import { isOpen, outcomeOf, type Deal, type Session } from '../game/session'
import { between, count, list, nothing, text, typed } from '../schemas/fields'
import { newDeal } from './dealing'
import type { Way } from './way'
import type { Context } from './context'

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

const state = v.object({
  mode: v.literal('computer'),
  list,
  question: v.nullable(v.object({ key: text, fitting: count })),
  verdict: v.nullable(verdict),
})
type State = v.InferOutput<typeof state>

function awaitingWord(list: State['list']): Session<State> {
  return { way: { mode: 'computer', list, question: null, verdict: null }, deal: null }
}

async function askAbout(round: Round, before: Deal, { guesser }: Context): Promise<Session<State>> {
  let deal = { ...before, round }
  const question = isOpen(deal) ? await guesser.question(deal) : null
  // With no letter left to try, the computer has lost.
  if (!question && outcomeOf(deal) === null)
    deal = { ...before, round: { ...round, moves: [...round.moves, { kind: 'give-up' }] } }
  return { way: { mode: 'computer', list: deal.list, question, verdict: null }, deal }
}

/** The player thinks of a word, and the computer asks for its letters. */
export const computer: Way<State, `computer:${'begin' | 'answer' | 'undo' | 'reveal'}`> = {
  choice: v.object({ mode: v.literal('computer'), dictionary: v.boolean() }),
  state,
  record: 'none',
  list: 'unfiltered',
  rounds: 'computer',

  async begin({ dictionary }, { lists, guesser }) {
    const { label: list } = await lists.open(dictionary ? DICTIONARY_ID : lists.chosenId)
    // The guesser gets ready while the player thinks of a word.
    void guesser.study(list.id, null, false)
    return awaitingWord(list)
  },
  choiceOf: ({ mode, list }) => ({ mode, dictionary: list.id === DICTIONARY_ID }),
  next: ({ way }) => awaitingWord(way.list),
  stake: ({ deal }) => (isOpen(deal) && deal.round.moves.length > 0 ? 'answers' : null),

  requests: {
    'computer:begin': {
      payload: between(THOUGHT_LENGTHS.least, THOUGHT_LENGTHS.most),
      async handle({ way, deal }, length, context) {
        if (deal) return { way, deal }
        const { label, words } = await context.lists.open(way.list.id)
        const fresh = newDeal({ word: '' }, label, alphabetFor(words.language, words.letters), context)
        return askAbout(roundOfLength(length), { ...fresh, timer: null }, context)
      },
    },
    'computer:answer': {
      payload: v.array(count),
      async handle({ way, deal }, places, context) {
        if (!way.question || !deal) return { way, deal }
        const { key } = way.question
        const round = withAnswer(deal.round, key, places)
        const kind = keysOf(round.cells).includes(key) ? 'hit' : 'miss'
        return {
          ...(await askAbout(round, deal, context)),
          reply: { kind, text: keyLabel(key, deal.alphabet.language) },
        }
      },
    },
    'computer:undo': {
      payload: nothing,
      handle: ({ way, deal }, _payload, context) =>
        deal ? askAbout(withoutLastAnswer(deal.round), deal, context) : { way, deal },
    },
    'computer:reveal': {
      payload: typed,
      async handle({ way, deal }, word, { guesser }) {
        if (!deal || outcomeOf(deal) !== 'lost') return { way, deal }
        const slip = findSlip(deal.round, word, deal.alphabet)
        const verdict = slip ?? { kind: 'fair', word, listed: await guesser.knows(deal, word) }
        return { way: { ...way, verdict }, deal }
      },
    },
  },

  hints: () => ({ clues: 'never', voice: 'never' }),
  view({ way: { mode, list, question, verdict }, deal }) {
    const letter = question && deal ? keyLabel(question.key, deal.alphabet.language) : ''
    const canUndo = deal !== null && deal.round.moves.length > 0
    return { mode, list, verdict, canUndo, question: question && { letter, fitting: question.fitting } }
  },
}
