import { readDataEntries } from './files'
import { withInflections } from './inflections'
import { readPackageJson, readPackageText } from './packages'

/** cuss rates words from 0 to 2. Its 0s, "unlikely to be profane", are words like banana and angry. */
const LIKELY_PROFANE_ENTRY = /^ {2}([a-z]+): [12],?$/gm

function readPublishedFilters(): string[] {
  const words = readPackageJson<string[]>('naughty-words/en.json')
  // cuss ships its table only as JavaScript, one entry a line.
  for (const [, word] of readPackageText('cuss/index.js').matchAll(LIKELY_PROFANE_ENTRY)) {
    if (word) words.push(word)
  }
  return words
}

/** Returns a test for the words that stay out of the dictionary. */
export function createBlockedWordTest(): (word: string) => boolean {
  const allowed = new Set(readDataEntries('allowed-words.txt'))
  const entries = [...readPublishedFilters(), ...readDataEntries('blocked-words.txt')]
  const prefixes: string[] = []
  const blocked = new Set<string>()
  for (const entry of entries) {
    if (entry.endsWith('*')) prefixes.push(entry.slice(0, -1))
    else if (!allowed.has(entry)) for (const form of withInflections(entry)) blocked.add(form)
  }
  const blockedPrefix = new RegExp(`^(?:${prefixes.join('|')})`)
  return (word: string): boolean => !allowed.has(word) && (blocked.has(word) || blockedPrefix.test(word))
}
