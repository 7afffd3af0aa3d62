import { _electron, test as base, expect, type ElectronApplication, type Page } from '@playwright/test'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { LARGE_SCREEN, withVirtualDisplay } from '../../scripts/setup/display.mjs'
import { WITHOUT_SPEECH } from './no-speech'

export const ROOT = resolve(import.meta.dirname, '../..')

/** Drives the real app, with a user-data folder of its own that lasts across restarts. */
export class Game {
  readonly folder = mkdtempSync(join(tmpdir(), 'hangman-'))
  readonly profile = join(this.folder, 'profile')
  app!: ElectronApplication
  page!: Page
  private running = false

  async launch(args: string[] = [], env: Record<string, string> = {}) {
    const system = { LANGUAGE: 'en_US', LANG: 'en_US.UTF-8', ...WITHOUT_SPEECH, ...env }
    // Only Linux takes its language from the environment.
    const switches = process.platform === 'linux' ? [] : [`--lang=${system.LANGUAGE.replace('_', '-')}`]
    this.app = await _electron.launch({
      args: [ROOT, `--user-data-dir=${this.profile}`, ...switches, ...args],
      env: { ...(process.env as Record<string, string>), ...system },
      // Playwright would otherwise override the app's own theme.
      colorScheme: null,
    })
    this.running = true
    this.page = await this.app.firstWindow()
    this.page.setDefaultTimeout(15_000)
    await this.page.locator('main').waitFor()
  }

  /** The menu is built after the first picture, so it may have to be waited for. */
  async chooseFromMenu(id: string) {
    await expect.poll(() => this.app.evaluate(({ Menu }) => Menu.getApplicationMenu() !== null)).toBe(true)
    await this.app.evaluate(({ Menu }, item) => Menu.getApplicationMenu()!.getMenuItemById(item)!.click(), id)
  }

  /** Launches on a list with these lines, and waits until it is in play. */
  async launchWith(lines: string[], args: string[] = []) {
    await this.launch([this.file('words.txt', lines.join('\n')), ...args])
    // Another list's word is on screen behind a preview, so the bar must name this one.
    const inPlay = this.id('library').filter({ hasText: /^\s*words/ })
    await inPlay.or(this.id('preview-accept')).first().waitFor()
    if (await this.id('preview-accept').isVisible()) await this.id('preview-accept').click()
    await inPlay.waitFor()
    await expect(this.page.getByRole('dialog')).toHaveCount(0)
    await this.id('word').waitFor()
  }

  async quit() {
    if (this.running) await this.app.close().catch(() => undefined)
    this.running = false
  }

  /** Launches a second time on the same profile, and gives the exit code. */
  async launchAgain(args: string[]) {
    const electron = await this.app.evaluate(() => process.execPath)
    const switches = [`--user-data-dir=${this.profile}`, '--no-sandbox']
    const second = spawn(electron, [ROOT, ...switches, ...args], { cwd: this.folder, stdio: 'ignore' })
    try {
      return (await once(second, 'exit', { signal: AbortSignal.timeout(60_000) }))[0]
    } finally {
      second.kill()
    }
  }

  async restart(args: string[] = []) {
    await this.quit()
    await this.launch(args)
  }

  file(name: string, content: string | Uint8Array) {
    const path = join(this.folder, name)
    writeFileSync(path, content)
    return path
  }

  stored(name: string) {
    return JSON.parse(readFileSync(join(this.profile, `${name}.json`), 'utf8'))
  }

  /** The word in play, as the main process has saved it. */
  get secret(): string {
    return this.stored('session').deal.entry.word
  }

  /** The word on the writing line. */
  get asked(): string {
    const { run, place = 0 } = this.stored('session').way
    return run.waiting[place].word
  }

  /** Writes an answer, and waits until it is saved. */
  async write(answer: string) {
    const saved = () => JSON.stringify(this.stored('session'))
    const before = saved()
    await this.id('writing').fill(answer)
    await this.press('Enter')
    await expect.poll(saved, { intervals: [20] }).not.toBe(before)
  }

  /** Moves the main process's clock on, until it quits. */
  moveClock(days: number) {
    return this.app.evaluate((_, ms) => {
      const { now } = Date
      Date.now = () => now() + ms
    }, days * 86_400_000)
  }

  id(testId: string) {
    return this.page.getByTestId(testId)
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true }).last()
  }

  /** Presses one of the buttons that the bar folds away. */
  async more(name: string) {
    await this.page.getByRole('banner').getByRole('button', { name: 'More' }).click()
    await this.button(name).click()
  }

  key(key: string) {
    return this.page.locator(`[data-key="${key}"]`)
  }

  type(letters: string) {
    return this.page.keyboard.type(letters)
  }

  /** "Control" stands for Cmd on a Mac. */
  press(key: string) {
    return this.page.keyboard.press(key.replace('Control+', 'ControlOrMeta+'))
  }

  expectPattern(pattern: string | RegExp) {
    return expect(this.id('word')).toHaveAttribute('data-pattern', pattern)
  }

  expectMissesLeft(count: number) {
    return expect(this.id('misses-left')).toHaveAttribute('data-value', String(count))
  }

  expectOutcome(outcome: 'won' | 'lost') {
    return expect(this.id('result')).toHaveAttribute('data-outcome', outcome)
  }

  async expectTally(which: 'session' | 'lifetime', won: number, lost: number) {
    await expect(this.id(which)).toHaveAttribute('data-won', String(won))
    await expect(this.id(which)).toHaveAttribute('data-lost', String(lost))
  }

  async win() {
    await this.type([...new Set(this.secret.match(/\p{L}/gu))].join(''))
    await this.expectOutcome('won')
  }

  async giveUp() {
    await this.button(/^(Stuck\?|Give up)$/).waitFor()
    if (await this.button('Stuck?').isVisible()) await this.button('Stuck?').click()
    await this.button('Give up').click()
    await this.expectOutcome('lost')
  }

  async playAgain() {
    await this.press('Enter')
    await expect(this.id('result')).toHaveCount(0)
  }

  async passTeacherStep() {
    const [a, b] = (await this.page.getByText(/^What is/).innerText()).match(/\d+/g)!.map(Number)
    for (const digit of String(a! * b!)) await this.button(digit).click()
    await this.button('Unlock').click()
  }

  /** Calls the bridge as the page would. */
  invoke(channel: string, payload?: unknown) {
    return this.page.evaluate(
      ([name, value]) =>
        (window as never as { hangman: { invoke(name: unknown, value: unknown): never } }).hangman.invoke(
          name,
          value,
        ),
      [channel, payload],
    ) as Promise<{ ok: boolean; value?: never; error?: string }>
  }

  /** Answers the next file dialog. The installed-package test drives the real one. */
  answerDialog(path: string) {
    return this.app.evaluate(({ dialog }, chosen) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [chosen] })
      dialog.showSaveDialog = async () => ({ canceled: false, filePath: chosen })
    }, path)
  }

  async openList(name: string, content: string | Uint8Array) {
    await this.answerDialog(this.file(name, content))
    await this.id('open-list').click()
  }

  /** Opens a file that is not plain, and takes the preview's first offer. */
  async acceptList(name: string, content: string | Uint8Array) {
    await this.openList(name, content)
    await this.id('preview-accept').click()
  }

  /** A size that the screen has no room for is emulated, and so is every size after it. */
  async resize(width: number, height: number) {
    const fits = await this.app.evaluate(
      ({ BrowserWindow, screen }, size) => {
        const room = screen.getPrimaryDisplay().workAreaSize
        const fits = size.width <= room.width && size.height < room.height
        if (fits) BrowserWindow.getAllWindows()[0]!.setContentSize(size.width, size.height)
        return fits
      },
      { width, height },
    )
    if (!fits || this.page.viewportSize()) await this.page.setViewportSize({ width, height })
    await this.page.waitForFunction((wanted) => innerWidth === wanted, width)
  }

  /** Waits until nothing moves. */
  settle() {
    return this.page.evaluate(async () => {
      await document.fonts.ready
      // The scene follows the round a moment later.
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 100)))
      await Promise.allSettled(document.getAnimations().map((animation) => animation.finished))
    })
  }

  async dispose() {
    await this.quit()
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 10 })
  }
}

export const test = base.extend<{ game: Game }, { display: undefined }>({
  display: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use, { parallelIndex }) => {
      // The first worker has the display that the run was started on.
      await (parallelIndex === 0 ? use(undefined) : withVirtualDisplay(LARGE_SCREEN, () => use(undefined)))
    },
    { scope: 'worker', auto: true },
  ],
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  game: async ({}, use) => {
    const game = new Game()
    await use(game)
    await game.dispose()
  },
})

export { expect }
