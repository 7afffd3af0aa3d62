import { chmodSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, type Page, test } from '@playwright/test'
import { chooseInFileDialog, pressInGame } from './desktop'
import { type InstalledGame, rendererStatuses, startGame } from './installed-game'
import { createPlayer } from './player'

// The hyphen is shown from the start, so no built-in word has this pattern. Both entries fit it and
// have the same letters, so the test need not know which was drawn.
const ENTRIES = ['stop-tops', 'spot-post']
const UNPLAYED = '____-____'
const HITS = 'stop'
const MISSES = 'bcdfgh'

const player = createPlayer()
const leftovers = new AbortController()

test.afterAll(() => {
  leftovers.abort()
  rmSync(player.cwd, { recursive: true, force: true, maxRetries: 5 })
})

async function expectTally(page: Page, id: 'session' | 'lifetime', won: number, lost: number): Promise<void> {
  await expect(page.getByTestId(id)).toHaveAttribute('data-won', String(won))
  await expect(page.getByTestId(id)).toHaveAttribute('data-lost', String(lost))
}

async function expectNewWordFromList(page: Page): Promise<void> {
  await expect(page.getByTestId('word')).toHaveAttribute('data-pattern', UNPLAYED)
}

async function quit({ child }: InstalledGame): Promise<void> {
  // The menu, which has the shortcut, is built after the first picture.
  await expect(async () => {
    if (child.exitCode === null) pressInGame('ctrl+q')
    await expect.poll(() => child.exitCode, { message: 'the game quits cleanly', timeout: 5_000 }).toBe(0)
  }).toPass({ timeout: 30_000 })
}

test('an ordinary user loads a list, wins, loses, and finds the stats after a restart', async () => {
  const list = join(player.cwd, 'my words.txt')
  writeFileSync(list, `${ENTRIES.join('\n')}\n`, { mode: 0o644 })
  const game = await startGame(player, leftovers.signal)
  const { page } = game

  await test.step('the sandbox is on', async () => {
    const statuses = await rendererStatuses(game)
    expect(statuses).not.toHaveLength(0)
    for (const status of statuses) {
      expect(status, 'not root').toMatch(/^Uid:\t[1-9]/m)
      expect(status, 'a system call filter').toMatch(/^Seccomp:\t2$/m)
      expect(status, 'a process namespace of its own').toMatch(/^NSpid:\t\d+\t\d+/m)
    }
  })

  await test.step('load a list through the file dialog', async () => {
    await expectTally(page, 'lifetime', 0, 0)
    await page.getByTestId('open-list').click()
    await chooseInFileDialog(list)
    // Each hyphen might stand between a word and its clue, so the game asks.
    await page.getByTestId('preview-accept').click()
    await expectNewWordFromList(page)
  })

  await test.step('win with the keyboard', async () => {
    await page.keyboard.type(HITS)
    await expect(page.getByTestId('result')).toHaveAttribute('data-outcome', 'won')
  })

  await test.step('lose with the letter buttons', async () => {
    await page.getByTestId('play-again').click()
    await expectNewWordFromList(page)
    for (const letter of MISSES) await page.locator(`[data-testid="key"][data-key="${letter}"]`).click()
    await expect(page.getByTestId('result')).toHaveAttribute('data-outcome', 'lost')
    await expect(page.getByTestId('wrong-letters')).toHaveText('B, C, D, F, G, H')
    await expectTally(page, 'session', 1, 1)
  })

  await test.step('quit', async () => {
    await quit(game)
    expect(existsSync(join(player.cwd, '.config/Hangman/stats.json'))).toBe(true)
  })

  await test.step('restart, with the list file gone', async () => {
    rmSync(list)
    const restarted = await startGame(player, leftovers.signal)
    await expectTally(restarted.page, 'lifetime', 1, 1)
    await expectTally(restarted.page, 'session', 0, 0)
    await expect(restarted.page.getByTestId('word')).toHaveAttribute('data-pattern', /^.{4}-.{4}$/)
    await quit(restarted)
  })

  // Permissions bind only an ordinary user.
  await test.step('play in a folder that may not be written to', async () => {
    const profile = join(player.cwd, '.config/Hangman')
    const stored = (): unknown => JSON.parse(readFileSync(join(profile, 'stats.json'), 'utf8')).players
    chmodSync(profile, 0o500)
    const locked = await startGame(player, leftovers.signal)
    await locked.page.keyboard.type(HITS)
    await expectTally(locked.page, 'lifetime', 2, 1)
    await expect(locked.page.getByTestId('save-warning')).toContainText('read-only')
    expect(stored()).toMatchObject([{ won: 1 }])
    chmodSync(profile, 0o700)
    await expect(locked.page.getByTestId('save-warning')).toHaveCount(0)
    await quit(locked)
    expect(stored()).toMatchObject([{ won: 2 }])
  })
})
