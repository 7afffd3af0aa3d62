import { KNOWN_LANGUAGES } from '../../../../core/game/alphabets'

/** Codes that people write above a column. The others (it, no, is, he) are words too often. */
const CODES = 'en de es fr pt nl pl sv ru tr eng deu ger fra fre ita rus ukr jpn'.split(' ')
const ALIASES = { hangul: 'ko', hangeul: 'ko', farsi: 'fa', mandarin: 'zh', cn: 'zh', jp: 'ja', cz: 'cs' }
const NAMING_LANGUAGES = [...CODES, 'it']

/** A name without case, accents or punctuation, for looking it up. */
export function plainName(text: string): string {
  const bare = text.normalize('NFD').replace(/[\u0300-\u036f]/g, '')
  return (bare.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join(' ')
}

let byName: Map<string, string> | undefined

function collectNames(): Map<string, string> {
  const languages = [...KNOWN_LANGUAGES, 'zh']
  const names = new Map(Object.entries(ALIASES))
  for (const code of CODES) names.set(code, new Intl.Locale(code).language)
  for (const naming of languages) {
    const display = new Intl.DisplayNames([naming], { type: 'language' })
    for (const language of NAMING_LANGUAGES.includes(naming) ? languages : [naming, 'en'])
      names.set(plainName(display.of(language) ?? language), language)
  }
  return names
}

/** "Spanish", "español" and "Spanisch" are all "es". Takes a plain name. */
export const languageNamed = (name: string): string | undefined => (byName ??= collectNames()).get(name)
