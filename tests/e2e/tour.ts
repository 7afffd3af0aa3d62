import { writeCode } from '../../src/core/homework/code'
import { expect, type Game } from './game'

export const ANIMALS = [
  'Word,Clue,Topic',
  'giraffe,It has a very long neck,Animals',
  'penguin,A bird in a dinner jacket,Animals',
  'octopus,Eight arms and no sleeves,Animals',
  'pineapple,A fruit with a crown,Food',
  'pancake,Flipped for breakfast,Food',
  'ice cream,Lick it before it melts,Food',
  '1234,A number,Food',
].join('\n')

async function chooseWay(game: Game, name: string) {
  await game.button('Ways to play').click()
  await game.page.getByRole('button', { name: new RegExp(`^${name}`) }).click()
}

/** Letters that are not in the word in play. */
export function wrongLetters(game: Game, count: number) {
  const secret = game.secret.toLowerCase()
  return [...'zqxjvkwbyfmhdulscgprtnoiae']
    .filter((letter) => !secret.includes(letter))
    .slice(0, count)
    .join('')
}

/** Walks through every screen of the app, and calls `visit` on each once it is still. */
export async function tour(game: Game, visit: (name: string) => Promise<void>) {
  const { page } = game
  const at = async (name: string, text: string | RegExp) => {
    await expect(page.getByText(text).last()).toBeVisible()
    await game.settle()
    await visit(name)
  }
  const close = async () => {
    const open = await page.getByRole('dialog').count()
    await game.press('Escape')
    await expect(page.getByRole('dialog')).toHaveCount(open - 1)
  }
  const sheet = async (button: string | RegExp, name: string, text: string | RegExp) => {
    await game.button(button).click()
    await at(name, text)
    await close()
  }

  await at('start', 'Pick a letter')
  await sheet('Stats and players', 'stats-empty', 'No rounds yet')
  await game.button('Settings').click()
  await at('settings', 'Beginning reader')
  await page.getByText('More settings').click()
  await at('settings-details', 'Timer for each word')
  await page.getByLabel('Pupils use this computer').click()
  await sheet('For the teacher', 'teacher-step', /^What is/)
  await game.button('For the teacher').click()
  await game.passTeacherStep()
  await page.getByLabel('Pupils use this computer').click()
  await close()
  await game.more('How to play')
  await at('help', 'Shortcuts')
  await sheet('About Hangman', 'about', 'electron-store')
  await game.button(/change the word list/).click()
  await at('library', 'A bit of everything')
  await sheet(/^Share/, 'share', 'From your settings')
  await sheet('New list', 'new-list', 'One on each line')

  await game.openList('empty.txt', '')
  await at('refusal', '“empty.txt” is empty')
  await game.openList('Week 12.csv', ANIMALS)
  await at('preview', 'Eight arms and no sleeves')
  await game.button('Not used: 1 line').click()
  await at('skipped', 'No letter to guess')
  await game.id('preview-accept').click()
  await at('loaded', '6 words loaded')
  await game.button(/change the word list/).click()
  await game.button('Filters and tools').click()
  await at('own-list', 'Export 6 words')
  await sheet('Print…', 'print', 'First try')
  await sheet('Edit', 'editor', 'Category')
  await game.openList('Week 12.csv', ANIMALS.replace('1234', 'waffle'))
  await at('update', '1 word added')
  await close()

  await game.type(game.secret.slice(0, 3) + wrongLetters(game, 3))
  await game.button('Show the clue').click()
  await at('round', 'Wrong letters')
  await game.id('solve').click()
  await game.type('zz')
  await at('solve', 'A wrong word costs')
  await game.press('Escape')
  await game.press('Control+n')
  await at('leaving', 'Leave this word?')
  await close()
  await game.win()
  await at('won', 'Congratulations')
  await sheet('Review', 'review', 'Guess 1 of')
  await game.playAgain()
  await game.type(game.secret.charAt(1) + wrongLetters(game, 6))
  await at('lost', 'Game over')
  for (const misses of [0, 1, 1, 2, 4]) {
    await game.playAgain()
    await game.type(wrongLetters(game, misses))
    await game.win()
  }
  await game.button('Stats and players').click()
  await at('stats', 'Misses per win')
  for (const fold of ['More figures', 'Your data']) await page.getByText(fold).click()
  await at('stats-unfolded', 'Recent rounds')
  await sheet('Album', 'album', 'Win a picture')
  await sheet('My words', 'my-words', 'Words to work on')
  await close()

  await sheet('Ways to play', 'ways', 'The computer guesses')
  await chooseWay(game, 'Practice')
  await at('practice', 'Write the word')
  await game.write(`${game.asked}e`)
  await game.id('word').waitFor()
  await game.win()
  await at('practice-card', 'You wrote')
  await chooseWay(game, 'Spelling test')
  await game.button('Start').click()
  await game.button('Leave').click()
  await at('test', 'Word 1 of')
  while (game.stored('session').way.run.waiting.length > 0)
    await game.invoke('test:write', { written: 'pengwin', step: 1 })
  await at('test-summary', 'Practise the wrong ones')
  await chooseWay(game, 'Journey')
  await at('journey', /^Now for/)
  for (let word = 1; word <= 6; word++) {
    if (word === 5) await at('journey-fork', 'Which way?')
    if (word === 5) await game.invoke('journey:choose', 'steep')
    await (word === 2 ? game.invoke('round:give-up') : game.invoke('round:solve', { word: game.secret }))
    if (word === 6) await at('journey-won', 'early guess')
    await game.invoke('round:next')
  }
  await at('journey-summary', 'Silver medal')
  await chooseWay(game, 'Daily word')
  await game.button('Start').click()
  await expect(game.id('banner')).toContainText('Streak')
  await game.win()
  await at('daily', 'Copy result')
  await chooseWay(game, 'Daily word')
  await game.button('Start').click()
  await at('daily-done', 'You have played')
  await chooseWay(game, 'Evil')
  await at('evil-setup', 'little room')
  await game.button('Start').click()
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await at('evil', 'never lies')

  await chooseWay(game, 'Two players')
  await game.button('Start').click()
  await at('secret', 'type a secret word')
  await page
    .getByLabel('Secret word or phrase')
    .fill('The Hitchhiker’s Guide to the Galaxy: Life, the Universe and Everything')
  await page.getByLabel('Clue (optional)').fill('Bring a towel')
  await game.press('Enter')
  await game.id('word').waitFor()
  await game.type('ehti')
  await at('two-players', 'The word has I')
  await chooseWay(game, 'Teams')
  for (const name of ['Otters', 'Foxes', 'Owls']) {
    await game.button('Add a team').click()
    await page.getByRole('textbox', { name: /^Team/ }).last().fill(name)
  }
  await page.getByRole('spinbutton').fill('2')
  await page.getByText('Deal pupils into the teams').click()
  await page.getByLabel('Paste or type their names').fill('Ann, Ben, Cy, Di, Ed, Flo, Gus')
  await at('teams-setup', '5 words: 1 turn')
  await game.button('Start').click()
  await game.button('Leave').click()
  await at('teams', 'Word 1 of 5')
  for (const outcome of ['won', 'lost', 'won', 'lost', 'lost'] as const) {
    await game.invoke(outcome === 'won' ? 'teams:called' : 'round:give-up')
    await game.invoke('round:next')
  }
  await at('teams-summary', 'The hard words')

  await chooseWay(game, 'The computer guesses')
  await game.button('Start').click()
  await at('length', 'Think of a word')
  await game.button('Start').click()
  await game.button('Place 2').click()
  await at('computer', 'That is all')
  await game.button('That is all').click()
  await expect(game.button('Undo')).toBeEnabled()
  for (let left = 5; left >= 0; left--) {
    await game.button(/^No /).click()
    await game.expectMissesLeft(left)
  }
  await at('computer-lost', 'What was your word?')

  await game.invoke('settings:change', { timerSeconds: 300, clues: 'always' })
  await game.invoke('lists:choose', {
    id: 'built-in:el',
    filter: { categories: [], levels: [], minLength: 5, maxLength: 120, pictured: true },
  })
  await page.getByRole('img', { name: 'Picture clue' }).waitFor()
  await game.type('αοε')
  await at('timer-and-picture', /Ε/)
  await game.press('Control+p')
  await at('paused', 'Paused')

  await game.button('Stats and players').click()
  await game.button('Set up a class…').click()
  await page.getByLabel('Names').fill('Amelia, Oliver, Isla, Noah, Ava, Muhammad, Alexander-James Smith, Zoë')
  await at('paste-names', 'Add 8 pupils')
  await game.button('Add 8 pupils').click()
  await sheet('Assign a list…', 'assign', 'It replaces each pupil’s')
  await page.getByRole('checkbox', { name: 'Isla' }).check()
  await at('class', 'Whole class')
  await game.button('Who needs help').click()
  await at('who-needs-help-empty', 'Nobody has met these words')
  await game.id('take-in').click()
  const sent = ['Oliver', 'Izzy'].map((name) => {
    const answer = { id: name, run: name, mode: 'test', time: 1e12, word: 'cat', written: 'kat' } as const
    const list = { id: 'built-in:en', name: '' }
    return writeCode({ sender: name, name, list, time: 1e12, attempts: [{ kind: 'written', ...answer }] })
  })
  await page.getByLabel(/^Paste your/).fill(`${sent.join('\n')}\nAva · English\nHANGMAN-X1-cut`)
  await at('results', 'Take in 1 result')
  await game.id('preview-accept').click()
  await expect(game.id('notice').last()).toContainText('Took in 1 answer')
  await close()
  await page.getByRole('combobox', { name: 'List', exact: true }).selectOption({ label: 'English' })
  await at('who-needs-help', 'Words to work on')
  await close()
  await game.id('player').click()
  await at('who', 'Muhammad')
}
