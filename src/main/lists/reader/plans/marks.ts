/** The marks that may stand between a word and its clue, and how a line is cut at them. */
import { HARDLY_ANY, share } from '../measure'
import { WORD_CLASS } from './notes'

/** How surely a mark separates, when it is in one line of many and when it is in all. */
export const STRENGTHS = {
  certain: { alone: 1.5, throughout: 1.5 },
  rare: { alone: 0.7, throughout: 1 },
  usual: { alone: 0.55, throughout: 0.9 },
  punctuation: { alone: 0.05, throughout: 0.55 },
  joining: { alone: 0, throughout: 0.33 },
}

export interface Mark {
  /** Null for any run of symbols. */
  separator: string | null
  strength: keyof typeof STRENGTHS
  pattern: RegExp
  /** In fewer lines than this, it says nothing. */
  fewest?: number
  /** It may stay in a word that has a clue. */
  isInWords?: boolean
}

const WIDE_SPACE = '  '
export const SYMBOLS = /[^\p{L}\p{M}\p{N}\p{C}\s'’‘"“”„«».,;!?¿¡…()[\]&\ufffd।]{1,8}|(?<! )&(?! )|\.{3,}/u
// After a comma, a hyphen starts an ending: "der Hund, -e".
const SPACED_DASH = /(?<![,(/])\s[-–—]{1,2}(?![->])|(?<![,(/] ?|¨)[-–—]{1,2}(?:\s|$)|(?<!, )[–—]|--(?!>)/
const INNER_DASH = new RegExp(`(?!^)(?:${SPACED_DASH.source})|(?:^|/ )[-–—] \\S`)
const HALF_SPACED_DASH = /\S-\s|[^,]\s-[^\s-]/
const HYPHEN = /^(?!(?:co|re|de|pre|non|well|self|anti)-)[^-]*\p{L}-\p{L}[^-]*$/u
const LAST_NUMBER = /(?<=\S) (?=[\d.,]+\s*$)/
/** "abate v. to lessen", "abate (v) to lessen", "abate /əˈbeɪt/ to lessen". */
const AFTER_GRAMMAR = `(?<=^(?:\\S+ ){1,3}(?:${WORD_CLASS}\\.|\\(${WORD_CLASS}\\.?\\)|/[^/]{2,40}/|\\[[^\\]]{2,40}\\])) (?=\\p{L}(?!\\p{L}{0,3}\\.))`
/** "abate To lessen." */
const SENTENCE = '(?<=^\\p{Ll}{4,30}) (?!I )(?=[\'"]?\\p{Lu}\\S* .*[.!?][\'"]?$)'
/** A letter that is not Latin, nor borrowed by phonetics. */
const OTHER = '[^\\P{L}\\p{sc=Latin}\\p{Lm}θβχ]'
/** Where a translation in another script begins. After a separator, that is no second one. */
const NEW_SCRIPT = [
  `(?=\\s{1,9}${OTHER})(?<=^\\P{L}*\\p{sc=Latin}[\\0-\\u03f5\\u1e00-\\u206f]{0,120})`,
  `(?=\\s{1,9}\\p{sc=Latin})(?<=^${OTHER}\\P{sc=Latin}{0,120})`,
  '(?=\\s{0,9}[(（]?\\p{sc=Han})(?<=^[^\\p{sc=Han}ぁ-ヿ]{1,120})',
].join('|')
const TELLING_SPACE = new RegExp(`(?<![-–—:=|→,;\\s(（])(?:${NEW_SCRIPT})|${AFTER_GRAMMAR}|${SENTENCE}`, 'u')
/** Where a line that lacks the file's separator can still be cut. */
export const SURE_PLACES = [/(?<=\S)(?:\t+| [-–—] |(?<!\d): | ?= ?)(?=\s*\S)/, TELLING_SPACE]
const RARE =
  /(?:\S ?|^)(?:[|=→⇒：]|->|::|(?<!:)([/*#@%+~])\1)|\S [~>*#@_•·]+ \S|\p{L}[#~•@]\p{L}|\S[&^$%]\S[^&^$%]*\S[&^$%]\S|\s\.{3,}\s|\.{4}/u

export const MARKS: Mark[] = [
  { separator: '\t', strength: 'certain', pattern: /\S\s*[\t\n]\s*\S/ },
  { separator: null, strength: 'rare', pattern: RARE },
  { separator: ';', strength: 'rare', pattern: /;\S|；/ },
  { separator: ',', strength: 'rare', pattern: /\D,[^\s-]|\d,[^\s\d]|[，、]/ },
  { separator: ':', strength: 'usual', pattern: /\D:(?! ?\/[^/]*\/$)|^: \S/ },
  { separator: '-', strength: 'usual', pattern: INNER_DASH },
  { separator: ';', strength: 'usual', pattern: /; \S/, isInWords: true },
  { separator: WIDE_SPACE, strength: 'usual', pattern: /\S {3,}\S/ },
  { separator: ' ', strength: 'usual', pattern: TELLING_SPACE },
  { separator: WIDE_SPACE, strength: 'punctuation', pattern: /\S {2}\S/ },
  { separator: ',', strength: 'punctuation', pattern: /, \S/, isInWords: true },
  { separator: '/', strength: 'punctuation', pattern: /^(?!.* \/\S[^/]*\/).*\S ?\/ ?\S/, isInWords: true },
  { separator: '(', strength: 'punctuation', pattern: /\S ?\(\p{L}/u, isInWords: true },
  { separator: ' ', strength: 'punctuation', pattern: LAST_NUMBER, fewest: 2 },
  { separator: '-', strength: 'punctuation', pattern: /^\p{Lu}[^-]+-\p{L}|\p{Ll}-\p{Lu}/u, fewest: 3 },
  { separator: '-', strength: 'joining', pattern: HYPHEN, fewest: 3, isInWords: true },
  { separator: ' ', strength: 'joining', pattern: /^\S+ \S+$/, fewest: 8, isInWords: true },
]

export const IN_WORDS = MARKS.reduce((bits, { isInWords }, index) => bits | (Number(!!isInWords) << index), 0)

/** How surely the surest of some marks separates, judging by the share of texts that have its bit. */
export function strongest(texts: number[], test: (mark: Mark) => boolean): number {
  const strengths = MARKS.map((mark, index) => {
    const count = test(mark) ? texts.reduce((total, bits) => total + ((bits >> index) & 1), 0) : 0
    const [part, { alone, throughout }] = [count / texts.length, STRENGTHS[mark.strength]]
    return count < (mark.fewest ?? 1) ? 0 : part * (alone + (throughout - alone) * part)
  })
  return Math.max(...strengths)
}

/** Where a line may be cut at a separator, the best place first, given a sample of the lines. */
export function placesFor(separator: string, texts: readonly string[]): RegExp[] {
  if (separator === WIDE_SPACE) return [/\s{2,}/]
  if (separator === '(') return [/(?<=\)) (?=\p{L})/u, /\((?=\p{L})/u]
  const isUsual = (place: RegExp): boolean => share(texts, (text) => place.test(text)) > HARDLY_ANY
  // A bare space or hyphen is part of the word, unless this writer has no clearer mark, or is careless with it.
  if (separator === ' ') return [TELLING_SPACE, LAST_NUMBER, ...(isUsual(TELLING_SPACE) ? [] : [/\s/])]
  if (separator !== '-') return [new RegExp(separator.replace(/[^\w\s]/g, '\\$&'))]
  const hyphensCut = !isUsual(SPACED_DASH) || isUsual(HALF_SPACED_DASH)
  return [/(?<!,)\s[-–—]{1,2}(?:\s|$)/, SPACED_DASH, ...(hyphensCut ? [/(?<=[^\s¨])-/] : [])]
}

/** A dash, colon or equals sign within brackets separates nothing. The text keeps its length. */
export const masked = (text: string): string =>
  text.replace(/\([^()]*\)/g, (all) => all.replace(/[-–—:=]/g, "'"))

/** Cuts a line into at most so many parts. A bracket that is cut at takes its partner along. */
export function cutInto(text: string, places: RegExp[], most: number): string[] {
  const [line, seen] = [text.trim(), masked(text.trim())]
  const match = most > 1 && places.find((place) => place.test(seen))?.exec(seen)
  if (!match) return [text]
  const rest = line.slice(match.index + match[0].length).replace(match[0] === '(' ? /\)$/ : /^$/, '')
  return [line.slice(0, match.index), ...cutInto(rest, places, most - 1)]
}
