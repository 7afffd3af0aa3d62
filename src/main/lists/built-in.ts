import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { SchoolListId } from '../../shared/lists'
import type { Entry } from '../../shared/reading'
import { searchForm } from '../../shared/search'
import type { English } from '../../shared/settings'
import { distinctLetters } from '../../core/game/letters'
import { packList } from './packed'

/** Rows that share a meaning translate each other. A word's own meaning comes first, then any others after spaces. */
type Row = Entry & { meaning: string }

function pack(entries: Entry[], language: string): Uint8Array {
  return packList({
    entries,
    language,
    letters: distinctLetters([...new Set(entries.map((entry) => entry.word).join(''))]),
  })
}

/** Where the lists are, and how their English is to be spelt. */
export interface Source {
  resources: string
  english: English
}

function read(...path: string[]): string {
  return readFileSync(join(...path), 'utf8').trimEnd()
}

/** These files have one known shape, so they skip the list reader, which would slow the start. */
function tableOf(text: string): string[][] {
  return text
    .split('\n')
    .slice(1)
    .map((line) => line.split('\t'))
}

/** English is written in American. The last column of a table is a key, and stays as it is. */
function respelt(text: string, { resources, english }: Source, language: string): string {
  if (language !== 'en' || english === 'american') return text
  const british = new Map(tableOf(read(resources, 'british.tsv')).map(([from = '', to = '']) => [from, to]))
  const longestFirst = [...british.keys()].sort((a, b) => b.length - a.length)
  const american = new RegExp(`\\b(?:${longestFirst.join('|')})\\b(?=.*\\t)`, 'g')
  return text.replace(american, (found) => british.get(found) ?? found)
}

/** Cells go by number: destructuring thousands of rows is slow before the code is optimised. */
function rowsIn(text: string): Row[] {
  return tableOf(text).map((cells) => ({
    word: cells[0] ?? '',
    clue: cells[1],
    category: cells[2],
    level: Number(cells[3]),
    picture: cells[4],
    note: cells[5],
    meaning: cells[6] ?? '',
  }))
}

/** The files of a language's list. The first release stored decks by row number, so its words come first. */
export function listFiles(resources: string, language: string): string[] {
  return ['words', 'themes', 'countries']
    .map((name) => join(resources, 'lists', language, `${name}.tsv`))
    .filter((path) => existsSync(path))
}

function rowsOf(source: Source, language: string): Row[] {
  const files = listFiles(source.resources, language).map((path) => respelt(read(path), source, language))
  return ([] as Row[]).concat(...files.map(rowsIn))
}

/** Finds a row's translation. The language's file is read at the first call. */
function translator(source: Source, language: string): (row: Row) => Row | undefined {
  let byMeaning: Map<string, Row> | undefined
  return ({ meaning }) => {
    if (!meaning) return undefined
    if (!byMeaning) {
      byMeaning = new Map()
      for (const row of rowsOf(source, language))
        if (row.meaning) for (const each of row.meaning.split(' ')) byMeaning.set(each, row)
    }
    return byMeaning.get(meaning.split(' ', 1)[0] ?? '')
  }
}

function spellsAlike(one: Row, other: Row): boolean {
  return searchForm(one.word) === searchForm(other.word)
}

export function builtInLanguages(resources: string): string[] {
  return readdirSync(join(resources, 'lists'))
}

let known: Map<string, Set<string>> | undefined

/** The built-in words of each language in lower case, by which the reader tells the language of a list. */
export function knownWords(resources: string): Map<string, Set<string>> {
  // People leave out the accents of Latin letters.
  const formsOf = (word: string): string[] => [
    word,
    word
      .normalize('NFD')
      .replace(/(?<=[a-z])\p{M}/gu, '')
      .normalize(),
  ]
  const wordsOf = (language: string): string[] => [
    ...readdirSync(join(resources, 'lists', language)).flatMap((name) =>
      tableOf(read(resources, 'lists', language, name)).flatMap(([word = '']) => formsOf(word.toLowerCase())),
    ),
    ...(language === 'en'
      ? `${read(resources, 'dictionaries', 'en.txt')}\n${read(resources, 'british.tsv')}`.split(/\s/)
      : []),
  ]
  return (known ??= new Map(builtInLanguages(resources).map((code) => [code, new Set(wordsOf(code))])))
}

/** A list whose clues are its words' meanings in `clueLanguage`. */
export function packBuiltIn(source: Source, language: string, clueLanguage = language): Uint8Array {
  const rows = rowsOf(source, language)
  if (clueLanguage === language) return pack(rows, language)
  const translate = translator(source, clueLanguage)
  const inEnglish = translator(source, 'en')
  const clueOf = (row: Row): string | undefined => {
    const translation = translate(row) ?? (row.clue || row.picture ? undefined : inEnglish(row))
    if (!translation) return row.clue
    // "taxi" is no clue for "taxi", but a written one is.
    return spellsAlike(row, translation) ? translation.clue || row.clue : translation.word
  }
  return pack(
    rows.map((row) => ({ ...row, clue: clueOf(row) })),
    language,
  )
}

/** The clue language's words, with the list's as their clues. They keep its categories and levels, for its filter. */
export function packBuiltInReversed(source: Source, language: string, clueLanguage: string): Uint8Array {
  const translate = translator(source, clueLanguage)
  const byWord = new Map<string, Entry>()
  for (const row of rowsOf(source, language)) {
    const translation = translate(row)
    if (!translation || spellsAlike(row, translation)) continue
    const { word, note } = translation
    const clue = row.note || row.word
    const earlier = byWord.get(word)
    byWord.set(
      word,
      earlier ? { ...earlier, clue: `${earlier.clue}; ${clue}` } : { ...row, word, note, clue },
    )
  }
  return pack([...byWord.values()], clueLanguage)
}

/** Spelt as the school sets it, whichever English is in use. */
export function packSchoolList(resources: string, id: SchoolListId): Uint8Array {
  return pack(rowsIn(read(resources, 'lists', 'en', `${id.replace('school:', '')}.tsv`)), 'en')
}

export function categoryPictures(source: Source, language: string): Record<string, string> {
  const rows = tableOf(respelt(read(source.resources, 'categories.tsv'), source, language)).filter(
    ([code]) => code === language,
  )
  return Object.fromEntries(rows.map(([, category = '', picture = '']) => [category, picture]))
}

export function packDictionary(resources: string): Uint8Array {
  const words = read(resources, 'dictionaries', 'en.txt').split('\n')
  return pack(
    words.map((word) => ({ word })),
    'en',
  )
}
