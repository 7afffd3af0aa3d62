import { strToU8, zipSync } from 'fflate'
import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, type Game } from './game'
import { ANIMALS } from './tour'

async function openTools(game: Game) {
  await game.id('library').click()
  await game.button('Filters and tools').click()
}

test('a plain file goes straight to play, unseen, and outlives its source', async ({ game }) => {
  await game.launch()
  await game.openList('Week 12.CSV', ANIMALS.replace(/\n1234.*/, ''))
  await expect(game.id('notice')).toContainText('6 words loaded: See the words')
  expect(await game.page.content()).not.toMatch(/giraffe|penguin|octopus|pineapple|pancake/)
  await game.win()
  rmSync(join(game.folder, 'Week 12.CSV'))
  await game.restart()
  await game.id('word').waitFor()
  expect(ANIMALS).toContain(`\n${game.secret},`)
})

test('a key counts from the moment that a new list’s word is on screen', async ({ game }) => {
  await game.launchWith(['apple'])
  await game.id('word').evaluate(() =>
    new MutationObserver((_, observer) => {
      if (!document.querySelector('[data-pattern="___-___-___"]')) return
      observer.disconnect()
      dispatchEvent(new KeyboardEvent('keydown', { key: 't', code: 'KeyT' }))
    }).observe(document.body, { subtree: true, attributes: true, childList: true }),
  )
  await game.openList('game.txt', 'tic-tac-toe')
  await game.expectPattern('t__-t__-t__')
})

test('a bad file is named with its cause, and changes nothing', async ({ game }) => {
  await game.launchWith(['apple'])
  await game.type('az')
  const files = [
    ['empty.txt', '', /empty/],
    ['scan.pdf', '%PDF-1.7\n1 0 obj', /PDF/],
    ['program.bin', Uint8Array.from({ length: 999 }, (_, index) => (index * 7) % 31), /not a text file/],
  ] as const
  for (const [name, content, cause] of files) {
    await game.openList(name, content)
    await expect(game.id('notice')).toContainText(name)
    await expect(game.id('notice')).toContainText(cause)
  }
  await game.expectPattern('a____')
  await game.expectMissesLeft(5)
})

test('a dropped file is played', async ({ game }) => {
  await game.launch()
  const cdp = await game.page.context().newCDPSession(game.page)
  const data = { items: [], files: [game.file('drop.txt', 'tic-tac-toe')], dragOperationsMask: 1 }
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await cdp.send('Input.dispatchDragEvent', { type, x: 400, y: 200, data })
  }
  await game.expectPattern('___-___-___')
})

test('the bundled worker reads Office files, XML and old code pages', async ({ game }) => {
  const zip = (files: Record<string, string>) =>
    zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])))
  const office = 'http://schemas.openxmlformats.org'
  const relations = (type: string, target: string) =>
    `<Relationships xmlns="${office}/package/2006/relationships"><Relationship Id="r1" Type="${office}/officeDocument/2006/relationships/${type}" Target="${target}"/></Relationships>`
  const files: [string, string | Uint8Array, string][] = [
    [
      'a.docx',
      zip({
        '_rels/.rels': relations('officeDocument', 'word/document.xml'),
        'word/document.xml': `<w:document xmlns:w="${office}/wordprocessingml/2006/main"><w:body><w:p><w:r><w:t>badger</w:t></w:r></w:p></w:body></w:document>`,
      }),
      'badger',
    ],
    [
      'b.xlsx',
      zip({
        'xl/workbook.xml': `<workbook xmlns:r="${office}/officeDocument/2006/relationships"><sheets><sheet name="One" sheetId="1" r:id="r1"/></sheets></workbook>`,
        'xl/_rels/workbook.xml.rels': relations('worksheet', 'worksheets/sheet1.xml'),
        'xl/worksheets/sheet1.xml':
          '<worksheet><sheetData><row r="1"><c r="A1" t="inlineStr"><is><t>otter</t></is></c></row></sheetData></worksheet>',
      }),
      'otter',
    ],
    ['c.kvtml', '<?xml version="1.0"?><kvtml><e><o>heron</o><t>A tall bird</t></e></kvtml>', 'heron'],
    ['d.txt', Buffer.from('\ufeffкошка', 'utf16le'), 'кошка'],
  ]
  await game.launch()
  for (const [name, content, word] of files) {
    await (/docx|xlsx/.test(name) ? game.acceptList(name, content) : game.openList(name, content))
    await expect.poll(() => game.secret).toBe(word)
  }
})

test('the preview marks the file in place, is put right by pointing, and is accepted with Enter', async ({
  game,
}) => {
  const { page } = await game.launchWith(['apple']).then(() => game)
  await game.openList('pets.csv', 'Hund,dog,chien\nKatze,cat,chat\nMaus,mouse,souris\n# more to come')
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText('3 words in German, with clues.')
  await expect(page.locator('s')).toHaveText(['chien', 'chat', 'souris', '# more to come'])
  await game.button('Not used: 1 line and parts of 3 lines').click()
  await expect(page.getByRole('row', { name: /^4 # more/ })).toContainText('A comment')
  await game.button('Back to the file').click()

  await page.getByLabel('Column 3').selectOption('Words')
  await expect(page.locator('mark')).toHaveText(['chien', 'chat', 'souris'])
  await page.getByLabel('Line 3').selectOption('Leave out')
  await page.getByLabel('Line 1').selectOption('Header')
  await expect(page.locator('mark')).toHaveText(['chat'])
  await game.id('preview-accept').press('Enter')
  await expect.poll(() => game.secret).toBe('chat')
  expect(
    game.stored('lists').own.find(({ name }: { name: string }) => name === 'pets').source.options,
  ).toMatchObject({ wordColumn: 2, rows: { length: 2 } })
})

test('any line of a long file can be found and left out', async ({ game }) => {
  const word = (number: number) =>
    `a${[...`${number}`].map((digit) => 'bcdfghjklm'[Number(digit)]).join('')}o`
  const lines = Array.from({ length: 3000 }, (_, index) => word(index)).with(2500, '???')
  await game.launch()
  await game.openList('long.txt', lines.join('\n'))
  await game.button('Not used: 1 line').click()
  await game.button('2501').click()
  await expect(game.page.locator('s')).toHaveText('???')
  await game.page.getByLabel('Line 2501').selectOption('Play')
  await expect(game.page.getByLabel('Line 2501')).toHaveValue('left-out')
  await game.page.getByRole('searchbox').fill(word(1999))
  await game.press('Enter')
  await game.page.getByLabel('Line 2000').selectOption('Leave out')
  await expect(game.page.locator('s')).toHaveText(word(1999))
  await game.id('preview-accept').click()
  await expect(game.id('notice')).toContainText('2,998 words loaded')
})

test('a reading in doubt opens the preview, and cancelling it changes nothing', async ({ game }) => {
  await game.launchWith(['apple'])
  await game.openList('chinese.csv', '猫,mao\n狗,gou\n鱼,yu\n')
  await expect(game.page.getByRole('dialog')).toContainText('Check chinese.csv')
  await expect(game.page.locator('mark')).toHaveText(['mao', 'gou', 'yu'])
  await game.button('Cancel').click()
  await expect(game.page.getByRole('dialog')).toHaveCount(0)
  expect(game.secret).toBe('apple')
})

test('a long reading shows progress and can be cancelled', async ({ game }) => {
  const word = (number: number) =>
    [...number.toString(26)].map((digit) => String.fromCharCode(97 + parseInt(digit, 26))).join('')
  await game.launchWith(['apple'])
  await game.openList(
    'huge.csv',
    Array.from({ length: 1_900_000 }, (_, index) => `w${word(index)},a clue,topic`).join('\n'),
  )
  await expect(game.page.getByRole('progressbar', { name: 'Reading huge.csv' })).toBeVisible()
  await game.button('Cancel').click()
  await expect(game.page.getByRole('dialog')).toHaveCount(0)
  await game.type('a')
  await game.expectPattern('a____')
})

test('a typed list can be edited, renamed, exported, deleted, brought back and erased', async ({ game }) => {
  const field = (label: string) => game.page.getByLabel(label, { exact: true })
  await game.launch()
  await game.id('library').click()
  await game.button('New list').click()
  await field('Words').fill('constructor: <b>builds</b>\nst. louis: =1+1\nmango: A fruit')
  await game.button('Save and play').click()
  await expect(game.id('notice')).toContainText('3 words loaded')

  await openTools(game)
  await game.button('Edit').click()
  await field('Word, row 3').fill('123')
  await expect(field('Word, row 3')).toHaveAccessibleDescription('No letter to guess')
  await game.button('Save').click()
  await expect(game.page.getByRole('alert')).toContainText('123: No letter')
  await game.button('Remove mango').click()
  await field('Also counts, row 2').fill('saint louis')
  await field('Add words').fill('__proto__')
  await game.button('Save').click()
  await expect(game.page.getByRole('dialog')).toHaveCount(0)

  await openTools(game)
  await game.button('Rename').click()
  await field('Name').fill('Week 13')
  await game.press('Enter')
  await game.button('Delete').click()
  await game.page.getByText('1 deleted list').click()
  await game.button('Bring back “Week 13”').click()
  await game.button('Filters and tools for Week 13').click()
  const target = join(game.folder, 'out.csv')
  await game.answerDialog(target)
  await game.button('Export 3 words').click()
  await expect(game.id('notice')).toContainText('Saved out.csv')
  const csv = readFileSync(target, 'utf8')
  expect(csv).toMatch(/st\. louis.*saint louis[^]*__proto__/)
  expect(csv).not.toMatch(/mango|,"?=1/)

  await game.button('Delete').click()
  await game.page.getByText('1 deleted list').click()
  await game.button('Erase “Week 13” for good').click()
  await game.button('Erase for good').click()
  await expect(game.page.getByText('None yet')).toBeVisible()
  await expect.poll(() => game.stored('lists').own).toEqual([])
})

test('text that is added to a list is previewed when it is in doubt', async ({ game }) => {
  await game.launch()
  const added = game.page.getByLabel('Add words', { exact: true })
  await game.openList('fruit.txt', 'apple\nmelon\ngrape')
  await openTools(game)
  await game.button('Edit').click()
  await added.fill('More fruit\ncherry - Kirsche\nplum - Pflaume\npear - Birne')
  await game.button('Save').press('Enter')
  await expect(game.button('Add these words')).toBeFocused()
  await game.press('Escape')
  await expect(added).toHaveValue(/cherry/)
  await expect(added).toBeFocused()
  await game.button('Save').press('Enter')
  await expect(game.button('Add these words')).toBeFocused()
  await game.press('Enter')
  await expect(game.page.getByRole('dialog')).toHaveCount(0)
  await expect.poll(() => game.stored('lists').own).toMatchObject([{ name: 'fruit', size: 6 }])
})

test('the preview of added text says that its language is the whole list’s', async ({ game }) => {
  await game.launchWith(['apple', 'melon', 'grape'])
  await openTools(game)
  await game.button('Edit').click()
  await game.page
    .getByLabel('Add words', { exact: true })
    .fill('Obst\nKirsche - cherry\nBirne - pear\nNuss - nut')
  await game.button('Save').press('Enter')
  await game.page.getByText('Language and more').click()
  const preview = game.page.getByRole('dialog').last()
  await expect(preview).not.toContainText('becomes')
  await preview.getByLabel('Language of the words').selectOption({ label: 'German' })
  await expect(preview).toContainText('The list’s language becomes: German.')
})

test('the filter on screen chooses the words that are shared and played', async ({ game }) => {
  await game.launch()
  await game.openList('animals.csv', ANIMALS.replace(/\n1234.*/, ''))
  await expect(game.id('notice')).toContainText('6 words loaded')
  await openTools(game)
  await game.page.getByLabel('Food').check()
  await game.page.getByLabel('Fewest letters').selectOption({ label: '10' })
  await expect(game.button('Play this list')).toBeDisabled()
  await game.page.getByLabel('Fewest letters').selectOption({ label: '9' })
  await expect(game.id('share-page')).toHaveText('Share 1 word as a web page')
  const page = join(game.folder, 'home.html')
  await game.answerDialog(page)
  await game.id('share-page').click()
  await game.id('share-save').click()
  await expect(game.id('notice').last()).toContainText('Saved home.html')
  const [data] = /eyJ[\w+/]{99,}/.exec(readFileSync(page, 'utf8'))!
  expect(
    Buffer.from(data, 'base64')
      .toString()
      .match(/giraffe|pancake|pineapple/g),
  ).toEqual(['pineapple'])
  await game.button('Play this list').click()
  await expect.poll(() => game.secret).toBe('pineapple')
})

test('a huge list says that it is being saved while it is updated', async ({ game }) => {
  const letters = (number: number) => [...`${number}`].map((digit) => 'bcdfghjklm'[Number(digit)]).join('')
  const words = Array.from({ length: 350_000 }, (_, index) => `a${letters(index)}o`)
  await game.launchWith(words)
  await game.openList('words.txt', [...words, 'island'].join('\n'))
  // Made-up words are in no evident language.
  await game.id('preview-accept').click()
  await game.id('update-list').click()
  await expect(game.page.getByRole('progressbar', { name: 'Saving “words”' })).toBeVisible()
  await expect(game.page.getByRole('dialog')).toHaveCount(0, { timeout: 30_000 })
})

test('a changed file updates its list, and next week’s words make a new one', async ({ game }) => {
  await game.launchWith(['recieve', 'friend', 'because', 'people', 'form'])
  const dialog = game.page.getByRole('dialog')
  await game.openList('words.txt', 'receive\nfriend\nbecause\nisland\nfrom')
  await expect(dialog.getByLabel(/recieve.*receive/)).toBeChecked()
  await dialog.getByLabel(/form.*from/).check()
  await expect(dialog).toContainText(/1 word added\s*island\s*1 word removed\s*people/)
  await game.id('update-list').dblclick()
  await expect
    .poll(() => game.stored('lists').own)
    .toMatchObject([
      {
        respellings: [
          { from: 'recieve', to: 'receive' },
          { from: 'form', to: 'from' },
        ],
      },
    ])
  await expect(dialog).toHaveCount(0)
  await expect(game.id('notice').last()).toContainText('5 words loaded')

  await game.openList('words.txt', 'answer\ncircle\nearth\nheart')
  await expect(dialog.getByLabel('Name')).toBeFocused()
  await game.type('Week 2')
  await game.press('Enter')
  await expect(game.id('library')).toContainText('Week 2')
  expect(game.stored('lists').own).toHaveLength(2)
})

test('a removed row keeps what was typed in it, and an offer names the edits that the file contradicts', async ({
  game,
}) => {
  const lines = [
    'recieve: to get a thing',
    'friend: someone you like',
    'school: a place for lessons',
    'window: you look through it',
    'yellow: a bright colour',
  ]
  await game.launchWith(lines)
  const dialog = game.page.getByRole('dialog').last()
  await openTools(game)
  await game.button('Edit').click()
  const clue = dialog
    .getByRole('row')
    .filter({ has: game.page.getByRole('button', { name: /friend/ }) })
    .getByRole('textbox')
    .nth(1)
  await clue.fill('a pal')
  await game.button(/friend/).click()
  await expect(clue).toBeDisabled()
  await game.button(/friend/).press('Enter')
  await expect(clue).toHaveValue('a pal')

  await game.button(/recieve/).click()
  await dialog.getByLabel('Add words').fill('receive: to get a thing')
  await dialog.getByRole('checkbox', { name: /recieve/ }).uncheck()
  await expect(dialog.getByRole('textbox').and(dialog.locator(':disabled')).first()).toHaveValue('recieve')
  await game.button('Save').click()
  await expect.poll(() => game.stored('lists').own[0].file).not.toBe(game.stored('lists').own[0].unedited)

  await game.launchAgain([game.file('words.txt', lines.with(1, 'friend: not an enemy').join('\n'))])
  await expect(dialog).toContainText(/1 word keeps your edit, though the file says otherwise\s*friend/)
  await expect(dialog).not.toContainText('only by your own edits')
})

test('one click on a tile plays its theme, which is in view the next time', async ({ game }) => {
  await game.launch()
  await game.resize(800, 600)
  await game.id('library').click()
  await game.button('Weather').click()
  await expect.poll(() => game.stored('session').deal.entry.category).toBe('Weather')
  await game.id('library').click()
  await expect(game.page.locator('[aria-current=true]')).toHaveText('Weather')
  await expect(game.page.locator('[aria-current=true] img')).toBeInViewport()
})

test('the themes are in the language of the own list that is in use', async ({ game }) => {
  await game.launchWith(['Straße', 'Mädchen'], ['--language', 'de'])
  await game.id('library').click()
  await expect(game.button('Tiere')).toBeVisible()
})
