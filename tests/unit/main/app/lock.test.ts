import { expect, test, vi } from 'vitest'
import { MODES } from '../../../../src/core/ways'
import { Refused } from '../../../../src/main/app/lock'
import { PAYLOADS } from '../../../../src/main/desktop/payloads'
import type { Channel } from '../../../../src/shared/contract'
import { noticeKinds, playRound } from '../storage/support'
import { startApp, type Harness } from './harness'

const lock = (game: Harness) => game.send('settings:change', { pupils: true })

async function lift(game: Harness) {
  const { a, b } = await game.send('lock:sum')
  expect(await game.send('lock:lift', a * b)).toBe(true)
}

const launch = (game: Harness, file: string) => game.app.launch({ file, language: null, play: null })

test('of every request in the contract, only playing and a few others reach their handler', async () => {
  const game = await startApp()
  await lock(game)
  const isPlaying = (channel: string) =>
    ['round', 'way', ...MODES].some((area) => channel.startsWith(`${area}:`))
  const [answered, refused]: [Channel[], Channel[]] = [[], []]
  for (const channel of Object.keys(PAYLOADS) as Channel[]) {
    const handle = vi.fn()
    const error = await game.app.lock.answer(channel, {} as never, handle).catch((thrown: unknown) => thrown)
    expect(error instanceof Refused, channel).toBe(handle.mock.calls.length === 0)
    ;(error instanceof Refused ? refused : answered).push(channel)
  }
  expect(refused.filter(isPlaying)).toEqual(['test:reveal'])
  expect(answered.filter((channel) => !isPlaying(channel)).sort()).toEqual(
    `app:about app:fullscreen app:loaded app:log-error app:painted app:quit app:view
    lists:all lists:cancel lists:count lists:details lock:lift lock:shut lock:sum notice:dismiss
    players:all players:choose players:finish settings:change stats:album stats:stars`.split(/\s+/),
  )
})

test('a pupil may mute, but sets no list, level or dictation', async () => {
  const game = await startApp()
  await lock(game)
  await game.send('settings:change', { sound: false })
  expect(game.view.settings.sound).toBe(false)
  await expect(game.send('settings:change', { sound: true, wordLevel: 'easy' })).rejects.toThrow(Refused)
  await expect(game.send('settings:change', { pupils: false })).rejects.toThrow(Refused)
  await expect(game.send('way:start', { mode: 'test', forClass: true })).rejects.toThrow(Refused)
  await expect(game.send('way:start', { mode: 'evil', dictionary: true })).rejects.toThrow(Refused)
  await expect(game.send('lists:choose', { id: 'built-in:fr' })).rejects.toThrow(Refused)
})

test('a sum can be answered once, and lifts the lock until it is shut or the app starts again', async () => {
  const game = await startApp()
  await lock(game)
  const { a, b } = await game.send('lock:sum')
  expect([await game.send('lock:lift', 1), await game.send('lock:lift', a * b)]).toEqual([false, false])
  await lift(game)
  await game.send('stats:get')
  await game.send('lock:shut')
  expect(game.view.lock).toBe('on')
  await lift(game)
  await game.restart()
  await expect(game.send('stats:get')).rejects.toThrow(Refused)
})

test('an accepted file plays, and a new or changed one waits for the teacher', async () => {
  const game = await startApp()
  const accepted = game.file('week1.txt', 'apple\npear')
  await launch(game, accepted)
  if (game.view.preview) await game.send('preview:accept')
  await game.send('lists:choose', { id: 'built-in:en' })
  expect(noticeKinds(game)).not.toContain('loaded')
  await lock(game)
  await launch(game, accepted)
  expect([game.view.list.name, noticeKinds(game).includes('file-waits')]).toEqual(['week1', false])

  await launch(game, game.file('week1.txt', 'apple\npear\nquince'))
  await launch(game, game.file('week2.txt', 'rhubarb\nleek\n12\n!!\n???'))
  expect(noticeKinds(game).filter((kind) => kind === 'file-waits')).toHaveLength(2)
  await expect(game.send('notice:dismiss', game.view.notices.at(-1)!.serial)).rejects.toThrow(Refused)
  expect(JSON.stringify(game.view)).not.toMatch(/quince|rhubarb/)
  expect(game.app.library.view().own).toMatchObject([{ size: 2 }])
  expect((await game.send('lists:all')).own).toEqual([])

  await lift(game)
  await game.send('lock:open-file', 'week2.txt')
  await game.send('lock:shut')
  expect(game.view).toMatchObject({ lock: 'busy', preview: { fileName: 'week2.txt' } })
})

test('a review, the album and a test tell no other words, and no earlier marks', async () => {
  const game = await startApp()
  const id = await game.playList(['apple', 'zebra'])
  await game.send('lists:options', { id, borrows: true })
  await playRound(game)
  const reveals = async () => {
    await game.send('way:start', { mode: 'solo' })
    await game.send('round:guess', 'e')
    await game.lose()
    const { steps } = (await game.send('round:review', false))!
    const album = await game.send('stats:album')
    await game.send('way:start', { mode: 'test' })
    for (let left = 2; left > 0; left--) await game.send('test:write', { written: 'mistayk', step: 1 })
    const { way } = game.view
    return [steps, album, way.mode === 'test' && way.summary!.earlier].map((each) =>
      /apple|zebra/.test(JSON.stringify(each)),
    )
  }
  await reveals()
  expect(await reveals()).toEqual([true, true, true])
  await lock(game)
  expect(await reveals()).toEqual([false, false, false])
})

test('what the teacher removed is out of sight, with its Undo', async () => {
  const game = await startApp()
  await game.send('lists:delete', await game.playList(['apple'], 'en', 'Gone'))
  await game.send('players:remove', (await game.app.roster.add(['Gone']))[0]!)
  await lock(game)
  expect(
    JSON.stringify([game.view, await game.send('lists:all'), await game.send('players:all')]),
  ).not.toContain('Gone')
})

test('pupils are not asked about capitals, which count only once the teacher has said so', async () => {
  const game = await startApp()
  const id = await game.playList(['Apple', 'Pear', 'Plum'])
  await game.send('way:start', { mode: 'practice' })
  expect(game.view.way).toMatchObject({ prompt: { askCapitalsOf: id } })
  await lock(game)
  expect(game.view.way).toMatchObject({ prompt: { askCapitalsOf: null } })
  await game.send('practice:write', game.asked.toLowerCase())
  expect(game.view.reply?.kind).toBe('right')
  await lift(game)
  await game.send('lists:options', { id, capitalsAreStyle: false })
  await game.send('lock:shut')
  await game.send('practice:write', game.asked.toLowerCase())
  expect(game.view.reply?.kind).toBe('misspelt')
})

test('a pupil’s name leads to the assigned list, whatever they played last time', async () => {
  const game = await startApp()
  const list = await game.playList(['apple'])
  const to = await game.send('class:add', { name: '3B', names: ['Ada'] })
  const [ada] = game.app.classes.membersOf(to)
  await game.send('class:assign', { to, list, categories: [] })
  await game.send('players:choose', ada!)
  await game.send('lists:choose', { id: 'built-in:fr' })
  await lock(game)
  await game.send('players:finish')
  await game.send('players:choose', ada!)
  expect(game.view.list.id).toBe(list)
})
