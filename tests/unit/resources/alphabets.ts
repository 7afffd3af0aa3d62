import { alphabetFor } from '../../../src/core/game/letters'

const BASIC_LATIN = 'abcdefghijklmnopqrstuvwxyz'

/** The lower-case letters that each list may use, by language code, as the inside of a character class. By default, its keys. */
const ALPHABETS: Record<string, string> = {
  en: BASIC_LATIN,
  es: `${BASIC_LATIN}áéíñóúü`,
  fr: `${BASIC_LATIN}àâæçéèêëîïôœùûüÿ`,
  de: `${BASIC_LATIN}äöüß`,
  it: `${BASIC_LATIN}àèéìòù`,
  pt: `${BASIC_LATIN}áàâãçéêíóôõú`,
  nl: `${BASIC_LATIN}éèëïöü`,
  sv: `${BASIC_LATIN}åäöé`,
  pl: 'aąbcćdeęfghijklłmnńoóprsśtuwyzźż',
  cs: `${BASIC_LATIN}áčďéěíňóřšťúůýž`,
  tr: 'aâbcçdefgğhıiîjklmnoöprsştuûüvyz',
  ru: 'абвгдеёжзийклмнопрстуфхцчшщъыьэюя',
  uk: 'абвгґдеєжзиіїйклмнопрстуфхцчшщьюя',
  el: 'αάβγδεέζηήθιίϊΐκλμνξοόπρσςτυύϋΰφχψωώ',
  ar: 'ء-غف-ي',
  he: 'א-ת׳',
  hi: '\\p{Script=Devanagari}',
  ko: '가-힣',
  ja: 'ぁ-んァ-ンー',
  da: `${BASIC_LATIN}æøåé`,
  nb: `${BASIC_LATIN}æøåé`,
  fi: `${BASIC_LATIN}äö`,
  hu: `${BASIC_LATIN}áéíóöőúüű`,
  ro: `${BASIC_LATIN}ăâîșț`,
  bg: 'абвгдежзийклмнопрстуфхцчшщъьюя',
  sk: `${BASIC_LATIN}áäčďéíĺľňóôŕšťúýž`,
  hr: `${BASIC_LATIN}čćđšž`,
  id: BASIC_LATIN,
  ca: `${BASIC_LATIN}àçèéíïòóúü·`,
}

/** Whether the word has only the language's letters, with single spaces, hyphens or apostrophes between. */
export function isSpeltIn(language: string, word: string): boolean {
  const letters = `[${ALPHABETS[language] ?? alphabetFor(language, '').keys.join('')}]+`
  return new RegExp(`^${letters}(?:[ '-]${letters})*$`, 'u').test(word.toLocaleLowerCase(language))
}
