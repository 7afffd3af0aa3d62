import { readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { expect, test } from 'vitest'
import { addWins, filesIn, playRound, restoreFrom, writeFiles } from '../storage/support'
import { startApp, tempFolder, type Harness } from './harness'

const FIXTURE = resolve(import.meta.dirname, '../../../fixtures/format-1')

async function choose(game: Harness, id: string) {
  await game.send('players:choose', id)
  if (game.view.leaving) await game.send('round:leave', true)
}

test('settings about play belong to the player, and a new one starts with the current one’s', async () => {
  const game = await startApp()
  await game.send('settings:change', { scene: 'garden', keyCase: 'lower' })
  await game.send('players:add', 'Ada')
  expect(game.view.settings).toMatchObject({ scene: 'garden', keyCase: 'lower' })
  await game.send('settings:change', { scene: 'snowman', ruleSet: 'strict', theme: 'dark', language: 'de' })
  await game.restart()
  await choose(game, 'first')
  expect(game.view.settings).toMatchObject({
    scene: 'garden',
    ruleSet: 'classic',
    theme: 'dark',
    language: 'de',
  })
  expect(game.view.round).toMatchObject({ missLimit: 6 })
})

test('the streak is in the view, and a new best is news for one round', async () => {
  const game = await startApp()
  for (const outcome of ['win', 'win', 'lose', 'win'] as const) await playRound(game, outcome)
  await game.win()
  expect(game.view.streak).toEqual({ current: 2, best: 2, isNewBest: false })
  await game.send('round:next')
  await game.win()
  expect(game.view.streak).toEqual({ current: 3, best: 3, isNewBest: true })
  await game.restart()
  expect(game.view.streak).toEqual({ current: 3, best: 3, isNewBest: false })
})

test('undoing a reset joins the streak again, however old its rounds', async () => {
  const game = await startApp()
  addWins(game, 249)
  await playRound(game)
  await game.send('stats:reset')
  expect(game.view.streak).toMatchObject({ current: 0, best: 0 })
  await playRound(game)
  await game.send('stats:undo-reset')
  expect(game.view.streak).toMatchObject({ current: 251, best: 251 })
})

test.each(['profile', 'backup'])(
  'a %s of the first format gives every player its settings, and true streaks',
  async (kind) => {
    const files = kind === 'profile' ? filesIn(join(FIXTURE, 'profile')) : {}
    const game = await startApp({ folder: writeFiles(tempFolder(), files) })
    if (kind === 'backup') await restoreFrom(game, join(FIXTURE, 'backup.zip'))
    await game.send('settings:change', { scene: 'sunset' })
    await choose(game, 'first')
    expect(game.view.settings).toMatchObject({ ruleSet: 'relaxed', scene: 'garden', voice: 'never' })
    const { streak, bestStreak } = await game.send('stats:get')
    expect(bestStreak).toBeGreaterThan(0)
    expect(game.app.records.player.streak).toMatchObject({ current: streak, best: bestStreak })
  },
)

const names = (game: Harness) => game.view.players.map(({ name }) => name)

test('adding a name that is there in any case chooses that player', async () => {
  const game = await startApp()
  await game.app.roster.add(['Zoë', 'Ben', 'ZOË'])
  expect(game.view.player.id).toBe('first')
  await game.send('players:add', 'ben')
  expect(game.view.player.name).toBe('Ben')
  await game.send('players:add', 'me')
  expect(game.view.player.id).toBe('first')
  expect(names(game)).toEqual(['', 'Zoë', 'Ben'])
})

test('a name that is taken is refused, but a player may change the case of their own', async () => {
  const game = await startApp()
  await game.app.roster.add(['Ada'])
  await game.send('players:add', 'ben')
  await game.send('players:rename', { id: game.view.player.id, name: 'ADA' })
  expect(game.view.notices).toMatchObject([{ kind: 'name-taken', name: 'ADA' }])
  await game.send('players:rename', { id: game.view.player.id, name: 'Ben' })
  expect(names(game)).toEqual(['', 'Ada', 'Ben'])
})

test('a removed player can be brought back after a restart, under a name of their own', async () => {
  const game = await startApp()
  await game.send('players:add', 'Ada')
  const { id } = game.view.player
  await playRound(game)
  await choose(game, 'first')
  await game.send('players:remove', id)
  await game.app.roster.add(['ada', 'Ada 2'])
  await game.restart()
  expect((await game.send('players:all')).removedPlayers).toMatchObject([
    { id, name: 'Ada', won: 1, lost: 0 },
  ])
  await game.send('players:unremove', id)
  expect(game.view.notices).toMatchObject([{ kind: 'player-renamed', taken: 'Ada', name: 'Ada 3' }])
  await game.send('players:unremove', id)
  expect(names(game)).toEqual(['', 'Ada 3', 'ada', 'Ada 2'])
})

test('every reset can be undone, the latest first', async () => {
  const game = await startApp()
  for (const outcome of ['win', 'lose'] as const) {
    await playRound(game, outcome)
    await game.send('stats:reset')
  }
  await game.restart()
  expect((await game.send('stats:get')).resets).toEqual([
    { won: 1, lost: 0 },
    { won: 0, lost: 1 },
  ])
  await game.send('stats:undo-reset')
  expect(await game.send('stats:get')).toMatchObject({ won: 0, lost: 1, resets: [{}] })
  await game.send('stats:undo-reset')
  expect(await game.send('stats:get')).toMatchObject({ won: 1, lost: 1, bestStreak: 1, resets: [] })
})

test('a reset clears the daily streak and its undo brings it back, with no second try at the word', async () => {
  const game = await startApp()
  const daily = () => game.send('way:start', { mode: 'daily', language: 'en' })
  for (let day = 0; day < 2; day++) {
    game.now += 86_400_000
    await daily()
    await game.win()
  }
  await game.send('stats:reset')
  await daily()
  expect(game.view).toMatchObject({ round: null, way: { streak: 0, result: { outcome: 'won' } } })
  game.now += 86_400_000
  await daily()
  await game.win()
  expect(game.view.way).toMatchObject({ streak: 1 })
  await game.send('stats:undo-reset')
  expect(game.view.way).toMatchObject({ streak: 3 })
})

test('the exported history names lists and players as the window does', async () => {
  const game = await startApp()
  const word = game.secret
  await playRound(game)
  const id = await game.playList(['pear'])
  await playRound(game)
  await game.send('lists:rename', { id, name: 'Week 2' })
  await game.send('settings:change', { language: 'fr' })
  game.pickedPath = game.file('history.csv')
  await game.send('stats:export')
  const time = `"2026-03-10","${new Date(game.now).toISOString()}"`
  expect(readFileSync(game.pickedPath, 'utf8').trim().split('\r\n')).toEqual([
    '"date","time (UTC)","player","word","outcome","misses","list","rules","mode"',
    `${time},"Moi","${word}","won","0","Anglais","classic","solo"`,
    `${time},"Moi","pear","won","0","Week 2","classic","solo"`,
  ])
})
