import { commonest } from '../measure'

/** Scripts, each with the language to assume when the letters tell no more. */
const SCRIPT_LANGUAGES = {
  Latin: 'en',
  Cyrillic: 'ru',
  Greek: 'el',
  Hebrew: 'he',
  Arabic: 'ar',
  Hangul: 'ko',
  Hiragana: 'ja',
  Katakana: 'ja',
  Han: 'zh',
  Devanagari: 'hi',
  Bengali: 'bn',
  Gurmukhi: 'pa',
  Gujarati: 'gu',
  Oriya: 'or',
  Tamil: 'ta',
  Telugu: 'te',
  Kannada: 'kn',
  Malayalam: 'ml',
  Sinhala: 'si',
  Thai: 'th',
  Lao: 'lo',
  Khmer: 'km',
  Myanmar: 'my',
  Armenian: 'hy',
  Georgian: 'ka',
  Ethiopic: 'am',
  Tibetan: 'bo',
}

export type Script = keyof typeof SCRIPT_LANGUAGES

const PATTERNS = (Object.keys(SCRIPT_LANGUAGES) as Script[]).map(
  (script) => [script, new RegExp(`\\p{Script=${script}}`, 'u')] as const,
)

/** The script of the first letter. */
export function scriptOf(text: string): Script | undefined {
  const letter = /\p{L}/u.exec(text)?.[0]
  return letter === undefined ? undefined : PATTERNS.find(([, pattern]) => pattern.test(letter))?.[0]
}

export function mainScript(words: readonly string[]): Script {
  return commonest(words.map(scriptOf)) ?? 'Latin'
}

export function usualLanguage(script: Script): string {
  return SCRIPT_LANGUAGES[script]
}
