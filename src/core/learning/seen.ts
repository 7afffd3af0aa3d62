import type { Entry } from '../../shared/reading'
import { outcomeOf, type Session } from '../game/session'
import { hashOf } from '../game/word-list'

/**
 * The words that were on the screen in the last hour. Attempts cannot tell that alone: a match records none, and a
 * word can be in two lists. Each is kept as a hash, so that nothing is left of a player or list that is erased.
 */
type Seen = NonNullable<Session['seen']>

export const HOUR_MS = 3_600_000

/** An entry's word was shown, or its meaning, or the word was shown for copying and is not written yet. */
type Sight = 'word' | 'meaning' | 'to-copy'

/** A null player is everyone in the room. */
export function keyOf(player: string | null, sight: Sight, word: string): number {
  return hashOf(`${player} ${sight} ${word}`)
}

function isRecent(time: number, now: number): boolean {
  return Math.abs(now - time) < HOUR_MS
}

export function withSeen(seen: Seen = [], keys: number[], now: number): Seen {
  const kept = seen.filter(([key, time]) => isRecent(time, now) && !keys.includes(key))
  return [...kept, ...keys.map((key): Seen[number] => [key, now])]
}

export function hasSeen({ seen = [] }: Session, keys: number[], now: number): boolean {
  return seen.some(([key, time]) => keys.includes(key) && isRecent(time, now))
}

/** An entry of a list that is turned round has the list's word as its clue. */
function listWord({ word, clue = '' }: Entry, reversed?: boolean): string {
  return reversed ? clue : word
}

/** The keys under which a player can have seen the answer to this entry. */
export function answerKeys(player: string, entry: Entry, reversed: boolean): number[] {
  return [player, null].map((who) => keyOf(who, reversed ? 'meaning' : 'word', listWord(entry, reversed)))
}

/** What a session has shown so far. */
function keysShown({ way: { run }, deal }: Session, isForEveryone: boolean): number[] {
  const player = isForEveryone ? null : (run?.player ?? deal?.player ?? null)
  const finished = [...(run?.tries ?? []), ...(deal && outcomeOf(deal) ? [deal] : [])]
  const words = finished.map(({ entry }) => listWord(entry, run?.reversed))
  const asClue = run?.reversed && run.waiting[0] ? [listWord(run.waiting[0], true)] : []
  return [
    ...[...words, ...asClue].map((word) => keyOf(player, 'word', word)),
    ...words.map((word) => keyOf(player, 'meaning', word)),
  ]
}

/** Adds what a step has newly shown. */
export function seenAfter(before: Session, after: Session, isForEveryone: boolean, now: number): Seen {
  const old = before.way.run?.id === after.way.run?.id ? keysShown(before, isForEveryone) : []
  const added = keysShown(after, isForEveryone).filter((key) => !old.includes(key))
  return withSeen(after.seen, added, now)
}
