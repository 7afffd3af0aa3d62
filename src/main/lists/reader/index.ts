/**
 * The list reader: bytes -> format -> blocks of rows -> a plan for each -> entries, and an account of the rest.
 * Its functions refuse a file that they cannot read, and reject only for a bug.
 */
import { basename, extname } from 'node:path'
import {
  type Checked,
  type Doubt,
  type Entry,
  type Place,
  type Reading,
  type ReadOptions,
  type ReadResult,
} from '../../../shared/reading'
import { account } from './account'
import { skip, type Block, type Input } from './blocks'
import { collect, type Candidate } from './entries'
import { excerptOf } from './excerpt'
import { loadAffixes, loadFile } from './file'
import { interpret, layoutOf, type Part } from './interpret'
import { detectLanguage, takeTurns, type LanguageEvidence } from './language/detect'
import { open, type Opened } from './open'
import { Refused } from './refused'

/** The corrections, and what the app knows besides. Only the corrections are stored with a list. */
export interface ReadSettings
  extends ReadOptions, Pick<LanguageEvidence, 'interfaceLanguage' | 'knownWords'> {
  /** Reads only the rows that the preview's page needs, so that a correction is as quick in a file of any size. */
  isGlance?: boolean
  place?: Place
}

type Progress = (fraction: number) => void

/** The share of the time that has passed when the file is open, and when its rows are cut. */
const DONE = { opened: 0.2, cut: 0.5 }
const FEWEST_IN_TURNS = 6

async function answer<T>(fileName: string, read: () => T | Promise<T>): Promise<ReadResult<T>> {
  try {
    return { ok: true, reading: await read() }
  } catch (error) {
    if (!(error instanceof Refused)) throw error
    const { reason, line } = error
    return { ok: false, refusal: { fileName, cause: reason, ...(line === undefined ? {} : { line }) } }
  }
}

function readOpened({ decoded, ...source }: Opened, settings: ReadSettings, onProgress?: Progress): Reading {
  onProgress?.(DONE.opened)
  const excerpt = excerptOf(source, settings)
  if (settings.isGlance) source.skipped &&= excerpt.of(source.skipped)
  const { parts, isPlain } = interpret(source, settings, settings.isGlance ? excerpt.of : (rows) => rows)
  const { plan, columns, whole } = parts.find(({ isMain }) => isMain) as Part
  const { language: named, writtenIn } = columns[plan.wordColumn]?.meaning ?? {}
  const found = ([] as Candidate[]).concat(...parts.map((part) => part.found))
  const { language, isEvident } = detectLanguage(found, {
    ...settings,
    declared: whole.languages?.[plan.wordColumn] ?? named,
    hinted: writtenIn === 'en' ? undefined : writtenIn,
  })
  const list = collect(found, language, (fraction) => onProgress?.(DONE.cut + fraction * (1 - DONE.cut)))
  const shown = account(source, parts, list)
  const isHan = columns.some(
    ({ index, script, meaning }) =>
      index < plan.wordColumn && script === 'Han' && /word|label/.test(meaning?.role ?? 'word'),
  )
  const isPaired =
    isPlain && plan.split === 'lines' && found.length >= FEWEST_IN_TURNS && takeTurns(found, settings)
  const doubts: [Doubt, unknown][] = [
    ['layout', !isPlain || isPaired || (shown.skipped.length > 0 && !whole.isExact)],
    ['encoding', decoded?.isGuess || list.doubts.includes('encoding')],
    ['language', !isEvident && !whole.isExact],
    ['han', isHan && settings.wordColumn === undefined],
    ['shortened', list.doubts.includes('shortened')],
  ]
  onProgress?.(1)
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

async function read(
  file: Omit<Input, 'extension'> & { options: ReadSettings },
  onProgress?: Progress,
): Promise<Reading> {
  onProgress?.(0)
  const extension = extname(file.fileName).slice(1).toLowerCase()
  return readOpened(await open({ ...file, extension }, file.options.isGlance), file.options, onProgress)
}

export function readList(
  bytes: Uint8Array,
  fileName: string,
  options: ReadSettings = {},
  onProgress?: Progress,
): Promise<ReadResult> {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength)
  return answer(fileName, () => read({ bytes: buffer, fileName, options }, onProgress))
}

export function readListFile(
  path: string,
  options: ReadSettings = {},
  onProgress?: Progress,
): Promise<ReadResult> {
  const fileName = basename(path)
  return answer(fileName, async () =>
    read({ bytes: await loadFile(path), affixes: await loadAffixes(path), fileName, options }, onProgress),
  )
}

/** Reads rows that are cut already. */
export function readBlock(block: Block, name: string, settings: ReadSettings): Promise<ReadResult> {
  return answer(name, () => readOpened({ format: 'entries', blocks: [block] }, settings))
}

/** Tidies, merges and checks entries that need no reading. The line of a skipped one is its place, from 1. */
export function readEntries(
  entries: Entry[],
  name: string,
  chosen?: string,
  interfaceLanguage?: string,
): Promise<ReadResult<Checked>> {
  return answer(name, () => {
    const candidates = entries
      .map((entry, index) => ({ ...entry, line: index + 1 }))
      .filter(({ word, clue }) => word.trim() || clue?.trim())
    const { language } = detectLanguage(candidates, { language: chosen, interfaceLanguage })
    const { outcomes, ...list } = collect(candidates, language)
    const skipped = candidates.flatMap(({ line, word }, index) => {
      const outcome = outcomes[index]
      return typeof outcome === 'string' ? skip(line, word, outcome) : []
    })
    return { ...list, skipped, language }
  })
}
