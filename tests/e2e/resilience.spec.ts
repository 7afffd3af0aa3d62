import { existsSync, mkdtempSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { AppView } from '../../src/shared/view'
import { SmallDisk } from '../unit/main/storage/small-disk'
import { test as base, expect, type Game } from './game'

const WORDS = ['apple', 'melon', 'grape']

const test = base.extend<{ disk: SmallDisk }>({
  disk: async ({ game }, use) => {
    const disk = SmallDisk.mount(game.profile)
    base.skip(!disk, 'Mounting a file system is not allowed here')
    // Chromium drops files from this cache at will, which would make room on a disk that is meant to be full.
    symlinkSync(mkdtempSync(`${game.profile}-cache-`), join(game.profile, 'Code Cache'))
    await use(disk!)
    await game.quit()
    disk!.unmount()
  },
})

function errorLog(game: Game) {
  const path = join(game.profile, 'logs', 'errors.txt')
  return existsSync(path) ? readFileSync(path, 'utf8') : ''
}

async function winOneRound(game: Game) {
  await game.launchWith(WORDS)
  await game.win()
  await game.playAgain()
}

/** With one win on record and a disk that refuses. */
async function playThroughTrouble(game: Game, cause: string, relieve: () => unknown) {
  await game.giveUp()
  await expect(game.id('save-warning')).toContainText(cause)
  await game.playAgain()
  await game.giveUp()
  await game.expectTally('lifetime', 1, 2)

  await relieve()
  await expect(game.id('save-warning')).toHaveCount(0)
  expect(readFileSync(join(game.profile, 'attempts', 'first'), 'utf8').match(/"(won|lost)"/g)).toEqual([
    '"won"',
    '"lost"',
    '"lost"',
  ])
}

test('damaged files are restored, kept and reported', async ({ game }) => {
  await winOneRound(game)
  await game.invoke('settings:change', { theme: 'dark' })
  await game.quit()
  const damage = { stats: '{"format":1,"currentPl', settings: '', lists: '{"format":1,"own":7}' }
  for (const [name, text] of Object.entries(damage)) writeFileSync(join(game.profile, `${name}.json`), text)

  await game.launch()
  await game.expectTally('lifetime', 1, 0)
  for (const [name, text] of Object.entries(damage)) {
    const kept = readdirSync(game.profile).find((file) => file.startsWith(`${name}.damaged-`))!
    expect(readFileSync(join(game.profile, kept), 'utf8')).toBe(text)
    await expect(game.id('notice').filter({ hasText: kept })).toContainText('last good copy')
  }
  expect(game.stored('settings').theme).toBe('dark')
  await game.win()
  await game.playAgain()
  expect(WORDS).toContain(game.secret)
})

test('stats from a newer version are left untouched, with a message', async ({ game }) => {
  await winOneRound(game)
  await game.quit()
  const newer = '{ "format": 1000, "everything": "different" }\n'
  writeFileSync(join(game.profile, 'stats.json'), newer)

  await game.launch()
  await expect(game.id('notice')).toContainText('newer version')
  await game.win()
  await game.quit()
  expect(readFileSync(join(game.profile, 'stats.json'), 'utf8')).toBe(newer)
})

test('play goes on when the disk fills up', async ({ game, disk }) => {
  await winOneRound(game)
  disk.fill()
  await playThroughTrouble(game, 'full', () => disk.makeRoom())
})

test('quitting on a full disk asks first, and can save a backup elsewhere', async ({ game, disk }) => {
  await winOneRound(game)
  disk.fill()
  await game.giveUp()
  const backup = join(game.folder, 'rescue.zip')
  await game.answerDialog(backup)
  const quitAnswering = (...answers: string[]) =>
    game.app.evaluate(({ app, dialog }, answers) => {
      const asked = Promise.withResolvers<string>()
      dialog.showMessageBox = (async (
        _: unknown,
        { buttons, detail }: { buttons: string[]; detail: string },
      ) => {
        const response = buttons.indexOf(answers.shift()!)
        if (answers.length === 0) asked.resolve([detail, ...buttons].join())
        return { response }
      }) as never
      app.quit()
      return asked.promise
    }, answers)

  expect(await quitAnswering('Try again', 'Cancel')).toContain('the disk is full')
  await game.invoke('settings:change', { pupils: true })
  expect(await quitAnswering('Cancel')).toMatch(/tell your teacher\.,Try again,Quit without saving,Cancel$/)
  await game.button('Settings').click()
  await game.button('For the teacher').click()
  await game.passTeacherStep()
  await game.page.getByText('More settings').click()
  await game.page.getByLabel('Pupils use this computer').click()
  await game.press('Escape')
  await game.playAgain()
  await game.giveUp()
  await Promise.all([game.app.waitForEvent('close'), quitAnswering('Save a backup elsewhere…')])

  disk.makeRoom()
  await game.restart()
  await game.answerDialog(backup)
  await game.invoke('backup:restore')
  await expect(game.id('notice').last()).toContainText('restored')
  await game.expectTally('lifetime', 1, 2)
})

test('the game starts on a full disk', async ({ game, disk }) => {
  await winOneRound(game)
  await game.quit()
  disk.fill()
  await game.launch()
  await playThroughTrouble(game, 'full', () => disk.makeRoom())
})

test('the game starts on a read-only disk', async ({ game, disk }) => {
  await winOneRound(game)
  await game.quit()
  disk.remount('ro')
  await game.launch()
  await playThroughTrouble(game, 'read-only', () => disk.remount('rw'))
})

test('after a start on a read-only disk, a second launch opens no second window', async ({ game, disk }) => {
  await winOneRound(game)
  await game.quit()
  disk.remount('ro')
  await game.launch()
  for (const word of ['zebra', 'otter']) {
    expect(await game.launchAgain([game.file(`${word}.txt`, word)])).toBe(0)
    await expect(game.page.getByRole('button', { name: word })).toBeVisible()
    disk.remount('rw')
  }
})

test('a crashed window comes back on the same round', async ({ game }) => {
  await game.launchWith(['banana'])
  await game.type('az')
  await game.expectPattern('_a_a_a')
  const { round } = ((await game.invoke('app:view')).value as AppView | undefined)!

  // Playwright cannot drive a page again once it has crashed.
  const shown = await game.app.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]!
    const loaded = new Promise<void>((resolve) => webContents.once('did-finish-load', () => resolve()))
    webContents.forcefullyCrashRenderer()
    await loaded
    return webContents.executeJavaScript(`(async () => {
      const word = () => document.querySelector('[data-testid="word"]')
      while (!word()) await new Promise(requestAnimationFrame)
      return { pattern: word().dataset.pattern, round: (await hangman.invoke('app:view')).value.round }
    })()`)
  })
  expect(shown).toEqual({ pattern: '_a_a_a', round })
  expect(errorLog(game)).toContain('The window stopped')
})

test('unexpected errors reach the log, and play goes on', async ({ game }) => {
  await game.launchWith(WORDS)
  await game.app.evaluate(() => {
    setTimeout(() => {
      throw new Error('thrown in main')
    })
    setTimeout(() => void Promise.reject(new Error('rejected in main')))
  })
  await game.page.evaluate(() => {
    setTimeout(() => {
      throw new Error('thrown in the page')
    })
  })
  for (const text of ['thrown in main', 'rejected in main', 'thrown in the page'])
    await expect.poll(() => errorLog(game)).toContain(text)
  await expect(game.id('notice')).toContainText('Something went wrong')
  await game.win()
})
