import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readTyped } from '../../../../src/main/lists/typed'

async function read(text: string) {
  const result = await readTyped(text, { language: 'en' })
  if (!result.ok) throw new Error(result.refusal.cause)
  return result.reading
}

const pairs = async (text: string) =>
  (await read(text)).entries.map(({ word, clue }) => (clue ? [word, clue] : word))

test.each([
  [
    'one: 1\ntwo: 2',
    [
      ['one', '1'],
      ['two', '2'],
    ],
  ],
  ['break a leg: good luck', [['break a leg', 'good luck']]],
  [
    'name: nombre\ndog: perro',
    [
      ['name', 'nombre'],
      ['dog', 'perro'],
    ],
  ],
  ['word: clue\ncat', [['word', 'clue'], 'cat']],
  [
    'cat: 🐱\r\ndog：🐶',
    [
      ['cat', '🐱'],
      ['dog', '🐶'],
    ],
  ],
  ['Easy come, easy go', ['Easy come, easy go']],
  ['No pain, no gain\nWaste not, want not', ['No pain, no gain', 'Waste not, want not']],
  [
    'Easy come, easy go\nEat, drink and be merry\nHello, world',
    ['Easy come, easy go', 'Eat, drink and be merry', 'Hello, world'],
  ],
  ['Ready, steady, go!', ['Ready, steady, go!']],
  ['red, white, blue: a flag', [['red, white, blue', 'a flag']]],
  ['the 10:30 train: late: again', [['the 10:30 train', 'late: again']]],
  ['der Hund, -e: dog\nbig / large\nrun (v):', [['der Hund, -e', 'dog'], 'big / large', 'run (v)']],
  ['Spelling words\n\npiece of cake\ncat', ['Spelling words', 'piece of cake', 'cat']],
  [
    '1. one: 1\n2. name: nombre',
    [
      ['one', '1'],
      ['name', 'nombre'],
    ],
  ],
  [
    'cat: pet\ndog\tbarks',
    [
      ['cat', 'pet'],
      ['dog', 'barks'],
    ],
  ],
])('%j is taken literally', async (text, expected) => {
  expect(await pairs(text)).toEqual(expected)
  expect((await read(text)).doubts).toEqual([])
})

test('a saying that looks like three words opens the preview', async () => {
  expect((await read('Veni, vidi, vici')).doubts).toContain('layout')
})

test.each([
  ['cat, dog, fish', ['cat', 'dog', 'fish']],
  ['ice cream, hot dog, apple pie', ['ice cream', 'hot dog', 'apple pie']],
  [
    'Hund - dog\nKatze - cat',
    [
      ['Hund', 'dog'],
      ['Katze', 'cat'],
    ],
  ],
  ['Hund - dog', [['Hund', 'dog']]],
  ['"cat"\n"dog"', ['cat', 'dog']],
  ['a) apple\nb) pear', ['apple', 'pear']],
  ['1 apple\n2 pear\n3 plum', ['apple', 'pear', 'plum']],
  ['1. apple 2. pear 3. plum', ['apple', 'pear', 'plum']],
  ['Hund - dog\nKatze', [['Hund', 'dog'], 'Katze']],
  [
    'Hund -> dog\nKatze -> cat',
    [
      ['Hund', 'dog'],
      ['Katze', 'cat'],
    ],
  ],
  ['[Pets]\ncat\ndog\n[Food]\napple\npear', ['cat', 'dog', 'apple', 'pear']],
  ['1. apple\n2. pear', ['apple', 'pear']],
  ['1: apple\n2: pear\n3: plum', ['apple', 'pear', 'plum']],
  [
    'Word,Clue\ncat,a pet: small\ndog,barks',
    [
      ['cat', 'a pet: small'],
      ['dog', 'barks'],
    ],
  ],
  ['[{"word": "cat", "clue": "pet"}]', [['cat', 'pet']]],
  [
    'Word\tClue\ncat\tnote: a pet\ndog\tbarks',
    [
      ['cat', 'note: a pet'],
      ['dog', 'barks'],
    ],
  ],
  [
    'one\t1\ntwo\t2',
    [
      ['one', '1'],
      ['two', '2'],
    ],
  ],
  [
    'break a leg\tluck\nhit the hay\tsleep',
    [
      ['break a leg', 'luck'],
      ['hit the hay', 'sleep'],
    ],
  ],
])('%j is read by its shape', async (text, expected) => {
  expect(await pairs(text)).toEqual(expected)
})

test('a line that cannot be played is listed with its number', async () => {
  expect((await read('cat\n\n42: the answer')).skipped).toMatchObject([{ line: 3, reason: 'no-letter' }])
})

test('whatever the words and clues, each line gives its own', async () => {
  const phrase = (...pieces: string[]) =>
    fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 4 }).map((words) => words.join(' '))
  const entry = fc.record({
    word: phrase('word', 'name', 'well,', 'der', 'Hund', 'run (v)', 'big / large'),
    clue: phrase('clue', '1', '🐱', 'a - b', 'x;y', 'to:', '"so"', 'nombre'),
  })
  await fc.assert(
    fc.asyncProperty(
      fc.uniqueArray(entry, { minLength: 1, selector: ({ word }) => word }),
      async (entries) => {
        const text = entries.map(({ word, clue }) => `${word}: ${clue}`).join('\n')
        expect((await read(text)).entries).toEqual(entries)
      },
    ),
    { seed: 1 },
  )
})
