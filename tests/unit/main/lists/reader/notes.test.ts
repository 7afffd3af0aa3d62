import { expect, test } from 'vitest'
import { splitNote } from '../../../../../src/main/lists/reader/plans/notes'
import { read, summary } from './support'

test.each([
  ['der Hund, -e', 'der Hund', '-e'],
  ['der Topf, ¨-e', 'der Topf', '¨-e'],
  ['run (v) /rʌn/', 'run', '(v) /rʌn/'],
  ['amicus, -i m.', 'amicus', '-i m.'],
  ['rex; regis', 'rex', 'regis'],
  ['fatigué(e)', 'fatigué', '(e)'],
  ['amigo/a', 'amigo', 'a'],
  ['der Geldschein /e', 'der Geldschein', 'e'],
  ['television / TV', 'television', 'TV', ['TV']],
  ['der / die Angestellte', 'der Angestellte', 'der / die Angestellte', ['die Angestellte']],
  ['(to) run', 'run', '(to) run'],
  ['big / large', 'big', 'large', ['large']],
  ['le chien / la chienne', 'le chien', 'la chienne', ['la chienne']],
  ['be good/bad at', 'be good at', 'be good/bad at', ['be bad at']],
])('%s is %s', (cell, word, note, alternatives?) => {
  const noted = splitNote(cell)
  expect([noted.word, noted.note, noted.alternatives]).toEqual([word, note, alternatives])
})

test.each(['Easy come, easy go', 'Paris, Texas', 'Jaws (1975)', 'AC/DC', 'Yes, please!', '10,000 hours'])(
  '%s is whole',
  (cell) => expect(splitNote(cell).word).toBe(cell),
)

test('notes can be turned off', async () => {
  const text = 'der Hund, -e\tdog\nsofa / couch\tSofa'
  expect(await read(text)).toMatchObject({
    entries: [
      { word: 'der Hund', note: '-e' },
      { word: 'sofa', note: 'couch', alternatives: ['couch'] },
    ],
    layout: { notes: true },
  })
  const off = await read(text, 'a.txt', { notes: false })
  expect([summary(off), off.layout.notes]).toEqual(['der Hund, -e=dog / sofa / couch=Sofa', false])
  expect((await read('cat\ndog')).layout.notes).toBeNull()
})

test('among titles, brackets and commas stay', async () => {
  const titles = [
    'The Lion King',
    'Birdman (or Ignorance)',
    'Toy Story',
    'Veni, vidi, vici',
    'Gone with the Wind',
  ]
  expect((await read(titles.join('\n'))).entries).toEqual(titles.map((word) => ({ word })))
})

test('a column of notes', async () => {
  const text = 'Word,Notes,Meaning\nmouse,pl. mice,it squeaks\ncat,,it purrs'
  expect(summary(await read(text, 'a.csv'))).toBe('mouse{pl. mice}=it squeaks / cat=it purrs')
  expect(summary(await read(text, 'a.csv', { noteColumn: null }))).toBe('mouse=it squeaks / cat=it purrs')
})
