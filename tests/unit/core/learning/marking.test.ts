import fc from 'fast-check'
import { expect, test } from 'vitest'
import { alphabetFor } from '../../../../src/core/game/letters'
import type { WordList } from '../../../../src/core/game/word-list'
import { asksAboutCapitals, extraKeys, markAnswer } from '../../../../src/core/learning/marking'
import { splitSyllables } from '../../../../src/shared/hangul'
import type { Entry } from '../../../../src/shared/reading'
import { listOf } from '../game/support'

type Case = [language: string, entries: (string | Entry)[], marks: Record<string, string[]>]

const mark = (written: string, words: WordList, index = 0): string =>
  markAnswer(written, words.entry(index), words)

/** The answers are to the first entry. */
const CASES: Case[] = [
  [
    'en',
    ['accommodate'],
    { right: [' accommodate ', 'Accommodate'], wrong: ['acommodate', 'ACCOMMODATE', ''] },
  ],
  ['en-GB', ['don’t'], { right: ["don't", 'don´t'], wrong: ['dont', "do'nt"] }],
  ['en', ['ice cream'], { right: ['ice \u00a0cream'], wrong: ['icecream', 'ice-cream', 'Ice Cream'] }],
  ['en', ['well‐known'], { right: ['well-known'], wrong: ['well known'] }],
  ['en', ['ﬁsh'], { right: ['fish', 'ｆｉｓｈ'] }],
  ['en', ['Tuesday', 'cat'], { right: ['Tuesday'], wrong: ['tuesday'] }],
  ['en', ['turkey', 'Turkey'], { right: ['turkey'], wrong: ['Turkey'] }],
  ['en', ['RECEIVE', 'CAT'], { right: ['receive', 'Receive'], wrong: ['recieve'] }],
  ['en', [{ word: 'grey', alternatives: ['gray'] }], { right: ['gray', 'Gray'], wrong: ['griy'] }],
  ['en', [{ word: 'big', note: '(a)' }], { 'spare-article': ['a big'] }],
  [
    'en',
    [{ word: 'dog', note: 'not the dog next door' }],
    { 'spare-article': ['the dog'], wrong: ['the dgo', 'not the dog next door'] },
  ],
  ['en', ['to eat'], { 'needs-article': ['eat'] }],
  ['de', ['sich freuen'], { 'needs-article': ['freuen'] }],
  ['de', ['die Brücke'], { right: ['Die Brücke'], wrong: ['die brücke', 'Die brücke'] }],
  ['de', ['Hund'], { 'spare-article': ['der Hund'], wrong: ['der hund'] }],
  ['en', [{ word: 'receive', note: 'recieve' }], { wrong: ['recieve'] }],
  [
    'en',
    [{ word: 'big', clue: 'groß' }, { word: 'large', clue: 'groß' }, { word: 'bag', clue: 'Tasche' }, 'beg'],
    { 'other-word': ['large', 'Large'], wrong: ['larg', 'bag', 'beg'] },
  ],
  ['en', ['form', 'from'], { wrong: ['from'] }],
  [
    'en',
    [
      { word: 'ship', picture: '1f6a2' },
      { word: 'boat', picture: '1f6a2' },
    ],
    { 'other-word': ['boat'] },
  ],
  ['de-AT', ['laufen'], { wrong: ['Laufen'] }],
  ['de', ['WASSER', 'FUß'], { right: ['wasser'], wrong: ['waßer'] }],
  ['de', [{ word: 'Hund', note: 'der, -e' }], { right: ['Hund', 'der Hund'], wrong: ['hund', 'die Hund'] }],
  [
    'de',
    [{ word: 'Lehrer', note: 'der Lehrer, die Lehrer' }],
    { right: ['der Lehrer'], wrong: ['die Lehrer'] },
  ],
  ['de', [{ word: 'Kranke', note: 'der/die Kranke' }], { right: ['der Kranke', 'die Kranke'] }],
  [
    'de',
    [
      { word: 'das Auto', clue: 'car', note: 'die' },
      { word: 'der Wagen', clue: 'car' },
    ],
    {
      'needs-article': ['Auto'],
      'other-word': ['der Wagen', 'Wagen'],
      wrong: ['der Auto', 'auto', 'die das Auto'],
    },
  ],
  [
    'fr',
    [{ word: 'été', note: 'l’été (m.)' }],
    { right: ["l'été", 'e\u0301te\u0301', 'Été'], wrong: ['ete', 'étè'] },
  ],
  ['fr', ['l’eau'], { 'needs-article': ['eau'], wrong: ['leau', 'la eau'] }],
  ['tr', ['ilik'], { right: ['İlik'], wrong: ['Ilik', 'ılık'] }],
  ['tr', ['ILIK'], { right: ['ılık'], wrong: ['ilik'] }],
  ['el', ['ΣΚΥΛΟΣ'], { right: ['σκύλος'] }],
  ['el', ['σκύλος'], { wrong: ['σκυλος', 'σκύλοσ'] }],
  ['ro', ['şarpe'], { right: ['șarpe'], wrong: ['sarpe'] }],
  ['he', ['שָׁלוֹם'], { right: ['שלום'], wrong: ['שלומ'] }],
  ['ar', ['أَسَد'], { right: ['أسد'], wrong: ['اسد'] }],
  ['th', ['น้ำ'], { wrong: ['นำ', 'น่ำ'] }],
  ['hi', ['किताब'], { wrong: ['कीताब', 'कताब'] }],
  ['ko', ['사과'], { right: ['ㅅㅏㄱㅗㅏ'], wrong: ['사고'] }],
]

test.each(CASES)('in %s, answers to %j are marked', (language, entries, marks) => {
  const words = listOf(entries, language)
  for (const [expected, answers] of Object.entries(marks))
    for (const answer of answers) expect([answer, mark(answer, words)]).toEqual([answer, expected])
})

const SCRIPTS: [string, string][] = [
  ['en', "abceilsAB'- "],
  ['de', 'asßäuüSÄ- '],
  ['fr', "eéèêcçœoÉ' -"],
  ['tr', 'iıİIsşgğ'],
  ['vi', 'aăâấầeệdđ '],
  ['el', 'αάσςιίϊΣ'],
  ['ru', 'еёийьъЕ-'],
  ['he', 'מםנןאע'],
  ['ar', 'اأإآةهىي'],
  ['hi', 'कखतािीुूं़्'],
  ['th', 'กนาเิี่้'],
  ['ja', 'かがつっカー'],
  ['ko', '가각까간과'],
]

const lists = fc.constantFrom(...SCRIPTS).chain(([language, text]) => {
  const character = fc.constantFrom(...text)
  const word = fc
    .array(character, { maxLength: 6 })
    .map((rest) => (text.charAt(0) + rest.join('')).replace(/ +/g, ' ').trim().normalize())
  return fc.record({ language: fc.constant(language), characters: fc.constant([...text]), word })
})

test('no single insertion, deletion, swap or change is marked right, apart from what is allowed', () => {
  fc.assert(
    fc.property(lists, ({ language, characters, word }) => {
      const words = listOf([word], language)
      const plain = (text: string): string => text.replace(/ +/g, ' ').trim().normalize()
      const allowed = [
        word,
        language === 'de' ? word : word.replace(/^./, (first) => first.toLocaleUpperCase(language)),
      ]
      // Decomposed too, so that an accent alone is also dropped, moved and changed.
      const slips = [[...word], [...word.normalize('NFD')]].flatMap((parts) =>
        [...parts, ''].flatMap((part, place) => [
          parts.toSpliced(place, 1),
          parts.toSpliced(place, 2, parts[place + 1] ?? '', part),
          ...characters.flatMap((other) => [
            parts.toSpliced(place, 0, other),
            parts.toSpliced(place, 1, other),
          ]),
        ]),
      )
      const right = slips.map((slip) => slip.join('')).filter((slip) => mark(slip, words) === 'right')
      expect(right.filter((slip) => !allowed.includes(plain(slip)))).toEqual([])
      expect(mark(word.normalize('NFD'), words)).toBe('right')
    }),
  )
})

test('every entry can be written rightly with the keys alone', () => {
  fc.assert(
    fc.property(lists, fc.constantFrom('as it is', 'capitals', 'style'), ({ language, word }, form) => {
      const upper = (text: string): string =>
        text.replaceAll('ß', 'ẞ').toLocaleUpperCase(language).normalize()
      const entry = form === 'capitals' ? upper(word) : form === 'style' ? word.replace(/^./, upper) : word
      const words = { ...listOf([entry], language), capitalsAreStyle: form === 'style' }
      const keys = [...alphabetFor(language, words.letters).keys, ...extraKeys(words)]
      const typed = [...splitSyllables(entry)].map((each) =>
        [each, each.toLocaleLowerCase(language)].find((key) => keys.includes(key)),
      )
      expect(mark(typed.join(''), words)).toBe('right')
    }),
    { numRuns: 300 },
  )
})

test('the extra keys are those that the list needs, and no others', () => {
  expect(extraKeys(listOf(['cat', 'dog']))).toEqual([])
  expect(extraKeys(listOf(['aujourd’hui', 'Noël', 'arc-en-ciel', 'à pied'], 'fr')).join('')).toBe("àëN'- ")
  expect(extraKeys(listOf(['ÉTÉ'], 'fr'))).toEqual(['é'])
  expect(extraKeys({ ...listOf(['Cat', 'McCoy']), capitalsAreStyle: true })).toEqual(['C'])
  expect(extraKeys(listOf(['שָׁלוֹם'], 'he'))).toEqual(['ם'])
})

test('capitals are asked about once, where every entry starts with one', () => {
  const words = listOf(['Because', '¿Qué?'])
  expect(asksAboutCapitals(words)).toBe(true)
  for (const other of [['Because', 'cat'], ['CAT'], ['שלום'], []])
    expect(asksAboutCapitals(listOf(other))).toBe(false)
  for (const capitalsAreStyle of [true, false]) {
    expect(asksAboutCapitals({ ...words, capitalsAreStyle })).toBe(false)
    expect(mark('because', { ...words, capitalsAreStyle })).toBe(capitalsAreStyle ? 'right' : 'wrong')
  }
})

test('an answer does not read the whole list', () => {
  const whole = listOf(Array.from({ length: 500 }, (_, index) => ({ word: `word${index}`, clue: 'same' })))
  let reads = 0
  const words = { ...whole, entry: (index: number): Entry => (reads++, whole.entry(index)) }
  extraKeys(words)
  reads = 0
  expect(['Word0', 'word7', 'wrod0'].map((answer) => mark(answer, words))).toEqual([
    'right',
    'other-word',
    'wrong',
  ])
  extraKeys({ ...words })
  expect(reads).toBeLessThan(20)
})
