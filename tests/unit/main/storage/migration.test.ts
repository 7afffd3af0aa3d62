import * as v from 'valibot'
import { describe, expect, onTestFinished, test } from 'vitest'
import { FORMATS } from '../../../../src/main/storage/formats'
import { SETTINGS } from '../../../../src/main/storage/formats/settings'
import { STATS } from '../../../../src/main/storage/formats/stats'
import { UNFINISHED } from '../../../../src/main/storage/formats/unfinished'
import { SESSION } from '../../../../src/core/play/session-format'
import { check, storedForm, withDefaults, type DocumentFormat } from '../../../../src/core/schemas/versioning'
import { startApp, type Harness } from '../app/harness'
import { backUp, filesIn, noticeKinds, playRound, restoreFrom } from './support'

const BADGES: DocumentFormat<{ badges: string[] }> = {
  name: 'badges',
  data: 'progress',
  migrations: [
    (first) => ({ names: (first.name as string).split(',') }),
    (second) => ({ badges: (second.names as string[]).map((name) => name.toUpperCase()) }),
  ],
  initial: { badges: [] },
  schema: v.object({ badges: v.array(v.string()) }),
}

test.each([
  [
    { format: 1, name: 'a,b' },
    { state: 'good', value: { badges: ['A', 'B'] } },
  ],
  [
    { format: 2, names: ['a'] },
    { state: 'good', value: { badges: ['A'] } },
  ],
  [
    { format: 3, badges: ['a'] },
    { state: 'good', value: { badges: ['a'] } },
  ],
  [{ format: 4, badges: ['a'] }, { state: 'newer' }],
  [{ format: 1, names: ['a'] }, { state: 'damaged' }],
  [{ format: 3, names: ['a'] }, { state: 'damaged' }],
  [{ badges: ['a'] }, { state: 'damaged' }],
])('%j takes the steps from its own version on', (stored, checked) => {
  expect(check(BADGES, stored)).toEqual(checked)
})

test('settings without one that every version stores are damaged', () => {
  const { theme, ...others } = { ...SETTINGS.initial, format: SETTINGS.migrations.length + 1 }
  expect(check(SETTINGS, { ...others, theme }).state).toBe('good')
  expect(check(SETTINGS, others).state).toBe('damaged')
})

describe('a later version with a new setting, a changed one and a new document', () => {
  function upgrade() {
    const today = { ...SETTINGS }
    const added = withDefaults(v.object({ volume: v.number() }), { volume: 7 })
    Object.assign(SETTINGS, {
      migrations: [...today.migrations, (older: object) => ({ ...older, customMissLimit: 9 })],
      schema: v.intersect([today.schema, added]),
      initial: { ...today.initial, volume: 7 },
    })
    FORMATS.push(BADGES)
    onTestFinished(() => {
      Object.assign(SETTINGS, today)
      FORMATS.pop()
    })
  }

  async function playedGame() {
    const game = await startApp()
    await game.send('settings:change', { theme: 'dark' })
    await playRound(game)
    return game
  }

  function expectUpgraded(game: Harness) {
    expect(game.view.lifetime.won).toBe(1)
    expect(game.app.profile.settings.value).toMatchObject({ theme: 'dark', customMissLimit: 9, volume: 7 })
    expect(game.app.profile.open(BADGES).value).toEqual({ badges: [] })
  }

  test('opens today’s profile, and writes it in its own version', async () => {
    const game = await playedGame()
    const storedVersion = () => JSON.parse(filesIn(game.folder)['settings.json']!).format
    const before = storedVersion()
    upgrade()
    await game.restart()
    expectUpgraded(game)
    expect(noticeKinds(game)).toEqual([])
    await game.send('settings:change', { theme: 'light' })
    expect(storedVersion()).toBe(before + 1)
  })

  test('restores today’s backup, and brings its own document back on undo', async () => {
    const backup = await backUp(await playedGame())
    upgrade()
    const game = await startApp()
    game.app.profile.open(BADGES).set({ badges: ['A'] })
    await restoreFrom(game, backup)
    expect(noticeKinds(game)).toEqual(['restored'])
    expectUpgraded(game)
    await game.send('backup:go-back')
    expect(game.app.profile.open(BADGES).value).toEqual({ badges: ['A'] })
  })
})

test('a backup with a document that this version does not know is refused, since a part would be lost', async () => {
  FORMATS.push(BADGES)
  const backup = await backUp(await startApp()).finally(() => FORMATS.pop())
  const game = await startApp()
  await restoreFrom(game, backup)
  expect(noticeKinds(game)).toEqual(['backup-newer'])
})

test.each([SETTINGS, SESSION, STATS, UNFINISHED] as DocumentFormat<object>[])(
  '$name of a release with one more way or setting is newer, and of one with one fewer opens',
  (format) => {
    const stateWith = (more: number) =>
      check(format, storedForm({ ...format, choices: format.choices! + more }, format.initial)).state
    expect([-1, 0, 1].map(stateWith)).toEqual(['good', 'good', 'newer'])
  },
)
