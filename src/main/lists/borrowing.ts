import type { Entry } from '../../shared/reading'
import { identityOf, locateAll, withArticle, type WordList } from '../../core/game/word-list'
import { entriesOf } from './packed'

const offers = new WeakMap<WordList, Map<string, Entry>>()

/** What a built-in list can lend, under each word and under its form with the article. */
function offerOf(lender: WordList): Map<string, Entry> {
  let offer = offers.get(lender)
  if (!offer) {
    offer = new Map()
    for (const entry of entriesOf(lender).filter(({ clue, picture }) => clue || picture))
      for (const form of [withArticle(entry), entry.word]) offer.set(identityOf(form), entry)
    offers.set(lender, offer)
  }
  return offer
}

/** The list with the lender's pictures and clues wherever it has none of its own. */
export function borrowing(list: WordList, lender: WordList): WordList {
  const entry = (index: number): Entry => {
    const own = list.entry(index)
    const { clue, picture } = offerOf(lender).get(identityOf(own.word)) ?? {}
    return { ...(clue && { clue }), ...(picture && { picture }), ...own }
  }
  return { ...list, entry }
}

/** How many of a list's words would gain a picture or a clue. */
export function countBorrowers(list: WordList, lender: WordList): number {
  const offer = offerOf(lender)
  return [...locateAll(list, [...offer.keys()])].flatMap(([identity, places]) => {
    const lent = offer.get(identity)
    return places
      .map((index) => list.entry(index))
      .filter(({ clue, picture }) => (lent?.clue && !clue) || (lent?.picture && !picture))
  }).length
}
