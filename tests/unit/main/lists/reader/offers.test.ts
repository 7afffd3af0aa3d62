/** Files that come close to a wrong reading, and what is first offered for each. */
import { expect, test } from 'vitest'
import { read, summary } from './support'

test.each([
  [
    'a first row whose category is named like a list',
    'Unit 1 Sea,tide,marée\nUnit 1 Sea,wave,vague\nUnit 1 Sea,sand,sable\nUnit 2 Sky,moon,lune\nUnit 2 Sky,star,étoile',
    'unit,en,fr\n',
    'tide=marée@Unit 1 Sea / wave=vague@Unit 1 Sea / sand=sable@Unit 1 Sea / moon=lune@Unit 2 Sky / star=étoile@Unit 2 Sky',
  ],
  [
    'a column under the name of its script',
    '바다,mar,sea\n나무,árbol,tree\n하늘,cielo,sky',
    'Hangul,Español,English\n',
    '바다=mar / 나무=árbol / 하늘=cielo',
  ],
  [
    'a translation after examples',
    [
      'tuin, "Wij zitten in de tuin.", "Ik zeg dat wij zitten in de tuin.", "garden;yard"',
      'fiets, "Mijn fiets is rood.", "Ik zeg dat mijn fiets is rood.", "bike"',
      'raam, "Het raam is open.", "Ik zeg dat het raam is open.", "window"',
      'lopen, "Hij loopt snel.", "Ik zeg dat hij loopt snel.", "walk;run"',
      'boom, "De boom is oud.", "Ik zeg dat de boom is oud.", "tree"',
      'zee, "De zee is koud.", "Ik zeg dat de zee is koud.", "sea;ocean"',
      'kaas, "De kaas is op.", "Ik zeg dat de kaas is op.", "cheese"',
    ].join('\n'),
    'question,context_1,context_2,answer\n',
    'tuin=garden;yard / fiets=bike / raam=window / lopen=walk;run / boom=tree / zee=sea;ocean / kaas=cheese',
  ],
])('%s', async (_, rows, header, expected) => {
  expect(summary(await read(header + rows, 'a.csv'))).toBe(expected)
})

test.each([
  [
    'pairs between blank lines',
    'at last\n终于\n\nby far, much\n远远\n\nat once\n立刻\n\nin vain, idly\n徒劳\n\nso far\n至今\n\nno way\n没门',
    'a.txt',
    ['at last', 'by far, much', 'at once', 'in vain, idly', 'so far', 'no way'],
  ],
  [
    'pairs between blank lines, in a language that is not evident',
    'rafiki\nfriend\n\nchakula\nfood\n\nnyumba\nhouse\n\nkitabu\nbook',
    'a.txt',
    ['rafiki', 'chakula', 'nyumba', 'kitabu'],
  ],
  [
    'single words that come many times',
    `up\nfig\n${'plum\npear\nlime\n'.repeat(4)}up`,
    'a.txt',
    ['up', 'fig', 'plum', 'pear', 'lime'],
  ],
  ...['a.txt', 'a.md'].map((name): [string, string, string, string[]] => [
    `indented lines under numbered words in ${name}`,
    ['1. Brave - not afraid of danger', '2. Calm - quiet and still', '3. Eager - very keen to begin']
      .map(
        (line, at) =>
          `${line}\n\n   like - Very ${'abc'[at]}, Firm, Sure\n\n   Unlike - Not ${'abc'[at]}, Shy, Wary\n`,
      )
      .join('\n'),
    name,
    ['Brave', 'Calm', 'Eager'],
  ]),
  [
    'quotations under bullets',
    '- lindo\n\n> bonito, bello, guapo\n> majo, mono\n> fino, pulcro\n\n- oler\n\n> olfatear\n\n- raudo\n\n> muy veloz\n\n- hallar / topar\n\n> encontrar',
    'a.md',
    ['lindo', 'oler', 'raudo', 'hallar'],
  ],
  [
    'indented HTML in Markdown',
    '<ul>\n\n    <li>cup = taza</li>\n\n    <li>jug = jarra</li>\n\n    <li>pot = olla</li>\n</ul>',
    'a.md',
    ['cup', 'jug', 'pot'],
  ],
  [
    'a dash within brackets',
    'cat\ndog\nbehalf (on - of)\ncow\nhen\nfox\nowl\npig',
    'a.txt',
    ['cat', 'dog', 'behalf', 'cow', 'hen', 'fox', 'owl', 'pig'],
  ],
  [
    'a colon within brackets, before the separator',
    'run (past: ran): to go fast\nwalk: to go on foot\nswim: to go through water',
    'a.txt',
    ['run', 'walk', 'swim'],
  ],
  [
    'words with brackets in place of the separator',
    'cup -> taza\nfork -> tenedor\nspoon (cuchara de sopa)\npan (sartén de hierro)\njug -> jarra\npot -> olla\nlid -> tapa\nbowl -> cuenco',
    'a.txt',
    ['cup', 'fork', 'spoon', 'pan', 'jug', 'pot', 'lid', 'bowl'],
  ],
  [
    'sounds beside the items, under a heading that is never closed',
    `<h3><ul>${['cup = taza', 'jug = jarra', 'pot = olla'].map((item) => `<li>${item}</li><audio>No sound here.</audio>`).join('')}</ul>`,
    'a.html',
    ['cup', 'jug', 'pot'],
  ],
])('%s', async (_, content, name, expected) => {
  expect((await read(content, name)).entries.map(({ word }) => word)).toEqual(expected)
})

test.each([
  ['{"language":"zh-CN","words":["harbor","window","gentle"]}', 'a.json', 'en'],
  ['[{"la":"lex","de":"Gesetz"},{"la":"fur","de":"Dieb"}]', 'a.json', 'la'],
  ['English,Spanish\nperro,dog\ngato,cat\nlibro,book', 'a.csv', 'es'],
  ['chef\nair\nbleu\ntraveler\nteacher\nmagic\nelastic\nrouge\nathlc', 'a.txt', 'en'],
  ['jazz\nscore\netui\nliquidatie\noase\njunior\ncurry\nacryl\nrijstwafel', 'woorden.txt', 'nl'],
])('%j in %s is offered as %s', async (content, name, language) => {
  expect((await read(content, name)).language).toBe(language)
})

test('built-in names amid the words are no headings', async () => {
  const words = 'cat,dog,hen,Oscar Wilde,cow,pig,fox,Victor Hugo,owl,bat,ant'.split(',')
  expect(summary(await read(`Mixed Bag\n${words.join('\n')}`))).toBe(words.join(' / '))
})

test('lists in the cells of a table that only lays out the page keep their headings and clues', async () => {
  const cell = (heading: string, lines: string): string =>
    `<td><h2>${heading}</h2><p>${lines.replaceAll(',', '</p><p>')}</p></td>`
  const farm = cell('Farm', 'cow - Kuh,dog - Hund,hen - Huhn,pig - Schwein')
  const food = cell('Food', 'pear - Birne,plum - Pflaume,fig - Feige,egg - Ei')
  expect(summary(await read(`<table><tr>${farm}${food}</tr></table>`, 'a.html'))).toBe(
    'cow=Kuh@Farm / dog=Hund@Farm / hen=Huhn@Farm / pig=Schwein@Farm / pear=Birne@Food / plum=Pflaume@Food / fig=Feige@Food / egg=Ei@Food',
  )
})
