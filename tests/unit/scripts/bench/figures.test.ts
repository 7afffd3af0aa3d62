import { expect, test } from 'vitest'
import { ratioVerdict, verdictTable } from '../../../../scripts/bench/report'
import { median, percentile } from '../../../../scripts/bench/statistics'
import { takeTurns } from '../../../../scripts/bench/turns'

test('the median of an odd and of an even number of values', () => {
  expect(median([100, 9, 20])).toBe(20)
  expect(median([100, 9, 20, 10])).toBe(15)
})

test('the 95th percentile forgives one value in twenty, but not two', () => {
  expect(percentile([500, ...Array(19).fill(9)], 95)).toBe(9)
  expect(percentile([500, 400, ...Array(18).fill(9)], 95)).toBe(400)
})

test.each([
  [1.3, 'met'],
  [1.3001, 'MISSED'],
  [median([]), 'MISSED'],
])('a ratio of %d against 1.3 is %s', (ratio, result) => {
  expect(verdictTable([ratioVerdict('Start', ratio, 1.3, 'the empty window')])).toContain(`| ${result} `)
})

test('entrants take turns, and each pass starts with the next', async () => {
  let order = ''
  const samples = await takeTurns(['a', 'b', 'c'], 3, async (name) => (order += name).length)
  expect(order).toBe('abcbcacab')
  expect(samples.get('a')).toEqual([1, 6, 8])
})
