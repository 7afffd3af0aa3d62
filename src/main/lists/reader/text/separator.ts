/** Finds what a file uses between word and clue. It is decided once, for the whole file. */
import { scriptOf } from '../language/scripts'
import { best, commonest, hasLetter, mean, share, wordCount } from '../measure'
import { isSureHeader } from '../table/header'

/** These make cells, which may be quoted. Any other separator cuts a line into word and clue. */
export const DELIMITERS = ['\t', '|', ';', ',']
export const WIDE_SPACE = '  '

export interface Choice {
  separator: string | null
  isSure: boolean
}

const THROUGHOUT = 0.6
const QUOTED = /"[^"]*"/g
const SYMBOL_RUN = /[^\p{L}\p{M}\p{N}\p{C}\s'’‘"“”„«».,;!?¿¡…()[\]&\ufffd।]{1,4}|\.{2,}/u
// After a comma, a hyphen starts an ending: "der Hund, -e".
const SPACED_DASH = /(?<!,)\s[-–—]{1,2}|[-–—]{1,2}(?:\s|$)|[–—]|--/
const FULLY_SPACED_DASH = /\s[-–—]{1,2}(?:\s|$)/
const HALF_SPACED_DASH = /\S-\s|\s-[^\s-]/

export type Cutter = (text: string) => [string, string] | undefined

function cutAt(text: string, pattern: RegExp): [string, string] | undefined {
  const match = pattern.exec(text)
  return match ? [text.slice(0, match.index), text.slice(match.index + match[0].length)] : undefined
}

/** A dash with a space beside it comes before a hyphen, which may be part of the word. */
function dashCutter(texts: readonly string[]): Cutter {
  const hyphensSeparate =
    share(texts, (text) => SPACED_DASH.test(text)) < 0.15 ||
    share(texts, (text) => HALF_SPACED_DASH.test(text)) > 0.1
  return (text) =>
    cutAt(text, FULLY_SPACED_DASH) ??
    cutAt(text, SPACED_DASH) ??
    (hyphensSeparate ? cutAt(text, /(?<=[^\s¨])-/) : undefined)
}

/** A single space separates a word from a number, or from a translation in another script. */
function cutAtSpace(text: string): [string, string] | undefined {
  const script = scriptOf(text)
  const words = text.trim().split(' ', 50)
  const index = words.findIndex(
    (word, place) =>
      place > 0 &&
      (hasLetter(word) ? scriptOf(word) !== script : place === words.length - 1 && /^[\d.,]+$/.test(word)),
  )
  const left = words.slice(0, index).join(' ')
  return index > 0 ? [left, text.trim().slice(left.length)] : undefined
}

/** "cat (a pet)" and "cat (n.) a pet". A year in brackets is part of a title. */
function cutAtBracket(text: string): [string, string] | undefined {
  const [word, rest] = cutAt(text.trimEnd(), /\(/) ?? []
  if (!word || !rest?.includes(')') || !hasLetter(rest)) return undefined
  return [word, rest.indexOf(')') === rest.length - 1 ? rest.slice(0, -1) : `(${rest}`]
}

/** Makes a function that cuts a line at its first separator. */
export function cutterFor(separator: string, texts: readonly string[]): Cutter {
  if (separator === '-') return dashCutter(texts)
  if (separator === WIDE_SPACE) return (text) => cutAt(text.trim(), /\s{2}/)
  if (separator === ' ') return (text) => cutAtSpace(text) ?? cutAt(text.trim(), /\s/)
  if (separator === '(') return cutAtBracket
  return (text) => {
    const index = text.indexOf(separator)
    return index < 0 ? undefined : [text.slice(0, index), text.slice(index + separator.length)]
  }
}

interface Candidate {
  separator: string
  pairs: [string, string][]
  coverage: number
  /** Less than 1 for a mark that is also ordinary punctuation. */
  strength: number
}

function strengthOf(separator: string, pairs: [string, string][], texts: readonly string[]): number {
  const spaced = share(pairs, ([, right]) => right.startsWith(' '))
  if (separator === '\t') return 1.5
  if (separator === ',') return 0.95 - 0.25 * spaced
  if (separator === ';') return 1.02 - 0.1 * spaced
  if (separator === '-') return share(texts, (text) => SPACED_DASH.test(text)) < 0.15 ? 0.68 : 1
  return [WIDE_SPACE, ' ', '(', '/'].includes(separator) ? 0.65 : 1
}

function measure(separator: string, texts: readonly string[]): Candidate {
  const cut = separator === ' ' ? cutAtSpace : cutterFor(separator, texts)
  // Far into a sentence, a mark is punctuation. Between cells it is not, as the clue may come first.
  const isNearStart = ([left, right]: [string, string]): boolean =>
    separator === '\t' ||
    wordCount(left) <= 6 ||
    wordCount(right) <= 3 ||
    (DELIMITERS.includes(separator) && /^\S/.test(right))
  const pairs = texts
    .map(cut)
    .filter((pair) => pair !== undefined)
    .filter(isNearStart)
    // A mark that starts the line has no word before it, though a cell may be empty.
    .filter(([left]) => left !== '' || DELIMITERS.includes(separator))
  return {
    separator,
    pairs,
    coverage: pairs.length / texts.length,
    strength: strengthOf(separator, pairs, texts),
  }
}

/** "Star Wars: A New Hope" is one title. */
function looksLikeTitles({ pairs }: Candidate): boolean {
  const isTitleCase = (text: string): boolean =>
    /^\P{L}*\p{Lu}/u.test(text) &&
    share(text.match(/\p{L}{4,}/gu) ?? [], (word) => /^\p{Ll}/u.test(word)) < 0.3
  return share(pairs, ([left, right]) => (isTitleCase(left) || !hasLetter(left)) && isTitleCase(right)) > 0.5
}

/** "well-known" and "he/she" are whole, unless the other side is plainly something else. */
function joinsParts({ separator, pairs, strength }: Candidate): boolean {
  const isTight =
    separator === '-' ? strength < 1 : separator === '/' && share(pairs, ([left]) => left.endsWith(' ')) < 0.5
  return (
    isTight &&
    share(
      pairs,
      ([left, right]) => /\S\s\S/.test(right) || (hasLetter(right) && scriptOf(left) !== scriptOf(right)),
    ) < 0.3
  )
}

/** In "the 500" the number is a count, and in "Apollo 13" part of the entry. Counts come in bulk or in order. */
function endsInOwnNumbers({ separator, pairs }: Candidate): boolean {
  if (separator !== ' ' || pairs.length >= 20 || pairs.some(([, right]) => hasLetter(right))) return false
  const numbers = pairs.map(([, right]) => Number(right.replace(/[.,]/g, '')))
  const steps = numbers.slice(1).map((number, index) => number - (numbers[index] ?? 0))
  return steps.length < 2 || !(steps.every((step) => step <= 0) || steps.every((step) => step === 1))
}

function judgeCommon(candidate: Candidate, lineCount: number): Choice {
  const { separator, pairs, coverage } = candidate
  if (joinsParts(candidate)) return { separator: null, isSure: lineCount < 3 || coverage < 0.9 }
  if (endsInOwnNumbers(candidate)) return { separator: null, isSure: true }
  if (separator === ' ' && (coverage < 0.8 || new Set(pairs.map(([left]) => left)).size < pairs.length / 2))
    return { separator: null, isSure: true }
  if (separator === '(') return { separator, isSure: coverage >= 0.8 }
  const mayBeTitles =
    [':', '-', ','].includes(separator) &&
    (coverage < 0.85 || lineCount === 1) &&
    looksLikeTitles(candidate) &&
    mean(pairs.map((pair) => wordCount(pair.join(' ')))) > 3
  return { separator: mayBeTitles ? null : separator, isSure: !mayBeTitles || lineCount === 1 }
}

/** Only some lines have a clue. That is believed of a mark that is no punctuation, or amid single words. */
function judgeOccasional(candidates: Candidate[], texts: readonly string[]): Choice {
  const isPunctuation = (separator: string): boolean => [':', '-', ';'].includes(separator)
  const plausible = candidates.filter((candidate) => {
    const { separator, coverage, strength } = candidate
    if (separator === '\t') return coverage > 0
    if (strength < 0.9 || separator === ',' || coverage < (texts.length > 30 ? 0.1 : 0.01)) return false
    return isPunctuation(separator)
      ? coverage >= 0.3 || !looksLikeTitles(candidate)
      : /^(?:[|=→]|[=-]>|::)$/.test(separator)
  })
  const winner = best(plausible, ({ coverage }) => coverage)
  if (!winner) {
    const commas = candidates.find(({ separator }) => separator === ',')
    if (!commas || commas.coverage < 0.25 || looksLikeTitles(commas)) return { separator: null, isSure: true }
    const isAmidWords = mean(texts.map((text) => wordCount(text.split(',')[0] ?? ''))) < 1.6
    return { separator: isAmidWords ? ',' : null, isSure: !isAmidWords }
  }
  const cut = cutterFor(winner.separator, texts)
  const wordsEach = mean(texts.map((text) => wordCount(cut(text)?.[0] ?? text)))
  if (isPunctuation(winner.separator) && looksLikeTitles(winner))
    return { separator: wordsEach < 1.3 ? winner.separator : null, isSure: false }
  if (!isPunctuation(winner.separator) || wordsEach < 1.8)
    return { separator: winner.separator, isSure: true }
  return { separator: winner.coverage >= 0.3 ? winner.separator : null, isSure: winner.coverage < 0.2 }
}

/** `texts` is a sample of the lines and `firstTexts` is where a header would be. */
export function findSeparator(
  texts: readonly string[],
  firstTexts: readonly string[],
  isDelimited: boolean,
): Choice {
  const inHeader = DELIMITERS.find((delimiter) =>
    firstTexts.some((text) => isSureHeader(text.split(delimiter))),
  )
  const unquoted = texts.map((text) => text.replace(QUOTED, 'x'))
  const symbol = commonest(unquoted.flatMap((text) => SYMBOL_RUN.exec(text.slice(1))?.[0] ?? []))
  // Longer marks first, so that "->" and "::" win a tie with their parts.
  const own = symbol === undefined || /^[-–—]+$/.test(symbol) ? [] : [symbol]
  const candidates = [...new Set([...own, ...DELIMITERS, ':', '=', '-', WIDE_SPACE, '(', ' '])].map(
    (separator) => measure(separator, unquoted),
  )
  if (
    inHeader &&
    (isDelimited || candidates.some(({ separator, coverage }) => separator === inHeader && coverage >= 0.3))
  )
    return { separator: inHeader, isSure: true }

  const score = ({ separator, pairs, coverage, strength }: Candidate): number =>
    coverage * (strength + (isDelimited && DELIMITERS.includes(separator) ? 0.4 : 0)) -
    Math.min(0.09, mean(pairs.map(([left]) => left.trim().length)) / 500)
  const isCommon = ({ separator, coverage, pairs }: Candidate): boolean =>
    coverage >=
    (isDelimited && DELIMITERS.includes(separator) && share(pairs, ([, right]) => right.startsWith(' ')) < 0.5
      ? 0.15
      : THROUGHOUT)
  const winner = best(candidates.filter(isCommon), score)
  return winner ? judgeCommon(winner, texts.length) : judgeOccasional(candidates, unquoted)
}
