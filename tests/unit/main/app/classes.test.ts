import { expect, test } from 'vitest'
import type { WayChoice } from '../../../../src/shared/ways'
import { filesIn, flush, noticeKinds, playRound, restoreFrom } from '../storage/support'
import { startApp, type Harness } from './harness'

const FRUIT = ['apple', 'pear', 'plum']
const TOOLS = ['hammer', 'spade', 'drill']

async function withClass(names = ['Ada', 'Ben', 'Cem']) {
  const game = await startApp()
  const fruit = await game.playList(FRUIT, 'en', 'Fruit')
  const tools = await game.playList(TOOLS, 'en', 'Tools')
  await game.send('lists:choose', { id: 'built-in:en' })
  const id = await game.send('class:add', { name: '3B', names })
  const [ada, ben, cem] = game.app.classes.membersOf(id) as [string, string, string]
  const assign = (to: string, list: string, categories: string[] = []) =>
    game.send('class:assign', { to, list, categories })
  return { game, id, fruit, tools, ada, ben, cem, assign }
}

async function listOf(game: Harness, player: string) {
  await game.send('players:choose', player)
  return game.view.list.name
}

async function finishSet(game: Harness) {
  while (game.app.store.session.way.run!.waiting.length > 0) await game.send('practice:write', game.asked)
}

test('a list goes to a class, a group or a pupil, and one for the class replaces the others', async () => {
  const { game, id, fruit, tools, ada, ben, cem, assign } = await withClass()
  const group = await game.send('class:add-group', { class: id, name: 'Owls' })
  await assign(id, fruit)
  await assign(group, tools)
  await game.send('class:place', { players: [ben], to: group })
  await assign(cem, 'school:dolch')
  await game.restart()
  expect([await listOf(game, ada), await listOf(game, ben)]).toEqual(['Fruit', 'Tools'])
  await game.send('players:choose', cem)
  expect(game.view).toMatchObject({ list: { id: 'school:dolch' }, way: { mode: 'practice' } })
  await assign(id, fruit)
  expect(game.view.list.name).toBe('Fruit')
  expect(await listOf(game, ben)).toBe('Fruit')
})

test('one player’s list and filter change nothing for the next', async () => {
  const { game, ada, ben, tools } = await withClass()
  await game.send('players:choose', ada)
  await game.send('lists:choose', { id: 'built-in:en', categories: ['Animals'] })
  await game.send('players:choose', ben)
  expect(game.view.filtered).toBeNull()
  await game.send('lists:choose', { id: tools })
  await game.send('players:choose', ada)
  expect(game.view).toMatchObject({ chosenList: 'built-in:en', filtered: { categories: ['Animals'] } })
})

test('who is playing is asked at the start and after a summary, and shows nobody’s play meanwhile', async () => {
  const { game, id, fruit, ada, ben, assign } = await withClass()
  await assign(id, fruit)
  await game.send('players:choose', ada)
  await finishSet(game)
  await game.restart()
  expect(game.view).toMatchObject({ asksWho: {}, way: { mode: 'solo' }, round: null })
  await game.send('players:choose', ben)
  expect(game.view).toMatchObject({ asksWho: null, way: { summary: null, unseen: 3 } })
  await finishSet(game)
  await game.send('round:next')
  expect(game.view.asksWho).not.toBeNull()
})

test('“Test again” asks who is playing, and gives a test to that pupil alone', async () => {
  const { game, id, fruit, ada, ben, assign } = await withClass()
  await assign(id, fruit)
  await game.send('players:choose', ada)
  for (const [next, mode] of [
    [ada, 'test'],
    [ben, 'practice'],
  ] as const) {
    await game.send('way:start', { mode: 'test' })
    for (const written of FRUIT) await game.send('test:write', { written, step: 1 })
    await game.send('round:next')
    expect(game.view.asksWho).not.toBeNull()
    await game.send('players:choose', next)
    expect(game.view).toMatchObject({ player: { id: next }, way: { mode, summary: null } })
  }
})

test('a half-done test waits for its pupil, through a restart and others’ turns', async () => {
  const { game, id, fruit, ada, ben, assign } = await withClass()
  await assign(id, fruit)
  await game.restart()
  await game.app.launch({ file: null, language: null, play: 'test' })
  await game.send('players:choose', ada)
  await game.send('test:write', { written: 'zzz', step: 1 })
  await game.send('players:finish')
  await game.send('players:choose', ben)
  expect(game.view).toMatchObject({ leaving: null, way: { mode: 'test', number: 1 } })
  await game.restart()
  await game.app.launch({ file: null, language: null, play: 'test' })
  await game.send('players:choose', ada)
  expect(game.view).toMatchObject({ leaving: null, way: { mode: 'test', number: 2 } })
  for (let left = 2; left > 0; left--) await game.send('test:write', { written: game.asked, step: 1 })
  expect([ada, ben].map((each) => game.app.records.attemptsOf(each).length)).toEqual([3, 0])
})

test('a new list replaces what a pupil had half done', async () => {
  const { game, id, fruit, tools, ada, ben, assign } = await withClass()
  await assign(id, fruit)
  await game.send('players:choose', ada)
  await game.send('practice:write', game.asked)
  await game.send('players:choose', ben)
  await assign(id, tools)
  expect(await listOf(game, ada)).toBe('Tools')
})

test.each([{ mode: 'journey' }, { mode: 'teams', names: ['A', 'B'], words: 2 }] satisfies WayChoice[])(
  'a half-done $mode outlasts a new list',
  async (choice) => {
    const { game, id, fruit, tools, ada, ben, assign } = await withClass()
    await assign(id, fruit)
    for (const pupil of [ada, ben]) {
      await game.send('players:choose', pupil)
      await game.send('way:start', choice)
      await game.win()
    }
    await assign(id, tools)
    for (const pupil of [ben, ada]) {
      await game.send('players:choose', pupil)
      await game.send('round:next')
      expect(game.view).toMatchObject({ way: { mode: choice.mode }, list: { name: 'Fruit' } })
    }
  },
)

test('a half-done test outlasts a move to another group, and the new list follows it', async () => {
  const { game, id, fruit, tools, ada, ben, assign } = await withClass()
  const group = await game.send('class:add-group', { class: id, name: 'Owls' })
  await assign(id, fruit)
  await assign(group, tools)
  for (const pupil of [ada, ben]) {
    await game.send('players:choose', pupil)
    await game.send('way:start', { mode: 'test' })
    await game.send('test:write', { written: game.asked, step: 1 })
  }
  await game.send('class:place', { players: [ada, ben], to: group })
  for (const pupil of [ben, ada]) {
    expect(await listOf(game, pupil)).toBe('Fruit')
    for (let left = 2; left > 0; left--) await game.send('test:write', { written: game.asked, step: 1 })
    expect(game.app.records.attemptsOf(pupil)).toMatchObject(FRUIT.map(() => ({ isRight: true })))
  }
  expect([await listOf(game, ben), await listOf(game, ada)]).toEqual(['Tools', 'Tools'])
})

test('a file that is opened between turns is for the next pupil, not the last', async () => {
  const { game, ada, ben, cem } = await withClass()
  await game.send('players:choose', ada)
  await game.app.launch({ file: game.file('Pets.txt', 'hamster\nrabbit'), language: 'en', play: null })
  if (game.view.preview) await game.send('preview:accept')
  expect(game.view.asksWho).toMatchObject({ list: { name: 'Pets' } })
  expect([await listOf(game, ben), await listOf(game, ada), await listOf(game, cem)]).toEqual([
    'Pets',
    '',
    '',
  ])
})

test('names differ within a class, and a class takes in a player who is in none', async () => {
  const { game, id, ada } = await withClass()
  await game.send('players:add', 'Dee')
  const dee = game.view.player.id
  const other = await game.send('class:add', { name: '4A', names: ['ada', 'dee'] })
  const { pupils } = (await game.send('players:all')).classes[1]!
  expect(pupils.map((pupil) => [pupil.id === ada, pupil.id === dee])).toEqual([
    [false, false],
    [false, true],
  ])
  await game.send('class:place', { players: [ada], to: other })
  expect([noticeKinds(game), game.app.classes.classOf(ada)]).toEqual([['name-taken'], id])
})

test('a sitting moves to the right name, and is not credited to the wrong one again', async () => {
  const { game, ada, ben } = await withClass()
  await game.send('players:choose', ada)
  await playRound(game, 'lose')
  game.now += 3_600_000
  await playRound(game)
  await game.win()
  const visits = await game.send('players:visits', ada)
  expect(visits.map(({ attempts }) => attempts.length)).toEqual([2, 1])
  expect(
    await game.send('players:move-attempts', { from: ada, to: ben, attempts: visits[0]!.attempts }),
  ).toBe(2)
  expect(game.view.round?.outcome).toBeNull()
  await game.restart()
  expect(game.view.lifetime).toEqual({ won: 0, lost: 1 })
  await game.send('players:choose', ben)
  expect(game.view.lifetime).toEqual({ won: 2, lost: 0 })
})

test('a removed class comes back as it was, without a pupil who had left before', async () => {
  const { game, id, ada, ben } = await withClass()
  await game.send('players:choose', ada)
  await game.send('players:remove', ben)
  const before = await game.send('players:all')
  await game.send('players:remove', id)
  expect(game.view).toMatchObject({ hasClass: false, asksWho: null, player: { id: 'first' } })
  await game.restart()
  await game.send('players:unremove', id)
  expect(await game.send('players:all')).toEqual(before)
})

test('an erased class leaves no trace in the profile', async () => {
  const { game, id, fruit, ada, ben, assign } = await withClass(['Philippa', 'Quentin', 'Xavier'])
  const group = await game.send('class:add-group', { class: id, name: 'Nightjars' })
  await assign(id, fruit)
  await assign(group, fruit)
  await game.send('class:place', { players: ['first'], to: id })
  await game.send('players:choose', ada)
  await game.send('practice:write', 'misspeling')
  await game.send('players:choose', ben)
  game.pickedPath = game.file('backup.zip')
  await game.send('backup:save')
  await restoreFrom(game, game.pickedPath)
  await game.send('players:erase', id)
  await game.send('backup:go-back')
  flush(game)
  const all = Object.values(filesIn(game.folder)).join()
  expect(
    ['Philippa', 'Nightjars', 'misspeling', id, group, ada].filter((each) => all.includes(each)),
  ).toEqual([])
  expect(game.view).toMatchObject({ hasClass: false, player: { name: '' }, round: { outcome: null } })
  expect(game.errors).toEqual([])
})

test('the view is no larger with 350 pupils', async () => {
  const game = await startApp()
  const before = JSON.stringify(game.view).length
  for (let each = 0; each < 10; each++)
    await game.send('class:add', {
      name: `${each}`,
      names: Array.from({ length: 35 }, (_, at) => `Pupil ${at}`),
    })
  expect(game.app.records.present).toHaveLength(351)
  expect(JSON.stringify(game.view).length).toBeLessThanOrEqual(before)
})

test('each pupil meets every word before any comes again, whoever plays between, and after an edit', async () => {
  const { game, fruit, ada, ben } = await withClass()
  const met = { [ada]: [] as string[], [ben]: [] as string[] }
  for (const turn of [0, 1, 2, 3]) {
    if (turn === 2)
      await game.send('lists:edit', { id: fruit, name: 'Fruit', language: 'en', added: 'fig', changes: [] })
    for (const pupil of [ada, ben]) {
      await game.send('players:choose', pupil)
      await game.send('lists:choose', { id: fruit })
      met[pupil]!.push(game.secret)
      await game.win()
    }
    await game.restart()
  }
  expect(Object.values(met).map((words) => new Set(words).size)).toEqual([4, 4])
})

test('a pupil who changes groups leaves the old group’s words behind', async () => {
  const { game, id, fruit, tools, ada, ben, assign } = await withClass()
  const group = await game.send('class:add-group', { class: id, name: 'Owls' })
  await assign(id, fruit)
  await assign(group, tools)
  await game.send('players:choose', ada)
  await game.send('practice:write', game.asked)
  await game.send('players:choose', ben)
  await game.send('class:place', { players: [ada], to: group })
  expect(await listOf(game, ada)).toBe('Tools')
})

test('the word of the day moves with its round, so the wrong name can still play it', async () => {
  const { game, ada, ben } = await withClass()
  const dailyOf = async (player: string) => {
    await game.send('players:choose', player)
    await game.send('way:start', { mode: 'daily' })
    return game.view.way
  }
  await dailyOf(ada)
  await game.win()
  const [visit] = await game.send('players:visits', ada)
  await game.send('players:move-attempts', { from: ada, to: ben, attempts: visit!.attempts })
  expect(await dailyOf(ben)).toMatchObject({ streak: 1, result: { outcome: 'won' } })
  expect(await dailyOf(ada)).toMatchObject({ streak: 0, result: null })
})

test('a journey moves whole, with its best score, though homework fell in its middle', async () => {
  const { game, fruit, ada, ben } = await withClass()
  const travel = async (player: string, meanwhile = () => {}) => {
    await game.send('players:choose', player)
    await game.send('way:start', { mode: 'journey' })
    for (let step = 0; ; step++, game.now += 1000) {
      const { way, round } = game.view
      if (way.mode === 'journey' && way.summary) return way.summary
      if (step === 4) meanwhile()
      if (!round) await game.send('journey:choose', 'gentle')
      else await (round.outcome ? game.send('round:next') : game.win())
    }
  }
  await travel(ada, () => {
    const [time, list] = [game.now - 500, { id: fruit, name: 'Fruit' }]
    const played = { id: 'home/0', run: 'home', player: ada, list, time, day: '2026-03-10', atHome: true }
    game.app.records.add([
      { ...played, kind: 'written', mode: 'test', word: 'pear', written: 'pair', isRight: false },
    ])
  })
  const journeys = (await game.send('players:visits', ada)).filter(({ mode }) => mode === 'journey')
  expect(journeys).toHaveLength(1)
  await game.send('players:move-attempts', { from: ada, to: ben, attempts: journeys[0]!.attempts })
  expect((await travel(ada)).best).toBeNull()
  expect((await travel(ben)).best).toBeGreaterThan(0)
})

test('after a word is mended, a test’s earlier marks are those of the class table', async () => {
  const { game, id, ada, assign } = await withClass()
  const list = await game.playList(['Recieve'], 'en', 'Week 1')
  await game.send('settings:change', { pupils: true })
  const { a, b } = await game.send('lock:sum')
  await game.send('lock:lift', a * b)
  await assign(id, list)
  for (const written of ['recieve', 'receive', 'receive']) {
    await game.send('players:choose', ada)
    await game.send('way:start', { mode: 'test' })
    await game.send('test:write', { written, step: 1 })
    game.now += 86_400_000
  }
  const changes = [{ index: 0, entry: { word: 'Receive' }, isSameWord: true }]
  await game.send('lists:edit', { id: list, name: 'Week 1', language: 'en', added: '', changes })
  const answer = (isRight: boolean) => ({ answers: [{ word: 'Receive', isRight }] })
  expect(game.view.way).toMatchObject({
    summary: { ...answer(true), earlier: [answer(false), answer(true)] },
  })
  const { tests } = (await game.send('stats:pupil', { player: ada, list, categories: [], reversed: false }))!
  expect(tests.map(({ right }) => right)).toEqual([1, 1, 0])
})
