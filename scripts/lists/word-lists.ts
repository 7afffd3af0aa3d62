import { isSpeltIn } from './alphabets'
import type { Emoji } from './emoji'
import { readDataColumn, writeResource } from './files'
import { readPackageJson } from './packages'

export interface ListEntry {
  word: string
  category: string
  picture: string
}

interface AnnotationsFile {
  annotations: { annotations: Record<string, { tts?: string[] }> }
}

const LEAVE_OUT = '-'
const MAX_WORDS_IN_NAME = 2
const MIN_LENGTH = 3
const MAX_LENGTH = 20

/** CLDR mixes three apostrophes, and Unicode counts one of them as a letter, which would have to be guessed. */
function normalizeName(name: string): string {
  return name.normalize('NFC').replace(/[’ʼ]/g, "'").replace(/\s+/g, ' ')
}

function isPlayable(language: string, word: string): boolean {
  return (
    word.length >= MIN_LENGTH &&
    word.length <= MAX_LENGTH &&
    word.split(' ').length <= MAX_WORDS_IN_NAME &&
    isSpeltIn(language, word)
  )
}

function readCorrections(language: string, emojiList: Emoji[]): Map<string, string> {
  const file = `corrections/${language}.tsv`
  const corrections = readDataColumn(file, 'word')
  const knownNames = new Set(emojiList.map((emoji: Emoji): string => emoji.englishName))
  for (const [name, word] of corrections) {
    if (!knownNames.has(name)) throw new Error(`${file} corrects an emoji that is not in use: "${name}"`)
    if (word !== LEAVE_OUT && !isPlayable(language, word)) {
      throw new Error(`${file} has an unplayable word: "${word}"`)
    }
  }
  return corrections
}

function assertDistinct(language: string, entries: ListEntry[]): void {
  const seen = new Set<string>()
  for (const { word } of entries) {
    const key = word.toLocaleLowerCase(language)
    if (seen.has(key))
      throw new Error(`Two emoji are called "${word}": correct one in corrections/${language}.tsv`)
    seen.add(key)
  }
}

export function buildWordList(language: string, emojiList: Emoji[]): ListEntry[] {
  const { annotations } = readPackageJson<AnnotationsFile>(
    `cldr-annotations-full/annotations/${language}/annotations.json`,
  ).annotations
  const corrections = readCorrections(language, emojiList)
  const categoryNames = readDataColumn('category-names.tsv', language)
  const entries: ListEntry[] = []
  for (const { englishName, character, category, picture } of emojiList) {
    const name = corrections.get(englishName) ?? annotations[character]?.tts?.[0]
    if (name === undefined || name === LEAVE_OUT) continue
    const word = normalizeName(name)
    if (!isPlayable(language, word)) continue
    const categoryName = categoryNames.get(category)
    if (!categoryName) throw new Error(`category-names.tsv has no row for "${category}"`)
    entries.push({ word, category: categoryName, picture })
  }
  assertDistinct(language, entries)
  return entries
}

export function writeWordList(language: string, entries: ListEntry[]): void {
  const rows = entries.map(({ word, category, picture }: ListEntry): string =>
    [word, '', category, '', picture].join('\t'),
  )
  writeResource(`lists/${language}/words.tsv`, ['word\tclue\tcategory\tlevel\tpicture', ...rows])
}
