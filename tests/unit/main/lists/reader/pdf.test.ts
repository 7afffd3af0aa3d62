import { expect, test } from 'vitest'
import { pdfFile, pdfInKoreanFont, pdfOfGlyphs, pdfOfLigatures, type Printed } from './samples'
import { read, skips, summary } from './support'

const backwards = (text: string): string => [...text].reverse().join('')
const flushLeft = (...lines: string[]): Printed[] => lines.map((text, row) => [50, 80 + 20 * row, text])
const flushRight = (...lines: string[]): Printed[] =>
  lines.map((text, row) => [500 - 5 * text.length, 80 + 20 * row, text])

test('Arabic comes in reading order, as plain letters', async () => {
  const shapes = ['\u0628\ufe8e\ufe98\ufedb', '\u0645\ufefc\ufeb3']
  expect(summary(await read(pdfOfGlyphs(...flushRight(...shapes))))).toBe('كتاب / سلام')
})

test.each([
  ['a ligature, and the same letters apart', 'س|لا|م| |س|ا|ل|م', 'سلام سالم'],
  ['several ligatures', 'ا|لأ|و|لا|د', 'الأولاد'],
  ['a ligature of other letters', 'إ|لى', 'إلى'],
  ['a ligature with a code of its own', '\ufc42|س', 'لمس'],
  ['a ligature that names its letters from the left', 'س|ال|م', 'سلام'],
])('Arabic keeps its spelling: %s', async (_, glyphs, word) => {
  const page = pdfOfLigatures([...'ملاع'], glyphs.split('|').reverse())
  expect((await read(page)).entries.map((entry) => entry.word)).toEqual(['عالم', word])
})

test('a ligature keeps its spelling in a line that is mostly English', async () => {
  const lines = [[...'safe and sound today - ملاس'], [...'peace and quiet today - ', 'م', 'لا', 'س']]
  expect(summary(await read(pdfOfLigatures(...lines)))).toBe(
    'safe and sound today=سالم / peace and quiet today=سلام',
  )
})

test('a line in two directions starts on the side that its page does', async () => {
  const lines = [`high school - ${backwards('בית ספר')}`, `dog - ${backwards('כלב')}`]
  expect(summary(await read(pdfOfGlyphs(...flushRight(...lines))))).toBe('בית ספר=high school / כלב=dog')
  expect(summary(await read(pdfOfGlyphs(...flushLeft(...lines))))).toBe('high school=בית ספר / dog=כלב')
})

test('a Hindi word that lost a letter is reported, and a vowel printed early is put back', async () => {
  const reading = await read(pdfOfGlyphs(...flushLeft('पानी', '\0कताब', 'िदन', 'किवता')))
  expect([summary(reading), skips(reading)]).toEqual(['पानी / दिन / कविता', ['2 undecodable']])
})

test('a letter is lost too where its glyph comes as a control character', async () => {
  const reading = await read(pdfOfGlyphs(...flushLeft('पानी', 'कि\x02ताब', 'घर')))
  expect([summary(reading), skips(reading)]).toEqual(['पानी / घर', ['2 undecodable']])
})

test('a Korean font that only names its encoding', async () => {
  expect(summary(await read(pdfInKoreanFont([50, 80, '\\273\\347\\260\\372'])))).toBe('사과')
})

const grid = (...rows: string[][]): Uint8Array =>
  pdfFile(
    rows.flatMap((cells, row) =>
      cells.map((text, column): Printed => [50 + 170 * column, 80 + 20 * row, text]),
    ),
  )

test('a page in two columns is read column by column', async () => {
  const page = grid(['cat: gato', 'hen: gallina'], ['cow: vaca', 'pig: cerdo'], ['dog: perro'])
  expect(summary(await read(page))).toBe('cat=gato / cow=vaca / dog=perro / hen=gallina / pig=cerdo')
})

test('a table with colons in its cells stays a table', async () => {
  const page = grid(['cat', 'noun: it purrs', 'say: a fat cat'], ['dog', 'noun: it barks', 'say: a big dog'])
  expect((await read(page)).entries.map(({ word }) => word)).toEqual(['cat', 'dog'])
})

test('columns of bare words are one list, unless their languages differ', async () => {
  const words = grid(['anchor', 'oar'], ['barrel', 'puddle'], ['candle', 'quilt'])
  expect(summary(await read(words))).toBe('anchor / oar / barrel / puddle / candle / quilt')
  const pairs = grid(['simba', 'lion'], ['tembo', 'elephant'], ['twiga', 'giraffe'])
  expect(summary(await read(pairs))).toBe('simba=lion / tembo=elephant / twiga=giraffe')
})

test('a cell that nearly touches the next is parted from it', async () => {
  const page = pdfFile(
    [
      ...flushLeft('Katze', 'Eichhoernchen', 'Hund'),
      ...['cat', 'squirrel', 'dog'].map((text, row): Printed => [121, 80 + 20 * row, text]),
    ].toSorted((a, b) => a[1] - b[1]),
  )
  expect(summary(await read(page))).toBe('Katze=cat / Eichhoernchen=squirrel / Hund=dog')
})

test('a line that reaches the margin goes on below', async () => {
  const clue = 'it purrs and '.repeat(9).trim()
  const page = pdfFile([
    [50, 80, `cat: ${clue}`],
    [50, 92, 'Sleeps.'],
    [50, 104, 'dog: it barks'],
  ])
  expect((await read(page, 'a.pdf', { split: 'lines' })).rows).toHaveLength(2)
})
