import { PAGE_SIZE, type EditProblem, type ListEdit, type NumberedEntry, type Page } from '../../shared/lists'
import type { SaveProblem } from '../../shared/notices'
import { LIMITS, type ReadOptions, type Reading, type ReadResult, type Refusal } from '../../shared/reading'
import { carryOver, type Deck } from '../game/deck'
import { entriesOf, openList, packList } from '../lists/packed'
import { packRows } from '../lists/rows'
import { tryToWrite } from '../storage/files'
import type { OnProgress } from './runner'

export type Source = { path: string } | { name: string; text: string }

/** A reading whose long parts are packed, since copying them between threads would stall the game. */
export interface PackedReading extends Omit<Reading, 'entries' | 'skipped' | 'letters'> {
  list: Uint8Array
  skipped: Uint8Array
}

const PASTED = 'pasted.txt'

/** The editor asks for one entry a line, so there "piece of cake" is not three words. A pasted story still is. */
async function readTyped(text: string, options: ReadOptions, onProgress?: OnProgress): Promise<ReadResult> {
  const { readList } = await import('../lists/reader')
  const bytes = Buffer.from(text)
  const result = await readList(bytes, PASTED, options, onProgress)
  if (!result.ok || options.split || result.reading.layout.split !== 'words') return result
  const hasLongLine = text.split('\n').some(({ length }) => length > LIMITS.entryCharacters)
  const isDoubtful = result.reading.doubts.includes('separator') || !text.trim().includes('\n')
  return isDoubtful && !hasLongLine ? readList(bytes, PASTED, { ...options, split: 'lines' }) : result
}

export async function readSource(
  { source, options }: { source: Source; options: ReadOptions },
  onProgress?: OnProgress,
): Promise<PackedReading | { refusal: Refusal }> {
  const { readListFile } = await import('../lists/reader')
  const result = await ('path' in source
    ? readListFile(source.path, options, onProgress)
    : readTyped(source.text, options, onProgress))
  if (!result.ok)
    return { refusal: 'path' in source ? result.refusal : { ...result.refusal, fileName: source.name } }
  const { entries, skipped, letters, ...summary } = result.reading
  return {
    ...summary,
    list: packList({ entries, letters, language: summary.language }),
    skipped: packRows(skipped),
  }
}

/** An edit is saved only if all of it can be played. */
export async function editList({
  list,
  edit,
}: {
  list: Uint8Array
  edit: ListEdit
}): Promise<EditProblem | { list: Uint8Array }> {
  const { readEntries } = await import('../lists/reader')
  const changes = new Map(edit.changes.map(({ index, entry }) => [index, entry]))
  let entries = entriesOf(openList(list)).flatMap((entry, index) =>
    changes.has(index) ? (changes.get(index) ?? []) : entry,
  )
  if (edit.added.trim()) {
    const added = await readTyped(edit.added, { language: edit.language })
    if (!added.ok) return { refusal: { ...added.refusal, fileName: edit.name } }
    if (added.reading.skipped.length > 0) return { skipped: added.reading.skipped.slice(0, PAGE_SIZE) }
    entries = entries.concat(added.reading.entries)
  }
  const result = await readEntries(entries, edit.name, edit.language)
  if (!result.ok) return { refusal: result.refusal }
  const { skipped } = result.reading
  return skipped.length > 0 ? { skipped: skipped.slice(0, PAGE_SIZE) } : { list: packList(result.reading) }
}

export function searchList(query: { list: Uint8Array; search: string; offset: number }): Page<NumberedEntry> {
  const list = openList(query.list)
  const search = query.search.normalize().toLowerCase()
  const page: Page<NumberedEntry> = { rows: [], total: 0 }
  for (let index = 0; index < list.size; index++) {
    const entry = list.entry(index)
    if (![entry.word, entry.clue, entry.category].some((text) => text?.toLowerCase().includes(search)))
      continue
    if (page.total++ >= query.offset && page.rows.length < PAGE_SIZE) page.rows.push({ ...entry, index })
  }
  return page
}

export async function exportList({
  list,
  path,
}: {
  list: Uint8Array
  path: string
}): Promise<SaveProblem | null> {
  const { entriesToCsv } = await import('../lists/csv-writer')
  return tryToWrite(path, Buffer.from(entriesToCsv(entriesOf(openList(list)))))
}

export function carryDeck({
  deck,
  before,
  after,
}: {
  deck: Deck
  before: Uint8Array
  after: Uint8Array
}): Deck {
  return carryOver(deck, openList(before), openList(after))
}
