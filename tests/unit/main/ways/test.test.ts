import { expect, test } from 'vitest'
import type { TestView } from '../../../../src/shared/writing'
import { startApp, type Harness } from '../app/harness'

const DAY_MS = 86_400_000
const LINES = ['cat: It purrs', 'dog: It barks', 'owl: It hoots']

const wayOf = (game: Harness) => game.view.way as TestView
const write = (game: Harness, written: string, step: 1 | -1 = 1) => game.send('test:write', { written, step })

async function sitting(lines: string[], forClass = false) {
  const game = await startApp()
  const id = await game.playList(lines)
  await game.send('way:start', { mode: 'test', forClass })
  return { game, attempts: () => game.app.records.attemptsAt(game.view.player.id, id) }
}

test('nothing is marked until the last word, and an answer can be changed', async () => {
  const { game, attempts } = await sitting(LINES)
  const first = game.asked
  await write(game, 'xyz')
  await write(game, 'half', -1)
  await game.restart()
  expect(wayOf(game)).toMatchObject({ number: 1, written: 'xyz', marks: ['current', 'answered', 'waiting'] })
  await write(game, first)
  expect(wayOf(game).written).toBe('half')
  await write(game, `${game.asked}g`)
  expect([attempts(), game.view.reply]).toEqual([[], null])
  await write(game, '')
  expect(wayOf(game).summary!.answers.map(({ isRight }) => isRight)).toEqual([true, false, false])
  await game.start()
  expect(attempts()).toMatchObject([{ written: first, isRight: true }, { isRight: false }, { written: '' }])
  expect(game.view.lifetime).toEqual({ won: 0, lost: 0 })
})

test('a long list gives thirty different words', async () => {
  const game = await startApp()
  await game.send('way:start', { mode: 'test' })
  expect(new Set(game.app.store.session.way.run!.waiting.map(({ word }) => word)).size).toBe(30)
})

test('Monday stands beside Friday, and the wrong words can be practised', async () => {
  const { game } = await sitting(LINES)
  while (wayOf(game).prompt) await write(game, 'x')
  game.now += 4 * DAY_MS
  await game.send('round:next')
  while (wayOf(game).prompt) await write(game, game.asked === 'owl' ? 'oul' : game.asked)
  expect(wayOf(game).summary!.earlier).toMatchObject([
    { day: '2026-03-10', answers: Array(3).fill({ isRight: false }) },
  ])
  await game.send('way:start', { mode: 'practice', words: ['owl'] })
  expect([game.asked, game.view.way]).toMatchObject(['owl', { marks: ['current'] }])
})

test('all the wrong ones are practised, also more than a set holds', async () => {
  const words = [...'abcdefghijkl'].map((letter) => `${letter}at`)
  const { game } = await sitting(words.map((word, at) => `${word}: Clue ${at}`))
  await game.send('way:start', { mode: 'practice', words })
  expect(game.view.way).toHaveProperty('marks.length', 12)
})

test('a word that shares the clue is asked again', async () => {
  const { game } = await sitting(['big: not small', 'large: not small'])
  await write(game, game.asked === 'big' ? 'large' : 'big')
  expect(game.view).toMatchObject({ reply: { kind: 'other-word' }, way: { number: 1 } })
})

test('words with no clue are counted in the whole list, and others take their place', async () => {
  const words = [...'abcdefghij'].flatMap((a) => [...'klmnopqr'].map((b) => `z${a}${b}`))
  const { game } = await sitting(words.map((word, index) => (index % 2 ? word : `${word}: Number ${index}`)))
  expect(wayOf(game).needsVoice).toBe(true)
  expect(await game.send('test:count-clues')).toEqual({ clued: 40, unclued: 40 })
  await game.send('test:drop-unclued')
  expect(wayOf(game)).toMatchObject({ total: 30, needsVoice: false, number: 1 })
  expect(new Set(game.app.store.session.way.run!.waiting.map(({ word }) => word)).size).toBe(30)
})

test('an answer outlives a skip, and the mending of its word', async () => {
  const words = ['recieve', 'beleive', 'freind']
  const { game } = await sitting(words.map((word, index) => `${word}: Number ${index}`))
  const index = words.indexOf(game.asked)
  const word = ['receive', 'believe', 'friend'][index]!
  await write(game, word)
  await write(game, '', -1)
  await write(game, '')
  const changes = [{ index, entry: { word, clue: `Number ${index}` } }]
  await game.send('lists:edit', {
    id: game.view.chosenList,
    name: 'Words',
    language: 'en',
    changes,
    added: '',
  })
  while (wayOf(game).prompt) await write(game, game.asked)
  expect(wayOf(game).summary!.answers.map(({ isRight }) => isRight)).toEqual([true, true, true])
})

test('a dictation goes in the order of the list, reveals one answer at a time, and records nothing', async () => {
  const { game, attempts } = await sitting(['cat', 'dog', 'owl'], true)
  while (wayOf(game).prompt) await write(game, '')
  expect(wayOf(game)).toMatchObject({ revealed: [], summary: null })
  for (const revealed of [['cat'], ['cat', 'dog']]) {
    await game.send('test:reveal')
    expect(wayOf(game).revealed).toEqual(revealed)
  }
  expect(attempts()).toEqual([])
})

test('the answers of a dictation have been seen by every player', async () => {
  const { game, attempts } = await sitting(LINES, true)
  while (wayOf(game).prompt) await write(game, '')
  await game.send('players:add', 'Mia')
  await game.send('way:start', { mode: 'practice' })
  await game.send('practice:write', game.asked)
  expect(attempts()).toMatchObject([{ isRight: true, justSeen: true }])
})
