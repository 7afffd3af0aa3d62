import fc from 'fast-check'
import { expect, test } from 'vitest'
import { summarise } from '../../../../src/core/stats/summary'
import type { RoundRecord } from '../../../../src/shared/stats'
import { recordOf } from './support'

const TODAY = '2026-03-11'
const summaryOf = (rounds: Partial<RoundRecord>[]) =>
  summarise(
    rounds.map((round, serial) => recordOf({ serial, ...round })),
    TODAY,
  )
const outcomes = (text: string) =>
  [...text].map((mark) => ({ outcome: mark === 'w' ? 'won' : 'lost' }) as const)

test('no rounds make an empty summary', () => {
  expect(summaryOf([])).toMatchObject({
    streak: 0,
    bestStreak: 0,
    missesPerWin: [],
    trend: [],
    daysPlayed: 0,
    toughest: [],
  })
})

test('streaks count wins in a row', () => {
  expect(summaryOf(outcomes('wlwwwlww'))).toMatchObject({ streak: 2, bestStreak: 3 })
})

test('misses are counted for wins only', () => {
  expect(
    summaryOf([{ misses: 3 }, { misses: 1 }, { misses: 3 }, { misses: 6, outcome: 'lost' }]).missesPerWin,
  ).toEqual([0, 1, 0, 2])
})

test('the trend has every round once, in even runs of five or more', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[wl]{5,300}$/, { size: 'max' }), (text) => {
      const { trend } = summaryOf(outcomes(text))
      const sizes = trend.map((run) => run.won + run.lost)
      expect(trend.reduce((sum, run) => sum + run.won, 0)).toBe(text.replaceAll('l', '').length)
      expect(sizes.reduce((sum, size) => sum + size)).toBe(text.length)
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(Math.max(5, Math.max(...sizes) - 1))
      expect(trend.length).toBeLessThanOrEqual(24)
    }),
  )
  expect(summaryOf(outcomes('wl')).trend).toMatchObject([{ won: 1, lost: 1 }])
})

test('the calendar runs from a Monday to today', () => {
  const { calendar, daysPlayed } = summaryOf([
    { date: '2020-01-01' },
    { date: TODAY },
    { date: TODAY },
    { date: '2030-01-01' },
  ])
  expect(new Date(calendar[0]!.date).getUTCDay()).toBe(1)
  expect(calendar.filter((day) => day.rounds > 0)).toEqual([{ date: TODAY, rounds: 2 }])
  expect([calendar.at(-1)!.date, daysPlayed]).toEqual([TODAY, 3])
})

test('breakdowns put the largest first, and call a list by its latest name', () => {
  const { byList, byRuleSet, byMode } = summaryOf([
    { list: { id: 'constructor', name: 'Other' }, ruleSet: 'strict' },
    { list: { id: '__proto__', name: 'Old' }, outcome: 'lost', mode: 'evil' },
    { list: { id: '__proto__', name: 'New' } },
  ])
  expect(byList).toMatchObject([
    { list: { name: 'New' }, won: 1, lost: 1 },
    { list: { name: 'Other' }, won: 1, lost: 0 },
  ])
  expect(byRuleSet).toEqual([
    { ruleSet: 'classic', won: 1, lost: 1 },
    { ruleSet: 'strict', won: 1, lost: 0 },
  ])
  expect(byMode).toEqual([
    { mode: 'solo', won: 2, lost: 0 },
    { mode: 'evil', won: 0, lost: 1 },
  ])
})

test('a journey has rules of its own, which the player did not choose', () => {
  expect(summaryOf([{ mode: 'journey', ruleSet: 'custom' }]).byRuleSet).toEqual([])
})

test('the toughest words are those lost most, then the latest', () => {
  const lost = ['__proto__', 'constructor', '__proto__', 'st. louis'].map(
    (word) => ({ word, outcome: 'lost' }) as const,
  )
  expect(summaryOf([...lost, { word: 'easy' }]).toughest).toEqual([
    { word: '__proto__', losses: 2 },
    { word: 'st. louis', losses: 1 },
    { word: 'constructor', losses: 1 },
  ])
})

test('the recent rounds are the last ten, latest first', () => {
  expect(summaryOf(outcomes('w'.repeat(12))).recent.map((round) => round.serial)).toEqual([
    11, 10, 9, 8, 7, 6, 5, 4, 3, 2,
  ])
})
