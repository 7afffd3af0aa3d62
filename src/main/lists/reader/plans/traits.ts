/** What a piece of text looks like, and a column of them. */
import { LIMITS } from '../../../../shared/reading'
import { meaningOf } from '../language/column-names'
import { scriptOf } from '../language/scripts'
import { clamp, commonest, hasHan, hasLetter, mean, opening, share, wordCount } from '../measure'
import { MARKS, masked } from './marks'
import { isGrammar } from './notes'

const ID =
  /^(?:https?:|www\.)|\.(?:mp3|wav|ogg|png|jpe?g|gif|svg|webp)\b|^[^\s-]*(?:\d[^\s-]*\d|\d\p{L}|\p{L}_\p{L})\S*$/u
const PHONETIC =
  /^(?:[/[][^/[\]\u0400-\u1cff\u2e80-\uffff]*[/\]][ ,;]*)+$|^\S*(?: \S+){0,2}[ˈˌːəɪʊʌɒɜɑʃʒɡɐʁʎɲɔɛ]\S*(?: \S+){0,2}$/
const CODE = new RegExp(`${ID.source}|${PHONETIC.source}`, 'u')
const PICTURE = /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u
const SENTENCE_END = /(?:\p{L}{2}[.।]|[!?؟。])["'”’»)]?$/u
const INNER_SENTENCE_END = /\p{L}{3}[.!?…।؟]["'”’»)]?\s+\S/u
const SENTENCE_WORDS = { fewest: 3, flowing: 7 }

/** A number, id, address or phonetic spelling: neither a word nor a meaning. */
export const isCode = (text: string): boolean =>
  hasLetter(text) ? text.length <= LIMITS.entryCharacters && CODE.test(text.trim()) : !PICTURE.test(text)

export interface Traits extends Record<'isCapital' | 'isTitle' | 'isSentence' | 'isUnplayable', boolean> {
  words: number
  script: string | undefined
  /** A code, or grammar. */
  isMeaningless: boolean
  /** Part of a paragraph: too long for an entry, or with sentences that begin or end within it. */
  isFlowing: boolean
  /** A bit for each of the `MARKS` in it. */
  marks: number
}

export function traitsOf(whole: string): Traits {
  const text = opening(whole).trim()
  const words = wordCount(text.split('\n', 1).join())
  const isCapital = /^\P{L}*\p{Lu}/u.test(text)
  const isLong = text.length > LIMITS.entryCharacters
  const unquoted = masked(text).replace(/"[^"]*"/g, 'x')
  const runsOn = INNER_SENTENCE_END.test(text) || (!isCapital && /[.,]/.test(text))
  return {
    words,
    script: scriptOf(text),
    isCapital,
    isMeaningless: isCode(text) || isGrammar(text),
    isUnplayable: isLong || isCode(text) || !hasLetter(text) || hasHan(text),
    isTitle: isCapital && /\p{Ll}|^.$/u.test(text) && !/(?:^|\s)\p{Ll}{5}|\s\p{Ll}\S*$/u.test(text),
    isSentence: words >= SENTENCE_WORDS.fewest && SENTENCE_END.test(text),
    isFlowing: isLong || (words >= SENTENCE_WORDS.flowing && runsOn),
    marks: MARKS.reduce((bits, { pattern }, index) => bits | (Number(pattern.test(unquoted)) << index), 0),
  }
}

type Shares = 'fill' | 'capitals' | 'sentences' | 'meaningless' | 'unplayable' | 'repeats'
/** What the filled cells of a column are like, mostly as shares, and what its name says. */
export type Column = Record<Shares | 'index' | 'words', number> & Pick<Traits, 'script'> & Name
type Name = { role: string; isExact?: boolean }

export const repeatsOf = (texts: string[]): number => texts.length && 1 - new Set(texts).size / texts.length

export function columnOf(rows: string[][], index: number, name: string, traits: typeof traitsOf): Column {
  const filled = rows.flatMap((cells) => cells[index]?.trim() || [])
  const all = filled.map((cell) => traits(cell))
  const { role = '', isExact, language } = meaningOf(name) ?? {}
  return {
    index,
    role: role === 'label' && language ? 'language' : role,
    isExact,
    fill: filled.length / (rows.length || 1),
    words: mean(all.map(({ words }) => words)),
    script: commonest(all.map(({ script }) => script)),
    capitals: share(all, ({ isCapital }) => isCapital),
    sentences: share(all, ({ isSentence }) => isSentence),
    meaningless: share(all, ({ isMeaningless }) => isMeaningless),
    unplayable: share(all, ({ isUnplayable }) => isUnplayable),
    repeats: repeatsOf(filled),
  }
}

/** From 0 for columns that hold the same kind of thing, to 1 for those that plainly do not. */
export function unlikeness(a: Column, b: Column): number {
  const length = Math.abs(a.words - b.words) / Math.min(a.words, b.words) || 0
  const looks = (['capitals', 'meaningless', 'repeats'] as const).map((look) => Math.abs(a[look] - b[look]))
  return clamp(Math.max(Number(a.script !== b.script), length, ...looks))
}
