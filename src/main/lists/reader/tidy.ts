/** Cleans text without changing its spelling. */
import { stripVTControlCharacters } from 'node:util'

/** Nearly every word is only this, and needs no further look. */
export const PLAIN_WORD = /^[a-zA-Z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u024f\u0400-\u045f]+$/

/** The code units that one character and its accents may take before they are composed. */
const MOST_UNITS_EACH = 8
const PLAIN_TEXT = /^[ -~\u00c0-\u024f]*$/
// Joiners stay: they are part of Persian and Indic spelling.
const INVISIBLE = /[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g
const SPACES = /[\s\p{Cc}]+/gu
/** "ﬁ" and its like, from text that was copied out of a PDF. */
const LIGATURE = /[\ufb00-\ufb06]/g

/** Composed, on one line, with single spaces. Only so much is kept as shows that it is over `limit`. */
export function tidy(text: string, limit: number): string {
  if (PLAIN_TEXT.test(text) && !text.includes('  ')) return text.trim()
  // Cut before normalising, which is slow on long runs of accents.
  return stripVTControlCharacters(text)
    .replace(INVISIBLE, '')
    .replace(SPACES, ' ')
    .trim()
    .slice(0, limit * MOST_UNITS_EACH)
    .toWellFormed()
    .replace(LIGATURE, (ligature) => ligature.normalize('NFKC'))
    .normalize()
}

export function isLongerThan(text: string, limit: number): boolean {
  return text.length > limit && (text.length > limit * 2 || [...text].length > limit)
}

export function shortened(text: string, limit: number): string {
  const kept = [...text.slice(0, limit * 2)].slice(0, limit - 1)
  return `${kept.join('').trimEnd()}…`
}
