import { mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { knowledgeIn, placeFinder } from '../../../../src/core/learning/knowledge'
import type { ReadOptions } from '../../../../src/shared/reading'
import { backUp, restoreFrom, wordsOf } from '../storage/support'
import { startApp, type Harness } from './harness'

const WEEK = ['recieve', 'friend', 'because', 'people', 'school']
const MORE = ['island', 'answer', 'circle', 'earth', 'heart', 'bicycle', 'caught', 'length', 'notice']

async function open(game: Harness, name: string, lines: string[]) {
  await game.send('lists:drop', game.file(name, lines.join('\n')))
  if (game.view.preview) await game.send('preview:accept')
}

async function withWeek() {
  const game = await startApp()
  await open(game, 'week.txt', WEEK)
  return { game, id: game.view.chosenList }
}

const names = async (game: Harness) => (await game.send('lists:all')).own.map(({ name }) => name)
const add = (game: Harness, id: string, added: string) =>
  game.send('lists:edit', { id, name: 'week', language: 'en', changes: [], added })

/** The entry that an attempt made now counts for, once the list has changed. */
async function entryOf(game: Harness, id: string, word: string) {
  const { words } = (await game.app.library.load(id))!
  const attempt = { word, time: 0 }
  const index = placeFinder(words, [attempt])(attempt)
  return index === undefined ? null : words.entry(index).word
}

test('a changed file is offered to its list, whose attempts follow a mended word', async () => {
  const { game, id } = await withWeek()
  const changed = ['receive', 'friend', 'because', 'people', 'island']
  await open(game, 'week.txt', changed)
  expect(game.view.updateOffer).toMatchObject({
    isSameList: true,
    changes: {
      added: { rows: ['island'] },
      removed: { rows: ['school'] },
      mends: [{ from: 'recieve', to: 'receive', isSameWord: true }],
    },
    changesWithEdits: null,
  })
  expect(await wordsOf(game, id)).toEqual(WEEK)
  await Promise.all([game.send('lists:update', true), game.send('lists:update', true)])
  await game.restart()
  expect(await names(game)).toEqual(['week'])
  expect(await wordsOf(game, id)).toEqual(changed)
  expect([await entryOf(game, id, 'recieve'), await entryOf(game, id, 'school')]).toEqual(['receive', null])
  expect(readdirSync(join(game.folder, 'lists'))).toHaveLength(1)
})

test('no one knows a word by having written its typo, and a set that goes on asks for the mended one', async () => {
  const game = await startApp()
  const clued = (words: string[]) => words.map((word, index) => `${word}: Clue number ${index}`)
  await open(game, 'week.txt', clued(['recieve', 'freind', 'becuase']))
  const id = game.view.chosenList
  await game.send('way:start', { mode: 'practice' })
  await game.send('practice:write', game.asked)
  const mended = ['receive', 'friend', 'because']
  await open(game, 'week.txt', clued(mended))
  await game.send('lists:update', true)
  await game.send('round:leave', false)
  expect(mended).toContain(game.asked)
  const attempts = game.app.records.attemptsAt(game.view.player.id, id)
  const { words } = (await game.app.library.load(id))!
  const known = knowledgeIn(words, attempts, { today: attempts[0]!.day, reversed: false })
  expect([...known.values()]).toMatchObject([{ stage: 'wrong' }])
})

test('words that are given their articles are the same words', async () => {
  const game = await startApp()
  await open(game, 'week.txt', ['perro: dog', 'gato: cat', 'casa: house', 'papa: potato'])
  const id = game.view.chosenList
  await open(game, 'week.txt', ['el perro: dog', 'el gato: cat', 'la casa: house', 'el papa: pope'])
  expect(game.view.updateOffer).toMatchObject({ isSameList: true, changes: { removed: { rows: ['papa'] } } })
  await game.send('lists:update', true)
  expect(await entryOf(game, id, 'perro')).toBe('el perro')
})

test('a spelling that is mended in the editor is followed too', async () => {
  const { game, id } = await withWeek()
  const changes = [
    { index: 0, entry: { word: 'receive' } },
    { index: 1, entry: { word: 'fiend' } },
  ]
  await game.send('lists:edit', { id, name: 'week', language: 'en', changes, added: '' })
  expect([await entryOf(game, id, 'recieve'), await entryOf(game, id, 'friend')]).toEqual(['receive', null])
})

test('the user has the last word on a mend, in an update and in the editor', async () => {
  const game = await startApp()
  await open(game, 'week.txt', [...WEEK, 'Sophie', 'form'])
  const id = game.view.chosenList
  await open(game, 'week.txt', ['receive', ...WEEK.slice(1), 'Sophia', 'from'])
  expect(game.view.updateOffer?.changes.mends.map(({ isSameWord }) => isSameWord)).toEqual([
    true,
    false,
    false,
  ])
  await game.send('lists:answer', { from: 'recieve', to: 'receive', isSameWord: false })
  expect(game.view.updateOffer?.changes.removed.rows).toEqual(['recieve', 'Sophie', 'form'])
  void game.send('lists:answer', { from: 'form', to: 'from', isSameWord: true })
  await game.send('lists:update', true)
  const changes = [
    { index: 1, entry: { word: 'friendship ' }, isSameWord: true },
    { index: 5, entry: { word: 'Sofia' } },
  ]
  await game.send('lists:edit', { id, name: 'week', language: 'en', changes, added: '' })
  const words = ['recieve', 'Sophie', 'form', 'friend', 'Sophia']
  expect(await Promise.all(words.map((word) => entryOf(game, id, word)))).toEqual([
    null,
    null,
    'from',
    'friendship',
    null,
  ])
})

test('a deleted list is offered its changed file, but not next week’s words', async () => {
  const { game, id } = await withWeek()
  await game.send('lists:delete', id)
  await open(game, 'week.txt', [...WEEK, 'island'])
  expect(game.view.updateOffer).toMatchObject({ isDeleted: true, isSameList: true })
  await game.send('lists:update', true)
  expect(game.view.chosenList).toBe(id)
  await game.send('lists:delete', id)
  await open(game, 'week.txt', ['answer', 'circle', 'earth', 'heart'])
  expect([game.view.updateOffer, await names(game)]).toEqual([null, ['week', 'week']])
})

test('a renamed file is its list, unasked while it is unchanged', async () => {
  const { game, id } = await withWeek()
  renameSync(game.file('week.txt'), game.file('moved.txt'))
  await open(game, 'moved.txt', WEEK)
  expect(game.view).toMatchObject({ updateOffer: null, chosenList: id })
  expect(await game.send('lists:details', id)).toMatchObject({ fileName: 'moved.txt' })
  await open(game, 'other.txt', [...WEEK, 'island'])
  expect(game.view.updateOffer).toMatchObject({ listName: 'week', isSameList: true })
})

test('a moved file is read with its corrections', async () => {
  const game = await startApp()
  await game.send('lists:drop', game.file('week.txt', ['Ours', ...WEEK].join('\n')))
  await game.send('preview:change', { rows: [{ name: 'Ours', role: 'left-out' }] })
  await game.send('preview:accept')
  mkdirSync(game.file('term'))
  renameSync(game.file('week.txt'), game.file('term/week.txt'))
  await game.send('lists:drop', game.file('term/week.txt'))
  expect(game.view).toMatchObject({ preview: null, updateOffer: null })
})

const PAIRS = ['Ours', 'Hund,dog', 'Katze,cat', 'Pferd,horse', 'Vogel,bird', 'Ziege,goat']

async function withCorrected(options: ReadOptions) {
  const game = await startApp()
  await game.send('lists:drop', game.file('pets.csv', PAIRS.join('\n')))
  await game.send('preview:change', options)
  await game.send('preview:accept')
  return { game, id: game.view.chosenList }
}

const SWAPPED = { wordColumn: 1, clueColumn: 0 }

test.each<ReadOptions>([{ rows: [{ name: 'Ziege,goat', role: 'left-out' }] }, SWAPPED, { language: 'nl' }])(
  'a renamed file keeps its corrections: %j',
  async (options) => {
    const { game, id } = await withCorrected(options)
    const { file } = game.app.library.find(id)!
    renameSync(game.file('pets.csv'), game.file('animals.csv'))
    await game.send('lists:drop', game.file('animals.csv'))
    expect(game.view).toMatchObject({ preview: null, updateOffer: null })
    expect(game.app.library.own).toMatchObject([
      { id, file, source: { path: game.file('animals.csv'), options } },
    ])
  },
)

test('a changed copy is shown with the corrections, and another file without them', async () => {
  const { game, id } = await withCorrected(SWAPPED)
  await game.send('lists:drop', game.file('food.csv', 'Ours\nBrot,bread\nMilch,milk\nHund,dog'))
  expect(game.view.preview?.options).toEqual({})
  await game.send('lists:drop', game.file('copy.csv', [...PAIRS, 'Kuh,cow'].join('\n')))
  expect(game.view.preview?.doubts).toContain('remembered')
  await game.send('preview:accept')
  await game.send('lists:update', true)
  expect(await wordsOf(game, id)).toEqual(['dog', 'cat', 'horse', 'bird', 'goat', 'cow'])
})

test.each(['pets.csv', 'other.csv'])(
  '%s asks if it gives the same words, but has gained a column',
  async (name) => {
    const { game } = await withCorrected(SWAPPED)
    const french = ['', ',chien', ',chat', ',cheval', ',oiseau', ',chèvre']
    const path = game.file(name, PAIRS.map((line, index) => line + french[index]).join('\n'))
    await game.send('lists:drop', path)
    expect(game.view.preview?.fileName).toBe(name)
    await game.send('preview:accept')
    await game.send('lists:drop', path)
    expect([game.view.preview, await names(game)]).toEqual([null, ['pets']])
  },
)

test('a long file is known by a glance with its corrections, and not by a few of its words', async () => {
  const game = await startApp()
  const word = (number: number) => [...`${number}`].map((digit) => 'abcdefghij'[Number(digit)]).join('')
  const text = Array.from({ length: 2000 }, (_, index) => `w${word(index)}\tv${word(index)}`).join('\n')
  await game.send('lists:drop', game.file('long.tsv', text))
  await game.send('preview:change', SWAPPED)
  await game.send('preview:accept')
  await game.send('lists:drop', game.file('longer.tsv', text))
  expect([game.view.preview, await names(game)]).toEqual([null, ['long']])
  await game.send('lists:drop', game.file('some.tsv', text.split('\n').slice(0, 600).join('\n')))
  expect(game.view.preview?.options).toEqual({})
})

test('a word that was mended in the editor still gets its clue from the file', async () => {
  const { game, id } = await withWeek()
  const changes = [{ index: 4, entry: { word: 'schools' }, isSameWord: true }]
  await game.send('lists:edit', { id, name: 'week', language: 'en', changes, added: '' })
  await open(
    game,
    'week.txt',
    WEEK.map((word, index) => `${word}: Clue number ${index}`),
  )
  await game.send('lists:update', true)
  expect((await game.app.library.load(id))?.words.entry(4)).toEqual({
    word: 'schools',
    clue: 'Clue number 4',
  })
})

test('a long list that holds a short one is not taken for it', async () => {
  const { game } = await withWeek()
  await open(game, 'year.txt', [...WEEK, 'island', 'answer', 'circle', 'earth', 'heart', 'minute'])
  expect(await names(game)).toEqual(['year', 'week'])
})

test('an offer can be closed, or answered with a second list', async () => {
  const { game, id } = await withWeek()
  await open(game, 'week.txt', [...WEEK, 'island'])
  await game.send('lists:close-offer')
  await game.send('lists:update', true)
  await open(game, 'week.txt', [...WEEK, 'island'])
  await game.send('lists:keep-both', game.view.updateOffer!.newName)
  expect(await names(game)).toEqual(['week (2)', 'week'])
  expect(await wordsOf(game, id)).toEqual(WEEK)

  await game.send('lists:delete', game.view.chosenList)
  await open(game, 'week.txt', [...WEEK, 'island'])
  expect(game.view.updateOffer).toMatchObject({ listName: 'week' })
})

test('next week’s words in the same file are offered as a new list', async () => {
  const { game } = await withWeek()
  await open(game, 'week.txt', ['island', 'answer', 'circle', 'earth', 'friend'])
  expect(game.view.updateOffer).toMatchObject({ isSameList: false, newName: 'week (2)' })
})

test('next week’s longer list is a new one, though half of last week’s words come again', async () => {
  const game = await startApp()
  await open(game, 'week.txt', [...WEEK, 'minute'])
  await open(game, 'week.txt', [...WEEK.slice(2), ...MORE])
  expect(game.view.updateOffer).toMatchObject({ isSameList: false })
})

test('a renamed file is its list, however much was added in the editor', async () => {
  const { game, id } = await withWeek()
  await add(game, id, MORE.join('\n'))
  await open(game, 'week 1.txt', [...WEEK, 'minute'])
  expect(game.view.updateOffer).toMatchObject({ listName: 'week', isSameList: true })
})

test('an offer names the words whose changes in the file would give way to the user’s', async () => {
  const game = await startApp()
  const clued = (changed: Record<string, string>) =>
    WEEK.map((word, index) => `${word}: ${changed[word] ?? `Clue number ${index}`}`)
  await open(game, 'week.txt', clued({}))
  const changes = [
    { index: 0, entry: null },
    { index: 1, entry: { word: 'friend', clue: 'Mine' } },
    { index: 2, entry: { word: 'because', clue: 'Mine too' } },
    { index: 3, entry: { word: 'people', clue: 'Alike in both' } },
    { index: 4, entry: { word: 'school', clue: 'Only mine' } },
  ]
  await game.send('lists:edit', {
    id: game.view.chosenList,
    name: 'week',
    language: 'en',
    changes,
    added: '',
  })
  const inFile = clued({ recieve: 'To get a thing', friend: 'From the file', people: 'Alike in both' })
  await open(game, 'week.txt', inFile.toSpliced(2, 1))
  expect(game.view.updateOffer?.overruled.rows).toEqual(['recieve', 'friend', 'because'])
})

test('a clue that only the file drops is no edit', async () => {
  const game = await startApp()
  await open(
    game,
    'week.txt',
    WEEK.map((word, index) => `${word}: Clue number ${index}`),
  )
  await add(game, game.view.chosenList, 'kiwi')
  await open(game, 'week.txt', WEEK)
  expect(game.view.updateOffer?.overruled.total).toBe(0)
})

test('a file is not next week’s because most of its list was replaced in the editor', async () => {
  const { game, id } = await withWeek()
  const changes = [0, 1, 2, 3].map((index) => ({ index, entry: null }))
  await game.send('lists:edit', {
    id,
    name: 'week',
    language: 'en',
    changes,
    added: MORE.slice(0, 4).join('\n'),
  })
  await open(game, 'week.txt', [...WEEK, 'minute'])
  expect(game.view.updateOffer).toMatchObject({ isSameList: true })
})

test('a word that is removed and typed again mended keeps its progress, as a retyped one does', async () => {
  const { game, id } = await withWeek()
  const changes = [
    { index: 0, entry: null },
    { index: 1, entry: null },
    { index: 2, entry: null, isSameWord: true },
  ]
  await game.send('lists:edit', {
    id,
    name: 'week',
    language: 'en',
    changes,
    added: 'receive\nfiend\nbecauses',
  })
  const found = WEEK.slice(0, 3).map((word) => entryOf(game, id, word))
  expect(await Promise.all(found)).toEqual(['receive', null, 'becauses'])
})

test('a clue that others share does not make a removed word and an added one the same', async () => {
  const game = await startApp()
  await open(game, 'week.txt', [
    'horse: It is on the farm',
    'sheep: It is on the farm',
    'friend: A pal',
    'window: A pane',
    'yellow: A colour',
    'school: It has lessons',
  ])
  const id = game.view.chosenList
  const changes = [{ index: 0, entry: null }]
  await game.send('lists:edit', {
    id,
    name: 'week',
    language: 'en',
    changes,
    added: 'house: It is on the farm',
  })
  expect([await wordsOf(game, id), await entryOf(game, id, 'horse')]).toEqual([
    ['sheep', 'friend', 'window', 'yellow', 'school', 'house'],
    null,
  ])
})

test('an update keeps the user’s edits until they say otherwise', async () => {
  const { game, id } = await withWeek()
  await add(game, id, 'kiwi')
  await game.restart()
  await open(game, 'week.txt', WEEK)
  expect(game.view.updateOffer).toBeNull()
  await open(game, 'week.txt', [...WEEK.slice(1), 'island'])
  expect(game.view.updateOffer).toMatchObject({
    changes: { removed: { rows: ['recieve', 'kiwi'] } },
    changesWithEdits: { removed: { rows: ['recieve'] } },
  })
  await game.send('lists:update', true)
  expect(await wordsOf(game, id)).toEqual([...WEEK.slice(1), 'island', 'kiwi'])

  await game.send('lists:reload', id)
  await game.send('lists:update', false)
  expect(await wordsOf(game, id)).not.toContain('kiwi')
})

test('where it is not known what was edited, the user says which words to keep', async () => {
  const { game, id } = await withWeek()
  await add(game, id, 'kiwi')
  for (const folder of ['lists', 'last-good/lists'])
    rmSync(join(game.folder, folder, game.app.library.find(id)!.unedited!))
  await open(game, 'week.txt', [...WEEK.slice(1), 'island'])
  expect(game.view.updateOffer?.possibleEdits).toEqual(
    ['recieve', 'kiwi'].map((word) => ({ word, isEdit: true })),
  )
  await game.send('lists:answer', { word: 'recieve', isEdit: false })
  await game.send('lists:update', true)
  expect(await wordsOf(game, id)).toEqual([...WEEK.slice(1), 'island', 'kiwi'])
})

test('a draft follows a rename and an update, even where its row is gone', async () => {
  const { game, id } = await withWeek()
  const changes = [
    { index: 0, entry: { word: 'recieve', clue: 'get' } },
    { index: 4, entry: { word: 'school', clue: 'for lessons' } },
  ]
  await game.send('lists:keep-draft', { id, name: 'week', language: 'en', changes, added: 'kiwi' })
  await game.send('lists:rename', { id, name: 'Week 1' })
  await open(game, 'week.txt', ['island', 'friend', 'because', 'people', 'receive'])
  await game.send('lists:update', true)
  await game.restart()
  await game.send('lists:edit', { ...(await game.send('lists:draft', id))!, id })
  expect(await names(game)).toEqual(['Week 1'])
  expect((await game.send('lists:entries', { id, search: '', offset: 0 })).rows.slice(3)).toMatchObject([
    { word: 'people' },
    { word: 'receive', clue: 'get' },
    { word: 'school', clue: 'for lessons' },
    { word: 'kiwi' },
  ])
})

test.each([[['island']], [['island', 'answer']]])(
  'a changed file stays with its own list, though another is more like it: %j',
  async (added) => {
    const { game, id } = await withWeek()
    await open(game, 'harder.txt', [...WEEK, 'island', 'answer'])
    await game.send('lists:keep-both', 'harder')
    await open(game, 'week.txt', [...WEEK, ...added])
    await game.send('lists:update', true)
    expect([game.view.chosenList, await wordsOf(game, id)]).toEqual([id, [...WEEK, ...added]])
  },
)

test('a typo is mended where it is not known what was edited', async () => {
  const { game, id } = await withWeek()
  game.app.library.change(id, { unedited: undefined })
  await open(game, 'week.txt', ['receive', ...WEEK.slice(1)])
  await game.send('lists:update', true)
  expect(await wordsOf(game, id)).toEqual(['receive', ...WEEK.slice(1)])
})

test('a backup knows which words were the user’s edits', async () => {
  const { game, id } = await withWeek()
  await add(game, id, 'kiwi')
  const other = await startApp()
  await restoreFrom(other, await backUp(game))
  await open(other, 'week.txt', [...WEEK.slice(1), 'island'])
  await other.send('lists:update', true)
  expect(await wordsOf(other, id)).toEqual([...WEEK.slice(1), 'island', 'kiwi'])
})

test('a typo that was mastered in an earlier release is not mastered once it is mended', async () => {
  const { game, id } = await withWeek()
  await open(game, 'week.txt', ['receive', 'Friend', ...WEEK.slice(2)])
  await game.send('lists:update', true)
  const card = {
    kind: 'earlier',
    player: 'first',
    list: game.view.list,
    mode: 'practice',
    isMastered: true,
  } as const
  const cards = ['recieve', 'friend'].map((word) => ({ ...card, id: word, word, time: 0, day: '1970-01-01' }))
  const { words } = (await game.app.library.load(id))!
  const known = knowledgeIn(words, cards, { today: '2026-03-10', reversed: false })
  expect([...known.values()].map(({ stage }) => stage)).toEqual(['met', 'mastered'])
})

test('the view says that a list is being saved, after an update and after an edit', async () => {
  const { game, id } = await withWeek()
  await open(game, 'week.txt', [...WEEK, 'island'])
  for (const save of [() => game.send('lists:update', true), () => add(game, id, 'kiwi')]) {
    const shown: unknown[] = []
    game.app.host.changed = () => void shown.push(game.view.updateOffer ?? game.view.loading)
    await save()
    expect([shown[0], shown.at(-1)]).toEqual([{ fileName: 'week', fraction: null }, null])
  }
})
