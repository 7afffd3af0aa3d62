import { describe, expect, it } from 'vitest'
import { ENGLISH, loadMessages, type Messages } from '../../../src/shared/messages'
import { counter } from '../../../src/shared/messages/plural'
import { INTERFACE_LANGUAGES, type InterfaceLanguage } from '../../../src/shared/settings'

const MESSAGES = Object.fromEntries(
  await Promise.all(INTERFACE_LANGUAGES.map(async (language) => [language, await loadMessages(language)])),
) as Record<InterfaceLanguage, Messages>
const { es, fr, de } = MESSAGES
const TRANSLATED = INTERFACE_LANGUAGES.filter((language) => language !== 'en')

/** Arguments for the messages that take something other than numbers and plain text. */
const ARGUMENTS: Record<string, unknown[]> = {
  'notices.repaired': ['stats'],
  'notices.unrepaired': ['lists'],
  'notices.newer': ['progress'],
  'notices.missing': ['progress'],
  'notices.unreadable': ['progress'],
  'notices.cannotSave': ['full'],
  'notices.quitting.detail': ['full'],
  'notices.fileNotSaved': ['words.csv', 'read-only'],
  'lists.preview.summary': [{ words: 5, clues: 3, categories: 2 }, 'Deutsch'],
  'lists.preview.unused': [{ lines: 1, rests: 2 }],
  'reading.refusal': [{ fileName: 'words.csv', cause: 'damaged', line: 3 }],
  'ways.computer.wrongAnswer': ['BANANA', 'A', [], [2, 4, 6]],
}

/** Every text by its path, with array indices as keys and functions called on sample arguments. */
function texts(value: unknown, path: string[] = []): [path: string, text: string][] {
  const key = path.join('.')
  if (typeof value === 'string') return [[key, value]]
  if (typeof value === 'function')
    return [[key, (value as (...values: unknown[]) => string)(...(ARGUMENTS[key] ?? [2, 3, 4]))]]
  return Object.entries(value as object).flatMap(([name, inner]) => texts(inner, [...path, name]))
}

const paths = (messages: Messages): string[] =>
  texts(messages)
    .map(([path]) => path)
    .sort()

describe.each(INTERFACE_LANGUAGES)('messages in %s', (language) => {
  it('name the ways in the same order, which is that of their cards', () => {
    expect(Object.keys(MESSAGES[language].ways.modes)).toEqual(Object.keys(ENGLISH.ways.modes))
  })

  it('have no empty or half-filled text', () => {
    const broken = texts(MESSAGES[language]).filter(
      ([, text]) => !text.trim() || /undefined|NaN|#/.test(text),
    )
    expect(broken).toEqual([])
  })

  it('fit the column beside the picture', () => {
    const { play, ways } = MESSAGES[language]
    const labels = [
      play.solve,
      play.buy,
      play.giveUp,
      play.playAgain,
      play.won,
      play.lost,
      ways.daily.playOn,
      ways.teams.nextWord,
      ways.teams.toSummary,
    ]
    expect(labels.filter((label) => label.length > 18)).toEqual([])
  })
})

describe.each(TRANSLATED)('the translation into %s', (language) => {
  it('has the keys and array lengths of English', () => {
    expect(paths(MESSAGES[language])).toEqual(paths(ENGLISH))
  })

  it('differs from English in most texts', () => {
    const english = new Map(texts(ENGLISH))
    const same = texts(MESSAGES[language]).filter(([path, text]) => text === english.get(path))
    expect(same.length / english.size).toBeLessThan(0.1)
  })
})

describe('counts', () => {
  it.each([
    ['en', ['0 words', '1 word', '2 words', '12,345 words']],
    ['es', ['0 palabras', '1 palabra', '2 palabras', '12.345 palabras']],
    ['fr', ['0 mot', '1 mot', '2 mots', '12\u202f345 mots']],
    ['de', ['0 Wörter', '1 Wort', '2 Wörter', '12.345 Wörter']],
  ] as const)('follow the plurals and number format of %s', (language, expected) => {
    expect([0, 1, 2, 12345].map(MESSAGES[language].common.words)).toEqual(expected)
  })

  it('agree with the words around them', () => {
    expect(es.play.tally(1, 0)).toBe('1 jugada · 1 ganada · 0 perdidas')
    expect(fr.play.tally(2, 0)).toBe('2 jouées · 2 gagnées · 0 perdue')
    expect(es.ways.computer.fitting(1)).toBe('Aún encaja 1 palabra')
    expect(es.ways.computer.fitting(2)).toBe('Aún encajan 2 palabras')
    expect(de.ways.daily.solved(1)).toBe('Mit 1 Fehler gelöst')
    expect(de.ways.practice.mastered(0, 2)).toBe('0 von 2 Wörtern gemeistert')
  })
})

it('keeps French punctuation on its line with no-break spaces', () => {
  expect(texts(fr).filter(([, text]) => /[^\u00a0][:;!?»]|«[^\u00a0]/.test(text))).toEqual([])
})

it.each(INTERFACE_LANGUAGES)('counts in %s agree with Intl', (language) => {
  const rules = new Intl.PluralRules(language)
  for (const amount of [...Array(1100).keys(), 12_345, 2_000_000])
    expect(counter(language)(amount, '# one', '# other')).toBe(
      `${amount.toLocaleString(language)} ${rules.select(amount) === 'one' ? 'one' : 'other'}`,
    )
})
