import { expect, test } from './game'

test('the built-in English and dates follow the system, and Settings changes the English', async ({
  game,
}) => {
  const categories = () =>
    game.page.evaluate(async () =>
      JSON.stringify(await window.hangman.invoke('lists:details', 'built-in:en')),
    )
  await game.launch([], { LANGUAGE: 'en_GB', LANG: 'en_GB.UTF-8' })
  expect(await categories()).toContain('Colours and Shapes')
  await game.giveUp()
  await game.chooseFromMenu('stats')
  await expect(game.page.getByRole('dialog')).toContainText(/\d [A-Z][a-z]{2,3} 20\d\d/)
  await game.press('Escape')
  await game.chooseFromMenu('settings')
  await game.page.getByText('More settings').click()
  await game.page.getByLabel('English words').selectOption({ label: 'American (color)' })
  await expect.poll(categories).toContain('Colors and Shapes')
})
