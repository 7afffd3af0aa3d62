import { expect, test, type Game } from './game'
import { lendVoices } from './voices'

const CLUED = [
  'receive: To get something 🐕',
  'Tuesday: The day after Monday',
  'café: We met at the café for lunch.',
]

async function launch(game: Game, lines: string[], way: string) {
  await game.launch([game.file('week.txt', lines.join('\n')), '--play', way, '--language', 'en'])
  await game.id('writing').waitFor()
}

async function writeAll(game: Game) {
  while (game.stored('session').way.run.waiting.length > 0) await game.write(game.asked)
}

test('a misspelling becomes a round and is not known, and the rest are mastered on their second day', async ({
  game,
}) => {
  await launch(game, CLUED, 'practice')
  await expect(game.id('writing')).toBeFocused()
  await expect(game.id('word')).toHaveCount(0)
  const hard = game.asked
  await game.write(`${hard}e`)
  await game.expectPattern(/^_+$/)
  await game.win()
  await expect(game.id('difference').locator('del')).toHaveText('e')
  await game.playAgain()
  await writeAll(game)
  await expect(game.id('summary')).toHaveAttribute('data-known', '2')
  await expect(game.id('summary').getByRole('list', { name: 'Look at these again' })).toContainText(hard)
  await expect(game.id('summary')).toContainText('3 words come back tomorrow.')

  await game.moveClock(1)
  await game.id('play-again').click()
  await expect(game.id('writing')).toBeVisible()
  await expect(game.id('due')).toHaveAttribute('data-value', '3')
  await writeAll(game)
  await expect(game.id('mastered')).toHaveAttribute('data-value', '2')
  await game.button('Finish').click()
  await game.expectTally('lifetime', 0, 0)
})

test('no letter is lost by a fast typist who presses Enter twice', async ({ game }) => {
  await launch(game, CLUED, 'practice')
  await expect(game.id('writing')).toBeFocused()
  for (const { word } of game.stored('session').way.run.waiting) await game.type(`${word}\n\n`)
  await expect(game.id('summary')).toHaveAttribute('data-known', '3')
})

test('every word can be written on the keys alone', async ({ game }) => {
  await launch(game, CLUED, 'practice')
  await game.id('writing').dispatchEvent('keyup', { key: 'CapsLock', modifierCapsLock: true })
  await expect(game.id('message')).toContainText('Caps Lock is on')
  for (let word = 0; word < CLUED.length; word++) {
    await expect(game.page.getByRole('progressbar')).toHaveAttribute('aria-valuenow', String(word))
    for (const key of ['x', 'backspace', ...game.asked]) await game.key(key).click()
    await game.button('Check').click()
  }
  await expect(game.id('summary')).toHaveAttribute('data-known', '3')
})

test('with no clue, a word is spoken once a voice arrives, and copied if none does', async ({ game }) => {
  await launch(game, ['island', 'island hopping'], 'practice')
  await game.expectPattern(game.asked)
  await expect(game.id('voice-advice')).not.toContainText('teacher')
  await game.invoke('settings:change', { pupils: true })
  await expect(game.id('voice-advice')).toContainText('not spoken. Please tell your teacher.')
  await game.type('i')
  await expect(game.id('word')).toHaveCount(0)
  await game.write(game.asked)
  await game.expectPattern(game.asked)
  await game.write(game.asked)
  await expect(game.id('summary')).toHaveAttribute('data-known', '0')
  await expect(game.id('summary')).toContainText('2 words were copied.')

  await game.invoke('way:start', { mode: 'test' })
  await expect(game.id('untestable')).toBeVisible()
  const said = await lendVoices(game, [{ lang: 'en-US', localService: true }])
  await expect.poll(said).toEqual([`${game.asked} en-US`])
  await game.invoke('way:start', { mode: 'practice' })
  await expect(game.id('show-me')).toBeVisible()
  await writeAll(game)
  await expect(game.id('summary')).toHaveAttribute('data-known', '2')
  await expect(game.id('summary')).toContainText('You saw 2 words in the last hour')

  await game.invoke('settings:change', { sound: false })
  await game.id('play-again').click()
  await expect(game.id('message')).toHaveText('The sound is off. Press “Hear the word”.')
})

test('a list of pairs is turned round, after a question once a word has been tried', async ({ game }) => {
  await game.launch(['--language', 'de', '--play', 'practice'])
  await game.key('ß').waitFor()
  await game.write(game.asked)
  await game.button('Answer in English').click()
  await expect(game.page.getByRole('dialog', { name: 'Leave this set?' })).toBeVisible()
  await game.button('Leave').click()
  await expect(game.button('Answer in German')).toBeVisible()
  await expect(game.key('ß')).toHaveCount(0)
})

test('a test is marked at the end, after going back, and its wrong words can be practised', async ({
  game,
}) => {
  await launch(game, CLUED, 'test')
  await game.write('oops')
  await game.id('back').click()
  await expect(game.id('writing')).toHaveValue('oops')
  await game.write(game.asked)
  const hard = game.asked
  await game.write('oops')
  await expect(game.id('message')).toHaveText('Write the last word, then press Enter to finish.')
  await game.write(game.asked)
  await expect(game.id('summary')).toHaveAttribute('data-known', '2')
  await expect(game.id('summary').getByRole('row').nth(1)).toContainText(new RegExp(`${hard}\\s+oops`))
  await game.button('Practise the wrong ones').click()
  await expect(game.id('show-me')).toBeVisible()
  expect(game.asked).toBe(hard)
})

test('a dictation for the whole class needs no voice, and shows its answers one at a time', async ({
  game,
}) => {
  await game.launchWith(['island', 'weight'])
  await game.press('Control+g')
  await game.button(/^Spelling test/).click()
  await game.button('For the whole class').click()
  await expect(game.page.getByRole('heading', { name: 'Word 1 of 2' })).toBeVisible()
  await expect(game.page.getByRole('main')).not.toContainText('island')
  await game.button('Next word').click()
  await game.button('To the answers').click()
  await game.button('Show word 1').click()
  await expect(game.id('summary').getByRole('listitem')).toHaveText(['island', ''])
})
