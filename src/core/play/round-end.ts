import type { RoundAttempt } from '../../shared/attempts'
import { learningDay, localDate } from '../game/calendar'
import { isPlayed, withPlayed } from '../game/deck'
import { hasMove, progressOf } from '../game/round'
import type { Deal, Session, WayState } from '../game/session'
import { locate } from '../game/word-list'
import type { Context } from '../ways/context'
import { keepDeck } from '../ways/dealing'
import type { Effect, Way } from '../ways/way'

function attemptOf({ mode, run }: WayState, deal: Deal, counts: boolean, time: number): RoundAttempt {
  const { id, player, list, entry, round } = deal
  const { outcome, misses, bought } = progressOf(round)
  return {
    kind: 'round',
    ...{ id, player, list, word: entry.word, mode, time, day: learningDay(time), date: localDate(time) },
    ...{ outcome: outcome ?? 'lost', misses, bought, ruleSet: round.rules.name, counts },
    ...(hasMove(round, 'hear') && { heard: true }),
    ...(entry.picture && { picture: entry.picture }),
    ...(run && { run: run.id }),
    ...(run?.reversed && { reversed: true }),
  }
}

/** A word leaves the deck once it has been played, so that one that was only glanced at is not used up. */
async function takeFromDeck({ list: { id }, entry }: Deal, { lists }: Context): Promise<Effect[]> {
  const list = await lists.find(id)
  if (!list) return []
  const { deck } = list
  const indexes = locate(list.words, [entry.word])(entry.word)
  return keepDeck(list, deck, indexes.filter((index) => !isPlayed(deck, index)).reduce(withPlayed, deck))
}

/** What a finished round leaves behind. */
export async function effectsOfRound(
  { way: state, deal }: Session,
  way: Way,
  context: Context,
): Promise<Effect[]> {
  if (!deal) return []
  // Words that are being learnt come by their dates, and not from the deck.
  const effects =
    way.list === 'unfiltered' || way.record === 'attempts' ? [] : await takeFromDeck(deal, context)
  if (way.record === 'none') return effects
  const attempt = attemptOf(state, deal, way.record === 'lifetime', context.now())
  const record = way.recordOf?.({ way: state, deal }, attempt, context)
  return [...(record ?? [{ kind: 'attempts', attempts: [attempt] }]), ...effects]
}
