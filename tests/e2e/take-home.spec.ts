import AxeBuilder from '@axe-core/playwright'
import { chromium, type BrowserContext, type BrowserContextOptions, type Page } from '@playwright/test'
import { cpSync, existsSync, readFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test as base, type Game } from './game'

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true }
const CHROMEBOOK = { viewport: { width: 1366, height: 650 } }
const MARKUP = '</script><img src=x onerror=alert(1)> {{data}} $& "'

/** Debian's Chromium where there is one, and otherwise the installed Chrome. */
function browserHere() {
  const paths = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium'))
  const executablePath = process.env.CHROMIUM ?? paths.find((path) => existsSync(path))
  return executablePath ? { executablePath } : { channel: 'chrome' }
}

/** Opens files in a browser, and fails the test if one makes a request, breaks its CSP or throws. */
const test = base.extend<{
  open: (path: string, options: BrowserContextOptions | BrowserContext, prelude?: string) => Promise<Page>
}>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  open: async ({}, use) => {
    const browser = await chromium.launch(browserHere())
    const faults: string[] = []
    await use(async (path, options, prelude) => {
      const context = 'newPage' in options ? options : await browser.newContext(options)
      const page = await context.newPage()
      page.setDefaultTimeout(15_000)
      const address = pathToFileURL(path).href
      page.on(
        'request',
        (request) =>
          void (
            request.url() !== address &&
            !request.url().startsWith('data:') &&
            faults.push(request.url())
          ),
      )
      page.on('pageerror', (error) => faults.push(error.message))
      page.on('console', (message) => void (message.type() === 'error' && faults.push(message.text())))
      page.on('dialog', (dialog) => faults.push(dialog.message()))
      if (prelude) await page.addInitScript(prelude)
      await page.goto(address)
      return page
    })
    await browser.close()
    expect(faults).toEqual([])
  },
})

async function share(game: Game, task: 'Practice' | 'Spelling test' = 'Practice') {
  const path = join(game.folder, 'home.html')
  await game.answerDialog(path)
  await game.id('library').click()
  await game.id('share-page').click()
  await game.page.getByRole('radio', { name: task }).check()
  await game.id('share-save').click()
  await expect(game.id('share-save')).toHaveCount(0)
  await game.press('Escape')
  return path
}

async function enter(page: Page, field: 'pupil-name' | 'writing', text: string) {
  await page.getByTestId(field).fill(text)
  await page.getByTestId(field).press('Enter')
}

/** Writes what `answers` has for the clue on screen, and waits for the page to go on. Gives that clue. */
async function answer(page: Page, answers: Record<string, string>) {
  await page.getByTestId('writing').waitFor()
  const clue = (await page.getByTestId('clue').textContent())!.trim()
  await enter(page, 'writing', answers[clue]!)
  await expect(page.locator('#writing-clue').filter({ hasText: clue })).toHaveCount(0)
  return clue
}

test('Practice is played on a phone by touch, and its result comes back to the teacher', async ({
  game,
  open,
}) => {
  const words = { 'it barks': 'Köter', [MARKUP]: 'Straße', 'it purrs': 'Katze' }
  await game.launch()
  await game.invoke('players:add', 'Philippa')
  await game.invoke('settings:change', { ruleSet: 'relaxed', scene: 'snowman' })
  const text = Object.entries(words)
    .map(([clue, word]) => `${word}: ${clue}`)
    .join('\n')
  await game.invoke('lists:create', { name: '<b>Week 7</b>', text, language: 'de' })
  await game.invoke('preview:accept')
  const path = await share(game)
  const source = readFileSync(path, 'utf8')
  const data = Buffer.from(/id="data" hidden>([^<]*)/.exec(source)![1]!, 'base64').toString()
  expect(source).not.toMatch(/Köter|Katze|purrs|Week 7/)
  expect(source + data).not.toContain('Philippa')
  expect(source.length).toBeLessThan(1_000_000)

  const page = await open(path, { ...PHONE, permissions: ['clipboard-read', 'clipboard-write'] })
  const id = (name: string) => page.getByTestId(name)
  await expect(page).toHaveTitle('<b>Week 7</b> · Hangman')
  await page.clock.setSystemTime(Date.now() - 365 * 86_400_000)
  await enter(page, 'pupil-name', '<i>Mia')
  await id('writing').waitFor()
  await id('show-me').tap()
  await expect(id('misses-left')).toHaveAttribute('data-value', '7')
  const shown = words[(await id('clue').textContent())!.trim()]!
  await page.locator('[data-key="q"]').tap()
  await expect(id('wrong-letters')).toHaveText('Q')
  await page.reload()
  await expect(id('wrong-letters')).toHaveText('Q')
  for (const key of new Set(shown.toLowerCase())) await page.locator(`[data-key="${key}"]`).tap()
  await id('play-again').tap()
  for (let word = 0; word < 3; word++) {
    await id('writing').waitFor()
    const clue = (await id('clue').textContent())!.trim()
    // The teacher has not said that first capitals count.
    for (const key of words[clue]!.toLowerCase()) await page.locator(`[data-key="${key}"]`).tap()
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width)
    await page.getByRole('button', { name: 'Check' }).tap()
    await expect(id('clue').filter({ hasText: clue })).toHaveCount(0)
  }
  await expect(id('summary')).toHaveAttribute('data-known', '2')
  await page.getByRole('button', { name: 'Copy my result' }).tap()
  await expect(page.getByText('Copied.')).toBeVisible()
  const result = await page.evaluate(() => navigator.clipboard.readText())
  expect(result).toMatch(/^<i>Mia · <b>Week 7<\/b> · .* · Practice · 2 of 3 right the first time\r?\nHANGMAN/)

  await game.invoke('class:add', { name: '3B', names: ['Mia Lee', 'Ben'] })
  await game.restart()
  await game.page.locator('button.teacher').click()
  await game.id('take-in').click()
  const quoted = result.replace(/.{1,41}/g, '> $&\n')
  await game.page.getByLabel(/Paste your pupils/).fill(`Hello!\n${quoted}\nBen · Week 7\nHANGMAN-X1-0123…`)
  await expect(game.id('result-problem')).toContainText('Ben · Week 7')
  await expect(game.id('sender')).toContainText('2 of 3 right the first time')
  // The phone's clock is a year behind.
  await expect(game.id('sender')).toContainText(String(new Date().getFullYear()))
  await expect(game.id('preview-accept')).toBeDisabled()
  await game.page.getByLabel('Who is <i>Mia?').selectOption('Mia Lee')
  await game.id('preview-accept').click()
  await expect(game.id('notice').last()).toContainText('Took in 4 answers from 1 pupil.')
})

test('a test is shared by two tabs, kept apart for a sister, and handed in as a file', async ({
  game,
  open,
}) => {
  const right = { perro: 'puppy', caballo: 'horse', pájaro: 'bird' }
  await game.launch()
  await game.invoke('players:add', 'Ada')
  const text = Object.entries(right)
    .map(([clue, word]) => `${word}: ${clue}`)
    .join('\n')
  await game.invoke('lists:create', { name: 'Animals', text, language: 'en' })
  await game.invoke('preview:accept')
  const path = await share(game, 'Spelling test')

  const voice = `window.said = []
    speechSynthesis.getVoices = () => [{ name: 'Daniel', lang: 'en-US', localService: true }]
    speechSynthesis.speak = ({ text }) => said.push(text)
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } }`
  const first = await open(path, PHONE, voice)
  await enter(first, 'pupil-name', 'Ada')
  const answers = { ...right, caballo: 'hoarse' }
  await answer(first, answers)
  const second = await open(path, first.context())
  await answer(second, answers)
  await expect(first.getByTestId('clue')).toHaveText((await second.getByTestId('clue').textContent())!)
  await answer(first, answers)
  await expect(second.getByTestId('summary')).toHaveAttribute('data-known', '2')
  // Hearing a word would answer its translation.
  expect(await first.evaluate('said')).toEqual([])
  const saving = first.waitForEvent('download')
  await first.getByRole('button', { name: 'Save as a file' }).tap()
  const file = join(game.folder, (await saving).suggestedFilename())
  await (await saving).saveAs(file)
  expect(readFileSync(file, 'utf8')).toMatch(/^Ada · Animals · .* · Spelling test · 2 out of 3\n/)

  await first.getByRole('button', { name: /^Ada/ }).tap()
  await enter(first, 'pupil-name', 'Eve')
  await expect(first.getByTestId('back')).toBeDisabled()
  const third = await open(path, first.context())
  await third.getByRole('button', { name: 'Ada' }).tap()
  await expect(third.getByTestId('summary')).toHaveAttribute('data-known', '2')

  await game.restart([file])
  await expect(game.id('sender')).toContainText('2 of 3 right')
  await game.id('preview-accept').click()
  await expect(game.id('notice').last()).toContainText('Took in 3 answers from 1 pupil.')
})

test('progress of 1.1.0 opens, and new progress outlasts a mended word and a change of date', async ({
  game,
  open,
}) => {
  // What a page of 1.1.0 stored for this profile's "Week 1": five words mastered, and a round of "people" begun.
  const earlier = readFileSync('tests/fixtures/page-1.1.0.json', 'utf8')
  cpSync('tests/fixtures/format-2/profile', game.profile, { recursive: true })
  await game.launch()
  const { current: id } = JSON.parse(readFileSync('tests/fixtures/format-2/profile/lists.json', 'utf8'))
  const filter = { categories: [], levels: [], minLength: 1, maxLength: 120 }
  await game.invoke('settings:change', { language: 'en', pupils: false })
  const send = async (name: string) => {
    const path = join(game.folder, `${name}.html`)
    await game.answerDialog(path)
    await game.invoke('lists:export-page', { id, filter, mode: 'practice' })
    return path
  }

  let page = await open(await send('first'), PHONE)
  await page.evaluate((stored) => void Object.assign(localStorage, JSON.parse(stored)), earlier)
  const expectCount = (name: string, count: number) =>
    expect(page.getByTestId(name)).toHaveAttribute('data-value', String(count))
  await enter(page, 'pupil-name', 'Ada')
  await expectCount('mastered', 5)
  await expect(page.getByTestId('wrong-letters')).toHaveText('Q')

  const mend = async (word: string) => {
    const words = ['because', 'friend', 'people', 'constructor', word, 'island', 'answer', 'weight']
    const changes = words.map((each, index) => ({ index, entry: { word: each, clue: `Number ${index}` } }))
    await game.invoke('lists:edit', { id, name: 'Week 1', language: 'en', added: '', changes })
    const context = page.context()
    await page.close()
    page = await open(await send(word), context)
    return Object.fromEntries(words.map((each, index) => [`Number ${index}`, each]))
  }
  await page.keyboard.type('peol')
  await page.getByTestId('result').waitFor()
  const answers = await mend('through')
  await expectCount('mastered', 5)
  for (let word = 0; word < 3; word++) await answer(page, answers)
  await expectCount('due', 5)

  const mended = await mend('thorough')
  await expect(page.getByTestId('summary')).toHaveAttribute('data-known', '3')
  await page.clock.setFixedTime(Date.now() + 86_400_000)
  await page.reload()
  await expectCount('due', 8)
  for (let word = 0; word < 8; word++) await answer(page, mended)
  // Not "people", which had just been seen when it was first written, nor "thorough", mastered as "through".
  await expectCount('mastered', 6)
})

test('a page plays by keyboard with no storage and no voice, and says how to open it', async ({
  game,
  open,
}) => {
  await game.launchWith(['puppy'], ['--language', 'en'])
  const path = await share(game)
  const filter = { categories: [], levels: [], minLength: 1, maxLength: 120 }
  await game.invoke('lists:export-page', { id: 'dictionary:en', filter, mode: 'test' })
  await expect(game.id('notice').last()).toContainText('too large for a web page')
  await game.quit()

  const forbidStorage = `Object.defineProperty(window, 'localStorage', { get() { throw new Error('Denied') } })
    delete window.speechSynthesis`
  const page = await open(path, { ...CHROMEBOOK, reducedMotion: 'reduce', bypassCSP: true }, forbidStorage)
  const expectAccessible = async () =>
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([])
  await expect(page.getByTestId('pupil-name')).toBeFocused()
  await expectAccessible()
  await page.keyboard.type('Ben\n')
  await expect(page.getByTestId('voice-advice')).toContainText('This device has no voice for English.')
  await page.getByTestId('word').waitFor()
  await page.keyboard.type('puppy\n')
  await expect(page.getByTestId('hand-in')).toContainText('Practice · 1 word was copied.')
  await expect(page.getByText('This browser does not keep your work')).toBeVisible()
  await expectAccessible()
  await page.getByRole('button', { name: 'Data, fonts and libraries' }).click()
  for (const holder of ['svelte', 'ts-fsrs', 'fflate', 'Nunito', 'Microsoft', 'lucide'])
    await expect(page.getByRole('dialog')).toContainText(holder)

  const preview = await open(path, { ...PHONE, javaScriptEnabled: false })
  await expect(preview.getByText('Save the file and open it in an up-to-date browser')).toBeVisible()
})
