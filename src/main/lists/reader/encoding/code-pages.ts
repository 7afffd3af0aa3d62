/** Tells the old code pages apart: the right one gives words that look like words of some language. */
import { LETTER_COSTS, lowerCase, wordCost, type LetterCosts } from '../language/letter-odds'
import { scriptOf } from '../language/scripts'
import { sampleOf, sum } from '../measure'
import { asBuffer } from '../signatures'

interface CodePage {
  encoding: string
  languages: string[]
  /** A handicap for the code pages that are seldom met. */
  rarity: number
}

const WESTERN = 'en de es fr it pt nl ca sv da nb fi is et sq'
const CENTRAL = 'pl cs sk sl hr hu ro de'
const CYRILLIC = 'ru uk bg sr mk be'
const CODE_PAGES: CodePage[] = (
  [
    ['windows-1252', WESTERN, 0],
    ['windows-1250', CENTRAL, 4],
    ['windows-1251', CYRILLIC, 1],
    ['windows-1253', 'el', 4],
    ['windows-1254', 'tr', 3],
    ['windows-1255', 'he', 4],
    ['windows-1256', 'ar fa', 4],
    ['windows-1257', 'lt lv et', 7],
    ['windows-1258', 'vi', 9],
    ['windows-874', 'th', 9],
    ['iso-8859-2', CENTRAL, 7],
    ['iso-8859-15', 'fr', 7],
    ['macintosh', WESTERN, 7],
    ['cp850', WESTERN, 8],
    ['cp866', 'ru', 8],
    ['koi8-u', 'ru uk', 8],
    ['euc-kr', '', 3],
    ['shift_jis', '', 6],
    ['gbk', '', 6],
    ['big5', '', 7],
  ] as const
).map(([encoding, languages, rarity]) => ({ encoding, languages: languages.split(' '), rarity }))

const SCANNED_BYTES = 1 << 20
const SAMPLED_WORDS = 200
/** A win by less than this over a different reading is a guess. */
const CLEAR_MARGIN = 3
const COST = { punctuation: 5, symbol: 11, invalid: 25, oddShape: 9, syllable: 6, han: 8, rareSyllable: 16 }

const PUNCTUATION = /[\u00a0‘’‚“”„…–—«»¿¡€°•·´、。，：；！？（）\u3000،؟]/
const CASE_FLIP = /\p{Ll}\p{Lu}|\p{Lu}{2}\p{Ll}/gu
const SYMBOL_IN_WORD = /\p{L}[^\p{L}\p{M}\p{ASCII}’´·\u00a0\u3000-\u30ff\uff00-\uff1f]+(?=\p{L})/gu
const MARK_ON_OWN_SCRIPT = /(?<![a-z])\p{M}/gu
const EAST_ASIAN = /^[\p{Script=Hangul}\p{Script=Han}\u3041-\u30ff]+$/u

type Iconv = typeof import('iconv-lite')

function eastAsianCost(character: string, iconv: Iconv): number {
  if (/[\u3041-\u30ff]/.test(character)) return COST.syllable
  // The standard's first tables hold the everyday syllables and characters; misread bytes fall all over.
  const [lead = 0, trail = 0] = iconv.encode(character, /[가-힣]/.test(character) ? 'euc-kr' : 'gbk')
  const isEveryday = lead >= 0xb0 && lead <= 0xd7 && trail >= 0xa1
  if (/[가-힣]/.test(character)) return isEveryday ? COST.syllable : COST.rareSyllable
  return isEveryday ? COST.han : COST.han + 4
}

function readingCost(text: string, { encoding, languages }: CodePage, iconv: Iconv): number {
  const runs =
    lowerCase(text)
      .replace(MARK_ON_OWN_SCRIPT, '')
      .match(/[\p{Lu}\p{Ll}\p{Lo}\p{M}ー]+/gu) ?? []
  const symbols = text.match(/[^\p{Lu}\p{Ll}\p{Lo}\p{ASCII}ー]/gu) ?? []
  const symbolCost = (symbol: string): number => {
    if (/[\ufffd\p{C}]/u.test(symbol)) return COST.invalid
    return PUNCTUATION.test(symbol) || /\p{M}/u.test(symbol) ? COST.punctuation : COST.symbol
  }
  const isMixed = (run: string): boolean =>
    /[a-z]/.test(run) && scriptOf(run.replace(/[a-z]/g, '') || 'a') !== 'Latin'
  const oddShapes =
    (text.match(CASE_FLIP)?.length ?? 0) +
    (text.match(SYMBOL_IN_WORD)?.length ?? 0) +
    runs.filter(isMixed).length

  const english = LETTER_COSTS.get('en') as LetterCosts
  const runCost = (run: string, costs: LetterCosts): number => {
    if (!EAST_ASIAN.test(run)) return wordCost(run, /^[a-z]+$/.test(run) ? english : costs)
    // Korean lists have few Han characters, but Chinese read as Korean has many.
    const isStray = (character: string): boolean => encoding === 'euc-kr' && scriptOf(character) === 'Han'
    return sum(
      [...run].map((character) => (isStray(character) ? COST.rareSyllable : eastAsianCost(character, iconv))),
    )
  }
  const byLanguage = languages.map((language) =>
    runs.map((run) => runCost(run, LETTER_COSTS.get(language) ?? english)),
  )
  // A vocabulary list may hold two languages, so a word may leave the main one at a price.
  const cheapest = runs.map(
    (_, index) => Math.min(...byLanguage.map((costs) => costs[index] ?? 0)) + COST.punctuation,
  )
  const letterCost = Math.min(
    ...byLanguage.map((costs) => sum(costs.map((cost, index) => Math.min(cost, cheapest[index] ?? 0)))),
  )
  return letterCost + sum(symbols.map(symbolCost)) + oddShapes * COST.oddShape
}

/** The distinct words that have a byte outside ASCII: only they differ between code pages. */
function tellingWords(bytes: Uint8Array): Buffer {
  const start = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - 40)
  const text = asBuffer(bytes).toString('latin1', start, start + SCANNED_BYTES)
  const words = (text.match(/[@-\xff]{1,60}/g) ?? []).filter((word) => /[\x80-\xff]/.test(word))
  return Buffer.from(sampleOf([...new Set(words)], SAMPLED_WORDS).join(' '), 'latin1')
}

export function guessCodePage(bytes: Uint8Array, iconv: Iconv): { encoding: string; isSure: boolean } {
  const sample = tellingWords(bytes)
  const [winner, ...others] = CODE_PAGES.map((page) => {
    const text = iconv.decode(sample, page.encoding).normalize()
    return { encoding: page.encoding, text, cost: page.rarity + readingCost(text, page, iconv) }
  }).sort((a, b) => a.cost - b.cost)
  if (!winner) return { encoding: 'windows-1252', isSure: false }
  const isRival = ({ text, cost }: typeof winner): boolean =>
    text !== winner.text && cost - winner.cost < CLEAR_MARGIN
  return { encoding: winner.encoding, isSure: !others.some(isRival) }
}
