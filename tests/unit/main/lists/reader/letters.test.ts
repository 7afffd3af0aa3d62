import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { alphabetFor, MAX_KEYS } from '../../../../../src/core/game/letters'
import { readEntries } from '../../../../../src/main/lists/reader'
import { ENCODINGS } from '../../../../../src/shared/reading'
import { read, skips, summary } from './support'

const lines = (words: string): string => words.replaceAll(' ', '\r\n')

const LISTS = [
  ['en', 'windows-1252', 'house café garden window kitchen chair don’t bridge water night'],
  ['de', 'windows-1252', 'Haus Bär Straße Fenster Küche Stuhl Schule Brücke Wasser Nacht'],
  ['es', 'windows-1252', 'casa niño jardín ventana cocina silla canción puente agua noche'],
  ['fr', 'windows-1252', 'maison école jardin fenêtre cuisine chaise cœur pont eau élève'],
  ['pt', 'windows-1252', 'casa coração jardim janela cozinha cadeira pão ponte água noite'],
  ['sv', 'windows-1252', 'hus björn trädgård fönster kök stol skola bro vatten natt'],
  ['fi', 'windows-1252', 'talo karhu puutarha ikkuna keittiö tuoli pöytä silta vesi päivä'],
  ['pl', 'windows-1250', 'dom niedźwiedź ogród okno kuchnia krzesło szkoła most woda książka'],
  ['cs', 'windows-1250', 'dům medvěd zahrada okno kuchyně židle škola most řeka noc'],
  ['hu', 'windows-1250', 'ház medve kert ablak konyha szék tető híd víz tűz'],
  ['tr', 'windows-1254', 'ev ayı bahçe pencere mutfak ağaç okul köprü ışık İstanbul'],
  ['lt', 'windows-1257', 'namas meška sodas langas virtuvė kėdė mokykla tiltas ąžuolas žuvis'],
  ['ru', 'windows-1251', 'дом медведь сад окно кухня стул школа мост вода рыба'],
  ['ru', 'koi8-u', 'дом медведь сад окно кухня стул школа мост вода рыба'],
  ['uk', 'windows-1251', 'дім ведмідь сад вікно кухня стілець школа міст вода їжак'],
  ['el', 'windows-1253', 'σπίτι αρκούδα κήπος παράθυρο κουζίνα καρέκλα σχολείο γέφυρα νερό νύχτα'],
  ['he', 'windows-1255', 'בית דוב גן חלון מטבח כיסא ספר גשר מים לילה'],
  ['ar', 'windows-1256', 'بيت دب حديقة نافذة مطبخ كرسي مدرسة جسر ماء ليل'],
  ['ko', 'euc-kr', '집 곰 정원 창문 부엌 의자 학교 다리 물 밤'],
] as const

test.each(LISTS)('ten words of %s in %s', async (language, encoding, words) => {
  const reading = await read(iconv.encode(lines(words), encoding))
  expect([summary(reading), reading.language, reading.doubts]).toEqual([
    words.replaceAll(' ', ' / '),
    language,
    ['encoding'],
  ])
})

test.each(['utf-8', 'utf-16le', 'utf-16be', 'utf-32le'])(
  '%s with and without a byte order mark',
  async (encoding) => {
    for (const addBOM of encoding === 'utf-32le' ? [true] : [true, false])
      for (const words of ['canción niño', 'медведь школа рыба'])
        expect(await read(iconv.encode(lines(words), encoding, { addBOM }))).toMatchObject({
          entries: words.split(' ').map((word) => ({ word })),
          encoding,
          doubts: [],
        })
  },
)

/** The labels show letters that each encoding has. The Han ones need a word in other letters beside them. */
test.each(ENCODINGS)('$id can be chosen', async ({ id, label }) => {
  const clue = id.startsWith('utf') ? 'ñ я 猫' : id === 'windows-1258' ? 'đơ ư' : /\((.*)\)/.exec(label)![1]!
  const bytes = iconv.encode(`cat\t${clue}\ndog\tit barks`, id)
  expect(await read(bytes, 'a.txt', { encoding: id, header: false })).toMatchObject({
    encoding: id,
    entries: [{ clue }, {}],
    doubts: expect.not.arrayContaining(['encoding']),
  })
  const misread = await read(bytes, 'a.txt', { encoding: 'cp437', header: false }).catch(() => undefined)
  if (id !== 'cp850') expect(misread?.entries[0]?.clue).not.toBe(clue)
})

test('Shift JIS with Han clues', async () => {
  const reading = await read(iconv.encode('dog,犬\ncat,猫\nschool,学校\neat,食べる', 'shift_jis'))
  expect([summary(reading), reading.encoding]).toEqual([
    'dog=犬 / cat=猫 / school=学校 / eat=食べる',
    'shift_jis',
  ])
})

test('a list that starts like a bitmap is still a list', async () => {
  expect(summary(await read('BMW\nCitroën\nFiat'))).toBe('BMW / Citroën / Fiat')
})

test('in the chosen encoding, a bad byte costs only its own line', async () => {
  const bytes = Buffer.concat([Buffer.from('niño\ncanción\njardín\nca'), Buffer.of(0xff), Buffer.from('sa')])
  const reading = await read(bytes, 'a.txt', { encoding: 'utf-8' })
  expect([summary(reading), skips(reading)]).toEqual(['niño / canción / jardín', ['4 undecodable']])
})

test('UTF-8 that was once read as Windows-1252 opens the preview', async () => {
  expect((await read('niÃ±o\ncanciÃ³n')).doubts).toContain('encoding')
})

test('words are composed and lose invisible characters, but keep their case', async () => {
  expect(summary(await read('Cafe\u0301\nice\u00a0cream\nco\u00adoperate\u200b\nCAFÉ\nﬁsh'))).toBe(
    'Café / ice cream / cooperate / fish',
  )
})

test('text that was saved from a terminal loses its colour codes', async () => {
  expect(summary(await read('word,clue\ncat,\x1b[32mit purrs\x1b[0m\ndog,it barks', 'a.csv'))).toBe(
    'cat=it purrs / dog=it barks',
  )
})

test('Turkish keeps words apart that differ in their dots', async () => {
  expect(summary(await read('KIR\nkir\nkır\nKİR', 'a.txt', { language: 'tr' }))).toBe('KIR / kir')
})

test('the language comes from the option, then the header, then the letters', async () => {
  const text = 'Español,English\nhotel,hotel\nmenu,menu'
  expect((await read(text, 'a.csv', { language: 'it' })).language).toBe('it')
  expect((await read(text, 'a.csv')).language).toBe('es')
  expect((await read('hotel\nmenu')).language).toBe('en')
})

test('the rarest letters go when the keys would not fit', async () => {
  const reading = await read(LISTS.map(([, , words]) => lines(words)).join('\n'))
  expect(new Set(reading.skipped.map(({ reason }) => reason))).toEqual(new Set(['too-many-keys']))
  expect(alphabetFor(reading.language, reading.letters).keys.length).toBeLessThanOrEqual(MAX_KEYS)
})

test('ready-made entries get the same care', async () => {
  const result = await readEntries(
    [{ word: ' niño ', level: 1 }, { word: '42' }, { word: 'Niño', clue: 'chico' }],
    'Mine',
  )
  expect(result).toMatchObject({
    reading: {
      entries: [{ word: 'niño', clue: 'chico', level: 1 }],
      skipped: [{ line: 2, reason: 'no-letter' }],
      merged: 1,
      language: 'es',
    },
  })
  expect(await readEntries([], 'Mine')).toEqual({
    ok: false,
    refusal: { fileName: 'Mine', cause: 'no-words' },
  })
})
