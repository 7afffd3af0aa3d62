/** These formats load their parsers on demand, so only the compiled app shows that they were bundled. */
import { ankiDeck, pdfFile, pdfInKoreanFont, pdfOfLigatures } from '../unit/main/lists/reader/samples'
import { expect, test } from './game'

test('a PDF with text is played, and a scanned one is refused with advice', async ({ game }) => {
  await game.launch()
  await game.acceptList('birds.pdf', pdfInKoreanFont([50, 80, 'heron: a tall bird']))
  await expect.poll(() => game.stored('session').deal.entry).toEqual({ word: 'heron', clue: 'a tall bird' })

  await game.openList('scan.pdf', pdfFile([], []))
  await expect(game.id('notice')).toContainText(/scan\.pdf.*text recognition/)
  await game.expectPattern('_____')
})

test('a ligature in an Arabic PDF keeps its letters in order', async ({ game }) => {
  await game.launch()
  await game.acceptList('peace.pdf', pdfOfLigatures(['م', 'لا', 'س']))
  await expect.poll(() => game.stored('session').deal.entry).toEqual({ word: 'سلام' })
})

test('Anki decks of the old and the new kind are played', async ({ game }) => {
  await game.launch()
  for (const [kind, word] of [
    ['old', 'otter'],
    ['new', 'badger'],
  ] as const) {
    const deck = await ankiDeck(kind, ['Meaning', 'Word'], [['Animals', 'a <b>wild</b> animal', word]])
    await game.acceptList(`${kind}.apkg`, deck)
    await expect.poll(() => game.stored('session').deal.entry).toEqual({ word, clue: 'a wild animal' })
  }
})
