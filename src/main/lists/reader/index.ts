/**
 * The list reader: bytes -> format -> blocks of rows -> a plan for each -> entries, and an account of the rest.
 * Its functions refuse a file that they cannot read, and reject only for a bug.
 */
import { basename, extname } from 'node:path'
import type { Checked, Doubt, Entry, Place, Reading, ReadOptions, ReadResult } from '../../../shared/reading'
import { account } from './account'
import { skip, type Block, type Input } from './blocks'
import { collect, type Candidate, type Progress } from './entries'
import { excerptOf } from './excerpt'
import { loadAffixes, loadFile } from './file'
import { interpret, layoutOf, type Part } from './interpret'
import { meaningOf } from './language/column-names'
import { detectLanguage, type LanguageEvidence } from './language/detect'
import { open, type Opened } from './open'
import { Refused } from './refused'

/** The corrections, and what the app knows besides. Only the corrections are stored with a list. */
export interface ReadSettings
  extends ReadOptions, Pick<LanguageEvidence, 'interfaceLanguage' | 'knownWords'> {
  /** Reads only the rows that the preview's page needs, so that a correction is as quick in a file of any size. */
  isGlance?: boolean
  place?: Place
}

type Loaded = Promise<Pick<Input, 'bytes' | 'affixes'>>
type Named = Opened & { fileName: string }
type Read = Promise<ReadResult>

/** The share of the time that has passed when the file is open, and when its rows are cut. */
const DONE = { opened: 0.2, cut: 0.5 }

async function answer<T>(fileName: string, read: () => T | Promise<T>): Promise<ReadResult<T>> {
  try {
    return { ok: true, reading: await read() }
  } catch (error) {
    if (!(error instanceof Refused)) throw error
    return { ok: false, refusal: { fileName, cause: error.reason, ...(error.line && { line: error.line }) } }
  }
}

function readOpened(opened: Named, settings: ReadSettings, progress?: Progress): Reading {
  progress?.(DONE.opened)
  const { decoded, fileName, ...source } = opened
  const excerpt = excerptOf(source, settings)
  const rowsToRead = settings.isGlance ? excerpt.of : <T>(rows: T[]): T[] => rows
  source.skipped &&= rowsToRead(source.skipped)
  const { parts, isPlain } = interpret(source, { ...settings, format: source.format, fileName }, rowsToRead)
  const { plan, columns, whole, names } = parts.find(({ isMain }) => isMain) as Part
  const meaning = meaningOf(names[plan.wordColumn] ?? '')
  const found = ([] as Candidate[]).concat(...parts.map((part) => part.found))
  const { language, isEvident } = detectLanguage(found, {
    ...settings,
    fileName,
    declared: whole.languages?.[plan.wordColumn] ?? meaning?.language,
    hinted: meaning?.writtenIn,
  })
  const list = collect(found, language, (fraction) => progress?.(DONE.cut + fraction * (1 - DONE.cut)))
  const shown = account(source, parts, list)
  const passed = columns.slice(0, plan.wordColumn).filter(({ role }) => /^$|word|label|language/.test(role))
  const doubts: [Doubt, unknown][] = [
    ['layout', !whole.isExact && (!isPlain || shown.skipped.length > 0)],
    ['encoding', decoded?.isGuess || list.doubts.includes('encoding')],
    ['language', !isEvident && !whole.isExact],
    ['han', passed.some(({ script }) => script === 'Han') && settings.wordColumn === undefined],
    ['shortened', list.doubts.includes('shortened')],
  ]
  progress?.(1)
  return {
    ...{ entries: list.entries, altered: list.altered, merged: list.merged, letters: list.letters },
    ...shown,
    format: ['text', 'csv'].includes(source.format) && plan.separator === '\t' ? 'tsv' : source.format,
    encoding: decoded?.encoding ?? 'utf-8',
    language,
    doubts: doubts.flatMap(([doubt, isSo]) => (isSo ? doubt : [])),
    layout: { ...layoutOf(parts, source.sheets ?? []), encodingApplies: decoded !== undefined },
    page: excerpt.pageOf(shown),
  }
}

function read(fileName: string, load: () => Loaded, options: ReadSettings = {}, progress?: Progress): Read {
  return answer(fileName, async () => {
    progress?.(0)
    const extension = extname(fileName).slice(1).toLowerCase()
    const opened = await open({ ...(await load()), fileName, extension, options }, options.isGlance)
    return readOpened({ ...opened, fileName }, options, progress)
  })
}

export function readList(bytes: Uint8Array, name: string, options?: ReadSettings, progress?: Progress): Read {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength)
  return read(name, () => Promise.resolve({ bytes: buffer }), options, progress)
}

export function readListFile(path: string, options?: ReadSettings, progress?: Progress): Read {
  const load = async (): Loaded => ({ bytes: await loadFile(path), affixes: await loadAffixes(path) })
  return read(basename(path), load, options, progress)
}

/** Reads rows that are cut already. */
export function readBlock(block: Block, name: string, settings: ReadSettings): Read {
  return answer(name, () => readOpened({ format: 'entries', blocks: [block], fileName: name }, settings))
}

/** Tidies, merges and checks entries that need no reading. The line of a skipped one is its place, from 1. */
export function readEntries(
  entries: Entry[],
  name: string,
  chosen?: string,
  interfaceLanguage?: string,
): Promise<ReadResult<Checked>> {
  return answer(name, () => {
    const numbered = entries.map((entry, index) => ({ ...entry, line: index + 1 }))
    const candidates = numbered.filter(({ word, clue }) => word.trim() || clue?.trim())
    const { language } = detectLanguage(candidates, { language: chosen, interfaceLanguage })
    const { outcomes, ...list } = collect(candidates, language)
    const skipped = candidates.flatMap(({ line, word }, index) => {
      const outcome = outcomes[index]
      return typeof outcome === 'string' ? skip(line, word, outcome) : []
    })
    return { ...list, skipped, language }
  })
}
