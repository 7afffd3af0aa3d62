import { categoryOf } from './categories'
import { readDataEntries } from './files'
import { readPackageJson } from './packages'

export interface Emoji {
  englishName: string
  /** Without variation selectors, which is how CLDR spells its keys. */
  character: string
  category: string
  /** The code points in hexadecimal, joined by hyphens: the stem of the picture's file. */
  picture: string
}

interface EmojibaseEntry {
  label: string
  emoji: string
  hexcode: string
  subgroup?: number
  order?: number
}

const CLOCK_FACE_NAME = /o’clock$|-thirty$/

function inKeyboardOrder(first: EmojibaseEntry, second: EmojibaseEntry): number {
  return (first.order ?? 0) - (second.order ?? 0)
}

function readExcludedNames(entries: EmojibaseEntry[]): Set<string> {
  const knownNames = new Set(entries.map((entry: EmojibaseEntry): string => entry.label))
  const excluded = new Set(readDataEntries('excluded-emoji.txt'))
  for (const name of excluded) {
    // A misspelt or renamed exclusion would let its emoji into every list.
    if (!knownNames.has(name)) throw new Error(`excluded-emoji.txt names an unknown emoji: "${name}"`)
  }
  return excluded
}

/** The emoji that belong to a category and are not excluded. */
export function selectEmoji(): Emoji[] {
  const entries = readPackageJson<EmojibaseEntry[]>('emojibase-data/en/data.json').sort(inKeyboardOrder)
  const { subgroups } = readPackageJson<{ subgroups: Record<number, string> }>(
    'emojibase-data/meta/groups.json',
  )
  const excluded = readExcludedNames(entries)
  const selected: Emoji[] = []
  for (const { label, emoji, hexcode, subgroup } of entries) {
    if (subgroup === undefined || excluded.has(label) || CLOCK_FACE_NAME.test(label)) continue
    const category = categoryOf(label, subgroups[subgroup] ?? '')
    if (!category) continue
    selected.push({
      englishName: label,
      character: emoji.replaceAll('\ufe0f', ''),
      category,
      picture: hexcode.toLowerCase().replaceAll('-fe0f', ''),
    })
  }
  return selected
}
