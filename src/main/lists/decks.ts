import { deflateRawSync, inflateRawSync } from 'node:zlib'
import { newDeck, type Deck } from '../game/deck'
import type { Profile } from '../storage/profile'

/** Which words of each list have been played. */
export class Decks {
  constructor(private readonly document: Profile['decks']) {}

  /** A deck that does not fit its list, as after an update of a built-in one, starts afresh. */
  get(list: string, size: number): Deck {
    const fresh = newDeck(size)
    const stored = this.document.value.decks.find((deck) => deck.list === list && deck.size === size)
    if (!stored) return fresh
    try {
      fresh.set(inflateRawSync(Buffer.from(stored.played, 'base64'), { maxOutputLength: fresh.length }))
      return fresh
    } catch {
      return fresh
    }
  }

  set(list: string, size: number, deck: Deck): void {
    const played = deflateRawSync(deck, { level: 1 }).toString('base64')
    this.document.set({ decks: [...this.without(list), { list, size, played }] })
  }

  forget(list: string): void {
    this.document.set({ decks: this.without(list) })
  }

  private without(list: string): Profile['decks']['value']['decks'] {
    return this.document.value.decks.filter((deck) => deck.list !== list)
  }
}
