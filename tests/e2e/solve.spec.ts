import { expect, test, type Game } from './game'

const expectCells = (game: Game, text: string) =>
  expect
    .poll(() =>
      game
        .id('word')
        .locator('[data-state]')
        .evaluateAll((cells) => cells.map((cell) => cell.textContent || '_').join('')),
    )
    .toBe(text)

test('the blanks are filled, rubbed out and cancelled by mouse alone', async ({ game }) => {
  await game.launchWith(['ванна'], ['--language', 'ru'])
  await game.key('а').click()
  await game.id('solve').click()
  await game.key('б').click()
  await expectCells(game, 'ба__а')
  await game.button('Cancel').click()
  await expectCells(game, '_а__а')

  await game.id('solve').click()
  await game.key('б').click()
  await game.key('н').dblclick()
  await game.id('solve-confirm').click()
  await expect(game.id('message')).toContainText('not “банна”')
  await game.expectMissesLeft(5)

  await game.id('solve').dblclick()
  for (const key of 'вдд') await game.key(key).click()
  await game.button('Rub out').dblclick()
  await expectCells(game, 'ва__а')
  await game.key('н').dblclick()
  await game.id('solve-confirm').click()
  await game.expectOutcome('won')
  await game.expectMissesLeft(5)
})

test('the whole word may be typed, with the letters and spaces that already show', async ({ game }) => {
  await game.launchWith(['ice cream'], ['--fullscreen'])
  await game.type('e')
  await game.press('Control+Enter')
  await game.type('icx')
  await game.press('Escape')
  await expectCells(game, '__e __e__')
  await expect(game.page.locator('button', { hasText: 'Full screen' })).toHaveAttribute(
    'aria-pressed',
    'true',
  )

  await game.press('Control+Enter')
  await game.press('Enter')
  await game.type('ice cx')
  await game.press('Tab')
  await game.press('Backspace')
  await expect(game.id('spoken')).toContainText('i, c, e, space, c, blank, e, blank, blank')
  await game.type('ream')
  await game.press('Enter')
  await game.expectOutcome('won')
  await game.expectMissesLeft(6)
})

test('an unfinished word costs nothing and stays, but a shorter form of the word wins', async ({ game }) => {
  await game.launchWith(['word\tclue', 'large / big\tnot small'])
  await game.id('solve').click()
  await game.type('bi')
  await game.press('Enter')
  await expect(game.id('message')).toHaveText('Some blanks are still empty.')
  await expectCells(game, 'bi___')
  await game.type('g')
  await expect(game.id('message')).toContainText('Fill in the blanks.')
  await game.press('Enter')
  await game.expectOutcome('won')
  await game.expectMissesLeft(6)
})
