import type { Counts } from '../../shared/writing'
import { sample } from '../game/deck'
import type { Random } from '../game/random'
import { countPassing, type Test, type WordList } from '../game/word-list'
import type { Knowledge } from './knowledge'

const SET_SIZE = 10

interface Words {
  words: WordList
  test: Test
}

type Known = ReadonlyMap<number, Knowledge>
type Practised = Knowledge & { index: number }

/** Soonest due first, then least recently practised. A word that is filtered out is neither due nor counted. */
function practisedWords(known: Known, test: Test): Practised[] {
  return [...known]
    .filter(([index, { lastPractised }]) => lastPractised !== null && test(index))
    .map(([index, knowledge]) => ({ ...knowledge, index }))
    .sort(
      (a, b) => (a.due ?? '').localeCompare(b.due ?? '') || (a.lastPractised ?? 0) - (b.lastPractised ?? 0),
    )
}

/** Where a list has levels, the easier words are learnt first. */
function newWords({ words, test }: Words, practised: Practised[], count: number, random: Random): number[] {
  const seen = new Set(practised.map(({ index }) => index))
  const chosen: number[] = []
  for (const level of [...new Set(words.levels)].sort((a, b) => a - b)) {
    const isNew: Test = (index) => words.levels[index] === level && test(index) && !seen.has(index)
    if (chosen.length < count) chosen.push(...sample(words.size, isNew, count - chosen.length, random))
  }
  return chosen
}

/** The words that are due, then new ones, then copied ones. With nothing due or new, also those due soonest. */
export function chooseSet(list: Words, known: Known, today: string, random: Random): number[] {
  const practised = practisedWords(known, list.test)
  // Shuffled, or a word would be remembered by its place in yesterday's set.
  const first = (count: number, some: Practised[]): number[] =>
    sample(Math.min(count, some.length), () => true, count, random).flatMap((each) => some[each]?.index ?? [])
  const due = first(
    SET_SIZE,
    practised.filter((word) => word.due !== null && word.due <= today),
  )
  const needed = [...due, ...newWords(list, practised, SET_SIZE - due.length, random)]
  const others = needed.length > 0 ? practised.filter((word) => word.due === null) : practised
  return [...needed, ...first(SET_SIZE - needed.length, others)]
}

export function countsOf({ words, test }: Words, known: Known, today: string): Counts {
  const practised = practisedWords(known, test)
  const days = practised.flatMap(({ due }) => due ?? [])
  const total = countPassing(words.size, test)
  const date = days.find((day) => day > today)
  return {
    total,
    mastered: practised.filter(({ stage }) => stage === 'mastered').length,
    unseen: total - practised.length,
    due: days.filter((day) => day <= today).length,
    next: date ? { date, words: days.filter((day) => day === date).length } : null,
  }
}
