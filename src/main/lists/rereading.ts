/** Reads a file that has been read before, with those of the earlier choices that still hold. */
import { isDeepStrictEqual } from 'node:util'
import type { PreviewCounts } from '../../shared/lists'
import { COLUMN_USES, SHOWN_ROWS, type Reading, type ReadOptions, type Refusal } from '../../shared/reading'
import { locate } from '../../core/game/word-list'
import type { FileShape, Origin } from '../storage/formats/lists'
import { openList, sampleOf } from './packed'

/** A reading whose long parts are packed, since copying them between threads would stall the game. */
export interface PackedReading extends Omit<
  Reading,
  'entries' | 'skipped' | 'unused' | 'rows' | 'altered' | 'letters'
> {
  list: Uint8Array
  /** The name that `list` would be stored under. */
  file: string
  /** The skipped lines, then the text that is left of the others. */
  unused: Uint8Array
  counts: PreviewCounts
  options: ReadOptions
  /** The file's sheets or columns are not those that the earlier choices were made for. */
  hasMoved: boolean
}

export type Attempt = PackedReading | { refusal: Refusal }
type Read = (options: ReadOptions) => Promise<Attempt>

export interface Earlier extends Origin {
  /** The name of the entries that it gave. */
  file: string
  /** The list that is being brought up to date. Null when the file is opened afresh. */
  list: Uint8Array | null
}

/** A reading of a file at another path, with the entries that it gave. */
export type Elsewhere = Earlier & { gave: Uint8Array }

const NUMBERS = ['sheet', ...COLUMN_USES] as const

export function shapeOf({ encoding, layout }: PackedReading): FileShape {
  return { encoding, sheets: layout.sheets, columns: layout.columns }
}

/** A new sheet or column has not been seen, even if the earlier choices pass it over. */
function hasGrown({ layout }: PackedReading, shape: FileShape | undefined): boolean {
  return (
    !!shape && (layout.sheets.length > shape.sheets.length || layout.columns.length > shape.columns.length)
  )
}

function keepsMostEntries(before: Uint8Array, after: Uint8Array): boolean {
  const sample = sampleOf(openList(before))
  const list = openList(after)
  const placesOf = locate(
    list,
    sample.map(({ word }) => word),
  )
  const kept = sample.filter((entry) =>
    placesOf(entry.word).some((index) => isDeepStrictEqual(list.entry(index), entry)),
  )
  return kept.length * 2 > sample.length
}

/** Names tell whether the numbers still point at the same things. Without names, only the entries can. */
function isInPlace(reading: PackedReading, shape: FileShape | undefined, list: Uint8Array | null): boolean {
  const isSameList = (): boolean => !list || keepsMostEntries(list, reading.list)
  if (!shape) return isSameList()
  const now = shapeOf(reading)
  const startsAlike = (part: 'sheets' | 'columns'): boolean =>
    shape[part].every((name, index) => name === now[part][index])
  if (!startsAlike('sheets') || !startsAlike('columns')) return false
  return shape.columns.some(Boolean) || (shape.columns.length === now.columns.length && isSameList())
}

/** Where a chosen sheet or column is now. Undefined when that cannot be told. */
function follow(
  chosen: number | null | undefined,
  before: (string | null)[] = [],
  now: (string | null)[],
): number | null | undefined {
  if (typeof chosen !== 'number') return chosen
  const name = before[chosen]
  if (!name) return before.length === now.length ? chosen : undefined
  return now.includes(name) ? now.indexOf(name) : undefined
}

async function followMoves(read: Read, chosen: ReadOptions, shape: FileShape | undefined): Promise<Attempt> {
  const options = {
    ...chosen,
    moreWords: undefined,
    ...Object.fromEntries(NUMBERS.map((number) => [number, undefined])),
  }
  const whole = await read(options)
  if ('refusal' in whole) return whole
  const sheet = follow(chosen.sheet, shape?.sheets, whole.layout.sheets)
  const onSheet = await read({ ...options, sheet })
  if ('refusal' in onSheet) return whole
  const columns: ReadOptions = Object.fromEntries(
    COLUMN_USES.map((role) => [role, follow(chosen[role], shape?.columns, shapeOf(onSheet).columns)]),
  )
  const followed = columns.wordColumn === undefined ? onSheet : await read({ ...options, sheet, ...columns })
  return 'refusal' in followed ? onSheet : followed
}

/** A chosen encoding holds while the file is not Unicode, and a guess that was accepted is no longer a doubt. */
function withKnownEncoding(read: Read, { options: { encoding }, shape }: Earlier): Read {
  return async (options) => {
    const attempt = await read(options)
    const isGuess = 'refusal' in attempt || attempt.doubts.includes('encoding')
    if (isGuess && encoding) return read({ ...options, encoding })
    if ('refusal' in attempt || attempt.encoding !== shape?.encoding) return attempt
    return { ...attempt, doubts: attempt.doubts.filter((doubt) => doubt !== 'encoding') }
  }
}

/**
 * The earlier reading whose corrections get most of its words out of this file, which was then renamed or copied.
 * Without them it may give quite other words, such as the clues.
 */
export async function likeliest(glance: Read, others: Elsewhere[]): Promise<Earlier | undefined> {
  let [most, found] = [0.5, undefined as Earlier | undefined]
  for (const other of others) {
    const attempt = await glance(other.options)
    if ('refusal' in attempt) continue
    const [words, { hashes, size }] = [new Set(openList(attempt.list).hashes), openList(other.gave)]
    // A glance sees only part of a long file, and so can find only that part of the words.
    const outOf = Math.max(words.size, size * Math.min(1, SHOWN_ROWS / attempt.page.total))
    const share = hashes.filter((hash) => words.has(hash)).length / outOf
    if (share > most) [most, found] = [share, other]
  }
  return found
}

export async function readAgain(readFile: Read, earlier: Earlier, given: ReadOptions): Promise<Attempt> {
  const unchanged = { ...earlier.options, ...given }
  const asBefore = await readFile(unchanged)
  if ('file' in asBefore && asBefore.file === earlier.file)
    return { ...asBefore, doubts: [], hasMoved: hasGrown(asBefore, earlier.shape) }

  // Most files have no choices, and a long one must not be read twice for nothing.
  const readOnce: Read = async (options) =>
    JSON.stringify(options) === JSON.stringify(unchanged) ? asBefore : readFile(options)
  const read = withKnownEncoding(readOnce, earlier)
  const corrected = await withCorrections(read, earlier, given)
  if (earlier.list) return corrected
  // A file that is opened afresh may hold other words by now, to which the corrections do no good.
  const fresh = await read(given)
  if ('refusal' in corrected || ('file' in fresh && fresh.file === corrected.file)) return fresh
  return { ...corrected, doubts: [...corrected.doubts, 'remembered'] }
}

async function withCorrections(read: Read, earlier: Earlier, given: ReadOptions): Promise<Attempt> {
  const chosen = { ...earlier.options, encoding: undefined, ...given }
  const attempt = await read(chosen)
  const hasNumbers = NUMBERS.some((number) => typeof chosen[number] === 'number')
  if (!hasNumbers || ('file' in attempt && isInPlace(attempt, earlier.shape, earlier.list))) return attempt
  const followed = await followMoves(read, chosen, earlier.shape)
  return 'refusal' in followed ? followed : { ...followed, hasMoved: true }
}
