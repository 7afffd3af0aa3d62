import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { addWins, noticeKinds, playRound } from '../storage/support'
import { startApp } from './harness'

test('a reset touches one player, and its undo keeps the rounds played since', async () => {
  const game = await startApp()
  await playRound(game)
  await game.send('players:add', 'Ada')
  await playRound(game)
  await game.send('stats:reset')
  expect(await game.send('stats:get')).toMatchObject({ won: 0, recent: [], resets: [{}] })
  await playRound(game, 'lose')
  await game.restart()

  await game.send('stats:undo-reset')
  expect(await game.send('stats:get')).toMatchObject({ won: 1, lost: 1, resets: [] })
  await game.send('players:choose', 'first')
  expect(game.view.lifetime).toEqual({ won: 1, lost: 0 })
})

test('a removed player comes back with their record, and the current one stays', async () => {
  const game = await startApp()
  await playRound(game)
  await game.send('players:remove', 'first')
  await game.send('players:add', 'Ada')
  expect(game.view.players).toHaveLength(2)
  await game.send('players:remove', 'first')
  expect(game.view.players).toMatchObject([{ name: 'Ada' }])
  await game.send('players:unremove', 'first')
  await game.send('players:choose', 'first')
  expect(game.view.lifetime.won).toBe(1)
})

test.each(['constructor', '__proto__', 'st. louis'])(
  '%s works as a player, a list and a word',
  async (name) => {
    const game = await startApp()
    await game.send('players:add', name)
    await game.playList([name], 'en', name)
    await playRound(game, 'lose')
    await game.restart()
    expect(game.view).toMatchObject({ player: { name }, list: { name }, notices: [] })
    expect(await game.send('stats:get')).toMatchObject({
      toughest: [{ word: name, losses: 1 }],
      byList: [{ list: { name }, lost: 1 }],
    })
  },
)

test('the exported history has every round, and no cell is a formula', async () => {
  const game = await startApp()
  await game.send('players:add', '=1+1')
  await game.playList(['niño'], 'es', '@SUM(A1), "so"')
  addWins(game, 249)
  await playRound(game)
  game.pickedPath = game.file('history.csv')
  await game.send('stats:export')
  const lines = readFileSync(game.pickedPath, 'utf8').trimEnd().split('\r\n')
  expect(lines).toHaveLength(251)
  expect(lines.at(-1)).toContain(`"'=1+1","niño","won","0","'@SUM(A1), ""so"""`)
})

test('an export that cannot be written says so', async () => {
  const game = await startApp()
  game.pickedPath = game.file('no-such-folder/history.csv')
  await game.send('stats:export')
  expect(noticeKinds(game)).toEqual(['file-not-saved'])
})
