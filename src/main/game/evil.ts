import { pick, type Random } from './random'
import { asTyped, keysOf, patternOf, progressOf, type Move, type Round } from './round'
import type { Cell } from './word'

/**
 * Chooses the word that suits the computer best for the coming move: one from the largest family of words that
 * would all give the same answer. Only words that agree with all that the player has seen are considered.
 */
export function dodge<Word extends { cells: Cell[] }>(
  round: Round,
  move: Move,
  words: readonly Word[],
  random: Random,
): Word | undefined {
  const progress = progressOf(round)
  const seen = patternOf(round.cells, progress)
  const families = new Map<string, Word[]>()
  const after = { ...progress, found: new Set([...progress.found, ...('key' in move ? [move.key] : [])]) }

  for (const word of words) {
    const keys = keysOf(word.cells)
    if (word.cells.length !== round.cells.length || patternOf(word.cells, progress) !== seen) continue
    if (progress.wrongWords.has(asTyped(keys)) || [...keys].some((key) => progress.wrong.has(key))) continue
    if (move.kind === 'word' && asTyped(move.keys) === asTyped(keys)) continue
    const answer = patternOf(word.cells, after)
    const family = families.get(answer)
    if (family) family.push(word)
    else families.set(answer, [word])
  }

  const blanks = (answer: string): number => answer.split('_').length
  const [best] = [...families].sort(([a, ofA], [b, ofB]) => ofB.length - ofA.length || blanks(b) - blanks(a))
  return best && pick(best[1], random)
}
