import { isDeepStrictEqual } from 'node:util'
import { PAGE_SIZE, type ListChanges, type Mend, type Page } from '../../shared/lists'
import { carryOver, type Deck } from '../../core/game/deck'
import { identityOf } from '../../core/game/word-list'
import { dictionaryOf } from '../lists/mends'
import { entriesOf, openList } from '../lists/packed'
import type { Judge, Respellings } from '../lists/versions'
import { packEntries } from './list-jobs'

interface Versions {
  before: Uint8Array
  after: Uint8Array
  mends: Mend[]
  /** Where the dictionaries are. Without them, no other mends are guessed. */
  resources?: string
}

function judgeOf({ after, mends, resources }: Versions): Judge {
  return { mends, dictionary: resources ? dictionaryOf(resources, openList(after).language) : undefined }
}

function firstPage<Row>(rows: Row[]): Page<Row> {
  return { rows: rows.slice(0, PAGE_SIZE), total: rows.length }
}

/** For each of the others: the share of its words that the list has, out of the longer of the two. */
export function sharedWords({ list, others }: { list: Uint8Array; others: Uint8Array[] }): number[] {
  const { hashes, size } = openList(list)
  const words = new Set(hashes)
  return others
    .map((other) => openList(other))
    .map((other) => other.hashes.filter((hash) => words.has(hash)).length / Math.max(size, other.size))
}

export async function changesBetween(job: Versions): Promise<ListChanges> {
  const { compare } = await import('../lists/versions')
  const [before, after] = [openList(job.before), openList(job.after)]
  const { kept, added, removed, mends } = compare(entriesOf(before), entriesOf(after), judgeOf(job))
  const changed = [...kept].filter(
    ([old, now]) => identityOf(old.word) === identityOf(now.word) && !isDeepStrictEqual(old, now),
  )
  return {
    added: firstPage(added.map(({ word }) => word)),
    removed: firstPage(removed.map(({ word }) => word)),
    changed: firstPage(changed.map(([, now]) => now.word)),
    mends,
    language: before.language === after.language ? null : after.language,
  }
}

/**
 * `after`, with the edits that made `before` out of `unedited`. Where that is not known, the entries of `before` count as
 * edits unless they are `fromFile`. The list is null when no word is left.
 */
export async function carryEdits(
  job: Versions & { unedited: Uint8Array | null; fromFile: string[] },
): Promise<{ list: Uint8Array | null; overruled: Page<string> }> {
  const { withEdits } = await import('../lists/versions')
  const [before, after] = [openList(job.before), openList(job.after)]
  const base = job.unedited && openList(job.unedited)
  const [edited, fromFile] = [entriesOf(before), new Set(job.fromFile.map(identityOf))]
  const unedited = base ? entriesOf(base) : edited.filter(({ word }) => fromFile.has(identityOf(word)))
  const { entries, overruled } = withEdits(unedited, edited, entriesOf(after), judgeOf(job))
  const language = base?.language === before.language ? after.language : before.language
  return {
    list: await packEntries({ entries, language }),
    overruled: firstPage(overruled.map(({ word }) => word)),
  }
}

/** What follows a list's words into its next version. */
export async function carryProgress(
  job: Versions & { decks: Deck[]; time: number },
): Promise<Respellings & { decks: Deck[] }> {
  const { compare, respellingsOf } = await import('../lists/versions')
  const [before, after] = [openList(job.before), openList(job.after)]
  return {
    decks: job.decks.map((deck) => carryOver(deck, before, after)),
    ...respellingsOf(compare(entriesOf(before), entriesOf(after), judgeOf(job)), job.time),
  }
}
