import { describe, expect, test } from 'vitest'
import { read, skips, summary } from './support'

const PETS = 'cat=it purrs / dog=it barks / cow=it moos'

describe('text that reads one way', () => {
  test.each([
    ['one word', 'cat', 'cat'],
    ['any line end', 'cat\r\ndog\rcow\n\n\u00a0pig ', 'cat / dog / cow / pig'],
    ['spaces', 'cat dog cow', 'cat / dog / cow'],
    [
      'lines of spaced words',
      'cat dog cow pig hen\nfox owl bat ant bee',
      'cat / dog / cow / pig / hen / fox / owl / bat / ant / bee',
    ],
    ['commas', 'cat, ice cream, cow', 'cat / ice cream / cow'],
    ['semicolons', 'cat;dog;cow;', 'cat / dog / cow'],
    [
      'ragged lines of commas',
      'cat, dog, cow,\npig, hen\nfox, owl, bat',
      'cat / dog / cow / pig / hen / fox / owl / bat',
    ],
    ['trailing commas', '"cat",\n"dog",\n"cow"', 'cat / dog / cow'],
    ['numbers', '1. cat\n2) dog\n(3) cow', 'cat / dog / cow'],
    ['bare numbers', '1 cat\n2 dog\n3 cow', 'cat / dog / cow'],
    ['letters', 'a) cat\nb) dog\nc) cow', 'cat / dog / cow'],
    ['numbers side by side', '1. cat   3. cow\n2. dog   4. pig', 'cat / cow / dog / pig'],
    ['numbers on one line', '1. cat 2. dog 3. cow', 'cat / dog / cow'],
    ['bullets', '- cat\n* dog\n•\tcow', 'cat / dog / cow'],
    ['tight bullets', '-cat\n-dog\n-cow', 'cat / dog / cow'],
    [
      'titles that start with numbers',
      '12 Monkeys\n101 Dalmatians\n3 Idiots',
      '12 Monkeys / 101 Dalmatians / 3 Idiots',
    ],
    ['sections', '[Pets]\ncat\n[Farm]\ncow', 'cat@Pets / cow@Farm'],
    ['hash headings', '# Pets\ncat\n\n# Farm\ncow', 'cat@Pets / cow@Farm'],
    ['colon headings', 'Pets:\ncat\ndog\nFarm:\ncow', 'cat@Pets / dog@Pets / cow@Farm'],
    ['underlined headings', 'Pets\n----\ncat\n\nFarm\n====\ncow', 'cat@Pets / cow@Farm'],
    ['headings in capitals', 'PETS\ncat\ndog\n\nFARM\ncow', 'cat@PETS / dog@PETS / cow@FARM'],
    ['weeks', 'Week 1\ncat\ndog\nWeek 2\ncow', 'cat@Week 1 / dog@Week 1 / cow@Week 2'],
    [
      'weeks on one line each',
      'Week 1: cat, dog, cow\nWeek 2: pig, hen, fox',
      'cat@Week 1 / dog@Week 1 / cow@Week 1 / pig@Week 2 / hen@Week 2 / fox@Week 2',
    ],
    [
      'labels over numbered lists',
      'Pets\n1. cat\n2. dog\nFarm\n1. cow\n2. pig',
      'cat@Pets / dog@Pets / cow@Farm / pig@Farm',
    ],
    [
      'labels over pairs',
      'Pets\ncat - Katze\ndog - Hund\n\nFarm\ncow - Kuh\npig - Schwein',
      'cat=Katze@Pets / dog=Hund@Pets / cow=Kuh@Farm / pig=Schwein@Farm',
    ],
    ['nested bullets', '- Pets\n  - cat\n  - dog\n- Farm\n  - cow', 'cat@Pets / dog@Pets / cow@Farm'],
    ['clues in nested bullets', '- cat\n  - it purrs\n- dog\n  - it barks\n- cow\n  - it moos', PETS],
    [
      'clues below',
      'cat\nit purrs a lot\n\ndog\nit barks a lot\n\ncow\nit moos a lot',
      PETS.replace(/s( \/|$)/g, 's a lot$1'),
    ],
    ['clues under numbered words', '1. cat\nit purrs\n2. dog\nit barks\n3. cow\nit moos', PETS],
    [
      'labelled fields',
      'Word: cat\nHint: it purrs\n\nWord: dog\nHint: it barks\nWord: cow\nHint: it moos',
      PETS,
    ],
    [
      'words as headings',
      '## cat\nit often purrs\n## dog\nit often barks\n## cow\nit often moos',
      PETS.replaceAll('it ', 'it often '),
    ],
    [
      'parts of speech',
      'abate (v.) - lessen\nbenign (adj.) - kind',
      'abate{(v.)}=lessen / benign{(adj.)}=kind',
    ],
    [
      'parts of speech as the separator',
      'abate (v.) lessen\nbenign (adj.) kind',
      'abate{(v.)}=lessen / benign{(adj.)}=kind',
    ],
    ['years in brackets', 'Jaws (1975)\nAlien (1979)', 'Jaws (1975) / Alien (1979)'],
    [
      'headings between empty lines',
      'Pets\n\ncat\ndog\n\nFarm\n\ncow\npig',
      'cat@Pets / dog@Pets / cow@Farm / pig@Farm',
    ],
    ['counts in front', '500 the\n300 of\n200 and\n200 to\n90 in', 'the / of / and / to / in'],
    ['bullets on one line', 'cat • dog • cow', 'cat / dog / cow'],
    ['quoted items', "'cat', 'dog', 'cow'", 'cat / dog / cow'],
    ['JSON in a code fence', '```json\n["cat", "dog"]\n```\n', 'cat / dog'],
    ['clues in brackets', 'cat (it purrs)\ndog (it barks)\ncow (it moos)', PETS],
    ['a few clues', 'cat\ndog: it barks\ncow\npig', 'cat / dog=it barks / cow / pig'],
    ['a few clues, in capitals', 'Cat\nDog: It barks\nIce cream', 'Cat / Dog=It barks / Ice cream'],
    ['one pair', 'cat: it purrs', 'cat=it purrs'],
    [
      'film titles',
      'Jaws\nAlien: Covenant\nParis, Texas\nBen-Hur\nThe Lion King',
      'Jaws / Alien: Covenant / Paris, Texas / Ben-Hur / The Lion King',
    ],
    [
      'sayings',
      'Look before you leap.\nWhen in Rome, do as the Romans do.\nTime is money.',
      'Look before you leap. / When in Rome, do as the Romans do. / Time is money.',
    ],
    [
      'idioms',
      'break the ice\npiece of cake\nunder the weather',
      'break the ice / piece of cake / under the weather',
    ],
    ['hyphens in words', 'T-shirt - a top\nx-ray\ncat - a pet', 'T-shirt=a top / x-ray / cat=a pet'],
    ['dashes spaced anyhow', 'cat- it purrs\ndog -it barks\ncow-it moos', PETS],
    [
      'separators in clues',
      'noon: 12:00, midday\ncat: a pet; it purrs',
      'noon=12:00, midday / cat=a pet; it purrs',
    ],
    [
      'commas in words',
      'go, went, gone - gehen\nsee, saw, seen - sehen',
      'go{went, gone}=gehen / see{saw, seen}=sehen',
    ],
    ['counts', 'the 500\nof 300\nand 200', 'the / of / and'],
    [
      'numbers that belong to the entries',
      'Apollo 13\nRoute 66\nCatch 22',
      'Apollo 13 / Route 66 / Catch 22',
    ],
    ['ranks', 'cat 1\ndog 2\ncow 3', 'cat / dog / cow'],
    ['digits after hyphens', 'catch-22\nR2-D2', 'catch-22 / R2-D2'],
    ['one title', 'Star Wars: A New Hope', 'Star Wars: A New Hope'],
    ['one phrase', 'ice cream', 'ice cream'],
    ['one short title', 'The Lion King', 'The Lion King'],
    ['one idiom', 'piece of cake', 'piece of cake'],
    ['bare hyphens', 'Hund-dog\nKatze-cat\nKuh-cow', 'Hund=dog / Katze=cat / Kuh=cow'],
    ['one phrase with a number', 'Toy Story 2', 'Toy Story 2'],
    ['one phrase with a clipped word', "rock 'n' roll", "rock 'n' roll"],
    ['names in underscores', '__proto__\nconstructor\n__init__', '__proto__ / constructor / __init__'],
    ['two scripts', 'cat кошка\nice cream мороженое', 'cat=кошка / ice cream=мороженое'],
    [
      'three parts',
      'Pets:cat:it purrs\nPets:dog:it barks\nFarm:cow:it moos',
      'cat=it purrs@Pets / dog=it barks@Pets / cow=it moos@Farm',
    ],
    ['Quizlet cards on one line', 'cat,it purrs;dog,it barks;cow,it moos;', PETS],
    ['markup that is only text', '<b>cat</b>\ndog', '<b>cat</b> / dog'],
    ['"word" as a word', 'word\nwork\nworld', 'word / work / world'],
  ])('%s', async (_, text, expected) => {
    const reading = await read(text)
    expect([summary(reading), reading.skipped]).toEqual([expected, []])
  })

  test.each([
    '\t',
    ':',
    ' : ',
    '|',
    ' = ',
    ' - ',
    ' – ',
    '—',
    ';',
    ',',
    ', ',
    ' -> ',
    ' → ',
    '::',
    ' ~ ',
    ' / ',
    '#',
    '    ',
    ' ... ',
    '：',
  ])('word and clue around %j', async (separator) => {
    const reading = await read(
      ['cat', 'it purrs', 'dog', 'it barks', 'cow', 'it moos']
        .map((part, index) => part + (index % 2 ? '\n' : separator))
        .join(''),
    )
    expect(summary(reading)).toEqual(PETS)
  })
})

test('Markdown has headings, emphasis and tables', async () => {
  expect(
    summary(
      await read('---\ntitle: Ours\n---\n# Pets\n- **cat**: it _purrs_\n- [dog](dog.md): it barks', 'a.MD'),
    ),
  ).toBe('cat=it purrs@Pets / dog=it barks@Pets')
  const reading = await read(
    'Learn these.\n\n| Clue | Word |\n|---|:-:|\n| it purrs | cat |\n| it barks | `dog` |',
    'a.md',
  )
  expect([summary(reading), skips(reading)]).toEqual(['cat=it purrs / dog=it barks', ['1 outside-list']])
})

test('prose gives its distinct words', async () => {
  const story =
    'The fox ran, and the dog didn’t follow. It was late: the sun had set over\nthe hill, and nobody saw the fox go by the old well-known mill. “Stop!”\nsaid the dog in 1999.'
  for (const text of [story, story.replaceAll('\n', ' ')]) {
    const words = (await read(text)).entries.map(({ word }) => word)
    expect(words.slice(0, 7)).toEqual(['The', 'fox', 'ran', 'and', 'dog', 'didn’t', 'follow'])
    expect(words).toEqual(expect.arrayContaining(['well-known', 'Stop']))
    expect(words).not.toContain('1999')
  }
})

test('a glossary with long sentences is not prose', async () => {
  const clue =
    'A small animal that lives with people, and is kept for company. It hunts at night, sleeps by day and often purrs when content.'
  expect(summary(await read(`cat: ${clue}\nkitten: ${clue}`))).toBe(`cat=${clue} / kitten=${clue}`)
})

test('every line that gives no entry is reported, with its number', async () => {
  const reading = await read(`Our spelling words\n\ncat\n\n1234\n${'a'.repeat(121)}\n猫\ndog\nCat\ncow\npig`)
  expect(skips(reading)).toEqual(['1 title', '5 no-letter', '6 too-long', '7 han'])
  expect([summary(reading), reading.merged]).toEqual(['cat / dog / cow / pig', 1])
})

test('comments are reported too', async () => {
  const reading = await read('# my list\ncat\n// old\ndog')
  expect([summary(reading), skips(reading)]).toEqual(['cat / dog', ['1 comment', '3 comment']])
})

test('instructions around a numbered list are reported', async () => {
  const reading = await read(
    'Name: ________\nWrite each word twice.\n\n1. cat\n2. dog\n3. cow\n4. pig\n\nGood luck!',
  )
  expect([summary(reading), skips(reading)]).toEqual([
    'cat / dog / cow / pig',
    ['1 outside-list', '2 outside-list', '9 outside-list'],
  ])
})

test.each([
  ['dog-perro\ncat-gato\ncow-vaca', { separator: '-' }, 'dog=perro / cat=gato / cow=vaca'],
  [
    'big: large, huge, vast, great, giant\nwet: damp, moist, soggy, soaked, dewy',
    { split: 'columns' },
    'big=large, huge, vast, great, giant / wet=damp, moist, soggy, soaked, dewy',
  ],
] as const)('%j is in doubt, and can be corrected', async (text, options, expected) => {
  expect((await read(text)).doubts).toEqual(['layout'])
  const corrected = await read(text, 'list.txt', options)
  expect(summary(corrected)).toBe(expected)
})

test('word and clue can be swapped', async () => {
  expect(summary(await read('cat: Katze\ndog: Hund', 'a.txt', { wordColumn: 1, clueColumn: 0 }))).toBe(
    'Katze=cat / Hund=dog',
  )
  expect(summary(await read('cat: Katze\ndog: Hund', 'a.txt', { clueColumn: null }))).toBe('cat / dog')
})
