import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { deflateRawSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { isPlayed, withPlayed } from '../../../../src/core/game/deck'
import { Library } from '../../../../src/main/library/library'
import { entriesOf } from '../../../../src/main/lists/packed'
import { LISTS } from '../../../../src/main/storage/formats/lists'
import { check } from '../../../../src/core/schemas/versioning'
import { startApp, tempFolder } from '../app/harness'
import { writeFiles } from '../storage/support'

const LISTS_BY_LANGUAGE = {
  en: [
    'dog|It barks|Animals|1|1f415||dog',
    'water|You drink it|Food|1|||water',
    'hotel|Guests sleep there|Places|2|||hotel',
    'riddle|A puzzling question|Words|3|||',
  ],
  de: [
    'Hund||Tiere|1|1f415|der Hund|dog',
    'Wasser||Essen|1||das Wasser|water',
    'Hotel||Orte|2||das Hotel|hotel',
  ],
  es: ['perro||Animales|1|1f415|el perro|dog'],
}

function resourcesOf(lists: Record<string, string[]>) {
  const files = Object.entries(lists).map(([language, rows]) => [
    `lists/${language}/words.tsv`,
    ['header', ...rows].join('\n').replaceAll('|', '\t'),
  ])
  return writeFiles(tempFolder(), { ...Object.fromEntries(files), 'categories.tsv': 'header' })
}

/** The app's profile and jobs, with small built-in lists. */
async function shelf(clueLanguage: string | null = null) {
  const game = await startApp()
  const settings = { wordLevel: 'mixed' as const, clueLanguage }
  const over = (resources: string) =>
    new Library(
      game.app.profile,
      game.app.jobs,
      { ...game.app.host, resources },
      { settings, language: 'en', english: 'american' },
    )
  const resources = resourcesOf(LISTS_BY_LANGUAGE)
  const library = over(resources)
  const entries = async (id: string) => entriesOf((await library.load(id))!.words)
  return { game, library, settings, resources, over, entries }
}

test.each([
  ['de', null, ['dog', 'water', 'Guests sleep there']],
  ['de', 'de', [undefined, undefined, undefined]],
  ['de', 'es', ['perro', 'water', 'Guests sleep there']],
  ['de', 'xx', [undefined, undefined, undefined]],
  ['en', null, ['It barks', 'You drink it', 'Guests sleep there', 'A puzzling question']],
  ['en', 'de', ['Hund', 'Wasser', 'Guests sleep there', 'A puzzling question']],
])('the %s list has clues for the clue language %s', async (language, clueLanguage, clues) => {
  const { entries } = await shelf(clueLanguage)
  expect((await entries(`built-in:${language}`)).map(({ clue }) => clue)).toEqual(clues)
})

test('a word that is already dealt takes the new clue language', async () => {
  const { library, settings, entries } = await shelf()
  const [dog] = await entries('built-in:de')
  settings.clueLanguage = 'es'
  expect(await library.asDealt('built-in:de', dog!)).toMatchObject({ clue: 'perro', note: 'der Hund' })
})

test('a list is loaded from its own file and its clue language’s alone', async () => {
  const { resources, entries } = await shelf('de')
  rmSync(join(resources, 'lists/en/words.tsv'))
  expect(await entries('built-in:es')).toMatchObject([{ word: 'perro', clue: 'Hund' }])
})

test('a switch lends pictures and clues, behind the list’s own and without storing them', async () => {
  const { game, library, entries } = await shelf()
  const id = await game.playList(['der Hund', 'wasser: nass', 'Zaun'], 'de')
  const bare = await entries(id)
  expect(await library.details(id)).toMatchObject({ borrows: false, borrowers: 1 })
  await game.send('lists:options', { id, borrows: true })
  expect(await entries(id)).toEqual([
    { word: 'der Hund', clue: 'dog', picture: '1f415' },
    { word: 'wasser', clue: 'nass' },
    { word: 'Zaun' },
  ])
  await game.send('lists:options', { id, borrows: false })
  expect(await entries(id)).toEqual(bare)
})

test('a built-in list reverses into the clue language, with its own letters', async () => {
  const { library, settings } = await shelf('de')
  const { words } = (await library.loadReversed('built-in:en'))!
  expect(words).toMatchObject({ language: 'de', letters: 'HWadenrsu', categories: ['Animals', 'Food'] })
  expect(words.entry(0)).toMatchObject({ word: 'Hund', note: 'der Hund', clue: 'dog' })
  settings.clueLanguage = null
  expect(await library.loadReversed('built-in:en')).toBeNull()
})

test('an own list of pairs reverses, without the clues that cannot be played', async () => {
  const { game, over } = await shelf()
  const library = over(game.app.host.resources)
  const lines = [
    'dog: собака / пёс',
    'hound: собака',
    'cat: кошка (ж.)',
    'one: 1',
    'owl: a bird that hunts by night',
  ]
  const id = await game.playList(lines)
  expect(entriesOf((await library.loadReversed(id))!.words)).toMatchObject([
    { word: 'собака', clue: 'dog; hound', alternatives: ['пёс'] },
    { word: 'кошка', clue: 'cat' },
  ])
  expect(await library.details(id)).toMatchObject({ reverseLanguage: 'ru' })
  await game.send('lists:options', { id, clueLanguage: 'bg' })
  expect((await library.loadReversed(id))!.words.language).toBe('bg')
})

test.each([
  ['bare words', ['cat', 'dog']],
  ['definitions', ['owl: a bird that hunts by night', 'ox: it pulls a heavy cart']],
  ['short definitions', ['brave: not afraid', 'calm: quiet and still', 'eager: keen']],
  ['Han clues', ['cat: 猫', 'dog: 狗']],
])('a list of %s cannot be reversed', async (_, lines) => {
  const { game, over } = await shelf()
  const library = over(game.app.host.resources)
  expect(await library.details(await game.playList(lines))).toMatchObject({ reverseLanguage: null })
})

test('a list of given words has their clues, notes and pictures, and no levels', async () => {
  const { library, entries } = await shelf()
  const made = await library.addFromWords('built-in:de', 'Hard words', ['hund', 'Gone'])
  expect(made?.name).toBe('Hard words')
  expect(await entries(made!.id)).toEqual([
    { word: 'Hund', clue: 'dog', category: 'Tiere', note: 'der Hund', picture: '1f415' },
    { word: 'Gone' },
  ])
  expect(await library.addFromWords('built-in:de', 'None', [])).toBeNull()
})

test('the first version’s deck survives added rows, and from then on any change of order', async () => {
  const { game, library, over } = await shelf()
  const id = 'built-in:de'
  const played = deflateRawSync(Uint8Array.of(0b10)).toString('base64')
  game.app.profile.decks.set({ decks: [{ list: id, size: 2, played }] })
  const list = (await library.load(id))!
  library.decks.set(list, withPlayed(library.decks.get(list), 2))

  const de = ['Apfel||Essen|1|||', ...LISTS_BY_LANGUAGE.de.toReversed()]
  const grown = (await over(resourcesOf({ ...LISTS_BY_LANGUAGE, de })).load(id))!
  const deck = library.decks.get(grown)
  const words = entriesOf(grown.words).flatMap(({ word }, index) => (isPlayed(deck, index) ? word : []))
  expect(words).toEqual(['Hotel', 'Wasser'])
})

test('the first version’s filters stay, and follow the level where only categories were chosen', () => {
  const plain = { categories: [], levels: [], minLength: 3, maxLength: 120 }
  const chosen = [
    { list: 'built-in:en', filter: plain },
    { list: 'own:1', filter: plain },
  ]
  const following = { list: 'built-in:de', filter: { ...plain, categories: ['Tiere'] } }
  expect(check(LISTS, { format: 1, current: null, own: [], filters: [...chosen, following] })).toEqual({
    state: 'good',
    value: { current: null, own: [], filters: [...chosen, { ...following, followsLevel: true }] },
  })
})
