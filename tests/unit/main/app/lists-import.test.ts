import { expect, test } from 'vitest'
import { filesIn, wordsOf } from '../storage/support'
import { startApp } from './harness'

/** The columns have no header and look alike. */
const IN_DOUBT = 'dog,Hund,chien\ncat,Katze,chat\nhorse,Pferd,cheval'

async function inPreview() {
  const game = await startApp()
  const before = filesIn(game.folder)
  await game.send('lists:drop', game.file('animals.csv', IN_DOUBT))
  return { game, before }
}

test('a plain file goes straight to play, and one with a line that stands out does not', async () => {
  const game = await startApp()
  await game.send('lists:drop', game.file('fruit.txt', 'apple\nmelon\napple\ngrape'))
  expect(game.view).toMatchObject({
    preview: null,
    loading: null,
    list: { name: 'fruit' },
    notices: [{ kind: 'loaded', words: 3, skipped: 0, merged: 1 }],
  })
  await game.send('lists:drop', game.file('pets.txt', 'cat\ndog\n???\nhamster'))
  expect(game.view.preview?.counts).toMatchObject({ words: 3, lines: 1 })
  expect((await game.send('preview:unused', 0)).rows).toMatchObject([{ line: 3, reason: 'no-letter' }])
})

test('a correction to a long file reads what is on show, and accepting reads it all', async () => {
  const game = await startApp()
  const word = (number: number) => [...`${number}`].map((digit) => 'abcdefghij'[Number(digit)]).join('')
  const lines = Array.from({ length: 2000 }, (_, index) => `${index}\tw${word(index)}\tv${word(index)}`)
  await game.send('lists:drop', game.file('long.tsv', lines.join('\n')))
  const shown: unknown[] = []
  game.app.host.changed = () => void shown.push(game.view.loading)
  const rows = [{ name: '1 wb vb', role: 'left-out' as const }]
  void game.send('preview:change', { wordColumn: 2, clueColumn: 1 })
  await game.send('preview:change', { ...game.view.preview?.options, rows })
  expect(game.view.preview).toMatchObject({ isGlance: true, counts: { words: 499, lines: 1 } })
  expect(new Set(shown)).toEqual(new Set([null]))
  await game.send('preview:accept')
  const words = await wordsOf(game, game.view.chosenList)
  expect([(await game.send('lists:all')).own[0]?.size, ...words.slice(0, 2)]).toEqual([1999, 'va', 'vc'])
})

test('corrections are remembered when the file has changed, and are shown again', async () => {
  const game = await startApp()
  await game.send('lists:drop', game.file('pets.txt', 'Ours\ncat\ndog\nhamster'))
  await game.send('preview:change', { rows: [{ name: 'Ours', role: 'left-out' }] })
  await game.send('preview:accept')
  await game.restart()
  await game.send('lists:drop', game.file('pets.txt', 'Ours\ncat\ndog\nhamster'))
  expect(game.view.preview).toBeNull()
  await game.send('lists:drop', game.file('pets.txt', 'pony\nOurs\ncat\ndog\nhamster'))
  expect(game.view.preview).toMatchObject({
    doubts: expect.arrayContaining(['remembered']),
    counts: { words: 4 },
  })
})

test('doubt opens the preview, and closing it changes nothing', async () => {
  const { game, before } = await inPreview()
  expect(game.view.preview).toMatchObject({ fileName: 'animals.csv', counts: { words: 3 } })
  await game.send('preview:close')
  await game.send('preview:accept')
  expect(game.view.preview).toBeNull()
  expect(filesIn(game.folder)).toEqual(before)
})

test('a correction shows in the preview, is played, and holds for a reload', async () => {
  const { game } = await inPreview()
  await game.send('preview:change', { wordColumn: 1, clueColumn: 0, language: 'de' })
  expect(game.view.preview?.parts[0]?.uses).toEqual(['clue', 'word', 'unused'])
  await game.send('preview:accept')
  const id = game.view.chosenList

  await game.restart()
  game.file('animals.csv', `${IN_DOUBT}\nmouse,Maus,souris`)
  await game.send('lists:review', id)
  await game.send('preview:accept')
  await game.send('lists:update', true)
  expect(await wordsOf(game, id)).toEqual(['Hund', 'Katze', 'Pferd', 'Maus'])
})

test('a correction that gives no list cannot be accepted', async () => {
  const game = await startApp()
  await game.send('lists:drop', game.file('ranks.csv', 'word,rank\napple,1\nmelon,2'))
  await game.send('preview:show')
  await game.send('preview:change', { wordColumn: 1, header: true })
  const before = filesIn(game.folder)
  await game.send('preview:accept')
  expect(game.view.preview).toMatchObject({ refusal: { cause: 'no-words' } })
  expect(filesIn(game.folder)).toEqual(before)
})

test('accepting twice at once makes one list', async () => {
  const { game } = await inPreview()
  await Promise.all([game.send('preview:accept'), game.send('preview:accept')])
  expect(game.view.saveProblem).toBeNull()
  expect((await game.send('lists:all')).own).toHaveLength(1)
})

test('a cancelled reading and a refused file leave the list and the round untouched', async () => {
  const game = await startApp()
  await game.send('round:guess', 'e')
  const before = filesIn(game.folder)
  const reading = game.app.importer.openFile(game.file('fruit.txt', 'apple\nmelon'))
  expect(game.view.loading).toMatchObject({ fileName: 'fruit.txt' })
  await game.send('lists:cancel')
  await reading
  await game.send('lists:drop', game.file('scan.pdf', '%PDF-1.7\n'))
  expect(game.view).toMatchObject({
    loading: null,
    leaving: null,
    notices: [{ refusal: { cause: 'damaged-pdf' } }],
  })
  expect(filesIn(game.folder)).toEqual(before)
})

test('a key that is pressed while a file is being read is no guess', async () => {
  const game = await startApp()
  const reading = game.app.importer.openFile(game.file('fruit.txt', 'apple\nmelon'))
  await game.send('round:guess', 'z')
  await reading
  expect(game.view).toMatchObject({ leaving: null, list: { name: 'fruit' }, round: { misses: 0 } })
})

test('a later file overtakes one that is still being read', async () => {
  const game = await startApp()
  // The long one takes longer to search for homework codes.
  const paths = [game.file('north.txt', 'north\n'.repeat(100_000)), game.file('south.txt', 'south')]
  await Promise.all(paths.map((path) => game.send('lists:drop', path)))
  expect((await game.send('lists:all')).own).toMatchObject([{ name: 'south' }])
})
