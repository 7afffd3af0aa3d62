import * as v from 'valibot'
import { draw } from '../game/deck'
import type { Session } from '../game/session'
import { locate } from '../game/word-list'
import type { Context } from './context'
import { dealFrom, keepDeck } from './dealing'
import type { Step, Way } from './way'

const state = v.object({ mode: v.literal('solo') })
type State = v.InferOutput<typeof state>

async function next({ deal }: Session, context: Context): Promise<Step<State>> {
  const list = await context.lists.open(context.lists.chosenId)
  const { words, test, deck: before } = list
  const [avoid] = deal ? locate(words, [deal.entry.word])(deal.entry.word) : []
  const { index, deck } = draw(before, { size: words.size, test, avoid }, context.random)
  return {
    way: { mode: 'solo' },
    deal: dealFrom(list, index, context),
    effects: keepDeck(list, before, deck),
  }
}

/** One word after another, none twice until all have been played. */
export const solo: Way<State> = {
  choice: state,
  state,
  requests: {},
  record: 'lifetime',
  list: 'stays-with-any',
  rounds: 'plain',

  begin: (_choice, context, previous) => next(previous, context),
  choiceOf: (way) => way,
  next,
  refresh: (session, context) => (session.deal ? session : next(session, context)),
  view: ({ way }) => way,
}
