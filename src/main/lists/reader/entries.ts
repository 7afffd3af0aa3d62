/** Makes the final entries: tidy, distinct and playable. */
import { LIMITS } from '../../../shared/reading'
import type { Alteration, Doubt, Entry, Reading, SkipReason } from '../../../shared/reading'
import { distinctLetters, hasDotlessI } from '../../../core/game/letters'
import { wordsWithoutKeys } from './key-limit'
import { hasHan, hasLetter } from './measure'
import { checkEntryCount, Refused } from './refused'
import { isLongerThan, shortened, tidy } from './tidy'

export interface Candidate extends Entry {
  line: number
  /** Known to match `PLAIN_WORD`, and so to need no tidying. */
  isPlain?: boolean
}

export interface Collection extends Pick<Reading, 'entries' | 'altered' | 'merged' | 'letters' | 'doubts'> {
  /** For each candidate, the entry that it went into, or why there is none. */
  outcomes: (Entry | SkipReason)[]
}

export type Progress = (fraction: number) => void

const PROGRESS_STEP = 1 << 15
/** With more Han words than this for each other one, what is left is a header and a few stray lines. */
const MOST_HAN_FOR_EACH = 4
const CLUE_JOINER = '; '
/** "Ã©" for "é", from a program that took UTF-8 for Windows-1252. Once is a slip, and no fault of the file. */
const GARBLED = /[ÂÃÐÑ][\u0080-\u00bfŸ]|â€/

function faultOf(word: string): SkipReason | undefined {
  if (!word) return 'no-word'
  if (isLongerThan(word, LIMITS.entryCharacters)) return 'too-long'
  if (word.includes('\ufffd')) return 'undecodable'
  if (!hasLetter(word)) return 'no-letter'
  return hasHan(word) ? 'han' : undefined
}

const joined = (text: string): string => (CLUE_JOINER + text + CLUE_JOINER).toLowerCase()
const hasClue = (clues: string, clue: string): boolean => joined(clues).includes(joined(clue))
const sharesMeaning = (clues: string, clue: string): boolean =>
  hasClue(clues.replace(/ ?, ?/g, CLUE_JOINER), clue.replace(/ ?[,;].*/, ''))

export function collect(candidates: Candidate[], language: string, onProgress?: Progress): Collection {
  checkEntryCount(candidates.length)
  const isDotless = hasDotlessI(language)
  const doubts = new Set<Doubt>()
  let outcomes: Collection['outcomes'] = []
  const altered: Reading['altered'] = []
  const byWord = new Map<string, Entry>()
  const entries: Entry[] = []
  let [merged, garbled] = [0, 0]

  const alter = ({ line, word: text }: Candidate, reason: Alteration): number =>
    altered.push({ line, text, reason })
  const checkDecoding = (text: string): void => {
    if (text.includes('\ufffd') || (GARBLED.test(text) && ++garbled > 1)) doubts.add('encoding')
  }
  const bounded = (candidate: Candidate, field: 'clue' | 'category' | 'note'): string => {
    const limit = LIMITS[`${field}Characters`]
    const clean = tidy(candidate[field] ?? '', limit)
    checkDecoding(clean)
    if (!isLongerThan(clean, limit)) return clean
    alter(candidate, `long-${field}`)
    return shortened(clean, limit)
  }

  for (let index = 0; index < candidates.length; index++) {
    if (index % PROGRESS_STEP === 0) onProgress?.(index / candidates.length)
    const candidate = candidates[index] as Candidate
    const isPlain = candidate.isPlain && candidate.word.length <= LIMITS.entryCharacters
    const word = isPlain ? candidate.word : tidy(candidate.word, LIMITS.entryCharacters)
    const fault = isPlain ? undefined : faultOf(word)
    if (!isPlain) checkDecoding(word)
    if (fault) {
      outcomes.push(fault)
      continue
    }
    const lower = (isDotless ? word.replaceAll('I', 'ı').replaceAll('İ', 'i') : word).toLowerCase()
    const key = isPlain ? lower : lower.replaceAll('’', "'")
    const category = candidate.category && bounded(candidate, 'category')
    const note = candidate.note && bounded(candidate, 'note')
    const clue = candidate.clue && bounded(candidate, 'clue')
    let entry = byWord.get(key)
    // "essen", to eat, and "Essen", food, are two words. No key has a line feed.
    const isOther = entry?.clue && clue && entry.word !== word && !sharesMeaning(entry.clue, clue)
    if (isOther) entry = byWord.get(`\n${word}`)
    const isRepeat = entry !== undefined
    if (entry) merged++
    else {
      byWord.set(isOther ? `\n${word}` : key, (entry = { word }))
      entries.push(entry)
    }
    outcomes.push(entry)
    // A word that comes again may bring another meaning.
    const clues =
      clue && entry.clue ? (hasClue(entry.clue, clue) ? '' : entry.clue + CLUE_JOINER + clue) : clue
    if (clues && isLongerThan(clues, LIMITS.clueCharacters)) alter(candidate, 'long-clue')
    else if (clues) entry.clue = clues
    if (category) entry.category ??= category
    if (note) entry.note ??= note
    if (candidate.alternatives?.length) entry.alternatives ??= candidate.alternatives
    if (candidate.level !== undefined) entry.level ??= candidate.level
    if (candidate.picture !== undefined) entry.picture ??= candidate.picture
    if (!isRepeat) continue
    const isLost = (category && category !== entry.category) || (note && note !== entry.note)
    const lacksForm = candidate.alternatives?.some((form) => !entry.alternatives?.includes(form))
    alter(candidate, isLost || lacksForm ? 'conflicts' : 'merged')
  }
  if (altered.some(({ reason }) => reason.startsWith('long-'))) doubts.add('shortened')

  const words = entries.map(({ word }) => word)
  let [playable, letters] = [entries, distinctLetters(words)]
  const keyless = wordsWithoutKeys(words, letters, language)
  if (keyless.size > 0) {
    playable = entries.filter(({ word }) => !keyless.has(word))
    outcomes = outcomes.map((it) => (typeof it === 'object' && keyless.has(it.word) ? 'too-many-keys' : it))
    letters = distinctLetters(playable.map(({ word }) => word))
  }
  if (outcomes.filter((one) => one === 'han').length > playable.length * MOST_HAN_FOR_EACH)
    throw new Refused('han')
  if (playable.length === 0) throw new Refused('no-words')
  return { entries: playable, outcomes, altered, merged, letters, doubts: [...doubts] }
}
