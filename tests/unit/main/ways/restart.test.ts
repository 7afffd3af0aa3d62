import fc from 'fast-check'
import { expect, test } from 'vitest'
import { MODES, wayOf } from '../../../../src/core/ways'
import type { Mode, WayChoice } from '../../../../src/shared/ways'
import { startApp, type Harness } from '../app/harness'

/** Of the ways that need more than their name. */
const CHOICES: Partial<Record<Mode, WayChoice>> = {
  duel: { mode: 'duel', names: ['Ann', 'Ben'], language: 'en' },
  teams: { mode: 'teams', names: ['Owls', 'Bears'], members: [['Ann'], ['Ben', 'Cy']], words: 2 },
  computer: { mode: 'computer', dictionary: false },
}

/** Of the ways that have other than an open round and a finished one. */
const KINDS_OF_SCREEN: Partial<Record<Mode, number>> = {
  test: 1,
  journey: 3,
  practice: 3,
  daily: 3,
  duel: 3,
  teams: 3,
  computer: 4,
}

/** Something that a player might do on the screen that is showing. */
async function step(game: Harness, pick: number) {
  const { round, way } = game.view
  const one = (...steps: (() => Promise<unknown>)[]) => steps[pick % steps.length]!()
  const next = () => game.send('round:next')
  const undo = () => game.send(way.mode === 'computer' ? 'computer:undo' : 'teams:undo')
  if (!round && way.mode === 'daily') return game.send('players:add', `Player ${pick}`)
  if (!round && way.mode === 'duel') return game.send('duel:set', { word: 'ice age', clue: 'Cold' })
  if (way.mode === 'practice' && way.prompt) return game.send('practice:write', pick % 3 ? 'x' : game.asked)
  if (way.mode === 'test' && way.prompt)
    return game.send('test:write', { written: 'cat', step: pick % 4 ? 1 : -1 })
  if (!round) return way.mode === 'computer' ? game.send('computer:begin', 3) : next()
  if (round.outcome && way.mode === 'daily') return game.send('way:start', { mode: 'daily' })
  if (round.outcome === 'lost' && way.mode === 'computer' && !way.verdict)
    return game.send('computer:reveal', 'yak')
  if (round.outcome) return one(next, next, next, undo)
  if (way.mode === 'computer') return game.send('computer:answer', pick % 7 === 0 ? [pick % 3] : [])
  return one(
    () => game.send('round:guess', 'aoqz'[pick % 4]!),
    () => game.send('round:buy'),
    () => game.send('round:clue'),
    () => game.win(),
    () => game.lose(),
  )
}

const screenOf = ({ view: { way, round, lifetime } }: Harness) => ({ way, round, lifetime })

test.each(MODES)('%s comes back after a restart or a crash at any step', async (mode) => {
  const met = new Set<string>()
  const steps = fc.array(fc.record({ pick: fc.nat(1000), crashes: fc.boolean() }), {
    minLength: 24,
    maxLength: 24,
  })
  await fc.assert(
    fc.asyncProperty(steps, async (steps) => {
      const game = await startApp()
      await game.playList(['cat: purrs', 'dog: barks', 'owl: hoots'])
      await game.send('way:start', CHOICES[mode] ?? ({ mode } as WayChoice))
      for (const { pick, crashes } of steps) {
        await step(game, pick)
        const before = screenOf(game)
        met.add(!before.round ? 'between' : before.round.outcome ? 'over' : 'open')
        if (before.way.mode === 'computer' && before.way.verdict) met.add('told')
        await (crashes ? game.start() : game.restart())
        if (!game.view.round) met.add('between')
        // Alone, a finished word is on record and nothing else, so the game opens on the next.
        if (before.round?.outcome && wayOf(mode).record !== 'none' && mode !== 'daily') {
          expect(screenOf(game)).toMatchObject({ way: { mode }, lifetime: before.lifetime })
          expect(game.view.round?.outcome ?? null).toBeNull()
          const resumed = screenOf(game)
          await game.restart()
          expect(screenOf(game)).toEqual(resumed)
        } else expect(screenOf(game)).toEqual(before)
      }
      expect(game.errors).toEqual([])
    }),
    { numRuns: 2, endOnFailure: true },
  )
  expect(met.size).toBeGreaterThanOrEqual(KINDS_OF_SCREEN[mode] ?? 2)
})
