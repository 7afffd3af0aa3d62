import { PAGE_SIZE, type Filter, type NumberedEntry, type Page } from '../../shared/lists'
import type { SaveProblem } from '../../shared/notices'
import type { Entry, ReadOptions, ReadResult } from '../../shared/reading'
import { searchForm } from '../../shared/search'
import { testFor } from '../../core/game/word-list'
import { knownWords } from '../lists/built-in'
import type { ReadSettings } from '../lists/reader'
import { entriesOf, openList, packList } from '../lists/packed'
import { likeliest, readAgain, type Attempt, type Earlier, type Elsewhere } from '../lists/rereading'
import { packRows } from '../lists/rows'
import { blobName } from '../storage/blobs'
import { tryToWrite } from '../storage/files'
import type { OnProgress } from './progress'

export type Source = { path: string } | { name: string; text: string }

/** The reader's settings as they cross to the worker, with the folder that the built-in words are in. */
type Settings = Omit<ReadSettings, 'knownWords'> & { resources: string }

async function readWith(
  source: Source,
  { resources, ...given }: Settings,
  onProgress?: OnProgress,
): Promise<ReadResult> {
  const settings = { ...given, knownWords: () => knownWords(resources) }
  if ('path' in source)
    return (await import('../lists/reader')).readListFile(source.path, settings, onProgress)
  const result = await (await import('../lists/typed')).readTyped(source.text, settings, onProgress)
  return result.ok ? result : { ok: false, refusal: { ...result.refusal, fileName: source.name } }
}

/** How a source was read before, or else the readings of other files that it may be. */
export type Past = { earlier?: Earlier; others?: Elsewhere[] }

export async function readSource(
  job: { source: Source; options: ReadOptions; settings: Settings } & Past,
  onProgress?: OnProgress,
): Promise<Attempt> {
  const { source, settings, earlier, others = [] } = job
  const read = async (options: ReadOptions, isGlance = settings.isGlance): Promise<Attempt> => {
    const result = await readWith(
      source,
      { ...options, ...settings, isGlance },
      isGlance ? undefined : onProgress,
    )
    if (!result.ok) return { refusal: result.refusal }
    const { entries, skipped, unused, letters } = result.reading
    const { merged, format, encoding, language, doubts, layout, parts, page } = result.reading
    const list = packList({ entries, letters, language })
    return {
      ...{ merged, format, encoding, language, doubts, layout, parts, page },
      list,
      file: await blobName(list),
      unused: packRows([...skipped, ...unused]),
      counts: {
        words: entries.length,
        clues: entries.filter(({ clue }) => clue).length,
        categories: openList(list).categories.length,
        lines: skipped.length,
        rests: unused.length,
      },
      options,
      hasMoved: false,
    }
  }
  if (earlier) return readAgain(read, earlier, job.options)
  const fresh = await read(job.options)
  const former = 'file' in fresh && (await likeliest((options) => read(options, true), others))
  return former ? readAgain(read, former, job.options) : fresh
}

/** Packs those that can be played. Null when none can. */
export async function packEntries(job: {
  entries: Entry[]
  language?: string
  interfaceLanguage?: string
}): Promise<Uint8Array | null> {
  const { readEntries } = await import('../lists/reader')
  const result = await readEntries(job.entries, '', job.language, job.interfaceLanguage)
  return result.ok ? packList(result.reading) : null
}

export async function reverseList(job: { list: Uint8Array; language: string }): Promise<Uint8Array | null> {
  const { reversed } = await import('../lists/reversal')
  return packEntries({ entries: reversed(entriesOf(openList(job.list))), language: job.language })
}

/** Null unless this is a sample of a list of pairs: one where at least half can be reversed. */
export async function languageOfClues(job: {
  sample: Entry[]
  wordLanguage: string
  interfaceLanguage: string
  resources: string
}): Promise<string | null> {
  const { areDefinitions, reversed } = await import('../lists/reversal')
  const entries = reversed(job.sample)
  if (entries.length * 2 < job.sample.length) return null
  const { detectLanguage } = await import('../lists/reader/language/detect')
  const { language } = detectLanguage(entries, { ...job, knownWords: () => knownWords(job.resources) })
  if (language === job.wordLanguage && areDefinitions(entries)) return null
  const packed = await packEntries({ entries, language })
  return packed && openList(packed).language
}

export function searchList(query: { list: Uint8Array; search: string; offset: number }): Page<NumberedEntry> {
  const list = openList(query.list)
  const search = searchForm(query.search)
  const page: Page<NumberedEntry> = { rows: [], total: 0 }
  for (let index = 0; index < list.size; index++) {
    const entry = list.entry(index)
    const texts = [entry.word, entry.clue, entry.category, entry.note, ...(entry.alternatives ?? [])]
    if (search && !searchForm(texts.join('\n')).includes(search)) continue
    if (page.total++ >= query.offset && page.rows.length < PAGE_SIZE) page.rows.push({ ...entry, index })
  }
  return page
}

export async function exportList(job: {
  list: Uint8Array
  filter: Filter
  path: string
}): Promise<SaveProblem | null> {
  const { entriesToCsv } = await import('../lists/csv-writer')
  const words = openList(job.list)
  const test = testFor(words, job.filter)
  const entries = entriesOf(words).filter((_, index) => test(index))
  return tryToWrite(job.path, Buffer.from(entriesToCsv(entries, words.language)))
}
