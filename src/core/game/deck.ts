import { below, type Random } from './random'
import { countPassing, locate, type Test, type WordList } from './word-list'

/** One bit for each entry of a list, set once it has been played. */
export type Deck = Uint8Array

const QUICK_TRIES = 64

export function newDeck(size: number): Deck {
  return new Uint8Array(Math.ceil(size / 8))
}

export function isPlayed(deck: Deck, index: number): boolean {
  return ((deck[index >> 3] ?? 0) & (1 << (index & 7))) !== 0
}

function flip(deck: Deck, index: number): void {
  deck[index >> 3] = (deck[index >> 3] ?? 0) ^ (1 << (index & 7))
}

export function withPlayed(deck: Deck, index: number): Deck {
  const copy = Uint8Array.from(deck)
  if (!isPlayed(copy, index)) flip(copy, index)
  return copy
}

/** Puts the played entries that pass back in the deck. */
function refill(deck: Deck, size: number, test: Test): Deck {
  const refilled = Uint8Array.from(deck)
  for (let each = 0; each < size; each++) if (isPlayed(refilled, each) && test(each)) flip(refilled, each)
  return refilled
}

/** An even choice among the indexes that pass, or null if none does. */
export function drawPassing(size: number, test: Test, random: Random): number | null {
  for (let tries = 0; tries < QUICK_TRIES; tries++) {
    const index = below(size, random)
    if (test(index)) return index
  }
  let toSkip = below(countPassing(size, test), random)
  for (let index = 0; index < size; index++) if (test(index) && toSkip-- === 0) return index
  return null
}

/**
 * Draws an entry that has not been played. When none is left, those that pass the test go back in the deck.
 * `avoid` is the word just seen, which comes again only if there is no other.
 */
export function draw(
  deck: Deck,
  { size, test, avoid }: { size: number; test: Test; avoid: number | undefined },
  random: Random,
): { index: number; deck: Deck } {
  const from = (cards: Deck): number | null => {
    const isLeft: Test = (index) => !isPlayed(cards, index) && test(index)
    const other = drawPassing(size, (index) => index !== avoid && isLeft(index), random)
    return other ?? (avoid !== undefined && isLeft(avoid) ? avoid : null)
  }
  const index = from(deck)
  if (index !== null) return { index, deck }
  const refilled = refill(deck, size, test)
  return { index: from(refilled) ?? 0, deck: refilled }
}

/** Draws up to `count` different entries. Played ones make up the number, and the deck then starts afresh. */
export function drawMany(
  deck: Deck,
  { size, test, count }: { size: number; test: Test; count: number },
  random: Random,
): { indexes: number[]; deck: Deck } {
  const fresh = sample(size, (index) => !isPlayed(deck, index) && test(index), count, random)
  if (fresh.length === count) return { indexes: fresh, deck }
  const played = sample(size, (index) => isPlayed(deck, index) && test(index), count - fresh.length, random)
  return { indexes: [...fresh, ...played], deck: refill(deck, size, test) }
}

/** The deck in which the words with these hashes have been played. */
export function withHashes({ size, hashes }: Pick<WordList, 'size' | 'hashes'>, played: Set<number>): Deck {
  const deck = newDeck(size)
  if (played.size > 0) hashes.forEach((hash, index) => played.has(hash) && flip(deck, index))
  return deck
}

/** Carries a deck over to an edited list. */
export function carryOver(deck: Deck, before: WordList, after: WordList): Deck {
  const played: string[] = []
  for (let index = 0; index < before.size; index++)
    if (isPlayed(deck, index)) played.push(before.entry(index).word)
  const carried = newDeck(after.size)
  for (const index of new Set(played.flatMap(locate(after, played)))) flip(carried, index)
  return carried
}

/** Up to `count` different indexes that pass, in random order. */
export function sample(size: number, test: Test, count: number, random: Random): number[] {
  const chosen: number[] = []
  let seen = 0
  for (let index = 0; index < size; index++) {
    if (!test(index)) continue
    const place = below(++seen, random)
    if (place >= count) continue
    if (chosen.length < count) chosen.push(chosen[place] ?? index)
    chosen[place] = index
  }
  return chosen
}
