import { unzipSync } from 'fflate'
import { expect, test } from 'vitest'
import type { Reading } from '../../../../../src/shared/reading'
import { ankiDeck } from './samples'
import { paragraph, read, summary, table, wordDocument, workbook, zip } from './support'

const run = (text: string, style = ''): string => `<w:r><w:rPr>${style}</w:rPr><w:t>${text}</w:t></w:r>`
const asides = ({ skipped }: Reading): string[] => skipped.map(({ text }) => text)

test('Word: what a person sees is read, and nothing else', async () => {
  const lines = [
    `<w:fldSimple w:instr="MERGEFIELD a">${run('cat')}</w:fldSimple>`,
    `<w:dir w:val="ltr"><w:bdo w:val="ltr">${run('dog')}</w:bdo></w:dir>`,
    `<w:r><w:ruby><w:rubyPr/><w:rt>${run('kau')}</w:rt><w:rubyBase>${run('cow')}</w:rubyBase></w:ruby></w:r>`,
    run('hen', '<w:vanish w:val="0"/>') + run('eel', '<w:vanish w:val="true"/><w:highlight w:val="red"/>'),
    run('pig') + run('fox', '<w:rStyle w:val="Key"/>'),
  ]
  const parts = unzipSync(wordDocument(...lines.map((line) => `<w:p>${line}</w:p>`)))
  const style = '<w:style w:type="character" w:styleId="Key"><w:rPr><w:vanish/></w:rPr></w:style>'
  const styles = Buffer.from(parts['word/styles.xml']!).toString().replace('</w:styles>', `${style}$&`)
  const footer = `<w:ftr><w:p>${run('Class 5')}</w:p></w:ftr>`
  const reading = await read(zip({ ...parts, 'word/styles.xml': styles, 'word/footer1.xml': footer }))
  expect([summary(reading), asides(reading)]).toEqual(['cat / dog / cow / hen / pig', ['kau', 'Class 5']])
})

test('Word: a cell that is merged downwards keeps the others in their columns', async () => {
  const rows = [
    ['Topic', 'Word', 'Clue'],
    ['Pets', 'cat', 'it purrs'],
    ['', 'dog', 'it barks'],
  ]
  const body = table(rows).replace(`<w:tc>${paragraph('')}`, '<w:tc><w:tcPr><w:vMerge/></w:tcPr><w:p/>')
  const { entries } = await read(wordDocument(body))
  expect(entries).toMatchObject([{ word: 'cat' }, { word: 'dog', clue: 'it barks' }])
})

const RUBY = '<ruby>cow<rp>(</rp><rt>kau</rt><rp>)</rp></ruby>'
const OPEN_RUBY =
  '<text:p><text:ruby><text:ruby-base>cow</text:ruby-base><text:ruby-text>kau</text:ruby-text></text:ruby></text:p>'
const openDocument = (kind: string, body: string): Uint8Array =>
  zip({
    mimetype: `application/vnd.oasis.opendocument.${kind}`,
    'content.xml': `<d><office:body>${body}</office:body></d>`,
  })
const openCell = `<table:table-row><table:table-cell>${OPEN_RUBY}</table:table-cell></table:table-row>`

test.each([
  ['a.odt', openDocument('text', OPEN_RUBY)],
  ['a.ods', openDocument('spreadsheet', `<table:table>${openCell}</table:table>`)],
  [
    'a.xlsx',
    workbook({ A: '<row><c t="inlineStr" ph="1"><is><t>cow</t><rPh><t>kau</t></rPh></is></c></row>' }),
  ],
  ['a.html', RUBY],
  ['a.md', RUBY],
  ['anki.txt', `#html:true\n${RUBY}`],
  ['a.apkg', await ankiDeck('old', ['Front', 'Back'], [['A', RUBY, '']])],
])('%s: the reading over a word is no part of it, and is listed', async (name, content) => {
  const reading = await read(content, name)
  expect([summary(reading), asides(reading), reading.doubts]).toEqual(['cow', ['kau'], ['layout']])
})

test.each([
  [20, '', 0.3125, '7:30'],
  [18, '', 0.75, '6:00 PM'],
  [9, '', 0.25, '25%'],
  [12, '', 0.75, '3/4'],
  [14, '', 45_000, '2023-03-15'],
  [164, 'dddd', 45_000, 'Wednesday'],
  [164, '0.0&quot; kg&quot;', 2.5, '2.5 kg'],
  [164, '[$-F400]h:mm', 0.5, '12:00'],
  [0, '', 0.1 + 0.2, '0.3'],
])('Excel: a number in format %i %s is read as it is shown', async (id, code, value, shown) => {
  const row = `<row r="1"><c r="A1" t="str"><v>cat</v></c><c r="B1" s="1"><v>${value}</v></c></row>`
  const parts = unzipSync(workbook({ A: row }))
  const links = Buffer.from(parts['xl/_rels/workbook.xml.rels']!).toString()
  const bytes = zip({
    ...parts,
    'xl/_rels/workbook.xml.rels': links.replace('</', '<Relationship Type="/styles" Target="styles.xml"/>$&'),
    'xl/styles.xml': `<s>${code && `<numFmt numFmtId="${id}" formatCode="${code}"/>`}<cellXfs><xf/><xf numFmtId="${id}"/></cellXfs></s>`,
  })
  expect(summary(await read(bytes, 'a.xlsx', { wordColumn: 0, clueColumn: 1 }))).toBe(`cat=${shown}`)
})
