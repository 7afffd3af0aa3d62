/** Finds the language of a list from its letters and from the built-in words. Detectors are made for sentences. */
import { baseLanguage, KNOWN_LANGUAGES, LANGUAGE_CODE, ownLetters } from '../../../../core/game/alphabets'
import { best, cached, commonest, FEW, HARDLY_ANY, MOSTLY, opening, sampleOf, share, sum } from '../measure'
import { meaningOf } from './column-names'
import { scriptOf } from './scripts'
import { runsOf, spellingCost } from './spelling'

export interface LanguageEvidence {
  /** The user's choice. */
  language?: string | undefined
  /** The file names the language of the words. */
  declared?: string | undefined
  /** The language of the header, which may be the teacher's and not that of the words. */
  hinted?: string | undefined
  fileName?: string
  /** English when absent. */
  interfaceLanguage?: string | undefined
  /** The built-in words of each language, in lower case. */
  knownWords?: () => Map<string, Set<string>>
}

type Words = readonly { word: string }[]
type Detected = { language: string; isEvident: boolean }
/** `spelling` is the cost of a letter, and `cost` that of all the words, less what speaks for the language. */
type Fit = { code: string; spelling: number; cost: number }

const SAMPLED_WORDS = 120
/** The shares of built-in words that bear a language out, that prove it, and that prove English. */
const KNOWN = { some: 0.1, most: 0.7, nearlyAll: 0.85, byChance: 2 }
/** What speaks for a language, in the units of `spellingCost`. English alone has a whole dictionary to miss. */
const GAIN = { known: 4, english: 1, notEnglish: -3, expected: 4 }
const COMMON = ['en', 'es', 'fr', 'de', 'it', 'pt', 'ru']
/** How far a language must be ahead, in all and for each letter, and the most that a letter of its own words costs. */
const PROOF = { lead: 5, leadEach: 0.05, costEach: 3.1 }
/** These have a close relative, as Hindi has Marathi, and need a spelling that it lacks. */
const SIGNS: Record<string, RegExp> = {
  ...{ es: /j|[^qg]ue|ie|^(?!.*(?:ei|ou|(?<!e)x))/, pt: /[ãõçâêôj]|lh|ss/, it: /[oi] |z|g[il]|c[chi]/ },
  ...{ nl: /ij|[zc]|\bde /, hr: /[ćđ]|ije/, fi: /y|nen /, ar: /[ةيكأإى]/, hi: /\u093c|ों / },
  ...{ ru: /^(?!.*[іўјљњ]).*(?:[ыэё]|ь(?!о))/, bg: /ъ(?![еёюя])/, uk: /[іїє]/, nb: /[kg]j|sjon|øy|(.)\1 / },
}
/** The spellings of such a relative. It is offered when several words that are not built in have them. */
const RELATIVES: Record<string, [string, RegExp]> = {
  nl: ['af', /y[fkd]|y[st](?:er)?$|^sk|jie$|(?:a|ei|k)sie$|lik$|[êôû]/],
  nb: ['nn', /(?:leik|heit|nad|skule)$|^(?:kva|kvit|eg|ikkje|ho|dei|noko|mykje|ein|eit|gut|veke|vatn)$|sjuk/],
  es: ['gl', /^x[aeou]|[^e]x[aeo]|eir[ao]|ou|^(?:unha|ollo|orella|auga)$/],
  pt: ['gl', /ñ|ll|ón$|^x[aeu]|^auga$/],
  he: ['yi', /[װ-ײ]|\u05bf|^[א-ת]*א[\u05b7\u05b8][א-ת]*$|^[א-ת]{3,}ע[רןל]$|^גע..|ע.+ע/],
}
/** The tones of pinyin and of Vietnamese, which are in no alphabet. */
const TONES = Object.entries({ zh: /[ǎǐǒǔǚ]/, vi: /[ơưắ-ỹ]/ })
/** The languages of scripts that have none on offer. */
const OTHERS: Record<string, string> = { Han: 'zh', Ethiopic: 'am', Tibetan: 'bo' }
const LATIN_ENDING = /^[a-zāēīōū]*(?:[āēī]re|us|um|ae|is|ō|tās)$/

const evident = (language: string): Detected => ({ language, isEvident: true })
const guessed = (language: string): Detected => ({ language, isEvident: false })

/** Distinct words in lower case. Unlike `toLowerCase` alone, this keeps İ one letter. */
function wordsOf(entries: Words): readonly string[] {
  const texts = sampleOf(entries, SAMPLED_WORDS).map(({ word }) => opening(word))
  const lower = texts.join(' ').normalize().replaceAll('İ', 'i').toLowerCase()
  const words = lower.replace(/n['’]t\b|['’](?:s|ll|re|ve)\b/g, '').match(/[\p{L}\p{M}]+/gu)
  return sampleOf([...new Set(words)], SAMPLED_WORDS)
}

/** Whether every other line is in another language, and so translates the one before. */
export function takeTurns(entries: Words, evidence: LanguageEvidence, areInTwos: boolean): boolean {
  const sides = [0, 1].map((side) => entries.slice(0, SAMPLED_WORDS).filter((_, at) => at % 2 === side))
  const found = sides.map((lines) => detectLanguage(lines, { ...evidence, language: undefined }))
  // By chance, the halves of one list can look like two languages. Their scripts or built-in words must differ too.
  const [even = [], odd = []] = sides.map(wordsOf)
  const tellsApart = (known?: Set<string>): boolean =>
    Math.abs(share(even, (word) => known?.has(word)) - share(odd, (word) => known?.has(word))) > MOSTLY
  const areTwo = found.every(({ isEvident }) => isEvident) && found[0]?.language !== found[1]?.language
  const differ = commonest(even.map(scriptOf)) !== commonest(odd.map(scriptOf))
  const known = found.map(({ language }) => evidence.knownWords?.().get(language))
  return (areTwo || areInTwos) && (differ || known.some(tellsApart))
}

export function detectLanguage(entries: Words, evidence: LanguageEvidence): Detected {
  if (evidence.language) return evident(evidence.language)
  const words = wordsOf(entries)
  const proven = likeliest(words, evidence)
  // The name of the file, as "woorden.txt", proves nothing, but is better than a guess.
  const hinted = evidence.hinted ?? meaningOf(evidence.fileName?.replace(/\.\w+$/, '') ?? '')?.writtenIn
  const found = proven.isEvident ? proven : guessed(likeliest(words, { ...evidence, hinted }).language)
  const [[relative, signs] = [], known] = [RELATIVES[found.language], evidence.knownWords?.()]
  const odd = words.filter((word) => signs?.test(word) && !known?.get(found.language)?.has(word)).length
  const isRelative = relative && !evidence.declared && odd > Math.max(1, words.length * HARDLY_ANY)
  return isRelative ? guessed(relative) : found
}

function likeliest(all: readonly string[], evidence: LanguageEvidence): Detected {
  const { declared = '', hinted, interfaceLanguage: usual = 'en' } = evidence
  const script = commonest(all.map(scriptOf)) ?? 'Latin'
  const words = all.filter((word) => scriptOf(word) === script)
  const text = `${words.join(' ')} `
  const known = evidence.knownWords?.() ?? new Map<string, Set<string>>()
  const knownIn = cached((code: string) => words.filter((word) => known.get(code)?.has(word)))
  const hits = (code: string): number => knownIn(code).length / (words.length || 1)
  const bestKnown = best([usual, ...known.keys()], hits) as string
  const candidates = KNOWN_LANGUAGES.filter((code) => scriptOf(ownLetters(code)) === script)

  // Some files say "en" whatever they hold. Serbian is written in two scripts, and one has Croatian's keys.
  const named = baseLanguage(declared).replace(/^sr$/, script === 'Latin' ? 'hr' : 'sr')
  // The columns may be the other way round than their names, or the language named that of the clues.
  const lacksOwn = known.has(named) ? hits(named) === 0 : Object.values(OTHERS).includes(named)
  const isBelied = lacksOwn && hits(bestKnown) > MOSTLY && words.length > KNOWN.byChance
  if (LANGUAGE_CODE.test(named) && (candidates.includes(named) || !KNOWN_LANGUAGES.includes(named)))
    return isBelied ? guessed(bestKnown) : evident(named)
  const [toned] = TONES.find(([, tones]) => tones.test(text)) ?? []
  if (toned || candidates.length < 2) return evident(toned ?? candidates[0] ?? OTHERS[script] ?? usual)

  // "chat, pain, main" are English words too. One that many languages have, as "zebra", says little.
  const weightOf = (word: string): number =>
    1 / ([...known.values()].filter((its) => its.has(word)).length - 1 || 1)
  const twin = best(candidates, (code) => (code === 'en' ? 0 : hits(code))) as string
  const isShared = hits(twin) >= MOSTLY && knownIn(twin).length > KNOWN.byChance
  const isTwin = isShared && sum(knownIn(twin).map(weightOf)) > words.length * FEW
  const isEnglish = hits('en') >= Math.max(MOSTLY, Math.min(KNOWN.nearlyAll, 1 - 1 / words.length))
  if (isEnglish && bestKnown === 'en') return isTwin ? guessed(twin) : evident('en')
  const isAlone = candidates.every((code) => code === bestKnown || hits(code) < hits(bestKnown))
  if (bestKnown !== 'en' && hits(bestKnown) >= KNOWN.most && (isAlone || bestKnown === usual))
    return evident(bestKnown)
  const latin = words.filter((word) => LATIN_ENDING.test(word))
  if (latin.length > Math.max(1, words.length * FEW) && hits(bestKnown) < MOSTLY) return guessed('la')

  const special = [...new Set(text.replace(/[a-z \p{M}]/gu, ''))]
  const [hasSpecial, runs] = [special.length > 0, runsOf(words)]
  const fitOf = (code: string): Fit => {
    const spelling = spellingCost(runs, code, known.get(code))
    const [hit, miss] = code === 'en' && known.has(code) ? [GAIN.english, GAIN.notEnglish] : [GAIN.known, 0]
    const favour = GAIN.expected * [usual, hinted, ...COMMON].filter((one) => one === code).length
    const gain = favour + words.length * (hits(code) * hit + (1 - hits(code)) * miss)
    return { code, spelling: spelling / runs.length, cost: spelling - gain }
  }
  const fits = candidates.filter((one) => known.has(one) || COMMON.includes(one) || hasSpecial).map(fitOf)
  const [{ code, spelling, cost }, second] = fits.sort((a, b) => a.cost - b.cost) as [Fit, Fit]
  const spellers = candidates.filter((one) => special.every((letter) => ownLetters(one).includes(letter)))
  const [english, margin] = [fitOf('en'), Math.max(PROOF.lead, PROOF.leadEach * runs.length)]
  const isOwn = spelling <= Math.min(PROOF.costEach, english.spelling)
  // Rare words and technical terms are spelt like no language. Fewer need be known where English comes close.
  const needed = isOwn ? KNOWN.most : english.cost < cost + margin ? FEW : MOSTLY
  const mayBeEnglish = bestKnown === 'en' && knownIn('en').length > 1 && (code === 'en' || !isOwn)
  if (mayBeEnglish && hits('en') >= needed) return evident('en')
  // Names and technical terms may be spelt like any language.
  const isMoreEnglish = hits('en') - hits(code) >= FEW && (hits(code) === 0 || hits('en') > KNOWN.most)
  if (bestKnown === 'en' && isMoreEnglish && !hasSpecial && code !== hinted) return guessed('en')
  const isShown =
    (hits(code) >= KNOWN.some && knownIn(code).length > 1) ||
    (code in SIGNS && script !== 'Latin') ||
    (code !== 'en' && isOwn && (COMMON.includes(code) || code in SIGNS || hasSpecial)) ||
    spellers.join() === code
  if (isShown && second.cost >= cost + margin && SIGNS[code]?.test(text) !== false) return evident(code)
  // Names and made-up words are like no language.
  return guessed(isShown || isOwn || hasSpecial || code === hinted ? code : usual)
}
