import { expect, test, vi } from 'vitest'
import type { PracticeView } from '../../../../src/shared/writing'
import { startApp, type Harness } from '../app/harness'

const DAY_MS = 86_400_000
const WORDS = 'ant bee cat dog eel fox gnu hen ibis jay koi lark mole newt'.split(' ')

const wayOf = (game: Harness) => game.view.way as PracticeView

async function practising(lines: string[], language = 'en') {
  const game = await startApp()
  const id = await game.playList(lines, language)
  await game.send('way:start', { mode: 'practice' })
  return { game, id }
}

/** Writes on to the summary, and gives the words in order. Any round is won without a miss. */
async function playSet(game: Harness, answer: (word: string, number: number) => string = (word) => word) {
  if (wayOf(game).summary) await game.send('round:next')
  const words = []
  while (wayOf(game).prompt) {
    words.push(game.asked)
    await game.send('practice:write', answer(game.asked, words.length - 1))
    if (game.view.round) await game.win().then(() => game.send('round:next'))
  }
  return words
}

async function daysLater(game: Harness, days: number) {
  game.now += days * DAY_MS
  await game.restart()
}

test('a set has ten words and ends, and the next has the rest', async () => {
  const { game } = await practising(WORDS)
  const first = await playSet(game)
  expect(new Set(first).size).toBe(10)
  expect(wayOf(game)).toMatchObject({
    due: 0,
    mastered: 0,
    unseen: 4,
    next: { words: 10 },
    summary: { stars: 3, known: first, again: [], daysToNext: 1 },
  })
  expect([...first, ...(await playSet(game))].sort()).toEqual(WORDS)
  expect(await playSet(game)).toHaveLength(10)
  expect(wayOf(game).mastered).toBe(0)
})

test('the words that are due come first, are mastered on the second day, and lapse at a slip', async () => {
  const { game } = await practising(WORDS.slice(0, 10))
  const first = await playSet(game)
  await daysLater(game, 1)
  expect(await game.send('practice:due')).toEqual({ forward: 10, reversed: 0 })
  expect((await playSet(game)).sort()).toEqual(first.sort())
  expect(wayOf(game)).toMatchObject({ due: 0, mastered: 10 })
  expect(wayOf(game).summary!.daysToNext).toBeGreaterThan(1)
  await playSet(game, (word, number) => (number === 0 ? `${word}e` : word))
  expect(wayOf(game)).toMatchObject({ mastered: 9, next: { words: 1 }, summary: { daysToNext: 1 } })
})

test('a misspelt word becomes a round, shows its difference, and comes again once', async () => {
  const { game } = await practising(['accommodate: To have room for'])
  await game.send('practice:write', 'acommodate')
  expect(game.view).toMatchObject({
    round: { pattern: '___________' },
    way: { prompt: null, difference: null },
  })
  await game.send('round:guess', 'acomdte')
  expect(wayOf(game).difference!.word.filter(({ differs }) => differs)).toEqual([
    { text: 'c', differs: true },
  ])
  await game.send('round:next')
  await game.send('practice:write', 'accommodate')
  expect(game.view).toMatchObject({
    way: { marks: ['second-try'], summary: { stars: 1, known: [], again: [{ word: 'accommodate' }] } },
    lifetime: { won: 0, lost: 0 },
  })
  await daysLater(game, 1)
  await playSet(game)
  expect(wayOf(game).mastered).toBe(0)
})

test('a new day opens on the words that are due, unless a set is half done', async () => {
  const { game } = await practising(WORDS)
  const first = await playSet(game)
  await daysLater(game, 0)
  expect(wayOf(game).summary).not.toBeNull()
  await daysLater(game, 1)
  expect(wayOf(game)).toMatchObject({ summary: null, due: 10 })
  expect(first).toContain(game.asked)
  await game.send('practice:write', game.asked)
  await daysLater(game, 30)
  expect(wayOf(game)).toMatchObject({ due: 10, marks: ['right', 'current', ...Array(8).fill('waiting')] })
})

test('a noun is shown with its article, and a wrong article is set against the right one', async () => {
  const game = await startApp()
  await game.send('lists:choose', { id: 'built-in:de' })
  await game.send('way:start', { mode: 'practice', words: ['Tag', 'Gold'] })
  await game.send('practice:write', 'Tag')
  expect(game.view.reply).toMatchObject({ kind: 'right', text: 'der Tag' })
  await game.send('practice:write', 'der Gold')
  await game.send('round:give-up')
  expect(wayOf(game).difference!.word.map(({ text }) => text)).toEqual(['d', 'as', ' Gold'])
  await game.send('round:next')
  await playSet(game)
  expect(wayOf(game).summary!.again).toMatchObject([{ word: 'das Gold' }])
})

test('a word that is never written rightly is asked twice, three words apart', async () => {
  const { game } = await practising(WORDS.slice(0, 6))
  const words = await playSet(game, (word, number) => (number % 4 === 0 ? '' : word))
  expect([words.length, words[4]]).toEqual([7, words[0]])
  expect(wayOf(game)).toMatchObject({ marks: ['wrong', ...Array(5).fill('right')], summary: { stars: 2 } })
})

test('the view gives the clue whatever the settings, and nothing of the word or its length', async () => {
  const { game } = await practising(['ice cream: We ate ice cream on the beach.'])
  await game.send('settings:change', { clues: 'never', voice: 'never' })
  expect(wayOf(game).prompt).toMatchObject({ clue: { text: 'We ate ____ on the beach.' }, canHear: true })
  expect(JSON.stringify(game.view)).not.toContain('cream')
  expect(await game.send('practice:look')).toBeUndefined()
  expect(await game.send('practice:hear')).toEqual([
    'ice cream',
    'We ate ice cream on the beach.',
    'ice cream',
  ])
})

test('a word that was shown is copied, and is neither known nor due', async () => {
  const { game } = await practising(['lark'])
  for (let day = 0; day < 3; day++) {
    expect(await game.send('practice:look')).toBe('lark')
    await game.restart()
    await game.send('practice:write', 'lark')
    await daysLater(game, 1)
    expect(wayOf(game)).toMatchObject({
      mastered: 0,
      due: 0,
      summary: { stars: 1, known: [], copied: ['lark'] },
    })
    await game.send('round:next')
  }
})

test('a word that was shown and then left is still copied in the next set, whatever clue it gets', async () => {
  const { game, id } = await practising(['lark'])
  await game.send('practice:look')
  await game.send('way:start', { mode: 'solo' })
  const changes = [{ index: 0, entry: { word: 'lark', clue: 'A songbird' } }]
  await game.send('lists:edit', { id, name: 'Words', language: 'en', changes, added: '' })
  await game.send('way:start', { mode: 'practice' })
  await playSet(game)
  expect(wayOf(game).summary).toMatchObject({ known: [], copied: ['lark'] })
})

const PAIRS = ['кошка: the cat', 'собака: the dog', 'вода: the water']

/** Each shows one word of the pairs. */
const SIGHTS: Record<string, (game: Harness) => Promise<unknown>> = {
  'a match': async (game) => {
    await game.send('way:start', { mode: 'teams', names: ['A', 'B'], words: 2 })
    await game.lose()
  },
  'the other direction': (game) => game.send('way:start', { mode: 'practice', reversed: true }),
  'another list': async (game) => {
    const id = game.view.chosenList
    await game.send('way:start', { mode: 'solo' })
    await game.playList(['вода'], 'ru', 'Other')
    await game.win()
    await game.send('lists:choose', { id })
  },
}

test.each(Object.keys(SIGHTS).flatMap((where) => [[where, 59, 2] as const, [where, 61, 3] as const]))(
  'with a word seen in %s %i minutes before, %i of three are mastered',
  async (where, minutes, mastered) => {
    const { game } = await practising(PAIRS, 'ru')
    await playSet(game)
    await daysLater(game, 1)
    await SIGHTS[where]!(game)
    game.now += minutes * 60_000
    await game.restart()
    await game.send('way:start', { mode: 'practice' })
    await game.send('round:leave', true)
    await playSet(game)
    expect(wayOf(game)).toMatchObject({ mastered, summary: { justSeen: 3 - mastered } })
  },
)

test('what one player saw does not count against another', async () => {
  const { game } = await practising(PAIRS, 'ru')
  await playSet(game)
  await game.send('players:add', 'Ada')
  await playSet(game)
  expect(wayOf(game).summary!.justSeen).toBe(0)
})

test('a word that is mended in mid-set is still one word, and its answer is marked again', async () => {
  const { game, id } = await practising(['recieve: To get something'])
  await game.send('practice:write', 'receive')
  const changes = [{ index: 0, entry: { word: 'receive', clue: 'To get something' } }]
  await game.send('lists:edit', { id, name: 'Words', language: 'en', changes, added: '' })
  await game.lose().then(() => game.send('round:next'))
  await playSet(game)
  expect(wayOf(game).summary).toMatchObject({ known: ['receive'], again: [] })
})

test.each([
  ['de', 'der Hund: Mein Hund bellt laut.', 'Mein ____ bellt laut.'],
  ['fr', 'le train: the train', undefined],
])(
  'in %s, the clue of "%s" neither gives the word away nor is an empty frame',
  async (language, line, clue) => {
    const { game } = await practising([line], language)
    expect(wayOf(game).prompt!.clue?.text).toBe(clue)
  },
)

test.each([
  ['he', 'גָּדוֹל', 'עֲנָק', 'ענק'],
  ['ar', 'كَبِير', 'ضَخْم', 'ضخم'],
  ['ko', '크다', '거대', 'ㄱㅓㄷㅐ'],
])(
  'in %s, another word with the same clue is known however it is typed',
  async (language, word, other, typed) => {
    const { game } = await practising([`${word}: big`, `${other}: big`], language)
    await game.send('way:start', { mode: 'practice', words: [word] })
    await game.send('practice:write', typed)
    expect(game.view.reply?.kind).toBe('other-word')
  },
)

test('another word with the same clue is not marked', async () => {
  const { game, id } = await practising(['big: not small', 'large: not small'])
  const word = game.asked
  await game.send('practice:write', word === 'big' ? 'large' : 'big')
  expect([game.asked, game.view.reply?.kind]).toEqual([word, 'other-word'])
  expect(game.app.records.attemptsAt(game.view.player.id, id)).toEqual([])
})

test.each([true, false])(
  'a missing capital waits for the answer about capitals (style: %s)',
  async (isStyle) => {
    const { game, id } = await practising(['Cat: purrs', 'Dog: barks'])
    const written = game.asked.toLowerCase()
    await game.send('practice:write', written)
    expect(game.view).toMatchObject({
      reply: { kind: 'ask-capitals' },
      way: { prompt: { askCapitalsOf: id } },
    })
    await game.send('lists:options', { id, capitalsAreStyle: isStyle })
    expect(wayOf(game).prompt!.askCapitalsOf).toBeNull()
    await game.send('practice:write', written)
    expect(wayOf(game).marks[0]).toBe(isStyle ? 'right' : 'wrong')
  },
)

test('progress is by player, and a set outlives an edit', async () => {
  const words = WORDS.slice(0, 3)
  const { game, id } = await practising(words)
  const first = game.asked
  await game.send('practice:write', first)
  const gone = game.asked
  const changes = [{ index: words.indexOf(gone), entry: null }]
  await game.send('lists:edit', { id, name: 'Words', language: 'en', changes, added: '' })
  expect(await playSet(game)).toEqual(words.filter((word) => word !== first && word !== gone))
  await daysLater(game, 1)
  expect(wayOf(game).due).toBe(2)
  await game.send('players:add', 'Ada')
  expect(wayOf(game)).toMatchObject({ due: 0, unseen: 2, summary: null })
})

test('each direction of a list of pairs has its own keys and progress, and neither is spoken', async () => {
  const { game } = await practising(['кошка: the cat', 'собака: the dog', 'вода: the water'], 'ru')
  expect([wayOf(game).prompt!.canHear, await game.send('practice:hear')]).toEqual([false, undefined])
  await playSet(game)
  await game.send('way:start', { mode: 'practice', reversed: true })
  expect(wayOf(game)).toMatchObject({ unseen: 3, prompt: { language: 'en', canHear: false } })
  expect(wayOf(game).prompt!.keyRows.flat()).toHaveLength(26)
  await game.send('practice:write', game.asked)
  await daysLater(game, 1)
  expect(await game.send('practice:due')).toEqual({ forward: 3, reversed: 1 })
})

test('the record is gone through once a word, also for one that becomes a round', async () => {
  const { game } = await practising(WORDS.slice(0, 3))
  const reads = vi.spyOn(game.app.context, 'attemptsAt')
  const asked = await playSet(game, (word, number) => (number < 2 ? 'x' : word))
  expect(reads).toHaveBeenCalledTimes(asked.length)
  expect(wayOf(game)).toMatchObject({ unseen: 0, next: { words: 3 } })
})

test('the keys can write a word whose sign no other word of a huge list has', async () => {
  const others = Array.from(
    { length: 100_001 },
    (_, at) => `w${[...String(at)].map((digit) => 'abcdefghij'[+digit]).join('')}`,
  )
  const { game } = await practising(others.toSpliced(1, 0, 'rock&roll'))
  await game.send('way:start', { mode: 'practice', words: ['rock&roll'] })
  expect(wayOf(game).prompt!.extraKeys).toEqual(['&'])
})

test('spelling "color" does not prove "colour", and is still known on changing back', async () => {
  const game = await startApp()
  await game.send('settings:change', { english: 'american' })
  for (let day = 0; day < 2; day++) {
    await daysLater(game, 1)
    await game.send('way:start', { mode: 'practice', words: ['color', 'cat'] })
    await playSet(game)
  }
  await game.send('settings:change', { english: 'british' })
  expect(wayOf(game)).toMatchObject({ mastered: 1, due: 0 })
  await game.send('settings:change', { english: 'american' })
  expect(wayOf(game).mastered).toBe(2)
})
