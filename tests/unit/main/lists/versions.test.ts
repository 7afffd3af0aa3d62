import fc from 'fast-check'
import { expect, test } from 'vitest'
import { compare, respellingsOf, withEdits } from '../../../../src/main/lists/versions'
import type { Entry } from '../../../../src/shared/reading'

const KNOWN = new Set('cat bat dog the house horse receive get knife sophia loose lose necessary'.split(' '))
const judge = { mends: [], dictionary: { has: (word: string) => KNOWN.has(word), isWhole: true } }
const entries = (...lines: string[]): Entry[] =>
  lines.map((line) => line.split(': ')).map(([word = '', clue]) => (clue ? { word, clue } : { word }))
const mendsOf = (before: string[], after: string[]) =>
  respellingsOf(compare(entries(...before), entries(...after), judge), 7)

test.each([
  ['recieve', 'receive', true],
  ['recieve: get', 'receive: to be given', true],
  ['neccesary', 'necessary', true],
  ['nife', 'knife', true],
  ['dgo', 'dog', true],
  ['eleve', 'élève', true],
  ['Schmeterling: butterfly', 'Schmetterling: butterfly', true],
  ['Sophie', 'Sophia', false],
  ['farfalla', 'farfalle', false],
  ['loose: not to win', 'lose: not to win', true],
  ['cat', 'dog', false],
  ['cat: a pet', 'dog: a pet', false],
  ['cat', 'bat', false],
  ['cat: it purrs', 'bat: it flies', false],
  ['cat: an animal', 'bat: an animal', false],
  ['the cat', 'the bat', false],
  ['house', 'horse', false],
  ['Laus', 'Maus', false],
  ['Butter', 'Mutter', false],
  ['chapter 1', 'chapter 2', false],
  ['schon: already', 'schön: pretty', false],
])('“%s” to “%s” is a mended spelling: %s', (before, after, isMend) => {
  const [from, to] = entries(before, after).map(({ word }) => word)
  expect(mendsOf([before], [after]).respellings).toEqual(isMend ? [{ from, to, time: 7 }] : [])
})

test('a clue that several words share, or a small dictionary, says nothing about a short word', () => {
  expect(mendsOf(['Danny: a boy', 'Tom: a boy'], ['Denny: a boy', 'Tom: a boy']).respellings).toEqual([])
  const has = (word: string) => ['maus', 'schmetterling'].includes(word)
  const { mends } = compare(entries('Laus', 'Schmeterling'), entries('Maus', 'Schmetterling'), {
    mends: [],
    dictionary: { has, isWhole: false },
  })
  expect(mends.map(({ isSameWord }) => isSameWord)).toEqual([false, true])
})

test('thousands of mends are found at once, wherever the slip is', () => {
  const words = fc.sample(fc.stringMatching(/^[a-y]{9}$/), { seed: 1, numRuns: 3000, unbiased: true })
  const right = [...new Set(words)].map((word, at) => ({ word, clue: `Clue ${at}` }))
  const wrong = right.map(({ word, clue }, at) => ({ word: [...word].with(at % 9, 'z').join(''), clue }))
  expect(compare(wrong, right, judge).kept.size).toBe(right.length)
})

test('a word that only differs in capitals is followed by its clue', () => {
  expect(mendsOf(['essen: food'], ['essen: to eat', 'Essen: food']).respellings).toMatchObject([
    { from: 'essen', to: 'Essen' },
  ])
  expect(mendsOf(['essen: to eat'], ['Essen: food', 'essen: to eat']).respellings).toEqual([])
})

test('a mended clue is a respelling in the reverse direction, and another clue is not', () => {
  expect(mendsOf(['Freund: freind', 'Hund: hound'], ['Freund: friend', 'Hund: dog'])).toEqual({
    respellings: [],
    reversedRespellings: [{ from: 'freind', to: 'friend', time: 7 }],
  })
})

test('edits and a changed file are joined field by field', () => {
  const base = entries('recieve: get', 'cat', 'dog: barks', 'owl', 'ant')
  const edited = entries('recieve: be given', 'dog: barks', 'owl: hoots', 'ant', 'bee', 'emu: runs')
  const file = entries('receive: get', 'cat', 'dog: a pet', 'emu', 'fox')
  expect(withEdits(base, edited, file, judge).entries).toEqual(
    entries('receive: be given', 'dog: a pet', 'emu: runs', 'fox', 'owl: hoots', 'bee'),
  )
})

test('where only one side changed, joining gives that side', () => {
  const entry = fc.record({ word: fc.stringMatching(/^ab[abc]{3}$/), clue: fc.constantFrom('', 'x', 'y') })
  const list = fc.uniqueArray(entry, { selector: ({ word }) => word })
  const sorted = (all: Entry[]) => all.map(({ word, clue }) => `${word}: ${clue}`).sort()
  fc.assert(
    fc.property(list, list, (base, other) => {
      expect(sorted(withEdits(base, base, other, judge).entries)).toEqual(sorted(other))
      expect(sorted(withEdits(base, other, base, judge).entries)).toEqual(sorted(other))
    }),
    { seed: 1 },
  )
})
