import fc from 'fast-check'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { NO_FILTER } from '../../../../src/core/game/word-list'
import { fairWordCount, QUICK_MODES } from '../../../../src/shared/ways'
import { startApp, type Harness } from '../app/harness'

const DAY_MS = 86_400_000
const ANIMALS = ['cat', 'dog', 'owl', 'bee', 'ant', 'elk']
const fakeTimers = () =>
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance'] })

async function after(ms: number, game: Harness) {
  await vi.advanceTimersByTimeAsync(ms)
  await game.app.store.change(() => undefined)
  return game.view
}

afterEach(() => void vi.useRealTimers())

describe('the timer of a word dealt at launch', () => {
  const launches = {
    'a start': (game: Harness) => game.restart(),
    'a file': (game: Harness) =>
      game.app.launch({ file: game.file('a.txt', 'cat\ndog\nowl'), language: null, play: null }),
    'a language': (game: Harness) => game.app.launch({ file: null, language: 'fr', play: null }),
  }

  test.each(Object.entries(launches))('waits for the first move after %s', async (_, launch) => {
    fakeTimers()
    const game = await startApp()
    await game.win()
    await game.send('settings:change', { timerSeconds: 30 })
    await launch(game)
    await game.send('round:pause', true)
    expect(await after(60_000, game)).toMatchObject({
      lifetime: { lost: 0 },
      round: {
        pattern: expect.stringContaining('_'),
        timer: { leftMs: 30_000, waiting: true, paused: false },
      },
    })
    await game.send('round:guess', 'z')
    expect(await after(30_000, game)).toMatchObject({ lifetime: { lost: 1 }, round: { timedOut: true } })
  })
})

describe('leaving', () => {
  const screens = {
    secret: async (game: Harness) => {
      await game.send('way:start', { mode: 'duel', names: ['A', 'B'], language: 'en' })
      await game.send('duel:set', { word: 'cat', clue: '' })
    },
    answers: async (game: Harness) => {
      await game.send('way:start', { mode: 'computer', dictionary: false })
      await game.send('computer:begin', 3)
      await game.send('computer:answer', [])
    },
  }

  test('a word that the computer has had no answer about is left without a question', async () => {
    const game = await startApp()
    await game.send('way:start', { mode: 'computer', dictionary: false })
    await game.send('computer:begin', 3)
    await game.send('way:start', { mode: 'solo' })
    expect(game.view).toMatchObject({ way: { mode: 'solo' }, leaving: null })
  })

  test.each(Object.entries(screens))('a round asks before it loses the %s', async (leaving, reach) => {
    const game = await startApp()
    await game.playList(ANIMALS)
    await reach(game)
    const { way, round } = game.view
    await game.send('round:next')
    expect(game.view).toMatchObject({ way, round, leaving })
    await game.send('round:leave', false)
    expect(game.view).toMatchObject({ way, round, leaving: null })
    await game.send('round:next')
    await game.send('round:leave', true)
    expect(game.view.round).toBeNull()
  })

  const runs = {
    set: async (game: Harness) => {
      await game.send('way:start', { mode: 'practice' })
      await game.send('practice:write', game.asked)
    },
    test: async (game: Harness) => {
      await game.send('way:start', { mode: 'test' })
      await game.send('test:write', { written: 'x', step: 1 })
    },
  }
  const otherWay = (game: Harness) => game.send('way:start', { mode: 'daily', language: 'en' })
  const otherList = (game: Harness) => game.send('lists:choose', { id: 'built-in:fr', filter: NO_FILTER })
  const otherPlayer = (game: Harness) => game.send('players:choose', game.view.players[1]!.id)

  test.each([
    ...Object.entries({ ...screens, ...runs }).flatMap(([leaving, reach]) => [
      { leaving, reach, to: 'way', leave: otherWay },
      { leaving, reach, to: 'list', leave: otherList },
    ]),
    ...Object.entries(runs).map(([leaving, reach]) => ({ leaving, reach, to: 'player', leave: otherPlayer })),
  ])('for another $to asks about the $leaving', async ({ leaving, reach, leave }) => {
    const game = await startApp()
    await game.playList(ANIMALS)
    await game.app.roster.add(['Ada'])
    await reach(game)
    const { way, round, player, chosenList } = game.view
    await leave(game)
    expect(game.view).toMatchObject({ way, round, player, chosenList, leaving })
    await game.send('round:leave', true)
    expect(game.view.leaving).toBeNull()
    expect(game.view.way).not.toEqual(way)
  })

  test('a set of which nothing was played, or a finished summary, asks nothing', async () => {
    const game = await startApp()
    await game.send('way:start', { mode: 'practice' })
    await game.send('way:start', { mode: 'teams', names: ['A', 'B'], words: 2 })
    expect(game.view.way.mode).toBe('teams')
    while (game.view.round) await game.win().then(() => game.send('round:next'))
    await otherWay(game)
    expect(game.view.way.mode).toBe('daily')
  })
})

describe('--play', () => {
  test.each(QUICK_MODES)('opens %s on a file, with no form', async (play) => {
    const game = await startApp()
    await game.app.launch({ file: game.file('week.txt', ANIMALS.join('\n')), language: 'en', play })
    expect(game.view).toMatchObject({ way: { mode: play }, leaving: null })
    expect(game.view.list.name).toBe(play === 'daily' ? '' : 'week')
  })

  test('resumes an unfinished run, and begins another after its summary', async () => {
    const game = await startApp()
    const launch = { file: game.file('week.txt', 'cat\ndog'), language: 'en', play: 'practice' } as const
    await game.app.launch(launch)
    await game.send('practice:write', game.asked)
    await game.restart()
    await game.app.launch(launch)
    expect(game.view).toMatchObject({ way: { marks: ['right', 'current'] }, leaving: null })
    await game.send('practice:write', game.asked)
    await game.app.launch({ ...launch, file: null, language: null })
    expect(game.view).toMatchObject({
      way: { marks: ['current', 'waiting'] },
      list: { name: 'week' },
      leaving: null,
    })
  })
})

describe('the daily word', () => {
  const DAILY = { mode: 'daily', language: 'en' } as const

  test('goes on when it is chosen again', async () => {
    const game = await startApp()
    await game.send('way:start', DAILY)
    await game.send('round:buy')
    const { round } = game.view
    await game.send('way:start', DAILY)
    expect(game.view).toMatchObject({ round, leaving: null })
  })

  test('is there at midnight, but does not end one that is begun', async () => {
    fakeTimers()
    const game = await startApp()
    await game.send('way:start', DAILY)
    await game.win()
    await game.send('way:start', DAILY)
    expect((await after(10_000, game)).round).toBeNull()
    game.now += DAY_MS
    expect(await after(10_000, game)).toMatchObject({ way: { date: '2026-03-11' }, round: { outcome: null } })
    await game.send('round:buy')
    game.now += DAY_MS
    expect((await after(10_000, game)).way).toMatchObject({ date: '2026-03-11' })
  })
})

describe('teams', () => {
  test('get the nearest number of words that is fair and fits the list', () => {
    expect([fairWordCount(10, 3, 99), fairWordCount(2, 6, 99), fairWordCount(11, 3, 11)]).toEqual([9, 6, 9])
    fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 200 }),
        fc.integer({ min: 2, max: 6 }),
        fc.nat(300),
        (wanted, teams, size) => {
          const words = fairWordCount(wanted, teams, size)
          expect(words % teams).toBe(0)
          expect(words).toBeLessThanOrEqual(Math.min(size, 200))
          expect(words > 0).toBe(size >= teams)
        },
      ),
    )
  })

  test('are told when the list is too short, and the round in play goes on', async () => {
    const game = await startApp()
    await game.playList(['cat', 'dog'])
    await game.send('round:guess', 'z')
    await game.send('way:start', { mode: 'teams', names: [...'ABCDEF'], words: 2 })
    expect(game.view).toMatchObject({
      way: { mode: 'solo' },
      leaving: null,
      notices: [{ kind: 'too-few-words', words: 2, teams: 6 }],
    })
  })

  test('can be given a word that was called out, and have moves taken back, even the last', async () => {
    fakeTimers()
    const game = await startApp()
    await game.send('settings:change', { timerSeconds: 30 })
    await game.send('way:start', { mode: 'teams', names: ['A', 'B'], words: 2 })
    await game.send('round:solve', { word: 'wrong' })
    await game.send('teams:called')
    expect(game.view).toMatchObject({
      round: { outcome: 'won' },
      way: { sides: [{ score: 1 }, { score: 0 }] },
    })
    await game.send('teams:undo')
    expect(game.view).toMatchObject({
      round: { outcome: null, misses: 1 },
      way: { sides: [{ score: 0 }, { score: 0 }] },
    })
    expect((await after(30_000, game)).round!.timedOut).toBe(true)
    await game.send('teams:undo')
    await game.send('teams:undo')
    expect((await after(1000, game)).round).toMatchObject({
      outcome: null,
      misses: 0,
      timer: { leftMs: 29_000 },
    })
  })

  test('have powers that no other way has', async () => {
    const game = await startApp()
    await game.send('round:solve', { word: 'wrong' })
    await Promise.all([game.send('teams:undo'), game.send('teams:called')])
    expect(game.view.round).toMatchObject({ outcome: null, misses: 1 })
  })
})

test('a rule set from the command line does not outlive its launch on an untouched word', async () => {
  const game = await startApp({ ruleSet: 'strict' })
  const word = game.secret
  await game.restart({ ruleSet: null })
  expect([game.app.store.session.deal!.round.rules.name, game.secret]).toEqual(['classic', word])
})

test('a review has the letters that were bought', async () => {
  const game = await startApp()
  await game.playList(['cat', 'bat'])
  await game.send('round:guess', 'z')
  await game.send('round:buy')
  await game.win()
  expect((await game.send('round:review', false))!.steps).toMatchObject([
    { bought: false },
    { bought: true, hit: true },
  ])
})

test('the word can be heard only where that spoils nothing', async () => {
  const game = await startApp()
  const hear = async () => [await game.send('round:hear'), game.view.round!.hearing]
  expect(await hear()).toEqual([null, null])
  await game.send('settings:change', { voice: 'request' })
  expect(await hear()).toEqual([game.secret, 'request'])
  await game.lose()
  await game.send('way:start', { mode: 'daily', language: 'en' })
  expect(await hear()).toEqual([null, null])
  await game.send('way:start', { mode: 'evil', dictionary: false })
  expect(await hear()).toEqual([null, null])
  await game.send('way:start', { mode: 'duel', names: ['A', 'B'], language: 'en' })
  await game.send('duel:set', { word: 'cat', clue: '' })
  expect(await hear()).toEqual([null, null])
})

describe('help', () => {
  test.each(['round:clue', 'round:hear'] as const)(
    'asked for by %s makes a skip cost the round',
    async (request) => {
      const game = await startApp()
      await game.send('settings:change', { voice: 'request' })
      await game.send(request)
      await game.send('round:next')
      expect(game.view.leaving).toBe('round')
      await game.send('round:leave', true)
      expect(game.view.lifetime).toEqual({ won: 0, lost: 1 })
    },
  )

  test.each([
    ['start', true],
    ['request', false],
  ] as const)('of a voice on %s: the win is without help: %s', async (voice, isFree) => {
    const game = await startApp()
    await game.send('settings:change', { voice, clues: 'always', wordLevel: 'easy' })
    await game.send('round:hear')
    await game.send('round:next')
    expect(game.view.leaving === null).toBe(isFree)
    await game.send('round:leave', false)
    await game.send('round:hear')
    await game.win()
    expect(game.view.wonPicture).toBe(isFree)
  })
})

describe('the timer', () => {
  test.each([0, 120])('that has run is kept when it is set to %i', async (timerSeconds) => {
    fakeTimers()
    const game = await startApp()
    await game.send('settings:change', { timerSeconds: 30 })
    await game.send('round:pause', false)
    await after(20_000, game)
    await game.send('settings:change', { timerSeconds, ruleSet: 'relaxed' })
    expect(game.view.round).toMatchObject({ missLimit: 7, timer: { totalMs: 30_000, leftMs: 10_000 } })
  })

  test('holds back the clue and the voice while it waits, and starts when they are asked for', async () => {
    const game = await startApp()
    await game.send('settings:change', { timerSeconds: 30, clues: 'always', voice: 'start' })
    await game.restart()
    expect([game.view.round!.clue, await game.send('round:hear')]).toEqual([null, null])
    await game.send('settings:change', { voice: 'request' })
    expect([await game.send('round:hear'), game.view.round!.timer!.waiting]).toEqual([game.secret, false])
  })
})
