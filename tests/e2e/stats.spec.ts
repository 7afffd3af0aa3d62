import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, Game, test } from './game'

const totals = (game: Game) => game.id('totals').getByRole('definition')

test('stats show the record, export it, and reset with undo', async ({ game }) => {
  await game.launchWith(['apple'])
  for (const finish of ['win', 'win', 'giveUp', 'win'] as const) {
    await game[finish]()
    await game.playAgain()
  }
  await game.button('Stats and players').click()
  await expect(totals(game)).toHaveText(['4', '3', '1', '75%', '1', '2'])
  await expect(game.page.getByRole('listitem')).toHaveText('apple')
  await expect(game.page.getByRole('row', { name: '0 3', exact: true })).toBeAttached()
  await expect(game.page.getByText('Recent rounds')).toBeHidden()
  await game.page.getByText('More figures').click()
  await expect(game.page.getByRole('row', { name: 'Classic 4 3 75%' })).toBeVisible()

  const target = join(game.folder, 'history.csv')
  await game.answerDialog(target)
  await game.page.getByText('Your data').click()
  await game.button('Export history…').click()
  await expect(game.id('notice')).toContainText('Saved history.csv')
  expect(readFileSync(target, 'utf8').match(/apple/g)).toHaveLength(4)

  await game.button('Reset stats').click()
  await expect(game.page.getByRole('dialog').last()).toContainText('You can undo this')
  await game.button('Reset stats').click()
  await game.expectTally('lifetime', 0, 0)
  await game.button('Undo the reset').click()
  await expect(totals(game)).toHaveText(['4', '3', '1', '75%', '1', '2'])
})

test('each player has a record, and a backup carries everything to another machine', async ({ game }) => {
  await game.launchWith(['apple'])
  await game.win()
  await game.button('Stats and players').click()
  await game.button('Add a player').click()
  await game.page.getByLabel('Name', { exact: true }).fill('__proto__')
  await game.press('Enter')
  await game.expectTally('lifetime', 0, 0)
  await game.press('Escape')
  await game.giveUp()
  await game.button('Stats and players').click()
  const backup = join(game.folder, 'backup.zip')
  await game.answerDialog(backup)
  await game.page.getByText('Your data').click()
  await game.button('Back up everything…').click()
  await expect(game.id('notice')).toContainText('Saved backup.zip')

  const other = new Game()
  try {
    await other.launch()
    await other.button('Stats and players').click()
    await other.answerDialog(backup)
    await other.page.getByText('Your data').click()
    await other.button('Restore a backup…').click()
    await other.button('Choose the backup…').click()
    await other.expectTally('lifetime', 0, 1)
    await other.button('Me').click()
    await other.expectTally('lifetime', 1, 0)
    expect(other.secret).toBe('apple')
    await other.button('Undo the last restore').click()
    await other.button('Bring it back').click()
    await other.expectTally('lifetime', 0, 0)
    await expect(other.button('__proto__')).toHaveCount(0)
  } finally {
    await other.dispose()
  }
})
