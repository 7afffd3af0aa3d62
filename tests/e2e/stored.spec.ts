import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { carryOn, surveyProfile, type Send } from '../../scripts/fixture/survey'
import { FIXTURES, stillTold } from '../unit/main/storage/fixtures'
import { expect, test, type Game } from './game'

function senderTo(game: Game) {
  const send = async (channel: string, payload: unknown) => (await game.invoke(channel, payload)).value
  return send as Send
}

const survey = (game: Game) => surveyProfile(senderTo(game))

for (const { name, answers, backup, copyTo } of FIXTURES) {
  test(`the profile of ${name} opens whole`, async ({ game }) => {
    copyTo(game.profile)
    await game.launch()
    await carryOn(senderTo(game))
    await game.expectPattern('_c_ c____')
    expect(await survey(game)).toMatchObject(stillTold(answers.profile))
    await expect(game.id('notice')).toHaveCount(0)
    await game.win()
  })

  test(`the backup of ${name} restores whole, and undoing that asks first and ends there`, async ({
    game,
  }) => {
    await game.launchWith(['apple', 'melon'])
    await game.win()
    await game.button('Stats and players').click()
    await game.answerDialog(backup)
    await game.page.getByText('Your data').click()
    await game.button('Restore a backup…').click()
    await game.button('Choose the backup…').click()
    await expect(game.id('notice')).toContainText('has been restored')

    const question = game.page.getByRole('dialog', { name: 'Undo the last restore?' })
    await game.id('notice').getByRole('button', { name: 'Undo' }).click()
    await expect(question).toContainText('Me, with 1 round played and 1 list of your own')
    await game.press('Escape')
    await expect(question).toHaveCount(0)
    expect(await survey(game)).toMatchObject(stillTold(answers.profile))

    await game.button('Undo the last restore').press('Enter')
    await game.button('Bring it back').dblclick()
    await game.expectTally('lifetime', 1, 0)
    await expect(game.id('notice')).toContainText('2.before-undo.zip')
    await expect(game.button('Undo the last restore')).toHaveCount(0)
  })
}

test('a lost digit is counted again, and a file that is gone with its copy is named', async ({ game }) => {
  FIXTURES.find(({ name }) => name === 'format-1-full')!.copyTo(game.profile)
  for (const folder of [game.profile, join(game.profile, 'last-good')]) {
    const stats = join(folder, 'stats.json')
    writeFileSync(stats, readFileSync(stats, 'utf8').replace('"won":159', '"won":59'))
    rmSync(join(folder, 'lists.json'))
  }
  await game.launch()
  await expect(game.id('notice')).toContainText([/your word lists is missing/, /have been counted again/])
  expect(game.stored('stats').players[0].won).toBe(159)
})
