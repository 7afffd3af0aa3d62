import type { RowChange } from '../../shared/lists'
import type { WordList } from '../../core/game/word-list'
import { placeFinder } from '../../core/learning/knowledge'
import { withEdit } from '../lists/entry-edit'

/**
 * Changes to rows, for a list that may have changed since they were made. Each finds its entry again. One whose entry
 * is gone becomes a row past the list's end.
 */
export function placed(changes: RowChange[], words: WordList): RowChange[] {
  const known = changes.flatMap(
    ({ index, was = index < words.size ? words.entry(index) : undefined, ...rest }) =>
      was ? { ...rest, was, word: was.word, time: Infinity } : [],
  )
  const placeOf = placeFinder(words, known)
  const byRow = new Map<number, RowChange>()
  let end = words.size
  for (const change of known) {
    const { entry, was, isSameWord } = change
    const index = placeOf(change)
    if (index !== undefined && !byRow.has(index)) {
      const now = words.entry(index)
      byRow.set(index, { index, was: now, entry: entry && withEdit(was, entry, now), isSameWord })
    } else if (entry) byRow.set(end, { index: end++, was, entry })
  }
  return [...byRow.values()]
}
