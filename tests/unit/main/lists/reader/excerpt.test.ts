import { expect, test } from 'vitest'
import { readList } from '../../../../../src/main/lists/reader'
import type { FilePage, Place, ShownRow } from '../../../../../src/shared/reading'
import { workbook } from './support'

const letters = (number: number) => [...`${number}`].map((digit) => 'bcdfghjklm'[Number(digit)]).join('')
const PAIRS = Array.from({ length: 640 }, (_, at) => [`a${letters(at)}o`, `It is the thing number ${at}.`])
const lines = (separator: string) => PAIRS.map((pair) => pair.join(separator)).join('\n')
const FILES = {
  'table.csv': `Our words\nword,clue\n${lines(',')}`,
  'two-line-clues.csv': `word,clue\n${PAIRS.map(([word, clue]) => `${word},"${clue}\nGuess it."`).join('\n')}`,
  'diary.txt': PAIRS.map((pair) => pair.join('\n')).join('\n\n'),
  'one-line.json': JSON.stringify(PAIRS.map(([word, clue]) => ({ word, clue }))),
  'sheets.xlsx': workbook({ One: PAIRS.slice(0, 20), Two: PAIRS.slice(20) }),
}

async function pageAt(name: keyof typeof FILES, place: Place): Promise<FilePage> {
  const result = await readList(Buffer.from(FILES[name]), name, { language: 'en', isGlance: true, place })
  if (!result.ok) throw new Error(result.refusal.cause)
  return result.reading.page
}

const wordsIn = (rows: ShownRow[]) =>
  rows.flatMap(({ cells }) => cells.flat()).flatMap(([text, use]) => (use === 'word' ? text : []))

test.each(Object.keys(FILES) as (keyof typeof FILES)[])(
  'the pages of %s show each word once',
  async (name) => {
    const rows: ShownRow[] = []
    for (let offset = 0, total = 1; offset < total; offset += 50) {
      const page = await pageAt(name, { offset })
      rows.push(...page.rows)
      total = page.total
    }
    expect(wordsIn(rows)).toEqual(PAIRS.map(([word]) => word))
  },
)

test('a page starts at the next row with some text, or at a line of a sheet', async () => {
  const first = async (place: Place) => wordsIn((await pageAt('sheets.xlsx', place)).rows)[0]
  expect(await first({ offset: 0, find: 'NUMBER 57' })).toBe(PAIRS[57]![0])
  expect(await first({ offset: 57, find: 'number 57' })).toBe(PAIRS[570]![0])
  expect(await first({ offset: 600, find: 'number 57' })).toBe(PAIRS[57]![0])
  expect(await first({ offset: 0, find: '600', sheet: 'Two' })).toBe(PAIRS[619]![0])
  expect(await pageAt('table.csv', { offset: 50, find: 'zebra' })).toMatchObject({
    offset: 50,
    isFound: false,
  })
})
