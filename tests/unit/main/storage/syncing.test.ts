import { watchWrites } from './faulty-fs'

import { basename, dirname } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { Saver } from '../../../../src/main/storage/saver'
import { startApp } from '../app/harness'
import { addWins, backUp, filesIn, flush, playRound, restoreFrom } from './support'

test('every file is synced before it takes its place, and its folder after', async () => {
  const game = await startApp()
  const synced = new Set<string>()
  const placed: string[] = []
  const faults: string[] = []
  const unsynced = new Set<string>()
  watchWrites({
    touching(call, [path = '', target = '']) {
      if (call === 'fsyncSync' || call === 'flush') {
        synced.add(path)
        unsynced.delete(path)
      }
      if (call === 'writeFileSync' && !/attempts|\.saving$/.test(path)) faults.push(path)
      else if (call === 'writeFileSync') unsynced.add(path)
      // A snapshot is renamed once it is whole.
      if (call !== 'renameSync' || path.endsWith('.zip')) return
      if (!synced.delete(path)) faults.push(target)
      if (target.endsWith('.saving')) return void synced.add(target)
      placed.push(basename(target))
      unsynced.add(dirname(target))
    },
  })
  await game.playList(['apple', 'melon'])
  addWins(game, 249)
  await playRound(game)
  await restoreFrom(game, await backUp(game))
  game.pickedPath = game.file('history.csv')
  await game.send('stats:export')
  await game.send('round:guess', 'z')
  flush(game)

  const { lists } = game.app.profile
  const blobs = [lists.value.own[0]!.file]
  expect(placed).toEqual(
    expect.arrayContaining(['stats.json', 'session.json', 'backup.zip', 'history.csv', ...blobs]),
  )
  expect(faults).toEqual([])
  // Windows cannot sync a folder.
  if (process.platform !== 'win32') expect([...unsynced]).toEqual([])
})

test('a key waits for one sync, and the copy follows unasked or on closing', async () => {
  const game = await startApp()
  await game.playList(['apple'])
  flush(game)
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
  for (const [key, wait] of [
    ['z', () => vi.runOnlyPendingTimersAsync()],
    ['q', () => game.stop()],
  ] as const) {
    let syncs = 0
    watchWrites({ touching: (call) => void (call === 'fsyncSync' && syncs++) })
    await game.send('round:guess', key)
    expect(syncs).toBe(1)
    const saved = filesIn(game.folder)['session.json']
    expect(saved).toContain(`{"kind":"letter","key":"${key}"}`)
    await wait()
    expect(filesIn(game.folder)['last-good/session.json']).toBe(saved)
  }
})

test('held writes count as unsaved, and are made in order before any other', () => {
  const saver = new Saver(() => undefined)
  const written: string[] = []
  const save = (name: string) => void saver.save(name, () => void written.push(name))
  saver.hold(() => ['log', 'deck'].forEach(save))
  expect([written, saver.isPending('log')]).toEqual([[], true])
  save('session')
  expect([written, saver.isPending('log')]).toEqual([['log', 'deck', 'session'], false])
})
