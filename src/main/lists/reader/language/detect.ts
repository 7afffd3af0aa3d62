import { baseLanguage, KNOWN_LANGUAGES, ownLetters } from '../../../game/alphabets'
import { best, opening, sampleOf, sum } from '../measure'
import { LETTER_COSTS, lowerCase, wordCost } from './letter-odds'
import { mainScript, scriptOf, usualLanguage, type Script } from './scripts'

export interface LanguageEvidence {
  /** The file names the language of the words. */
  declared?: string | undefined
  /** The language of the header, which may be the teacher's and not that of the words. */
  hinted?: string | undefined
}

/** A head start for the languages that lists are most often in. */
const HEAD_START: Record<string, number> = {
  en: 7,
  de: 4,
  es: 4,
  fr: 4,
  it: 3,
  pt: 2,
  nl: 2,
  ru: 6,
  mk: -3,
  uk: 2,
  ar: 2,
  sv: 1,
  pl: 1,
  tr: 1,
  cs: 1,
  az: -3,
  eo: -3,
  sq: -2,
  ca: -2,
}
const HINT_BONUS = 5
/** With plain a to z, any other guess would add keys, or change what I means, on little evidence. */
const PLAIN_LANGUAGES = ['en', 'de', 'es', 'fr', 'it', 'pt', 'nl']
/** The letter counts are rough, so English keeps a plain list unless another language fits clearly better. */
const PLAIN_ENGLISH_BONUS_PER_LETTER = 0.05

function scriptOfLanguage(language: string): Script | undefined {
  return scriptOf(LETTER_COSTS.get(language)?.anywhere.keys().next().value ?? ownLetters(language))
}

/** Some files say "en" whatever they hold. Serbian is written in two scripts, and one has Croatian's keys. */
function trusted(declared: string, script: Script): string | undefined {
  const language = baseLanguage(declared)
  if (!/^[a-z]{2,3}$/.test(language)) return undefined
  if (language === 'sr' && script === 'Latin') return 'hr'
  return !KNOWN_LANGUAGES.includes(language) || scriptOfLanguage(language) === script ? language : undefined
}

export function detectLanguage(
  words: readonly string[],
  { declared = '', hinted }: LanguageEvidence,
): string {
  const runs = sampleOf(words, 1000).flatMap(
    (word) => lowerCase(opening(word).normalize()).match(/\p{L}+/gu) ?? [],
  )
  const script = mainScript(runs)
  const stated = trusted(declared, script)
  if (stated) return stated

  const sample = sampleOf(runs, 1000).filter((run) => scriptOf(run) === script)
  const letters = sample.join('')
  const isPlain = /^[a-z]*$/.test(letters)
  // Pinyin: its tone marks are accents, not the letters that they would be in Latvian or Czech.
  if (/[ǎǐǒǔǚ]/.test(letters)) return 'zh'
  // The letters that Russian shares with its neighbours tell too little. Bulgarian is full of ъ.
  if (script === 'Cyrillic' && /^[а-щы-яё]*$/.test(letters)) return 'ru'
  const candidates = [...LETTER_COSTS].filter(([language]) =>
    isPlain ? PLAIN_LANGUAGES.includes(language) : scriptOfLanguage(language) === script,
  )
  const likeliest = best(
    candidates,
    ([language, costs]) =>
      (HEAD_START[language] ?? 0) +
      (language === hinted ? HINT_BONUS : 0) +
      (language === 'en' && isPlain ? letters.length * PLAIN_ENGLISH_BONUS_PER_LETTER : 0) -
      sum(sample.map((run) => wordCost(run, costs))),
  )
  return likeliest?.[0] ?? usualLanguage(script)
}
