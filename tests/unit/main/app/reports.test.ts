import { expect, test } from 'vitest'
import type { RoundRecord } from '../../../../src/shared/stats'
import { recordOf } from '../../core/stats/support'
import { startApp, type Harness } from './harness'

const [MONDAY, TODAY] = ['2026-03-09', '2026-03-10']

function putOnRecord({ app }: Harness, rounds: Partial<RoundRecord>[]) {
  const { nextSerial } = app.profile.stats.value
  app.records.add(
    rounds.map((round, index) =>
      recordOf({ id: `round-${nextSerial + index}`, date: TODAY, day: round.date ?? TODAY, ...round }),
    ),
  )
}

async function stickers(game: Harness) {
  const pages = await game.send('stats:album')
  return pages.flatMap(({ stickers }) => stickers).filter(({ words }) => words.length > 0)
}

test('a word written rightly earns its picture, and one that was copied or heard does not', async () => {
  const game = await startApp()
  const written = { kind: 'written', written: 'cat', isRight: true } as const
  game.app.records.add([
    { ...recordOf({ id: 'a', picture: 'right' }), ...written },
    { ...recordOf({ id: 'b', picture: 'copied' }), ...written, copied: true },
    { ...recordOf({ id: 'c', picture: 'wrong' }), ...written, isRight: false },
    recordOf({ id: 'd', picture: 'heard', heard: true }),
  ])
  expect(await stickers(game)).toMatchObject([{ picture: 'right' }])
})

test('a pictured word goes into the album only when it is solved without help', async () => {
  const game = await startApp()
  await game.send('lists:choose', {
    id: 'built-in:de',
    filter: { categories: [], levels: [], minLength: 5, maxLength: 20 },
  })
  const nextPictured = async () => {
    do await game.send('round:next')
    while (!game.app.profile.session.value.deal!.entry.picture)
  }
  const winAfter = async (misses: number) => {
    await nextPictured()
    const wrong = [...'qxyjvwzpk'].filter((letter) => !game.secret.toLowerCase().includes(letter))
    for (const letter of wrong.slice(0, misses)) await game.send('round:guess', letter)
    await game.win()
  }
  await nextPictured()
  await game.send('round:buy')
  await game.win()
  await nextPictured()
  await game.lose()
  await winAfter(3)
  expect(game.view.wonPicture).toBe(false)
  expect(await stickers(game)).toEqual([])

  await winAfter(2)
  expect(game.view.wonPicture).toBe(true)
  const { word, picture, category } = game.app.profile.session.value.deal!.entry
  expect(await stickers(game)).toMatchObject([{ picture, words: [{ word, language: 'de' }], isNew: true }])
  const page = (await game.send('stats:album')).find((each) => each.category === category)!
  expect(page.stickers.filter(({ words }) => words.length === 0).length).toBeGreaterThan(0)

  await game.send('players:add', 'Ada')
  expect(await stickers(game)).toEqual([])
})

test('rounds from format 1 fill the album, and a picture holds its word in every language', async () => {
  const game = await startApp()
  putOnRecord(game, [
    { word: 'Hund', list: { id: 'built-in:de', name: '' }, misses: 2, date: MONDAY },
    { word: 'perro', list: { id: 'built-in:es', name: '' } },
    { word: 'Katze', list: { id: 'built-in:de', name: '' }, misses: 3 },
  ])
  expect(await stickers(game)).toMatchObject([{ words: [{ word: 'Hund' }, { word: 'perro' }], isNew: false }])
  await game.send('stats:reset')
  expect(await stickers(game)).toEqual([])
})

test('a word of the teacher’s list earns its picture for good, and writing makes a day played', async () => {
  const game = await startApp()
  const id = await game.playList(['dog: It barks'])
  await game.send('way:start', { mode: 'practice' })
  await game.send('practice:write', 'dog')
  expect(await stickers(game)).toMatchObject([{ words: [{ word: 'dog' }] }])
  await game.send('lists:delete', id)
  expect(await stickers(game)).toHaveLength(1)
  expect(await game.send('stats:get')).toMatchObject({ daysPlayed: 1 })
})
