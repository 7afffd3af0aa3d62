/** All the visible text of a file is used, or is listed as not used. */
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readList } from '../../../../../src/main/lists/reader'
import { ROW_ROLES, SPLITS, type Reading, type ReadOptions } from '../../../../../src/shared/reading'
import { ankiDeck, pdfFile, type Printed } from './samples'
import { paragraph, read, skips, summary, table, wordDocument, workbook, zip } from './support'

/** Each `@` becomes a word that is nowhere else in the file, so that its loss shows. */
const CELLS = [
  '@',
  '@',
  '@',
  '@ @ @',
  '@ @ @ @.',
  '@ (@)',
  '@, @',
  '@ / @',
  '@: @',
  '@ - @',
  '1. @',
  '- @',
  '# @',
  '@:',
  'Example: @',
  'Meaning: @',
  'Week 1',
  'word',
  'clue',
  'topic',
  '7',
  '',
]
const MARKED = /q[a-z]{2}z/gi

type Rows = string[][]

const rows = fc
  .tuple(
    fc.array(fc.constantFrom(...CELLS), { minLength: 1, maxLength: 4 }),
    fc.array(fc.option(fc.array(fc.constantFrom(...CELLS), { maxLength: 5 }), { freq: 2 }), {
      minLength: 1,
      maxLength: 12,
    }),
  )
  .map(([usual, others]): Rows => {
    let count = 0
    const word = (): string => `q${String.fromCharCode(97 + Math.floor(count / 26), 97 + (count++ % 26))}z`
    return others.map((row) => (row ?? usual).map((cell) => cell.replace(/@/g, word)))
  })

const tags = (name: string, texts: string[]): string =>
  texts.map((text) => `<${name}>${text}</${name}>`).join('')
const lines = (all: Rows, separator: string): string => all.map((row) => row.join(separator)).join('\n')
const halves = (all: Rows): [Rows, Rows] => [all.slice(0, all.length >> 2), all.slice(all.length >> 2)]
const FIELDS = ['word', 'hint', 'extra', 'category', 'other']
const record = (row: string[]): object => Object.fromEntries(row.map((cell, index) => [FIELDS[index], cell]))
const openTable = (all: Rows): string =>
  tags('table:table', [
    tags(
      'table:table-row',
      all.map((row) =>
        tags(
          'table:table-cell',
          row.map((cell) => tags('text:p', [cell])),
        ),
      ),
    ),
  ])
const openDocument = (kind: string, body: string): Uint8Array =>
  zip({
    mimetype: `application/vnd.oasis.opendocument.${kind}`,
    'content.xml': `<office:document-content><office:body><office:${kind}>${body}</office:${kind}></office:body></office:document-content>`,
  })
const above = (all: Rows): string[] => halves(all)[0].map((row) => row.join(' '))
const below = (all: Rows): Rows => halves(all)[1]

const FORMATS: Record<string, (all: Rows) => string | Uint8Array | Promise<Uint8Array>> = {
  'lines.txt': (all) => all.flat().join('\n'),
  'cards.txt': (all) => all.map((row) => row.join(',')).join(';'),
  'paragraphs.txt': (all) => all.map((row) => row.join('\n')).join('\n\n'),
  'a.tsv': (all) => lines(all, '\t'),
  'a.csv': (all) => lines(all, ','),
  'anki.txt': (all) => `#separator:tab\n#html:true\n${lines(all, '\t')}`,
  'a.md': (all) => `${above(all).join('\n')}\n\n${lines(below(all), ' - ')}`,
  'a.html': (all) =>
    tags('p', above(all)) +
    tags('table', [
      tags(
        'tr',
        below(all).map((row) => tags('td', row)),
      ),
    ]),
  'a.json': (all) =>
    JSON.stringify({
      title: above(all)[0],
      description: above(all)[1],
      tags: above(all).slice(2),
      words: below(all).map(record),
    }),
  'groups.json': (all) => JSON.stringify(all.map(([name, ...words]) => ({ name, words }))),
  'a.xml': (all) =>
    tags('words', [
      tags(
        'item',
        all.map((row) => row.map((cell, index) => tags(FIELDS[index]!, [cell])).join('')),
      ),
    ]),
  'a.kvtml': (all) =>
    tags('kvtml', [
      tags(
        'e',
        all.map(([first = '', ...rest]) => tags('o', [first]) + tags('t', rest)),
      ),
    ]),
  'a.dic': (all) => `9\n${lines(all, ' ').replaceAll('/', '').replaceAll(' #', '')}`,
  'a.xlsx': (all) => workbook({ One: halves(all)[0], Two: below(all) }),
  'a.ods': (all) => openDocument('spreadsheet', halves(all).map(openTable).join('')),
  'a.docx': (all) => wordDocument(...above(all).map((text) => paragraph(text)), table(below(all))),
  'a.odt': (all) => openDocument('text', tags('text:p', above(all)) + openTable(below(all))),
  'a.pdf': (all) =>
    pdfFile(all.flatMap((row, y) => row.map((cell, x): Printed => [20 + x * 115, 40 + y * 20, cell]))),
  'a.apkg': (all) =>
    ankiDeck(
      'old',
      ['Front', 'Back', 'A', 'B', 'C'],
      all.map((row) => ['Deck', ...FIELDS.map((_, index) => row[index] ?? '')]),
    ),
}

const corrections = fc.record<ReadOptions>(
  {
    split: fc.constantFrom(...SPLITS),
    header: fc.boolean(),
    wordColumn: fc.nat(2),
    clueColumn: fc.option(fc.nat(2)),
    moreWords: fc.constant([3]),
    rows: fc.constantFrom(...ROW_ROLES).map((role) => [{ name: 'qaaz', role }]),
  },
  { requiredKeys: [] },
)

const wordsIn = (value: unknown): Set<string> => new Set(JSON.stringify(value).match(MARKED))
const shownAs = ({ rows }: Pick<Reading, 'rows'>, use: string): Set<string> =>
  wordsIn(rows.flatMap(({ cells }) => cells.flat().filter((piece) => piece[1] === use)))

/** A long text is listed by its beginning. The rest is struck out on its line. */
function listedIn({ skipped, unused, rows }: Reading): Set<string> {
  const lines = [...skipped, ...unused].flatMap(({ line, text }) => (text.endsWith('…') ? line : []))
  const struck = shownAs({ rows: rows.filter(({ line }) => lines.includes(line)) }, 'unused')
  return wordsIn([skipped, unused, ...struck])
}

test.each(Object.keys(FORMATS))('nothing vanishes from %s', async (name) => {
  await fc.assert(
    fc.asyncProperty(rows, fc.oneof(fc.constant({}), corrections), async (all, options) => {
      const result = await readList(Buffer.from(await FORMATS[name]!(all)), name, options)
      fc.pre(result.ok)
      const { reading } = result
      const used = wordsIn([reading.entries, ...shownAs(reading, 'header')])
      const listed = listedIn(reading)
      expect([...wordsIn(all)].filter((word) => used.has(word) === listed.has(word))).toEqual([])
      // The preview marks as words just those that are played.
      expect(shownAs(reading, 'word')).toEqual(wordsIn(reading.entries.map(({ word }) => word)))
    }),
    { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: 8 },
  )
})

test('unused text that is too long to list is struck out in full', async () => {
  const words = [...'abcdefghij'].flatMap((one) => [...'abcde'].map((two) => `q${one}${two}z`))
  const options = { split: 'columns', wordColumn: 0, clueColumn: null } satisfies ReadOptions
  const reading = await read(`cat\t${words.join(' ')}\ndog\tbarks`, 'a.tsv', options)
  expect([reading.unused[0]?.text.at(-1), ...listedIn(reading)]).toEqual(['…', ...words])
})

test('a card that runs over several lines keeps the text of all its entries', async () => {
  const text = 'Meaning: qaaz\tqabz: qacz\nqadz\tword\nqaez\tword\nqafz\tword'
  const reading = await read(text, 'a.tsv', { moreWords: [3] })
  expect([...wordsIn(reading.entries)].filter((word) => listedIn(reading).has(word))).toEqual([])
})

test('a card that is a heading does not hide the rest of its line', async () => {
  const text =
    'Example: qaaz\tqabz\tqacz\nqadz\tWeek 1\nqaez\tqafz\nExample: qagz\tqahz\tqaiz\nExample: qajz\tqakz\tqalz'
  const reading = await read(text, 'a.tsv', { split: 'columns', moreWords: [3] })
  expect(listedIn(reading)).toContain('qadz')
})

test('a column without a use, and a repeat’s second category, are listed', async () => {
  const reading = await read('word,topic,rank\ncat,Pets,1\ncow,Farm,2\ncat,Farm,3', 'a.csv')
  expect(reading.unused.map(({ line, text }) => `${line}: ${text}`)).toEqual(['2: 1', '3: 2', '4: Farm | 3'])
})

test('a row can be made a header, a category or an entry, or be left out', async () => {
  const marks = {
    'ours,theirs': 'header',
    'Vieh,farm': 'heading',
    'Hund,dog': 'left-out',
    '#Kuh,cow': 'entry',
  } as const
  const options = { rows: Object.entries(marks).map(([name, role]) => ({ name, role })) }
  const reading = await read(
    'ours,theirs\nKatze,cat\nHund,dog\nVieh,farm\n#Kuh,cow\nZiege,goat',
    'a.csv',
    options,
  )
  expect([summary(reading), skips(reading)]).toEqual([
    'Katze=cat / #Kuh=cow@Vieh,farm / Ziege=goat@Vieh,farm',
    ['3 left-out'],
  ])
  expect(reading.rows.map(({ role }) => role)).toEqual([
    'header',
    'entry',
    'left-out',
    'heading',
    'entry',
    'entry',
  ])
})

test('another column, or a sheet that was set aside, can hold words too', async () => {
  const options = { split: 'columns', wordColumn: 0, clueColumn: 1, moreWords: [2] } satisfies ReadOptions
  expect(summary(await read('cat,Katze,cow,Kuh\ndog,Hund,,', 'a.csv', options))).toBe(
    'cat=Katze / cow=Kuh / dog=Hund',
  )
  const book = workbook({
    Spare: [['owl']],
    Pets: ['cat', 'dog', 'hen'].map((word) => [word, `a tame ${word.length} thing ${word[0]}`]),
  })
  expect(skips(await read(book, 'a.xlsx'))).toEqual(['1 other-sheet'])
  expect(summary(await read(book, 'a.xlsx', { parts: [{ name: 'Spare', isUsed: true }] }))).toMatch(
    /^owl@Spare \/ cat=/,
  )
})
