import { expect, it } from 'vitest'
import { byHand } from '../../../../src/renderer/scenes/pen'

const numbersIn = (path: string): number[] => path.match(/-?[\d.]+/g)!.map(Number)

it('makes a straight line waver, but by less than a unit', () => {
  const heights = numbersIn(byHand('M0 50L200 50')).filter((_, index) => index % 2 === 1)
  expect(new Set(heights).size).toBeGreaterThan(5)
  for (const y of heights) expect(Math.abs(y - 50)).toBeLessThan(1)
})

it('keeps lines joined where they meet', () => {
  const end = numbersIn(byHand('M0 0Q-30 10 -40.5 80')).slice(-2)
  expect(numbersIn(byHand('M-40.5 80C0 0 9 9 90 90')).slice(0, 2)).toEqual(end)
})

it('closes a shape where it began', () => {
  const numbers = numbersIn(byHand('M10 10L90 10L50 70Z'))
  expect(numbers.slice(-2)).toEqual(numbers.slice(0, 2))
})
