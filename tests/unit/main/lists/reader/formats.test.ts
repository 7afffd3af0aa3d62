import { describe, expect, test } from 'vitest'
import { paragraph, read, skips, summary, table, wordDocument, workbook, zip } from './support'

const PETS = 'cat=it purrs / dog=it barks'
const ROWS = [
  ['cat', 'it purrs'],
  ['dog', 'it barks'],
]

describe('JSON', () => {
  test.each([
    ['["cat", "dog"]', 'cat / dog'],
    ["['cat', 'dog',] // pets", 'cat / dog'],
    ['[{"id": 1, "hint": "it purrs", "word": "cat"}, {"word": "dog", "hint": "it barks"}]', PETS],
    ['{"word": "cat", "hint": "it purrs"}\n{"word": "dog", "hint": "it barks"}', PETS],
    ['[["cat", "it purrs"], ["dog", "it barks"]]', PETS],
    ['[["clue", "word"], ["it purrs", "cat"], ["it barks", "dog"]]', PETS],
    ['{"cat": "it purrs", "dog": "it barks"}', PETS],
    [
      '{"cat": "it purrs", "word": "it is said", "dog": "it barks"}',
      'cat=it purrs / word=it is said / dog=it barks',
    ],
    ['[{"cat": "it purrs"}, {"dog": "it barks"}]', PETS],
    ['{"cat": 1, "dog": 1}', 'cat / dog'],
    ['{"0": "cat", "1": "dog"}', 'cat / dog'],
    ['{"cat": {"definition": "it purrs"}, "dog": {"definition": "it barks"}}', PETS],
    ['{"a1": {"word": "cat", "clue": "it purrs"}, "b2": {"word": "dog", "clue": "it barks"}}', PETS],
    ['{"words": ["cat", "dog"], "hints": ["it purrs", "it barks"]}', PETS],
    ['{"version": 2, "description": "Ours", "animals": ["cat", "dog"]}', 'cat / dog'],
    ['{"data": {"words": ["cat", {"word": "dog", "clue": "it barks"}]}}', 'cat / dog=it barks'],
    ['{"Pets": ["cat", "dog"], "Farm": ["cow"]}', 'cat@Pets / dog@Pets / cow@Farm'],
    ['{"Pets": {"cat": "it purrs"}, "Farm": {"cow": "it moos"}}', 'cat=it purrs@Pets / cow=it moos@Farm'],
    ['{"Pets": [{"word": "cat"}], "Farm": [{"word": "cow"}]}', 'cat@Pets / cow@Farm'],
    ['{"categories": {"Pets": [{"name": "cat", "selected": false}]}}', 'cat@Pets'],
    [
      '[{"category": "Pets", "words": ["cat", "dog"]}, {"name": "Farm", "words": ["cow"]}]',
      'cat@Pets / dog@Pets / cow@Farm',
    ],
    [
      '[{"word": "cat", "meanings": [{"definition": "it purrs"}, {"definition": "it hunts"}]}]',
      'cat=it purrs; it hunts',
    ],
    ['[{"en": "caf\\u00e9", "de": "Kaffeehaus"}]', 'café=Kaffeehaus'],
  ])('%s', async (text, expected) => {
    const reading = await read(text, 'list.json')
    expect(summary(reading)).toEqual(expected)
  })

  test('skipped entries have their lines', async () => {
    expect(skips(await read('[\n"cat",\n42,\n"dog"\n]', 'a.json'))).toEqual(['3 no-letter'])
  })

  test('keys over lists can be words or categories', async () => {
    const text = '{"big": ["large", "huge"], "wet": ["damp"]}'
    expect(summary(await read(text, 'a.json', { split: 'columns' }))).toBe('big=large; huge / wet=damp')
    expect(summary(await read(text, 'a.json', { split: 'lines' }))).toBe('large@big / huge@big / damp@wet')
  })
})

describe('XML', () => {
  const entry = (id: number, first: string, second = ''): string =>
    `<entry id="${id}"><translation id="0">${first}</translation><translation id="1"><text>${second}</text></translation></entry>\n`
  const identifier = (locale: string): string => `<identifier><locale>${locale}</locale></identifier>`

  test('KVTML 2 with comments, second translations and lessons', async () => {
    const lesson = (name: string, id: number): string =>
      `<container><name>${name}</name><entry id="${id}"/></container>`
    const reading = await read(
      `<!DOCTYPE kvtml PUBLIC "kvtml2.dtd" "kvtml2.dtd"><kvtml version="2.0"><identifiers>${identifier('pt_BR')}</identifiers><entries>\n${entry(0, '<text>gato</text><comment>mia &amp; caça</comment>')}${entry(1, '<text>vaca</text>', 'muge')}${entry(2, '<text/>', 'late')}</entries><lessons>${lesson('Casa', 0)}${lesson('Campo', 1)}</lessons></kvtml>`,
      'a.kvtml',
    )
    expect([summary(reading), reading.language, skips(reading)]).toEqual([
      'gato=mia & caça@Casa / vaca=muge@Campo',
      'pt',
      ['4 no-word'],
    ])
  })

  test('KVTML in two languages can be swapped', async () => {
    const text = `<kvtml><identifiers>${identifier('en')}${identifier('de')}</identifiers><entries>${entry(0, '<text>cat</text>', 'Katze')}</entries></kvtml>`
    expect(summary(await read(text))).toBe('cat=Katze')
    const swapped = await read(text, 'a.kvtml', { wordColumn: 1 })
    expect([summary(swapped), swapped.language]).toEqual(['Katze=cat', 'de'])
  })

  test('KVTML 1 with a wrong encoding label', async () => {
    const text = '<?xml version="1.0" encoding="UTF-8"?><kvtml><e><o>björn</o><t>brun päls</t></e></kvtml>'
    expect(summary(await read(Buffer.from(text, 'latin1')))).toBe('björn=brun päls')
  })

  test.each([
    ['<words><word>cat</word><word>dog</word></words>', 'cat / dog'],
    ['<words><word hint="it purrs">cat</word><word hint="it barks">dog</word></words>', PETS],
    [
      '<list><item><word>cat</word><clue>it purrs</clue></item><item><word>dog</word><clue>it barks</clue></item></list>',
      PETS,
    ],
    ['<a><set g="Pets"><word>cat</word><word>dog</word></set></a>', 'cat@Pets / dog@Pets'],
    ['<a><word>cat</word><hint>it purrs</hint><word>dog</word><hint>it barks</hint></a>', PETS],
    [
      '<all><group name="Pets"><word>cat</word><word>dog</word></group><group name="Farm"><word>cow</word><word>pig</word></group></all>',
      'cat@Pets / dog@Pets / cow@Farm / pig@Farm',
    ],
  ])('%s', async (text, expected) => expect(summary(await read(text, 'a.xml'))).toBe(expected))

  test('a table within a table, with a cell over two rows', async () => {
    const rows = '<tr><td rowspan=2>Pets<td>cat<td>it purrs<tr><td>dog<td>it barks'
    const page = `<table><tr><td><table><tr><th>Topic<th>Word<th>Clue${rows}</table></table>`
    expect((await read(page, 'a.html')).entries).toMatchObject([{ word: 'cat' }, { clue: 'it barks' }])
  })

  test('a web page', async () => {
    const page =
      '<html><title>Ours</title><body><script>run()</script><h1>Pets</h1><ul><li><b>cat</b>: it\npurrs<li>dog: it barks</ul></body></html>'
    expect(summary(await read(page, 'a.html'))).toBe('cat=it purrs@Pets / dog=it barks@Pets')
  })
})

describe('flashcards', () => {
  test('Anki with settings', async () => {
    const text =
      '#separator:Semicolon\n#html:true\n#guid column:1\n#deck column:2\nxKq;Pets;<b>cat</b>[sound:cat.mp3];"it<br>purrs&nbsp;"\nzPw;Pets;dog;it barks'
    expect(summary(await read(text))).toBe('cat=it purrs@Pets / dog=it barks@Pets')
  })

  test('Anki without settings', async () => {
    expect(summary(await read('cat\t<div>it purrs</div>\ndog\tit&nbsp;barks'))).toBe(PETS)
  })

  test('a cloze', async () => {
    expect(summary(await read('#html:false\nThe {{c1::cat::pet}} purrs\t'))).toBe('cat=The cat purrs – pet')
  })
})

test('Hunspell loses its count, flags and no-suggest words', async () => {
  const reading = await read('4\ncat/SM\ndarn/S!\nAC\\/DC\ndog/S\tpo:noun', 'en_US.dic')
  expect([summary(reading), skips(reading)]).toEqual(['cat / AC/DC / dog', ['3 not-suggested']])
})

describe('.xlsx', () => {
  const titled = [
    ['Our words'],
    [],
    ['No.', 'Meaning', 'Word'],
    [1, 'it purrs', 'cat'],
    [],
    [2, 'it barks', 'dog'],
    [3, 'it moos'],
  ]

  test('a title, a header and empty rows', async () => {
    const reading = await read(workbook({ Sheet1: titled, Sheet2: [] }), 'a.XLSX')
    expect([summary(reading), skips(reading), reading.doubts]).toEqual([
      PETS,
      ['1 title', '7 no-word'],
      ['layout'],
    ])
  })

  test('sheets are categories, and instructions are left out', async () => {
    const bytes = workbook({
      Notes: [['Learn all of these by Friday']],
      Pets: ROWS,
      Farm: [
        ['cow', 'it moos'],
        ['pig', 'it grunts'],
      ],
    })
    const reading = await read(bytes, 'a.xlsx')
    expect(summary(reading)).toBe(
      'cat=it purrs@Pets / dog=it barks@Pets / cow=it moos@Farm / pig=it grunts@Farm',
    )
    expect(reading.skipped).toMatchObject([{ sheet: 'Notes', line: 1, reason: 'other-sheet' }])
    expect(reading.layout).toMatchObject({
      sheets: ['Notes', 'Pets', 'Farm'],
      sheet: null,
      encodingApplies: false,
    })
    expect(summary(await read(bytes, 'a.xlsx', { sheet: 1 }))).toBe(PETS)
  })

  test('a short sheet of another shape is left out', async () => {
    const bytes = workbook({
      'Read me': [['Class 3b'], ['Ms Lee']],
      Words: [...ROWS, ['cow', 'it moos'], ['pig', 'it grunts']],
    })
    expect(await read(bytes)).toMatchObject({
      entries: { length: 4 },
      skipped: { length: 2 },
      layout: { sheet: 1 },
    })
  })

  test('cells without addresses', async () => {
    const rows = ROWS.map(
      (row) => `<row>${row.map((text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`).join('')}</row>`,
    )
    expect(summary(await read(workbook({ A: rows.join('') })))).toBe(PETS)
  })

  test('one column of word and clue', async () => {
    expect(summary(await read(workbook({ A: [['cat - it purrs'], ['dog - it barks']] })))).toBe(PETS)
  })

  test('a cell in the far corner does not fill the memory', async () => {
    const cell = (place: string): string => `<c r="${place}" t="str"><v>cat</v></c>`
    const bytes = workbook({
      A: `<row r="1">${cell('A1')}</row><row r="1048576">${cell('XFD1048576')}</row>`,
    })
    expect(summary(await read(bytes))).toBe('cat')
  })
})

describe('.docx', () => {
  test('paragraphs, line breaks and tabs', async () => {
    expect(summary(await read(wordDocument(paragraph('cat\tit purrs\ndog\tit barks')), 'a.docx'))).toBe(PETS)
  })

  test('headings and lists', async () => {
    const bytes = wordDocument(
      paragraph('Pets', 'Heading1'),
      paragraph('Learn these.'),
      paragraph('cat', 'Item'),
      paragraph('dog', 'Item'),
    )
    const reading = await read(bytes, 'a.docx')
    expect([summary(reading), skips(reading)]).toEqual(['cat@Pets / dog@Pets', ['2 outside-list']])
  })

  test('tables, which can be swapped', async () => {
    const bytes = wordDocument(paragraph('Learn these.'), table([['Word', 'Meaning'], ...ROWS]))
    expect(summary(await read(bytes, 'a.docx'))).toBe(PETS)
    expect(summary(await read(bytes, 'a.docx', { wordColumn: 1, clueColumn: 0 }))).toBe(
      'it purrs=cat / it barks=dog',
    )
  })

  test('a table amid many instructions', async () => {
    const notes = [
      'Name: ______',
      'Read each word.',
      'Cover it up.',
      'Write it down.',
      'Check your spelling.',
      'Do it all again.',
    ].map((text) => paragraph(text))
    expect(summary(await read(wordDocument(...notes, table([...ROWS, ['cow', 'it moos']])), 'a.docx'))).toBe(
      `${PETS} / cow=it moos`,
    )
  })
})

test('OpenDocument', async () => {
  const file = (kind: string, body: string): Uint8Array =>
    zip({
      mimetype: `application/vnd.oasis.opendocument.${kind}`,
      'content.xml': `<d><office:body><office:${kind}>${body}</office:${kind}></office:body></d>`,
    })
  const cell = (text: string): string => `<table:table-cell><text:p>${text}</text:p></table:table-cell>`
  const rows = ROWS.map(
    (row) =>
      `<table:table-row>${row.map(cell).join('')}<table:table-cell table:number-columns-repeated="16000"/></table:table-row>`,
  )
  expect(summary(await read(file('spreadsheet', `<table:table>${rows.join('')}</table:table>`)))).toBe(PETS)
  expect(
    summary(
      await read(
        file(
          'text',
          '<text:p>c<text:span>a</text:span>t<text:tab/>it purrs</text:p><text:p>dog<text:tab/>it barks</text:p>',
        ),
      ),
    ),
  ).toBe(PETS)
})
