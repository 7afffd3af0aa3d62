import { joinSyllables, splitSyllables } from '../../shared/hangul'
import type { Entry } from '../../shared/reading'
import { baseLanguage } from '../game/alphabets'
import { alphabetFor, hasDotlessI, ownForm } from '../game/letters'
import { identityOf, locateAll, type WordList } from '../game/word-list'
import { articlesOf, notedArticles, withoutArticle } from './articles'

/** The last three are not marked: the word is asked again. */
export type Marking = 'right' | 'wrong' | 'other-word' | 'needs-article' | 'spare-article'

/** The vowel points of Hebrew and Arabic, Arabic's stretching stroke, and what cannot be seen. */
const NOT_ASKED_FOR = /(?=\p{Mn})[\u0591-\u05c7\u064b-\u0652\u0670]|\u0640|\p{Default_Ignorable_Code_Point}/gu
const FIRST_LETTER = /\p{L}/u
const FIRST_LETTERS = /(?<![\p{L}\p{M}'])\p{L}/gu

/** Text without the differences that are no matter of spelling. */
function tidy(text: string, language: string): string {
  return text
    .normalize()
    .replace(NOT_ASKED_FOR, '')
    .replace(/[’‘ʼ´`׳]/g, "'")
    .replace(/[“”„״]/g, '"')
    .replace(/[‐‑–־]/g, '-')
    .replace(/\s+/g, ' ')
    .replace(/[^ -~]/g, (character) => ownForm(character, language))
    .trim()
}

/** Equal for two ways to encode one spelling. Korean is compared by its jamo, which are what the keys write. */
export function spellingOf(text: string, language: string): string {
  return splitSyllables(tidy(text, language)).normalize('NFKC')
}

function lower(text: string, language: string): string {
  return text.toLocaleLowerCase(hasDotlessI(language) ? 'tr' : 'en')
}

/** ß never turns into SS, and Greek capitals have no accents. */
function upper(text: string, language: string): string {
  const locale = hasDotlessI(language) ? 'tr' : baseLanguage(language) === 'el' ? 'el' : 'en'
  return text.replaceAll('ß', 'ẞ').toLocaleUpperCase(locale)
}

function isAllCapitals({ letters }: WordList): boolean {
  return /\p{Lu}/u.test(letters) && !/(?!ß)\p{Ll}/u.test(letters)
}

/** Text without the capitals that do not count in this list. */
export function withoutStyle(text: string, words: WordList): string {
  if (isAllCapitals(words)) return upper(text, words.language)
  return words.capitalsAreStyle
    ? text.replace(FIRST_LETTERS, (letter) => lower(letter, words.language))
    : text
}

/** Every way to write an entry rightly. */
function formsOf({ word, note = '', alternatives = [] }: Entry, language: string): string[] {
  const noun = tidy(word, language)
  const articles = notedArticles({ word: noun, note: tidy(note, language) }, language)
  return [
    noun,
    ...articles.map((article) => article + noun),
    ...alternatives.map((form) => tidy(form, language)),
  ]
}

/** The entries that are one of these texts, apart from capitals. */
function entriesLike(texts: string[], words: WordList): Entry[] {
  const spellings = texts.flatMap((text) => [text, text.replaceAll("'", '’'), joinSyllables(text)])
  const others = texts.map((text) => surveyOf(words).otherForms.get(identityOf(text)) ?? [])
  return [...locateAll(words, spellings).values(), ...others].flat().map((index) => words.entry(index))
}

function isOneOf(forms: string[], answer: string, words: WordList): boolean {
  const { language } = words
  const spell = (text: string): string => withoutStyle(spellingOf(text, language), words).normalize()
  const spelt = spell(answer)
  if (forms.some((form) => spell(form) === spelt)) return true
  const capitalised = (form: string): string =>
    form.replace(FIRST_LETTER, (letter) => letter.toLocaleUpperCase(hasDotlessI(language) ? 'tr' : 'en'))
  // In German a first capital makes a noun, except on an article.
  const mayGainCapital = (form: string): boolean =>
    baseLanguage(language) !== 'de' || withoutArticle(form, language) !== form
  return (
    forms.some((form) => mayGainCapital(form) && spell(capitalised(form)) === spelt) &&
    !entriesLike([answer], words).some(({ word }) => spell(word) === spelt)
  )
}

function isBareNoun(forms: string[], answer: string, words: WordList): boolean {
  const nouns = forms.map((form) => withoutArticle(form, words.language))
  return isOneOf(nouns, answer, words)
}

/** A picture is the clue of an entry that has no other. */
function clueOf({ clue, picture }: Entry, language: string): string | undefined {
  return clue ? tidy(clue, language).toLowerCase() : picture
}

function isOtherWord(answer: string, entry: Entry, words: WordList): boolean {
  const { language } = words
  const clue = clueOf(entry, language)
  if (!clue) return false
  const texts = [
    answer,
    withoutArticle(answer, language),
    ...articlesOf(language).map((each) => each + answer),
  ]
  return entriesLike(texts, words)
    .filter((other) => other.word !== entry.word && clueOf(other, language) === clue)
    .map((other) => formsOf(other, language))
    .some((forms) => isOneOf(forms, answer, words) || isBareNoun(forms, answer, words))
}

export function markAnswer(written: string, entry: Entry, words: WordList): Marking {
  const answer = tidy(written, words.language)
  if (answer === '') return 'wrong'
  const forms = formsOf(entry, words.language)
  if (isOneOf(forms, answer, words)) return 'right'
  if (isBareNoun(forms, answer, words)) return 'needs-article'
  // Where the list gives no article, the game cannot say that one is wrong.
  const hasNone = forms.every((form) => withoutArticle(form, words.language) === form)
  if (hasNone && isOneOf(forms, withoutArticle(answer, words.language), words)) return 'spare-article'
  return isOtherWord(answer, entry, words) ? 'other-word' : 'wrong'
}

/** What it takes to write some words besides their letters. */
interface Signs {
  marks: string[]
  /** Those that are somewhere not the first letter of a word. */
  innerCapitals: string[]
}

function signsIn(words: string[]): Signs {
  const text = words.join('\n')
  return {
    marks: [...new Set(text.match(/[^\p{Lu}\p{Ll}\p{Lo}\n]/gu))],
    innerCapitals: [...new Set(text.match(/(?<=[\p{L}\p{M}'’])\p{Lu}/gu))],
  }
}

interface Survey extends Signs {
  allStartWithCapitals: boolean
  /** Where the entries are that can be written as something else: an alternative, or without vowel points. */
  otherForms: Map<string, number[]>
}

/** By `hashes`, which the copies of a list share. */
const surveys = new WeakMap<Uint32Array, Survey>()

/** Reading millions takes seconds. */
const MOST_SURVEYED = 100_000

/** Reads the entries, so it is done once for a list. */
function surveyOf(words: WordList): Survey {
  const known = surveys.get(words.hashes)
  if (known) return known
  const sample: string[] = []
  const otherForms: Survey['otherForms'] = new Map()
  const stride = Math.ceil(words.size / MOST_SURVEYED)
  for (let index = 0; index < words.size; index += stride) {
    const { word, alternatives = [] } = words.entry(index)
    for (const form of word.search(NOT_ASKED_FOR) < 0 ? alternatives : [word, ...alternatives]) {
      const key = identityOf(tidy(form, words.language))
      otherForms.set(key, [...(otherForms.get(key) ?? []), index])
    }
    sample.push(word)
  }
  const allStartWithCapitals = sample.length > 0 && sample.every((word) => /^\P{L}*\p{Lu}/u.test(word))
  const survey = { allStartWithCapitals, otherForms, ...signsIn(sample) }
  surveys.set(words.hashes, survey)
  return survey
}

/** Whether to ask the user if the list's first capitals are only style. */
export function asksAboutCapitals(words: WordList): boolean {
  return words.capitalsAreStyle === undefined && !isAllCapitals(words) && surveyOf(words).allStartWithCapitals
}

/** Where nobody can be asked, first capitals that may be only style are not held against the writer. */
export function capitalsAreStyleUnasked(words: WordList): boolean {
  return words.capitalsAreStyle ?? asksAboutCapitals(words)
}

/**
 * What writing this list needs beyond the keys of its alphabet: small letters, capitals, then marks, signs and the space.
 * `asked` add something only where the survey of a huge list has passed over it.
 */
export function extraKeys(words: WordList, asked: Entry[] = []): string[] {
  const { language } = words
  const signs = [surveyOf(words), signsIn(asked.map(({ word }) => word))]
  const innerCapitals = signs.flatMap((each) => each.innerCapitals)
  const characters = [...words.letters, ...signs.flatMap(({ marks }) => marks)]
  const plain = characters.map((character) => (/\s/.test(character) ? ' ' : tidy(character, language)))
  // A capital is written with its small letter wherever it does not count.
  const small = plain.flatMap((each) => [...lower(each, language)])
  const needed = isAllCapitals(words) ? small : words.capitalsAreStyle ? [...small, ...innerCapitals] : plain
  const keys = new Set(['', ...alphabetFor(language, words.letters).keys])
  const rank = (key: string): number =>
    [/\p{Ll}|\p{Lo}/u, /\p{L}/u, /\S/, / /].findIndex((kind) => kind.test(key))
  return [...new Set(needed)]
    .filter((key) => !keys.has(key))
    .sort()
    .sort((a, b) => rank(a) - rank(b))
}
