/** Text that is a run of words and not a list of lines: a story, or words with spaces between them. */
import { LIMITS } from '../../../../shared/reading'
import { hasLetter, mean, opening, sampleOf, share, sum, wordCount } from '../measure'
import { checkEntryCount } from '../refused'
import type { Row } from '../source'
import type { Line } from './lines'
import { unquoted } from './markers'

const SENTENCE_END = /\p{L}{2}[.!?…।؟]["'”’»)]?(?:\s|$)/gu
const INNER_SENTENCE_END = /\p{L}{2}[.!?…।؟]["'”’»)]?\s+\S/u
const FINISHED = /[.!?…।؟]["'”’»)]?\s*$/
const WORD =
  /[\p{L}\p{M}\p{N}\p{Join_Control}\ufffd\u00ad]{1,500}(?:['’·-][\p{L}\p{M}\p{N}\ufffd]{1,500}){0,20}/gu

export function isProse(texts: readonly string[]): boolean {
  const words = sum(texts.map(wordCount))
  const sentences = sum(texts.map((text) => text.match(SENTENCE_END)?.length ?? 0))
  if (sentences < 2 ? sentences === 0 || words < 20 : sentences < words / 80) return false
  const long = texts.filter(({ length }) => length > LIMITS.entryCharacters)
  const isInParagraphs = sum(long.map(wordCount)) > words * 0.4
  const hasSentencesInLines = share(texts, (text) => INNER_SENTENCE_END.test(text)) >= 0.3
  // Sentences that run over the ends of lines. A list of sayings has one whole on each.
  const isWrapped =
    share(texts, (text) => !FINISHED.test(text)) >= 0.4 &&
    share(texts, (text) => INNER_SENTENCE_END.test(text)) >= 0.1
  return isInParagraphs || (words / texts.length >= 7 && (isWrapped || hasSentencesInLines))
}

/** Phrases share their little words; a list of words does not repeat itself. */
export function hasSpacedWords(texts: readonly string[]): 'yes' | 'maybe' | 'no' {
  const perLine = mean(texts.map(wordCount))
  const words = texts.flatMap((text) => text.split(/\s+/)).filter(Boolean)
  if (share(texts, ({ length }) => length > LIMITS.entryCharacters) > 0.5) return 'yes'
  if (perLine < 3 || share(words, (word) => /[,.!?:;]$/.test(word)) > 0.05) return 'no'
  if (new Set(words.map((word) => word.toLowerCase())).size < words.length * 0.9) return 'no'
  const isCapitalised = texts.every((text) => /^\P{L}*\p{Lu}/u.test(text) && /\p{Ll}/u.test(text))
  // A number or a clipped word ('n') is no entry of its own.
  if (texts.length === 1 && perLine < 8 && words.some((word) => /^['‘’]\p{L}['’]?$|^\P{L}+$/u.test(word)))
    return 'no'
  if (texts.length === 1) return perLine < 5 && isCapitalised ? 'maybe' : 'yes'
  if (isCapitalised || share(words, ({ length }) => length <= 2) > 0.1) return perLine >= 8 ? 'maybe' : 'no'
  return perLine >= 5 ? 'yes' : 'maybe'
}

/** Each distinct word once. A capital that only starts a sentence gives way to the word in lower case. */
function proseRows(lines: readonly Line[]): Row[] {
  const rows = new Map<string, Row>()
  for (const { line, text, category } of lines) {
    // A line without a word is kept, so that it is reported.
    if (!hasLetter(text)) rows.set(` ${line}`, { line, cells: [text] })
    for (const [word] of text.matchAll(WORD)) {
      const key = word.toLowerCase()
      const known = rows.get(key)
      if (known && word === key) known.cells[0] = word
      else if (!known && hasLetter(word))
        checkEntryCount(rows.set(key, { line, cells: [word], category }).size)
    }
  }
  return [...rows.values()]
}

export function wordRows(lines: readonly Line[]): Row[] {
  if (isProse(sampleOf(lines).map(({ text }) => opening(text)))) return proseRows(lines)
  const spacedWord = /[^\s,;]+/g
  let count = 0
  for (const { text } of lines) while (spacedWord.test(text)) checkEntryCount(++count)
  return lines.flatMap(({ line, text, category }) =>
    (text.match(spacedWord) ?? [text]).map((word) => ({ line, cells: [unquoted(word)], category })),
  )
}
