import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Entry } from '../../shared/reading'
import { distinctLetters } from '../game/letters'
import { packList } from './packed'

function pack(entries: Entry[], language: string): Uint8Array {
  return packList({ entries, language, letters: distinctLetters(entries.map((entry) => entry.word)) })
}

function linesOf(path: string): string[] {
  return readFileSync(path, 'utf8').trimEnd().split('\n')
}

export function builtInLanguages(resources: string): string[] {
  return readdirSync(join(resources, 'lists'))
}

/** These files have one known shape, so they skip the list reader, which would slow the start. */
export function packBuiltIn(resources: string, language: string): Uint8Array {
  const entries = linesOf(join(resources, 'lists', language, 'words.tsv'))
    .slice(1)
    .map((line): Entry => {
      const [word = '', clue, category, level, picture] = line.split('\t')
      return { word, clue, category, level: Number(level) || 0, picture }
    })
  return pack(entries, language)
}

export function packDictionary(resources: string): Uint8Array {
  const words = linesOf(join(resources, 'dictionaries', 'en.txt'))
  return pack(
    words.map((word) => ({ word })),
    'en',
  )
}
