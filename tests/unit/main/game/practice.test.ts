import { expect, test } from 'vitest'
import { afterRound, NEW_PRACTICE, nextWord } from '../../../../src/main/game/practice'
import { listOf, seeded } from './support'

/** Plays some rounds, losing those with the given numbers (from 0). */
function practise(words: string[], rounds: number, losses: number[], language = 'en') {
  const [list, random] = [listOf(words, language), seeded(1)]
  let practice = NEW_PRACTICE
  return Array.from({ length: rounds }, (_, round) => {
    const { index, ...progress } = nextWord(practice, list, () => true, random)
    practice = afterRound(practice, words[index]!, losses.includes(round) ? 'lost' : 'won')
    return { word: words[index]!, ...progress }
  })
}

const roundsWith = (played: { word: string }[], round: number) =>
  [...played.keys()].filter((each) => played[each]!.word === played[round]!.word)
const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz']

test('a lost word comes back a few rounds later, until it is solved twice', () => {
  expect(roundsWith(practise(ALPHABET, 20, [0]), 0)).toEqual([0, 3, 8])
})

test('losing it again starts the count afresh', () => {
  expect(roundsWith(practise(ALPHABET, 25, [0, 8]), 0)).toEqual([0, 3, 8, 11, 16])
})

test('the last new word, when lost, does not come straight back', () => {
  expect(roundsWith(practise(['cat', 'dog', 'owl'], 6, [2]), 2)).toEqual([2, 5])
})

test('a word is mastered when solved at first sight, or twice after a loss', () => {
  const mastered = practise(ALPHABET, 10, [0]).map((round) => round.mastered)
  expect(mastered).toEqual([0, 0, 1, 2, 2, 3, 4, 5, 6, 7])
})

test('two entries with one identity do not hold up the rest', () => {
  const played = practise(['Irak', 'irak', 'su'], 8, [], 'tr')
  expect(played.slice(3).map(({ word }) => word)).toContain('su')
  expect(played.at(-1)).toMatchObject({ mastered: 2, total: 3 })
})

test('a word that is filtered out or gone is neither due nor counted', () => {
  const practice = ['cat', 'gone', 'dog', 'gone'].reduce(
    (before, word) => afterRound(before, word, 'lost'),
    NEW_PRACTICE,
  )
  expect(nextWord(practice, listOf(['cat', 'owl']), (index) => index > 0, seeded(1))).toEqual({
    index: 1,
    mastered: 0,
    total: 1,
  })
})
