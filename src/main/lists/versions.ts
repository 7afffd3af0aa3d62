/** Compares two versions of a list, and carries edits from one to the other. */
import { isDeepStrictEqual } from 'node:util'
import type { Mend } from '../../shared/lists'
import type { Entry } from '../../shared/reading'
import { identityOf, type Respelling } from '../../core/game/word-list'
import { changedFields, withEdit } from './entry-edit'
import { comparable, mendGuesser, slipsOf, type Dictionary } from './mends'
import { reversed } from './reversal'

/** About how many pairs of words are compared in search of mends. */
const MOST_COMPARISONS = 1_000_000

/** Entries are paired by the first of these that they share. The clue tells "essen" from "Essen". */
const KEYS: ((entry: Entry) => string)[] = [
  ({ word, clue = '' }) => `${identityOf(word)}\n${clue}`,
  ({ word }) => word,
  ({ word }) => identityOf(word),
]

export type Respellings = Record<'respellings' | 'reversedRespellings', Respelling[]>

interface Comparison {
  /** What became of each entry that is still there. */
  kept: Map<Entry, Entry>
  removed: Entry[]
  added: Entry[]
}

/** What is settled about mends, the latest first. With a dictionary, others are guessed. */
export interface Judge {
  mends: Mend[]
  dictionary?: Dictionary
}

function pairedByKey({ kept, removed, added }: Comparison, keyOf: (entry: Entry) => string): Comparison {
  const byKey = new Map(added.map((entry) => [keyOf(entry), entry]))
  const taken = new Set<Entry>()
  for (const old of removed) {
    const now = byKey.get(keyOf(old))
    if (!now || taken.has(now)) continue
    kept.set(old, now)
    taken.add(now)
  }
  return {
    kept,
    removed: removed.filter((old) => !kept.has(old)),
    added: added.filter((now) => !taken.has(now)),
  }
}

/**
 * The words that went and came and are alike, the likest first. A slip leaves the start or the end of a word whole, so
 * where there are many, each is compared only with its neighbours in the alphabet, forwards and backwards.
 */
function alikePairs({ removed, added }: Comparison): [Entry, Entry][] {
  if (removed.length === 0 || added.length === 0) return []
  const all = [...removed, ...added].map((entry, index) => ({ entry, index, ...comparable(entry) }))
  const reach = Math.ceil(MOST_COMPARISONS / 4 / removed.length)
  const pairs: { old: Entry; now: Entry; slips: number }[] = []
  for (const keyOf of [(word: string) => word, (word: string) => [...word].reverse().join('')]) {
    const sorted = all.map((one) => ({ one, key: keyOf(one.word) })).sort((a, b) => (a.key < b.key ? -1 : 1))
    sorted.forEach(({ one: old }, at) => {
      if (old.index >= removed.length) return
      for (const { one: now } of sorted.slice(Math.max(0, at - reach), at + reach + 1)) {
        const slips = now.index < removed.length ? Infinity : slipsOf(old, now)
        if (slips < Infinity) pairs.push({ old: old.entry, now: now.entry, slips })
      }
    })
  }
  return pairs.sort((a, b) => a.slips - b.slips).map(({ old, now }) => [old, now])
}

/** `mends` has the pairs that were weighed, whichever way that went. */
export function compare(before: Entry[], after: Entry[], judge: Judge): Comparison & { mends: Mend[] } {
  const found = KEYS.reduce(pairedByKey, { kept: new Map(), removed: before, added: after })
  const isMend = judge.dictionary && mendGuesser(before, judge.dictionary)
  const guesses = (isMend ? alikePairs(found) : [])
    .map(([old, now]) => ({ from: old.word, to: now.word, isSameWord: isMend?.(old, now) ?? false }))
    .sort((a, b) => Number(b.isSameWord) - Number(a.isSameWord))
  const byWord = (entries: Entry[]): Map<string, Entry> => new Map(entries.map((one) => [one.word, one]))
  const [went, came] = [byWord(found.removed), byWord(found.added)]
  const weighed = new Map<Entry, Mend>()
  for (const mend of [...judge.mends, ...guesses]) {
    const [old, now] = [went.get(mend.from), came.get(mend.to)]
    if (!old || !now) continue
    went.delete(mend.from)
    came.delete(mend.to)
    weighed.set(old, mend).set(now, mend)
    if (mend.isSameWord) found.kept.set(old, now)
  }
  const isLeft = (entry: Entry): boolean => !weighed.get(entry)?.isSameWord
  const mends = found.removed.flatMap((old) => weighed.get(old) ?? [])
  return { kept: found.kept, removed: found.removed.filter(isLeft), added: found.added.filter(isLeft), mends }
}

/** The mends that attempts must follow, in each direction. */
export function respellingsOf({ kept, added }: Comparison, time: number): Respellings {
  const pairs = [...kept]
  const after = [...kept.values(), ...added]
  // A word whose capitals changed is found anyway, unless another has taken its old spelling.
  const newWords = new Set(added.map(({ word }) => word))
  const respellings = pairs
    .filter(([old, now]) => identityOf(old.word) !== identityOf(now.word) || newWords.has(old.word))
    .map(([old, now]) => ({ from: old.word, to: now.word, time }))

  const clues = new Set(after.map(({ clue }) => clue))
  const reversedRespellings = pairs
    .filter(([old]) => !clues.has(old.clue))
    .flatMap(([old, now]) => {
      const [from, to] = reversed([{ ...old, word: now.word }, now])
      if (!from || !to || identityOf(from.word) === identityOf(to.word)) return []
      return slipsOf(comparable(from), comparable(to)) < Infinity
        ? { from: from.word, to: to.word, time }
        : []
    })
  return { respellings, reversedRespellings }
}

/**
 * The entries of `onto`, with all that was added, changed and removed from `base` to `edited`. Where `onto` has changed
 * the same thing in another way, it is `overruled`.
 */
export function withEdits(
  base: Entry[],
  edited: Entry[],
  onto: Entry[],
  judge: Judge,
): { entries: Entry[]; overruled: Entry[] } {
  const [own, other] = [compare(base, edited, judge), compare(base, onto, judge)]
  const replaced = new Map<Entry, Entry | undefined>()
  const overruled: Entry[] = []
  const replace = (old: Entry, now: Entry, result: Entry | undefined): void => {
    replaced.set(now, result)
    const lost = changedFields(now, result ?? old)
    if (changedFields(old, now).some((field) => lost.includes(field))) overruled.push(result ?? now)
  }
  for (const [old, now] of other.kept) {
    const edit = own.kept.get(old)
    replace(old, now, edit && withEdit(old, edit, now))
  }
  const addedToBoth = compare(own.added, other.added, judge)
  for (const [edit, now] of addedToBoth.kept) {
    const isMended = identityOf(edit.word) !== identityOf(now.word)
    replace({ word: now.word }, now, { ...now, ...edit, ...(isMended && { word: now.word }) })
  }
  const editedButGone = other.removed.flatMap((old) => {
    const edit = own.kept.get(old)
    return edit && !isDeepStrictEqual(edit, old) ? edit : []
  })
  const entries = onto
    .flatMap((entry) => (replaced.has(entry) ? (replaced.get(entry) ?? []) : entry))
    .concat(editedButGone, addedToBoth.removed)
  return { entries, overruled: overruled.concat(editedButGone) }
}
