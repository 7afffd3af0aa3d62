import { expect, test } from 'vitest'
import { hashOf, locate, locateAll, NO_FILTER, testFor } from '../../../../src/core/game/word-list'
import { listOf } from './support'

const LIST = listOf([
  { word: 'ox', category: 'constructor', level: 1 },
  { word: 'st. louis', category: '__proto__', level: 2 },
  { word: 'aardvark', category: 'constructor', level: 3 },
  { word: 'added' },
])

test.each([
  [{}, [0, 1, 2, 3]],
  [{ categories: ['constructor'] }, [0, 2]],
  [{ categories: ['__proto__'] }, [1]],
  [{ minLength: 7, maxLength: 7 }, [1]],
  [{ levels: [1] }, [0, 3]],
  [{ categories: ['constructor'], minLength: 3 }, [2]],
])('the filter %j lets through %j', (filter, indexes) => {
  expect([0, 1, 2, 3].filter(testFor(LIST, { ...NO_FILTER, ...filter }))).toEqual(indexes)
})

test('words are found whatever their capitals', () => {
  const words = ['St. Louis', 'constructor']
  expect(words.map(locate(LIST, words))).toEqual([[1], []])
  expect(locateAll(listOf(['Irak', 'su', 'irak'], 'tr'), ['irak'])).toEqual(new Map([['irak', [0, 2]]]))
})

test('the stored hash is FNV-1a', () => {
  expect(hashOf('FOOBAR')).toBe(0xbf9cf968)
})
