import fc from 'fast-check'
import { expect, test } from 'vitest'
import { writeCode } from '../../../../src/core/homework/code'
import { startApp } from './harness'

const HOUR = 3_600_000
const WORDS = ['receive: to get', 'Tuesday: after Monday', 'friend: a pal']
type Answer = [word: string, written: string, hoursAgo: number]

async function school(lines = WORDS) {
  const game = await startApp()
  const list = await game.playList(lines)
  await game.send('class:add', { name: '3B', names: ['Mia Lee', 'Ben'] })
  const [ben, mia] = game.app.roster.view.classes[0]!.pupils.map(({ id }) => id) as [string, string]

  const result = (name: string, answers: Answer[], { hoursAgo = 0, sender = name, id = list } = {}) => {
    const attempts = answers.map(([word, written, ago], number) => ({
      ...({ kind: 'written', mode: 'practice' } as const),
      ...{ id: `${sender}/${number}`, run: sender, word, written, time: game.now - ago * HOUR },
    }))
    const time = game.now - hoursAgo * HOUR
    return `${name} · Words\n${writeCode({ sender, name, list: { id, name: 'Words' }, time, attempts })}\n`
  }
  const takeMatched = () =>
    game.send(
      'homework:take',
      game.view.inbox!.senders.flatMap(({ id, player }) => (player ? { sender: id, to: { player } } : [])),
    )
  const takeIn = async (text: string) => {
    await game.send('homework:paste', text)
    await takeMatched()
  }
  const recordOf = (player: string) =>
    game.app.records
      .attemptsAt(player, list)
      .map((each) => each.kind === 'written' && [each.word, each.isRight, (game.now - each.time) / HOUR])
  return { game, list, mia, ben, result, takeMatched, takeIn, recordOf }
}

test('answers are marked here, and join the record at their own dates, as from home', async () => {
  const { game, list, mia, result, takeIn, recordOf } = await school()
  await takeIn(
    result('mia', [
      ['receive', 'recieve', 48],
      ['Tuesday', 'tuesday', 47],
      ['friend', 'friend', 20],
    ]),
  )
  expect(game.view.inbox).toBeNull()
  expect(game.view.notices.at(-1)).toMatchObject({ kind: 'homework-taken', answers: 3, pupils: 1 })
  await game.restart()
  expect(recordOf(mia)).toEqual([
    ['receive', false, 48],
    ['Tuesday', false, 47],
    ['friend', true, 20],
  ])
  expect(game.app.records.attemptsAt(mia, list)[0]).toMatchObject({ atHome: true, day: '2026-03-08' })
})

test('each attempt is taken once, in whatever order and however often results arrive', async () => {
  const { mia, result, takeIn, recordOf } = await school()
  const answers: Answer[] = [
    ['receive', 'recieve', 50],
    ['receive', 'receive', 26],
    ['receive', 'receive', 2],
  ]
  const batch = fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 1, maxLength: 3 })
  let sender = 0
  await fc.assert(
    fc.asyncProperty(fc.array(batch, { minLength: 1, maxLength: 3 }), async (batches) => {
      const before = recordOf(mia).length
      const from = { sender: `device${sender++}` }
      for (const sizes of batches)
        await takeIn(sizes.map((size) => result('Mia', answers.slice(0, size), from)).join(''))
      expect(recordOf(mia).length - before).toBe(Math.max(...batches.flat()))
    }),
    { numRuns: 15 },
  )
})

test('attempts that were moved to another pupil are not taken again, and later ones follow them', async () => {
  const { game, list, mia, ben, result, takeIn, recordOf } = await school()
  await takeIn(result('Mia', [['friend', 'friend', 9]]))
  game.app.records.move(
    game.app.records.attemptsAt(mia, list).map(({ id }) => id),
    mia,
    ben,
  )
  await takeIn(
    result('Mia', [
      ['friend', 'friend', 9],
      ['receive', 'receive', 1],
    ]),
  )
  expect([recordOf(mia).length, recordOf(ben).length]).toEqual([0, 2])
})

test('no attempt is dated after its hand-in, after a later attempt, or after now', async () => {
  const { mia, ben, result, takeIn, recordOf } = await school()
  const mended: Answer[] = [
    ['friend', 'friend', -9000],
    ['friend', 'freind', 30],
    ['receive', 'receive', 1],
  ]
  await takeIn(
    result('Mia', mended, { hoursAgo: 24 }) +
      result('Ben', [['friend', 'friend', -9000]], { hoursAgo: -9001 }),
  )
  expect(recordOf(mia)).toEqual([
    ['friend', true, 30],
    ['friend', false, 30],
    ['receive', true, 24],
  ])
  expect(recordOf(ben)).toEqual([['friend', true, 0]])
})

test('a result finds a word that has since been mended, and keeps one that has gone', async () => {
  const { game, list, mia, result, takeIn, recordOf } = await school(['recieve: to get', ...WORDS.slice(1)])
  const text = result('Mia', [
    ['recieve', 'recieve', 3],
    ['recieve', 'receive', 2],
    ['friend', 'friend', 1],
  ])
  const changes = [
    { index: 0, entry: { word: 'receive', clue: 'to get' } },
    { index: 2, entry: null },
  ]
  await game.send('lists:edit', { id: list, name: 'Renamed', language: 'en', added: '', changes })
  await takeIn(text)
  expect(recordOf(mia)).toEqual([
    ['receive', false, 3],
    ['receive', true, 2],
    ['friend', true, 1],
  ])
})

test('first capitals that may be only style count once the teacher has said so', async () => {
  const { game, list, mia, ben, result, takeIn, recordOf } = await school(['Apple: red', 'Melon: big'])
  await takeIn(result('Mia', [['Apple', 'apple', 1]]))
  await game.send('lists:options', { id: list, capitalsAreStyle: false })
  await takeIn(result('Ben', [['Apple', 'apple', 1]]))
  expect([recordOf(mia), recordOf(ben)]).toEqual([[['Apple', true, 1]], [['Apple', false, 1]]])
})

test('an unknown name waits for the teacher, and two of one name stay apart', async () => {
  const { game, result, takeIn, recordOf } = await school()
  const work: Answer[] = [['friend', 'friend', 1]]
  const emmas = ['one', 'two'].map((sender) => result('Emma', work, { sender })).join('')
  await takeIn(emmas + result('Ben', work) + result('Cy', work, { id: 'own:elsewhere' }))
  const { senders, problems } = game.view.inbox!
  expect(problems).toEqual([{ kind: 'no-list', label: 'Cy · Words' }])
  expect(senders.map(({ name, hasNews }) => `${name} ${hasNews}`)).toEqual([
    'Emma true',
    'Emma true',
    'Ben false',
  ])
  const newIn = game.app.roster.view.classes[0]!.id
  await game.send('homework:take', [
    { sender: senders[0]!.id, to: { newIn } },
    { sender: senders[1]!.id, to: null },
  ])
  expect(game.view.inbox).toBeNull()
  expect(recordOf(game.app.roster.view.classes[0]!.pupils[1]!.id)).toEqual([['friend', true, 1]])
})

test('files of results are told from word lists, and wait for the teacher under the lock', async () => {
  const { game, mia, ben, result, takeMatched, recordOf } = await school()
  const work: Answer[] = [['friend', 'friend', 1]]
  const files = [
    game.file('note.txt', 'Sorry it is late'),
    game.file('mia.txt', result('Mia', work)),
    game.file('ben.txt', Buffer.from(`\ufeff${result('Ben', work)}`, 'utf16le')),
    game.file('gone.txt'),
  ]
  await game.send('lists:drop', files)
  expect(game.view.inbox!.problems).toEqual([
    { kind: 'no-code', label: 'note.txt' },
    { kind: 'unreadable', label: 'gone.txt' },
  ])
  await takeMatched()
  expect([recordOf(mia).length, recordOf(ben).length, game.app.library.own.length]).toEqual([1, 1, 1])

  const launch = { file: files[1]!, language: null, play: null }
  await game.app.launch(launch)
  expect(game.view.inbox!.senders).toMatchObject([{ name: 'Mia', hasNews: false }])
  await game.send('homework:close')
  await game.send('settings:change', { pupils: true })
  await game.app.launch(launch)
  expect(game.app.inbox.view).toBeNull()
  await expect(game.send('homework:paste', '')).rejects.toThrow()
})

test('a new pupil is someone new, whoever has that name, and has their results for every list', async () => {
  const { game, result } = await school()
  const other = await game.playList(['friend'], 'en', 'Other')
  const work: Answer[] = [['friend', 'friend', 1]]
  const emmas = ['one', 'two'].map((sender) => result('Emma', work, { sender }))
  await game.send(
    'homework:paste',
    [...emmas, result('Ben', work), result('Ben', work, { id: other, sender: 'tablet' })].join(''),
  )
  const newIn = game.app.roster.view.classes[0]!.id
  await game.send(
    'homework:take',
    game.view.inbox!.senders.map(({ id }) => ({ sender: id, to: { newIn } })),
  )
  const { pupils } = game.app.roster.view.classes[0]!
  expect(
    Object.fromEntries(pupils.map(({ id, name }) => [name, game.app.records.attemptsOf(id).length])),
  ).toEqual({
    Ben: 0,
    'Ben 2': 2,
    Emma: 1,
    'Emma 2': 1,
    'Mia Lee': 0,
  })
})

test('a result counts first tries, as the pupil’s own line does, and is confirmed under the lock', async () => {
  const { game, result, takeMatched } = await school()
  await game.send(
    'homework:paste',
    result('Mia', [
      ['friend', 'freind', 2],
      ['receive', 'receive', 2],
      ['friend', 'friend', 2],
    ]),
  )
  expect(game.view.inbox?.senders).toMatchObject([{ right: 1, answers: 2 }])
  await takeMatched()
  await game.send('settings:change', { pupils: true })
  expect(game.view).toMatchObject({ lock: 'on', notices: [{ kind: 'homework-taken' }] })
})
