/** Makes small PDF files and Anki decks. */
import loadSqlite from 'sql.js'
import { zip } from './support'

export type Printed = [x: number, y: number, text: string, size?: number]

/** `y` counts from the top of the page. */
export function pdfFile(...pages: Printed[][]): Uint8Array {
  return pdfInFont('/Subtype /Type1 /BaseFont /Helvetica', pages)
}

/** A font of these glyphs, each half as wide as it is high. */
function ownFont(all: string[]) {
  const glyphs = [...new Set(all)]
  const numberOf = (glyph: string): number => 0x41 + glyphs.indexOf(glyph)
  const pairs = glyphs.map(
    (glyph) =>
      `<${numberOf(glyph).toString(16)}> <${Buffer.from(glyph, 'utf16le').swap16().toString('hex')}>`,
  )
  const map = `1 begincodespacerange <00> <ff> endcodespacerange ${pairs.length} beginbfchar ${pairs.join(' ')} endbfchar`
  const font = `/Subtype /Type1 /BaseFont /Own /FirstChar 65 /Widths [${'500 '.repeat(glyphs.length)}] /ToUnicode 5 0 R`
  return {
    codeOf: (glyph: string) => `\\${numberOf(glyph).toString(8)}`,
    print: (page: Printed[]) =>
      pdfInFont(font, [page], `<</Length ${map.length}>>\nstream\n${map}\nendstream`),
  }
}

/** Any text, glyph by glyph from the left as a browser prints it. */
export function pdfOfGlyphs(...lines: Printed[]): Uint8Array {
  const { print, codeOf } = ownFont(lines.flatMap(([, , text]) => [...text]))
  return print(
    lines.flatMap(([x, y, text]) =>
      // Changes of size keep the library from joining the glyphs.
      [...text].map((glyph, index): Printed => [x + 5 * index, y, codeOf(glyph), 10 + (index % 2) / 100]),
    ),
  )
}

/** Lines of glyphs from the left, in one piece each, as office programs print them. A glyph may be several letters. */
export function pdfOfLigatures(...lines: string[][]): Uint8Array {
  const { print, codeOf } = ownFont(lines.flat())
  return print(lines.map((glyphs, row) => [50, 80 + 20 * row, glyphs.map(codeOf).join('')]))
}

/** The font only names its encoding, a standard one. */
export function pdfInKoreanFont(...lines: Printed[]): Uint8Array {
  const descendant =
    '/Subtype /CIDFontType0 /DW 500 /BaseFont /K /FontDescriptor <</FontName /K /Flags 6>> /CIDSystemInfo <</Registry (Adobe) /Ordering (Korea1) /Supplement 1>>'
  const font = `/Subtype /Type0 /BaseFont /K /Encoding /KSCms-UHC-H /DescendantFonts [<<${descendant}>>]`
  return pdfInFont(font, [lines])
}

/** `more` are further objects, numbered after those of the pages. */
function pdfInFont(entries: string, pages: Printed[][], ...more: string[]): Uint8Array {
  const show = ([x, y, text, size = 10]: Printed): string =>
    `BT /F ${size} Tf ${x} ${800 - y} Td (${text}) Tj ET`
  const font = `/Resources <</Font <</F <</Type /Font ${entries}>>>>>>`
  const objects = [
    '<</Type /Catalog /Pages 2 0 R>>',
    `<</Type /Pages /Count ${pages.length} /Kids [${pages.map((_, index) => `${3 + 2 * index} 0 R`).join(' ')}]>>`,
    ...pages.flatMap((page, index) => {
      const content = page.map(show).join('\n')
      return [
        `<</Type /Page /Parent 2 0 R /MediaBox [0 0 600 800] ${font} /Contents ${4 + 2 * index} 0 R>>`,
        `<</Length ${content.length}>>\nstream\n${content}\nendstream`,
      ]
    }),
    ...more,
  ]
  const body = objects.map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`).join('')
  return Buffer.from(`%PDF-1.4\n${body}trailer\n<</Root 1 0 R>>\n%%EOF`)
}

/** A zstd frame that stores its bytes as they are. */
function zstd(bytes: Uint8Array): Uint8Array {
  const head = Buffer.from('28b52ffd0058000000', 'hex')
  head.writeUIntLE(bytes.length * 8 + 1, 6, 3)
  return Buffer.concat([head, bytes])
}

/** Each note is its deck, then its fields. It is of the first type that has so many. */
export async function ankiDeck(
  kind: 'old' | 'new',
  fields: string[],
  notes: string[][],
  ...otherTypes: string[][]
): Promise<Uint8Array> {
  const database = new (await loadSqlite()).Database()
  const decks = [...new Set(notes.map(([deck]) => deck!))]
  const types = [fields, ...otherTypes]
  database.run(
    'CREATE TABLE notes (id, mid, flds); CREATE TABLE cards (nid, did); CREATE TABLE col (models, decks)',
  )
  for (const [id, [deck, ...values]] of notes.entries()) {
    database.run('INSERT INTO notes VALUES (?, ?, ?)', [
      id,
      types.findIndex(({ length }) => length === values.length),
      values.join('\x1f'),
    ])
    database.run('INSERT INTO cards VALUES (?, ?)', [id, decks.indexOf(deck!)])
  }
  const named = (names: string[]): object[] => names.map((name) => ({ name }))
  if (kind === 'old') {
    const json = [{ ...types.map((names) => ({ flds: named(names) })) }, { ...named(decks) }].map((part) =>
      JSON.stringify(part),
    )
    database.run('INSERT INTO col VALUES (?, ?)', json)
    return zip({ 'collection.anki2': database.export() })
  }
  database.run('CREATE TABLE fields (ntid, ord, name); CREATE TABLE decks (id, name)')
  for (const [type, names] of types.entries())
    for (const row of names.entries()) database.run('INSERT INTO fields VALUES (?, ?, ?)', [type, ...row])
  for (const [id, name] of decks.entries())
    database.run('INSERT INTO decks VALUES (?, ?)', [id, name.replace('::', '\x1f')])
  return zip({ 'collection.anki2': 'a stub', 'collection.anki21b': zstd(database.export()) })
}
