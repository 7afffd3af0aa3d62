import { afterEach, describe, expect, test, vi } from 'vitest'
import { NO_FILTER } from '../../../../src/core/game/word-list'
import { startApp, type Harness } from './harness'

const ANIMALS = ['cat', 'dog', 'owl', 'horse', 'zebra', 'rabbit']

async function playing(lines: string[], language = 'en') {
  const game = await startApp()
  await game.playList(lines, language)
  return game
}

async function winRounds(game: Harness, count: number) {
  const words = []
  while (words.length < count) {
    words.push(game.secret)
    await game.win()
    await game.send('round:next')
  }
  return words
}

describe('guesses', () => {
  test('each get their answer', async () => {
    const game = await playing(['banana'])
    const answers = []
    for (const typed of ['A', 'a', 'z', '7', 'ж', 'Ń']) {
      await game.send('round:guess', typed)
      answers.push(`${game.view.reply!.kind} ${game.view.reply!.text}`)
    }
    expect(answers).toEqual(['hit A', 'repeat A', 'miss Z', 'not-letter 7', 'not-key ж', 'hit N'])
    expect(game.view.round).toMatchObject({ pattern: '_anana', misses: 1, word: null })
  })

  test('from an input method press each key once', async () => {
    const game = await playing(['각도'], 'ko')
    await game.send('settings:change', { ruleSet: 'strict' })
    await game.send('round:guess', '각')
    expect(game.view.round).toMatchObject({ pattern: 'ㄱㅏㄱ__', misses: 0 })
  })

  test('of the whole word ignore case, accents and signs, and cost a miss when wrong', async () => {
    const game = await playing(['crème brûlée\tUn dessert'], 'fr')
    for (const word of ['123', 'tarte', 'Tarte', 'CREME-BRULEE']) await game.send('round:solve', { word })
    expect(game.view.round).toMatchObject({ outcome: 'won', misses: 1, word: 'crème brûlée' })
  })

  test('can be bought, but not for the last miss', async () => {
    const game = await playing(['abcdefgh'])
    for (let count = 0; count < 7; count++) await game.send('round:buy')
    expect(game.view.round).toMatchObject({ misses: 5, outcome: null, canBuy: false, wrongLetters: [] })
    expect(game.view.round!.pattern.replaceAll('_', '')).toHaveLength(5)
    expect(game.view.reply).toMatchObject({ kind: 'cannot-buy', text: '' })
  })

  test('change nothing after the end, and the round counts once', async () => {
    const game = await playing(['cat'])
    await game.send('round:guess', 'catz')
    const { round } = game.view
    await Promise.all([game.send('round:guess', 'x'), game.send('round:buy'), game.lose(), game.win()])
    expect(game.view).toMatchObject({ round, sitting: { won: 1, lost: 0 } })
    await game.start()
    expect(game.view).toMatchObject({
      lifetime: { won: 1, lost: 0 },
      sitting: { won: 0, lost: 0 },
      round: { outcome: null },
    })
  })

  test('are made on the same keys, whichever word is in play', async () => {
    const game = await playing(['cat', 'œuvre', 'café'])
    await game.send('settings:change', { accentsAreKeys: true })
    const { keyRows } = game.view.round!
    expect(
      keyRows
        .flat()
        .map(({ key }) => key)
        .slice(26),
    ).toEqual(['é', 'œ'])
    for (let round = 0; round < 3; round++) {
      await winRounds(game, 1)
      expect(game.view.round!.keyRows).toEqual(keyRows)
    }
  })
})

describe('the deck', () => {
  test('deals no word again until all are used, also across restarts', async () => {
    const game = await playing(ANIMALS)
    const words = []
    while (words.length < 12) {
      words.push(game.secret)
      await game.lose()
      await (words.length % 2 ? game.restart() : game.send('round:next'))
    }
    expect([words.slice(0, 6).sort(), words.slice(6).sort()]).toEqual([
      ANIMALS.toSorted(),
      ANIMALS.toSorted(),
    ])
  })

  test('remembers words played under a filter', async () => {
    const game = await playing(ANIMALS)
    const id = game.view.chosenList
    await game.send('lists:choose', { id, filter: { ...NO_FILTER, maxLength: 3 } })
    const short = await winRounds(game, 2)
    await game.send('lists:choose', { id, filter: NO_FILTER })
    expect(short.join('')).toHaveLength(6)
    expect([...short, ...(await winRounds(game, 4))].sort()).toEqual(ANIMALS.toSorted())
  })

  test('outlives an edit', async () => {
    const game = await playing(ANIMALS)
    const before = await winRounds(game, 3)
    const changes = [{ index: ANIMALS.indexOf(before[0]!), entry: null }]
    await game.send('lists:edit', {
      id: game.view.chosenList,
      name: 'Words',
      language: 'en',
      changes,
      added: 'bee',
    })
    expect([...before, ...(await winRounds(game, 4))].sort()).toEqual([...ANIMALS, 'bee'].sort())
  })

  test('tells words apart by their capitals, also through an edit', async () => {
    const game = await playing(['essen: to eat', 'Essen: food', 'Hund: dog'], 'de')
    while (game.secret !== 'essen') await game.send('round:next')
    await winRounds(game, 1)
    const edit = { id: game.view.chosenList, name: 'Words', language: 'de', changes: [], added: 'Katze: cat' }
    await game.send('lists:edit', edit)
    expect((await winRounds(game, 3)).sort()).toEqual(['Essen', 'Hund', 'Katze'])
  })

  test('does not stick on two entries with one identity', async () => {
    const game = await playing(['Irak', 'irak', 'su'], 'tr')
    expect((await winRounds(game, 9)).filter((word) => word === 'su')).toHaveLength(3)
  })

  test('gives another word when one is passed over', async () => {
    const game = await playing(['cat', 'dog'])
    for (let round = 0; round < 6; round++) {
      const passed = game.secret
      await game.send('round:next')
      expect(game.secret).not.toBe(passed)
    }
    expect(game.view.lifetime).toEqual({ won: 0, lost: 0 })
  })
})

describe('a round under way', () => {
  async function begun() {
    const game = await playing(ANIMALS)
    await game.send('round:guess', 'q')
    return game
  }

  test('is left only after asking, and counts as one loss', async () => {
    const game = await begun()
    const { round } = game.view
    await game.send('round:next')
    expect(game.view).toMatchObject({ leaving: 'round', round })
    await game.send('round:leave', false)
    expect(game.view).toMatchObject({ leaving: null, round, lifetime: { lost: 0 } })
    await game.send('way:start', { mode: 'practice' })
    await Promise.all([game.send('round:leave', true), game.send('round:leave', true)])
    expect(game.view).toMatchObject({
      leaving: null,
      way: { mode: 'practice' },
      lifetime: { won: 0, lost: 1 },
    })
  })

  test('resumes after quitting', async () => {
    const game = await begun()
    const { round } = game.view
    await game.restart()
    expect(game.view).toMatchObject({ round, lifetime: { lost: 0 } })
  })

  test('keeps its rules, while one not begun takes new ones', async () => {
    const game = await begun()
    await game.send('settings:change', { ruleSet: 'custom', customMissLimit: 3 })
    expect(game.view.round!.missLimit).toBe(6)
    await winRounds(game, 1)
    const { secret } = game
    expect(game.view.round!.missLimit).toBe(3)
    await game.send('settings:change', { customMissLimit: 12 })
    expect([game.secret, game.view.round!.missLimit]).toEqual([secret, 12])
  })

  test('is lost by the player who began it', async () => {
    const game = await begun()
    await game.send('players:add', 'Ada')
    await game.send('round:leave', true)
    expect(game.view).toMatchObject({ player: { name: 'Ada' }, lifetime: { lost: 0 } })
    await game.send('players:choose', 'first')
    expect(game.view.lifetime.lost).toBe(1)
  })
})

test('rules from the command line are not stored, and give way to a choice', async () => {
  const game = await startApp()
  await game.restart({ ruleSet: 'strict' })
  expect(game.app.store.session.deal!.round.rules.name).toBe('strict')
  await game.restart()
  expect(game.view.settings.ruleSet).toBe('classic')
  await game.restart({ ruleSet: 'strict' })
  await game.send('settings:change', { ruleSet: 'relaxed' })
  expect(game.app.store.session.deal!.round.rules.name).toBe('relaxed')
})

test.each(['constructor', '__proto__', 'st. louis'])(
  '%s works as a word, a list and a name',
  async (name) => {
    const game = await startApp()
    await game.send('players:add', name)
    const id = await game.playList(['cat'], 'en', name)
    await game.send('lists:edit', {
      id,
      name,
      language: 'en',
      changes: [{ index: 0, entry: { word: name } }],
      added: '',
    })
    await game.lose()
    await game.restart()
    await game.win()
    expect(game.view).toMatchObject({ player: { name }, round: { word: name } })
    await game.send('way:start', { mode: 'practice' })
    await game.send('practice:write', name)
    await game.restart()
    expect(game.view.way).toMatchObject({ unseen: 0, summary: { known: [name] } })
    expect(await game.send('stats:get')).toMatchObject({
      won: 1,
      lost: 1,
      toughest: [{ word: name }],
      byList: [{ list: { name } }],
    })
  },
)

describe('the timer', () => {
  afterEach(() => vi.useRealTimers())

  async function timed() {
    const game = await playing(['cat\tIt purrs', 'cow\tIt moos'])
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] })
    await game.send('settings:change', { timerSeconds: 30, clues: 'always' })
    await game.send('round:pause', false)
    return game
  }

  test('loses the round when it runs out, and is full again for the next', async () => {
    const game = await timed()
    await vi.advanceTimersByTimeAsync(29_999)
    expect(game.view.round).toMatchObject({ outcome: null, timer: { leftMs: 1 } })
    await vi.advanceTimersByTimeAsync(1)
    expect(game.view).toMatchObject({ round: { outcome: 'lost', timedOut: true }, lifetime: { lost: 1 } })
    await game.send('round:next')
    expect(game.view.round!.timer).toEqual({ totalMs: 30_000, leftMs: 30_000, paused: false, waiting: false })
  })

  test('hides the word and the clue while paused, and takes no guess', async () => {
    const game = await timed()
    await vi.advanceTimersByTimeAsync(10_000)
    await game.send('round:pause', true)
    await vi.advanceTimersByTimeAsync(60_000)
    await game.send('round:guess', 'c')
    expect(game.view.round).toMatchObject({
      cells: [],
      pattern: '',
      clue: null,
      timer: { leftMs: 20_000, paused: true },
    })
    await game.send('round:pause', false)
    expect(game.view.round).toMatchObject({ pattern: '___', clue: { text: expect.stringContaining('It') } })
    await vi.advanceTimersByTimeAsync(20_000)
    expect(game.view.round!.timedOut).toBe(true)
  })

  test('stops at a win', async () => {
    const game = await timed()
    await vi.advanceTimersByTimeAsync(5000)
    await game.win()
    await vi.advanceTimersByTimeAsync(60_000)
    expect(game.view).toMatchObject({
      round: { outcome: 'won', timer: { leftMs: 25_000 } },
      lifetime: { won: 1, lost: 0 },
    })
  })

  test('waits while the player is asked about leaving, and after a restart', async () => {
    const game = await timed()
    await game.send('round:guess', 'c')
    await vi.advanceTimersByTimeAsync(5000)
    await game.send('round:next')
    await vi.advanceTimersByTimeAsync(60_000)
    await game.send('round:leave', false)
    await game.send('round:pause', false)
    await vi.advanceTimersByTimeAsync(5000)
    await game.restart()
    expect(game.view.round).toMatchObject({ outcome: null, timer: { leftMs: 20_000, paused: true } })
  })
})

test('a voice that is switched on in the middle of a round is help that was asked for', async () => {
  const game = await startApp()
  await game.send('round:guess', game.secret.charAt(0))
  await game.send('settings:change', { voice: 'start' })
  await game.win()
  expect(game.app.records.attemptsOf(game.view.player.id)).toMatchObject([{ outcome: 'won', heard: true }])
})
