import { readFileSync } from 'node:fs'
import { join } from 'node:path'

export const RESOURCES = join(import.meta.dirname, '..', '..', '..', 'resources')

export const PICTURE_LANGUAGES = [
  'es',
  'fr',
  'de',
  'it',
  'pt',
  'nl',
  'sv',
  'pl',
  'cs',
  'tr',
  'ru',
  'uk',
  'el',
]

export interface Row {
  word: string
  clue: string
  category: string
  level: string
  picture: string
}

export function readResource(path: string): string {
  return readFileSync(join(RESOURCES, path), 'utf8')
}

export function readLines(path: string): string[] {
  return readResource(path).replace(/\n$/, '').split('\n')
}

export function readRows(language: string): Row[] {
  return readLines(`lists/${language}/words.tsv`)
    .slice(1)
    .map((line) => {
      const [word = '', clue = '', category = '', level = '', picture = ''] = line.split('\t')
      return { word, clue, category, level, picture }
    })
}
