import type { Outcome } from '../../shared/scenes'
import { drawPassing } from './deck'
import type { Random } from './random'
import { countPassing, identityOf, locateAll, type Test, type WordList } from './word-list'

/** Cards are kept by word, not by place, so that they outlive edits to the list. */
export interface Card {
  word: string
  /** Wins still needed. At 0 the word is mastered. */
  owed: number
  /** The round from which it comes back. */
  due: number
}

export interface Practice {
  rounds: number
  /** The one that has waited longest is first. */
  cards: Card[]
}

export const NEW_PRACTICE: Practice = { rounds: 0, cards: [] }

const WINS_OWED_AFTER_LOSS = 2
const ROUNDS_BETWEEN = { lost: 2, won: 4 }

export function cardFor(practice: Practice, word: string): Card | undefined {
  return practice.cards.find((card) => card.word === identityOf(word))
}

/** A word solved at first sight is mastered at once. */
export function afterRound(practice: Practice, word: string, outcome: Outcome): Practice {
  const rounds = practice.rounds + 1
  const old = cardFor(practice, word)
  const owed = outcome === 'lost' ? WINS_OWED_AFTER_LOSS : Math.max(0, (old?.owed ?? 0) - 1)
  const card = { word: identityOf(word), owed, due: rounds + ROUNDS_BETWEEN[outcome] }
  return { rounds, cards: [...practice.cards.filter((other) => other !== old), card] }
}

/** Takes a word that is due, else a new one, else whichever has waited longest. `mastered` leaves it out. */
export function nextWord(
  practice: Practice,
  list: WordList,
  test: Test,
  random: Random,
): { index: number; mastered: number; total: number } {
  const places = locateAll(
    list,
    practice.cards.map((card) => card.word),
  )
  const cards = practice.cards
    .flatMap((card) => (places.get(card.word) ?? []).map((index) => ({ ...card, index })))
    .filter((card) => test(card.index))
  const seen = new Set(cards.map((card) => card.index))
  const [due] = cards
    .filter((card) => card.owed > 0 && card.due <= practice.rounds)
    .sort((a, b) => a.due - b.due)
  const index =
    due?.index ??
    drawPassing(list.size, (each) => test(each) && !seen.has(each), random) ??
    cards[0]?.index ??
    0
  const mastered = cards.filter((card) => card.owed === 0 && card.index !== index).length
  return { index, mastered, total: countPassing(list.size, test) }
}
