import { watchWrites } from './faulty-fs'

import { describe, expect, test } from 'vitest'
import { startApp, tempFolder, type Harness } from '../app/harness'
import {
  addWins,
  addWords,
  backUp,
  filesIn,
  noticeKinds,
  playRound,
  restoreFrom,
  roundIds,
  wordsOf,
  writeFiles,
} from './support'

/** Starts the app on the folder as a kill would leave it before each write of `act`, and after the last. */
async function* killedDuring<Seen>(game: Harness, seen: () => Seen, act: () => Promise<unknown>) {
  const moments = new Map<string, { files: Record<string, string>; seen: Seen }>()
  const note = () => {
    const files = filesIn(game.folder)
    moments.set(JSON.stringify(files), { files, seen: seen() })
  }
  const stop = watchWrites({ before: note })
  await act()
  stop()
  note()
  expect(moments.size).toBeGreaterThan(10)
  for (const moment of moments.values())
    yield { seen: moment.seen, next: await startApp({ folder: writeFiles(tempFolder(), moment.files) }) }
}

describe('a kill at any write', () => {
  test('loses no round and counts none twice, across a move to an archive', async () => {
    const game = await startApp()
    await game.playList(['apple', 'melon', 'grape'])
    addWins(game, 249)
    let shown = { lifetime: game.view.lifetime, round: game.view.round! }
    const act = async () => {
      for (const step of [
        () => game.send('round:guess', 'z'),
        () => game.win(),
        () => game.send('round:next'),
        () => game.lose(),
      ]) {
        await step()
        shown = { lifetime: game.view.lifetime, round: game.view.round! }
      }
    }

    for await (const { next, seen } of killedDuring(game, () => shown, act)) {
      const ids = await roundIds(next)
      const { won, lost } = next.view.lifetime
      expect(ids).toEqual((await roundIds(game)).slice(0, won + lost))
      expect(won + lost).toBeGreaterThanOrEqual(seen.lifetime.won + seen.lifetime.lost)
      if (!ids.includes(seen.round.id)) {
        expect(next.view.round!.id).toBe(seen.round.id)
        expect(next.view.round!.misses).toBeGreaterThanOrEqual(seen.round.misses)
      }
      expect(noticeKinds(next)).toEqual([])
      expect(Object.keys(filesIn(next.folder)).join()).not.toContain('.tmp-')
    }
    expect(game.app.profile.stats.value.archives).toHaveLength(1)
  })

  test('leaves an edited list as it was before or after', async () => {
    const game = await startApp()
    const id = await game.playList(['apple', 'melon'])
    for await (const { next } of killedDuring(game, Date.now, () => addWords(game, id, 'grape'))) {
      expect((await wordsOf(next, id)).join()).toMatch(/^apple,melon(,grape)?$/)
      expect(noticeKinds(next)).toEqual([])
    }
  })

  async function restoredOver() {
    const other = await startApp()
    await playRound(other, 'lose')
    const game = await startApp()
    const id = await game.playList(['apple', 'melon'])
    await game.win()
    return { game, id, backup: await backUp(other) }
  }

  test('of a restore does not mix the two records', async () => {
    const { game, backup } = await restoredOver()
    for await (const { next } of killedDuring(game, Date.now, () => restoreFrom(game, backup)))
      expect(next.view.lifetime.won + next.view.lifetime.lost).toBe(1)
  })

  test('of an undo leaves the earlier profile one Undo away', async () => {
    const { game, id, backup } = await restoredOver()
    await restoreFrom(game, backup)
    for await (const { next } of killedDuring(game, Date.now, () => game.send('backup:undo'))) {
      if (!next.app.library.has(id)) await next.send('backup:undo')
      expect(next.view.lifetime).toEqual({ won: 1, lost: 0 })
      expect(await wordsOf(next, id)).toEqual(['apple', 'melon'])
    }
  })
})
