import { describe, expect, it } from 'vitest'
import { FIGURE, FRAME, partsShown } from '../../../../src/renderer/scenes/gallows/parts'
import { moodOf, STEPS, stepsTaken, trouble } from '../../../../src/renderer/scenes/staging'
import type { SceneProps } from '../../../../src/shared/scenes'

const LIMITS = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
const WHOLE = [...FRAME, ...FIGURE]

describe.each(LIMITS)('at a limit of %i', (limit) => {
  const after = (misses: number, outcome: SceneProps['outcome'] = null): SceneProps => ({
    misses,
    limit,
    outcome,
  })
  const survivable = Array.from({ length: limit }, (_, misses) => misses)

  it('adds to the gallows with every miss and takes nothing away', () => {
    for (const misses of survivable) {
      const [before, next] = [partsShown(after(misses)), partsShown(after(misses + 1))]
      expect(next.length).toBeGreaterThan(before.length)
      expect(next.slice(0, before.length)).toEqual(before)
    }
  })

  it('starts with no figure and completes it exactly on the last miss', () => {
    expect(partsShown(after(0))).not.toContain('head')
    expect(partsShown(after(limit - 1))).not.toEqual(WHOLE)
    expect(partsShown(after(limit))).toEqual(WHOLE)
  })

  it('takes at least one step with every miss, from none to all', () => {
    expect(stepsTaken(after(0))).toBe(0)
    for (const misses of survivable) {
      expect(stepsTaken(after(misses + 1))).toBeGreaterThan(stepsTaken(after(misses)))
    }
    expect(stepsTaken(after(limit))).toBe(STEPS)
  })

  it('worries more with every miss, and most with one to go', () => {
    const worries = survivable.map((misses) => Number(moodOf(after(misses))))
    expect(worries).toEqual([...new Set(worries)].sort((a, b) => a - b))
    expect([worries[0], worries.at(-1)]).toEqual([0, 1])
  })

  it('shows the whole loss when a round is lost early', () => {
    for (const lost of survivable.map((misses) => after(misses, 'lost'))) {
      expect(partsShown(lost)).toEqual(WHOLE)
      expect([stepsTaken(lost), trouble(lost), moodOf(lost)]).toEqual([STEPS, 1, 'glum'])
    }
  })

  it('puts everything right on a win from any number of misses', () => {
    for (const won of survivable.map((misses) => after(misses, 'won'))) {
      expect([stepsTaken(won), trouble(won), moodOf(won)]).toEqual([0, 0, 'joyful'])
    }
  })
})

it('stands the frame and draws the classic six parts at a limit of 6', () => {
  const shown = (misses: number): string[] => partsShown({ misses, limit: 6, outcome: null })
  expect(shown(0)).toEqual(FRAME)
  expect([1, 2, 3, 4, 5, 6].map((misses) => shown(misses).at(-1))).toEqual([
    'head',
    'body',
    'left-arm',
    'right-arm',
    'left-leg',
    'right-leg',
  ])
})
