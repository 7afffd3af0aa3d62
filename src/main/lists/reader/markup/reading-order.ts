/** Puts text that was printed from left to right, as it looks, into the order in which it is read. */

export const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}](?<!\p{N})/u
const TURNED = /[\u0590-\u08ff](?<!\p{N}|\p{P})/gu
const WITHOUT_LEFT_TO_RIGHT = /[\P{L}\p{scx=Arabic}\p{sc=Hebrew}]+/gu
const MIRRORED = '()[]{}<>«»'
/** The shapes that letters take within a word, and their ligatures. */
const PRESENTATION_FORMS = /[\ufb1d-\ufdff\ufe70-\ufefc]+/g
/** The vowel signs of India's scripts that are printed before the consonants that they follow. */
const EARLY_VOWEL = /([िিেৈਿિ])((?:\p{L}\p{M}?[्্੍્])*\p{L}[़়਼]?)/gu

/** Right to left, left to right, a digit, or neutral. */
const kindOf = (text: string): string =>
  RIGHT_TO_LEFT.test(text) ? 'R' : /\p{L}/u.test(text) ? 'L' : /\p{N}/u.test(text) ? 'D' : ' '
const mirrored = (text: string): string =>
  text.length === 1 && MIRRORED.includes(text) ? MIRRORED.charAt(MIRRORED.indexOf(text) ^ 1) : text

/** Changes each stretch of pieces whose kinds match a pattern. */
function within(pieces: string[], pattern: RegExp, change: (stretch: string[]) => string[]): string[] {
  const result = [...pieces]
  for (const { 0: kinds, index } of pieces.map(kindOf).join('').matchAll(pattern))
    for (const [offset, text] of change(pieces.slice(index, index + kinds.length)).entries())
      result[index + offset] = text
  return result
}

const reversed = (pieces: string[]): string[] => pieces.toReversed().map(mirrored)
const fromRight = (pieces: string[]): string[] =>
  reversed(within(pieces, /L(?:[^R]*L)?D*|D+(?: D+)*/g, reversed))

/** Each piece is in reading order within itself. A line with both directions starts where its page does. */
export function inReadingOrder(pieces: string[], isPageRightToLeft: boolean): string {
  const kinds = pieces.map(kindOf)
  const isRightToLeft = kinds.includes('R') && (isPageRightToLeft || !kinds.includes('L'))
  return (isRightToLeft ? fromRight(pieces) : within(pieces, /R(?:[^L]*R)?/g, fromRight))
    .join('')
    .replace(PRESENTATION_FORMS, (forms) => forms.normalize('NFKC').replace(/ (?=\p{M})/gu, ''))
}

/** No word starts with a vowel sign, so one that does shows that all these texts are in printed order. */
export function vowelMender(texts: string[]): (text: string) => string {
  const isPrinted = texts.some((text) => /(?<![\p{L}़়਼\ufffd])[िিেৈਿિ]\p{L}/u.test(text))
  return (text) => (isPrinted ? text.replace(EARLY_VOWEL, '$2$1') : text)
}

/**
 * The library turns text round letter by letter, and so swaps the letters of a ligature such as لا. This mends a
 * page's pieces, in their order, from its glyphs. A glyph said to be ال, which never join, was turned already.
 */
export function ligatureMender(glyphs: string[]): (text: string, isRightToLeft: boolean) => string {
  const letters = glyphs.map((glyph) => glyph.match(TURNED) ?? [])
  const printed = letters.flat().join('')
  const mended = letters.flatMap((some) => (/^[آأإا]ل$/.test(some.join('')) ? some : some.toReversed()))
  let end = 0
  const mend = (stretch: string): string => {
    const own = stretch.match(TURNED)?.reverse().join('') ?? ''
    let at = printed.indexOf(own, end)
    if (at >= 0) end = at += own.length
    return stretch.replace(TURNED, (letter) => mended[--at] ?? letter)
  }
  return (text, isRightToLeft) => (isRightToLeft ? mend(text) : text.replace(WITHOUT_LEFT_TO_RIGHT, mend))
}
