import type { Entry } from '../../shared/reading'
import { searchForm } from '../../shared/search'
import { letterCount } from '../../core/game/word'
import { splitNote } from './reader/plans/notes'

/** A longer clue is a definition, which nobody could spell from memory. */
const MOST_WORDS = 4

/** The entries whose clues can be played, with each clue's first form as the word. */
export function reversed(entries: readonly Entry[]): Entry[] {
  return entries.flatMap(({ word: clue, clue: meanings = '', category, level, picture }) => {
    const [first = '', ...others] = meanings.split(/\s*;\s*/)
    const { word, note, alternatives = [] } = splitNote(first)
    const isPlayable =
      letterCount(word) > 0 && word.split(' ').length <= MOST_WORDS && searchForm(word) !== searchForm(clue)
    if (!isPlayable) return []
    const notes = [note, ...others].filter(Boolean).join('; ')
    return {
      word,
      clue,
      category,
      level,
      picture,
      note: notes,
      alternatives: [...alternatives, ...others.filter(Boolean)],
    }
  })
}

/** Of `reversed` entries in one language: "not afraid" defines "brave", while "big" and "large" are a pair. */
export function areDefinitions(entries: readonly Entry[]): boolean {
  const longer = entries.filter(({ word, clue = '' }) => word.split(' ').length > clue.split(' ').length)
  return longer.length * 2 >= entries.length
}
