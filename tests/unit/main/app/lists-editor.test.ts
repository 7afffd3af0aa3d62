import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { NO_FILTER } from '../../../../src/core/game/word-list'
import type { RowChange } from '../../../../src/shared/lists'
import { LIMITS } from '../../../../src/shared/reading'
import { wordsOf } from '../storage/support'
import { startApp } from './harness'

async function withList() {
  const game = await startApp()
  const id = await game.playList(['apple: red', 'melon', 'grape'])
  const draft = (changes: RowChange[], added = '') => ({ id, name: 'Words', language: 'en', changes, added })
  await game.send('lists:edit', draft([{ index: 2, entry: { word: 'grape', category: 'Fruit' } }]))
  return { game, id, draft }
}

test.each([
  ['conflicts', { word: 'grape', category: 'Wine' }],
  ['long-clue', { word: 'melon', clue: 'x'.repeat(LIMITS.clueCharacters + 1) }],
  ['long-note', { word: 'melon', note: 'x'.repeat(LIMITS.noteCharacters + 1) }],
  ['no-letter', { word: ' ', note: 'typed with care' }],
])('a row that would lose something (%s) is marked, and nothing is saved', async (reason, entry) => {
  const { game, id, draft } = await withList()
  const { file } = game.app.library.find(id)!
  const edit = draft([{ index: 1, entry }])
  const marked = { remarks: [{ row: 1, reason, blocks: true }] }
  expect(await game.send('lists:check-draft', { draft: edit, offset: 0 })).toMatchObject(marked)
  expect(await game.send('lists:edit', edit)).toMatchObject(marked)
  expect(game.app.library.find(id)!.file).toBe(file)
})

test('a repeated word that loses nothing is remarked on, and saved', async () => {
  const { game, id, draft } = await withList()
  const edit = draft([], 'apple: round')
  expect((await game.send('lists:check-draft', { draft: edit, offset: 0 })).remarks).toEqual([
    { text: 'apple', reason: 'merged', blocks: false },
  ])
  expect(await game.send('lists:edit', edit)).toBeNull()
  expect((await game.send('lists:entries', { id, search: 'apple', offset: 0 })).rows).toMatchObject([
    { clue: 'red; round' },
  ])
})

test.each([
  ['no-letter', 'apple\n42\nmelon'],
  ['conflicts', 'apple\tA red fruit\tFruit\napple\tIt grows on a tree\tTrees\nmelon\tA big fruit\tFruit'],
])('a new list with a line that would be lost (%s) stays a draft', async (reason, text) => {
  const game = await startApp()
  await game.send('lists:keep-draft', { id: null, name: 'New', language: null, changes: [], added: text })
  expect(await game.send('lists:create', { name: 'New', text, language: 'en' })).toMatchObject({
    remarks: [{ line: 2, reason }],
  })
  expect(await game.send('lists:all')).toMatchObject({ own: [], drafts: [{ name: 'New' }] })
})

const PASTED = 'More fruit\nKirsche - cherry\nPflaume - plum\nBirne - pear'

async function whileAdding(added: string) {
  const { game, id, draft } = await withList()
  const edit = draft([{ index: 1, entry: null }], added)
  await game.send('lists:keep-draft', edit)
  const saving = game.send('lists:edit', edit)
  await expect.poll(() => game.view.preview).toMatchObject({ isAddition: true })
  return { game, id, saving }
}

test('added text that is in doubt is saved as it was corrected in the preview', async () => {
  const { game, id, saving } = await whileAdding(PASTED)
  expect([game.view.loading, await wordsOf(game, id)]).toEqual([null, ['apple', 'melon', 'grape']])
  const rows = [{ name: 'More fruit', role: 'left-out' as const }]
  await game.send('preview:change', { ...game.view.preview?.options, wordColumn: 1, clueColumn: 0, rows })
  await game.send('preview:accept')
  expect(await saving).toBeNull()
  expect(await wordsOf(game, id)).toEqual(['apple', 'grape', 'cherry', 'plum', 'pear'])
  expect(await game.send('lists:all')).toMatchObject({ own: [{ id }], drafts: [] })
})

test('the notice of a file does not outlive its preview, which added text has replaced', async () => {
  const game = await startApp()
  await game.send('lists:drop', game.file('fruit.txt', 'apple\nmelon\ngrape'))
  const edit = { id: game.view.chosenList, name: 'fruit', language: 'en', changes: [], added: PASTED }
  const saving = game.send('lists:edit', edit)
  await expect.poll(() => game.view.preview).not.toBeNull()
  await game.send('preview:accept')
  await saving
  expect(game.view.notices).toEqual([])
})

test.each(['closed', 'pushed aside by a file'])('if its preview is %s, it stays a draft', async (how) => {
  const { game, id, saving } = await whileAdding(PASTED)
  if (how === 'closed') await game.send('preview:close')
  else await game.send('lists:drop', game.file('pets.txt', 'cat\ndog\nhamster'))
  expect(await saving).toBeNull()
  expect(await wordsOf(game, id)).toEqual(['apple', 'melon', 'grape'])
  expect(await game.send('lists:draft', id)).toMatchObject({ added: PASTED })
})

test('what would be lost is judged by the accepted reading, and a faulty row comes before the preview', async () => {
  const { game, id, saving } = await whileAdding('[Wine]\ngrape - Traube\ncork - Korken\nbarrel - Fass')
  await game.send('preview:accept')
  expect(await saving).toMatchObject({ remarks: [{ text: 'grape', reason: 'conflicts' }] })
  const changes = [{ index: 0, entry: { word: '42' } }]
  const edit = { id, name: 'Words', language: 'en', changes, added: PASTED }
  expect(await game.send('lists:edit', edit)).toMatchObject({ remarks: [{ row: 0 }] })
})

test('no two lists get one name, by renaming, editing or coming back', async () => {
  const { game, id, draft } = await withList()
  const other = await game.playList(['north'], 'en', 'Other')
  const names = async () => (await game.send('lists:all')).own.map(({ name }) => name)
  await game.send('lists:edit', { ...draft([]), name: 'other' })
  expect(await names()).toEqual(['Other', 'other (2)'])
  await game.send('lists:delete', other)
  await game.send('lists:rename', { id, name: 'Other' })
  await game.send('lists:undelete', other)
  expect(await names()).toEqual(['Other (2)', 'Other'])
})

test('a retyped word loses the old word’s picture, and a new clue does not', async () => {
  const game = await startApp()
  const rows = async (id: string) => (await game.send('lists:entries', { id, search: '', offset: 0 })).rows
  const [one, two] = (await rows('built-in:de')).filter(({ picture }) => picture)
  const changes = [
    { index: one!.index, entry: { ...one!, word: 'Zzzug' } },
    { index: two!.index, entry: { ...two!, clue: 'neu' } },
  ]
  await game.send('lists:edit', { id: 'built-in:de', name: 'Copy', language: 'de', changes, added: '' })
  const copy = await rows(game.view.chosenList)
  expect(changes.map(({ index }) => copy[index]!.picture)).toEqual([undefined, two!.picture])
})

test('an export takes the filter that it is given, not the stored one', async () => {
  const { game, id } = await withList()
  game.pickedPath = game.file('export.csv')
  await game.send('lists:export', { id, filter: { ...NO_FILTER, categories: ['Fruit'] } })
  expect(readFileSync(game.pickedPath, 'utf8').match(/apple|melon|grape/g)).toEqual(['grape'])
})

test('every theme deals its own words at every level', async () => {
  const game = await startApp()
  const id = 'built-in:en'
  await game.send('settings:change', { wordLevel: 'easy' })
  for (const category of (await game.send('lists:details', id))!.categories) {
    await game.send('lists:choose', { id, categories: [category] })
    expect(game.app.store.session.deal?.entry.category).toBe(category)
  }
})
