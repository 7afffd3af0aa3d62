/** Shapes that real lists have. The first offer must be right for each. */
import { expect, test } from 'vitest'
import { readList } from '../../../../../src/main/lists/reader'
import { read, refusalOf, skips, summary } from './support'

const CARDS = [
  ['thaw', 'to melt after a frost'],
  ['humid', 'warm and damp'],
  ['drizzle', 'very light rain, or mist'],
  ['gale', 'a very strong wind'],
  ['sleet', 'rain with some snow'],
] as const

test.each([
  ['Quizlet with marks of its own', '', 'W - C', '##'],
  ['Quizlet with semicolons', '', 'W,C', ';'],
  ['Quizlet with lines that go on', '', 'W\tC\nheard in the forecast', '\n'],
  ['a header in Thai', 'คำศัพท์\tความหมาย\n', 'W\tC', '\n'],
  ['a header in an unknown language', 'სიტყვა\tმნიშვნელობა\n', 'W\tC', '\n'],
  ['a header in a teacher’s words', 'Target item\tPrompt for pupils\n', 'W\tC', '\n'],
  ['a header from a database', 'mot_cle\tsens_court\tx_y\n', 'W\tC\tN', '\n'],
  ['two header rows', 'word\tmeaning\nEnglish\tDefinition\n', 'W\tC', '\n'],
  ['ids, classes and phonetics first', '', 'N\tW\tcountable noun\tˈsʌmθɪŋ\tC', '\n'],
  ['an example first', '', 'W\tThere is W today.\tC', '\n'],
  ['a class for a separator', '', 'W n. C', '\n'],
  ['phonetics before the dash', '', 'W (n) /ˈsʌm/ - C', '\n'],
  ['examples below', '', 'W - C\nExample: there is some today.', '\n\n'],
  ['questions and answers', '', 'Q: C\nA: W', '\n\n'],
  ['labelled lines under numbers', '', 'N. W\n   - Meaning: C\n   - Example: there is some today.', '\n'],
  ['a count above words and clues in turns', '5\n', 'W\nC', '\n'],
  ['a title above words and clues in turns', 'Weather\n\n', 'W\nC', '\n'],
  ['a sentence after a space', '', 'W It means C.', '\n'],
  ['short labels of examples', '', 'W - C\n(ex) There is W today - so they say', '\n'],
  ['rows that a spreadsheet saved as one cell each', '"word;clue"\n', '"W;C"', '\n'],
  ['Anki with a number first', '#separator:tab\n#html:false\n', 'N\tW\tC', '\n'],
  ['Anki after a spreadsheet', '#separator:tab;;\n#tags column:3;;\n', 'W;C;weather', '\n'],
])('%s', async (_, head, shape, between) => {
  const rows = CARDS.map(([word, clue], index) =>
    shape.replace(/\b[WCN]\b/g, (part) => ({ W: word, C: clue })[part] ?? `${index + 1}`),
  )
  const { entries } = await read(head + rows.join(between))
  expect(entries).toMatchObject(CARDS.map(([word, clue]) => ({ word, clue: expect.stringContaining(clue) })))
})

test.each([
  ['a first entry of two words', 'front garden\nfence\nhedge\nlawn', 'front garden / fence / hedge / lawn'],
  [
    'separable verbs',
    'ein/kaufen\tto shop\nein/laden\tto invite\nsich um|ziehen\tto change',
    'einkaufen{ein/kaufen}=to shop / einladen{ein/laden}=to invite / sich umziehen{sich um|ziehen}=to change',
  ],
  [
    'an unusual separator',
    '1&KITE&It flies.\n2&SLED&It slides.\n3&RAFT&It floats.',
    'KITE=It flies. / SLED=It slides. / RAFT=It floats.',
  ],
  [
    'capitals that tell words apart',
    'essen,to eat\nEssen,food\nEssen,meal\nHund,dog\nhund,dog',
    'essen=to eat / Essen=food; meal / Hund=dog',
  ],
  [
    'synonyms that share a clue',
    'begin,empezar\nstart,empezar\nbig,grande\nlarge,grande\nshut,cerrar\nclose,cerrar',
    'begin=empezar / start=empezar / big=grande / large=grande / shut=cerrar / close=cerrar',
  ],
  [
    'a remark in the first entry',
    'Hund,dog,Remarks\nKatze,cat,\nMaus,mouse,\nPferd,horse,',
    'Hund=dog / Katze=cat / Maus=mouse / Pferd=horse',
  ],
  [
    'names of groups beside the words',
    '{"label":"Week 1","groups":["short a"],"words":["flag","crab"]}',
    'flag@Week 1 / crab@Week 1',
  ],
  [
    'three tables side by side',
    'Word,Clue,,Word,Clue,,Word,Clue\ncat,purrs,,dog,barks,,cow,moos\nhen,clucks,,,,,pig,grunts',
    'cat=purrs / dog=barks / cow=moos / hen=clucks / pig=grunts',
  ],
  [
    'a word diary',
    '1. Calm: /kɑːm/\nNot at all worried.\nExample:\n- The sea was calm.\n- Stay calm.\n2. Keen: /kiːn/\nVery eager to start.\nExample:\n- She is keen on chess.\n3. Bold: /bəʊld/\nReady to take risks.',
    'Calm{/kɑːm/}=Not at all worried. / Keen{/kiːn/}=Very eager to start. / Bold{/bəʊld/}=Ready to take risks.',
  ],
  ['a list from a program', 'const words = ["cat", "dog"];', 'cat / dog'],
  [
    'a unit over each table',
    'Unit 1\nword,clue\ncat,it purrs\ndog,it barks\nUnit 2\nword,clue\ncow,it moos\nhen,it clucks',
    'cat=it purrs@Unit 1 / dog=it barks@Unit 1 / cow=it moos@Unit 2 / hen=it clucks@Unit 2',
  ],
  ['flags as clues', 'France\t🇫🇷\nPeru\t🇵🇪', 'France=🇫🇷 / Peru=🇵🇪'],
  [
    'a first clue in another script',
    'word,clue\ncat,кошка\ndog,it barks\ncow,it moos\npig,it grunts',
    'cat=кошка / dog=it barks / cow=it moos / pig=it grunts',
  ],
  [
    'a separator that changes halfway',
    'delta - where a river fans out\ngorge - a deep valley\nPlain: a low flat area\nCape: land in the sea\nBay: sea in the land',
    'delta=where a river fans out / gorge=a deep valley / Plain=a low flat area / Cape=land in the sea / Bay=sea in the land',
  ],
  [
    'a column for each topic',
    'Animals,Fruits,Sports\nTiger,Apple,Tennis\nEagle,Mango,Golf',
    'Tiger@Animals / Apple@Fruits / Tennis@Sports / Eagle@Animals / Mango@Fruits / Golf@Sports',
  ],
  [
    'groups with a label',
    '[{"label":"town","items":[{"es":"plaza","en":"square"}]},{"label":"home","items":[{"es":"mesa","en":"table"}]}]',
    'plaza=square@town / mesa=table@home',
  ],
  [
    'short capitals among words',
    'USA\nriver\nhill\nlake\nDNA\nforest\nbeach\ncave',
    'USA / river / hill / lake / DNA / forest / beach / cave',
  ],
  [
    'capitals in their place in the alphabet',
    'AIDS\nbell\ncart\ndrum\nharp\nlamp\nNASA\noven\npond\nrope\ntent',
    '',
  ],
  [
    'a separator before another script',
    'attend : 참석하다, 가다\nmeeting : 회의\nstable(형) : 안정된, 마구간\ndenial : 부인, 부정',
    'attend=참석하다, 가다 / meeting=회의 / stable{(형)}=안정된, 마구간 / denial=부인, 부정',
  ],
  ['a flag after a word', 'said*\nrain •\nwait\nagain ⭐', 'said{*} / rain{•} / wait / again{⭐}'],
  [
    'another spelling, and several synonyms',
    'à la mode, a la mode;stylish\nshut, not open, closed, locked;fermé\nrain;la pluie\nwind;le vent',
    'à la mode{a la mode}=stylish / shut{not open, closed, locked}=fermé / rain=la pluie / wind=le vent',
  ],
  [
    'a name among words that have no clue yet',
    'word,clue\nbeach,\nPeru,\nfeed,\nwash,\nfly,what birds do\nhunt,what cats do\nread,what we do\ntell,to say',
    'beach / Peru / feed / wash / fly=what birds do / hunt=what cats do / read=what we do / tell=to say',
  ],
  [
    'forms without spaces',
    'binda,binder,band;sitoa\nbita,biter,bet;purra,haukata\nge,ger,gett/givit;antaa\ndra,drar,drog;vetää',
    'binda{binder,band}=sitoa / bita{biter,bet}=purra,haukata / ge{ger,gett/givit}=antaa / dra{drar,drog}=vetää',
  ],
  [
    'a table saved column by column',
    '{"fr":{"0":"chaud","1":"avec"},"en":{"0":"hot","1":"with"}}',
    'chaud=hot / avec=with',
  ],
  [
    'a list for each language',
    '{"French":["chaud","avec"],"English":["hot","with"]}',
    'chaud=hot / avec=with',
  ],
  [
    'groups named in another language',
    '[{"nombre":"casa","palabras":["mesa","silla"]},{"nombre":"campo","palabras":["vaca","trigo"]}]',
    'mesa@casa / silla@casa / vaca@campo / trigo@campo',
  ],
  ['a no-break space', 'die\u00a0Katze, -n\tcat\nder  Hund, -e\tdog', 'die Katze{-n}=cat / der Hund{-e}=dog'],
  ['a title in small letters', 'spelling words\ncat\ndog\ncow', 'cat / dog / cow'],
  [
    'topics in small letters',
    'animals\ncat\ndog\ncow\nfruits\npear\nplum',
    'cat@animals / dog@animals / cow@animals / pear@fruits / plum@fruits',
  ],
  [
    'the letters of an index',
    'A\nant\narm\naxe\nB\nbat\nbed\nC\ncat\ncup',
    'ant@A / arm@A / axe@A / bat@B / bed@B / cat@C / cup@C',
  ],
  [
    'phonetics between word and clue',
    'brook\n/brʊk/\npuro\ncoast\n/kəʊst/\nranta\nbay\n/beɪ/\nlahti',
    'brook=puro / coast=ranta / bay=lahti',
  ],
  [
    'translations on the next line',
    'casa\nhouse\ngato\ncat\nlibro\nbook\nmesa\ntable',
    'casa=house / gato=cat / libro=book / mesa=table',
  ],
  ['a Han clue with no space', 'hide隐藏\nshow 显示\nclass类', 'hide=隐藏 / show=显示 / class=类'],
  ['Han characters as a note', 'いぬ (犬) - dog\nねこ (猫) - cat', 'いぬ{(犬)}=dog / ねこ{(猫)}=cat'],
  ['arrows and quotes', 'cat => "it purrs",\ndog => "it barks",', 'cat=it purrs / dog=it barks'],
  [
    'a group on each line',
    'Pets: cat, dog, hen, rat, bat, eel\nFruits: fig, pear, plum',
    'cat@Pets / dog@Pets / hen@Pets / rat@Pets / bat@Pets / eel@Pets / fig@Fruits / pear@Fruits / plum@Fruits',
  ],
  [
    'forms before the meaning',
    'to buy;bought;bought;kopen\nto begin;began;begun;beginnen\nto cut;cut;cut;knippen\nto dig;dug;dug;graven',
    'to buy=kopen / to begin=beginnen / to cut=knippen / to dig=graven',
  ],
  [
    'a word for each gender',
    'white (m): blanc\nwhite (f): blanche\nlow (m): bas\nlow (f): basse',
    'white{(m)}=blanc; blanche / low{(m)}=bas; basse',
  ],
  [
    'a title with the separator',
    'Topic: Weather\nrain: it falls\nfog: low cloud\nhail: balls of ice',
    'rain=it falls / fog=low cloud / hail=balls of ice',
  ],
  [
    'a column for each lettered group',
    'Group A,Group B\ncat,friend\ndog,school',
    'cat@Group A / friend@Group B / dog@Group A / school@Group B',
  ],
  ['words with hyphens', 'co-operate\nre-enter\nwell-known\npart-time', ''],
  [
    'Dutch separable verbs',
    'op/staan - to get up\nmee/nemen - to take',
    'opstaan{op/staan}=to get up / meenemen{mee/nemen}=to take',
  ],
  [
    'a hash sign on every line',
    '# let: a variable\n# const: a constant\n# null: no value',
    'let=a variable / const=a constant / null=no value',
  ],
  ['three-letter names of languages', 'eng;rus\nwall;стена\nflow;поток', 'wall=стена / flow=поток'],
  [
    'a preamble with colons',
    'Author:;Ann Lee\nyes;ja\nno;nein\nand;und\nwhat;was',
    'yes=ja / no=nein / and=und / what=was',
  ],
  [
    'phrases without a translation yet',
    'emit  发出\ndrag on\nquery （疑问）\ninherit 继承',
    'emit=发出 / drag on / query=（疑问） / inherit=继承',
  ],
  [
    'pairs with and without bullets',
    'ego = I\ntu = you\n- canis = dog\n- feles = cat\n- equus = horse',
    'ego=I / tu=you / canis=dog / feles=cat / equus=horse',
  ],
  ['Han characters under the name for words', 'Word,Definition\n猫,māo\n狗,gǒu', 'māo=猫 / gǒu=狗'],
  ['slashes on one line', 'cat / dog / fish', 'cat / dog / fish'],
  ['sayings with commas', 'Easy come, easy go\nTime is money\nNo pain, no gain\nLook before you leap', ''],
  [
    'idioms before short meanings',
    'hit the nail on the head: be exact\nunder the weather: ill',
    'hit the nail on the head=be exact / under the weather=ill',
  ],
  [
    'an article and a plural around the word',
    'der;Hund;Hunde;dog\ndie;Katze;Katzen;cat\nder;Tisch;Tische;table',
    'Hund=dog / Katze=cat / Tisch=table',
  ],
])('%s', async (_, text, expected) => {
  const reading = await read(text)
  expect(summary(reading)).toEqual(expected || text.replaceAll('\n', ' / '))
})

test('a document mixes headings, numbered lines and tables', async () => {
  const text =
    '## Rain\n1. thaw (v): to melt\n2. humid: warm and damp\n\n## Sky\n| Word | Meaning |\n|--|--|\n| comet | it has a tail |'
  const reading = await read(text, 'a.md')
  expect([summary(reading), reading.skipped]).toEqual([
    'thaw{(v)}=to melt@Rain / humid=warm and damp@Rain / comet=it has a tail@Sky',
    [],
  ])
})

const TABLE = '| French | English |\n|--|--|\n| chaud | hot |\n| avec | with |\n| mot | word |'

test.each([
  [
    'an introduction',
    `These are the words that we met during our long trip to the coast. Learn them well before Friday, and bring your book along.\n\n${TABLE}`,
  ],
  [
    'a table of contents',
    `| Unit | Topic |\n|--|--|\n| Unit 1 | At home |\n| Unit 2 | In town |\n| Unit 3 | At sea |\n\n${TABLE}`,
  ],
  ['bold words before plain ones', '* **chaud** `hot`\n* **avec** with\n* **mot** _word_'],
  ['bold marks that miss their word', '* **chaud** - hot\n* **avec -**with\n* **mot** - word'],
])('Markdown with %s', async (_, text) => {
  const reading = await read(text, 'a.md')
  expect(summary(reading)).toEqual('chaud=hot / avec=with / mot=word')
})

test('the lines under an item are no words, however many they are', async () => {
  const text =
    '- chulo\n\n> pretty, nice, cute\n> proud, vain\n> cool, very smart\n\n- oler\n\n> to smell\n\n- buceo\n\n> going under water\n\n- queso\n\n> made from milk'
  expect((await read(text, 'a.md')).entries.map(({ word }) => word)).toEqual([
    'chulo',
    'oler',
    'buceo',
    'queso',
  ])
})

test('the title and introduction of a glossary are no entry', async () => {
  const terms = CARDS.map(
    ([word, clue]) => `## ${word}\n\nSense: it is said to be ${clue}\n\nUse: we had a lot of it last week`,
  )
  const { entries } = await read(`# Glossary\n\nThe terms of our course.\n\n${terms.join('\n\n')}`, 'a.md')
  expect(entries).toMatchObject(CARDS.map(([word, clue]) => ({ word, clue: expect.stringContaining(clue) })))
})

test('a word that looks like a comment does not vanish', async () => {
  expect(skips(await read('selfie: a photo\n#throwback: an old photo\nmeme: a joke'))).toEqual(['2 comment'])
})

test.each([
  ['knight knee gnome', undefined, 'en'],
  ['hotel menu taxi', 'fr', 'fr'],
  ['Bär Maus Küche', 'fr', 'de'],
  ['abīre ager adhūc accūsāre fēmina ōrātiō', 'de', 'la'],
  ['แมว หมา', 'en', 'th'],
])('%s, with the interface in %s, is %s', async (words, interfaceLanguage, language) => {
  const result = await readList(Buffer.from(words.replaceAll(' ', '\n')), 'a.txt', { interfaceLanguage })
  expect(result).toMatchObject({ reading: { language } })
})

test('a table with only its header has no words', async () => {
  expect(await refusalOf('Word,Clue,Category\n', 'blank.csv')).toBe('no-words')
  expect(summary(await read('cat,dog,fish\n', 'pets.csv'))).toBe('cat / dog / fish')
})

test('labels that come again and again are not the words of a glossary', async () => {
  const part = (word: string, clue: string, kinds: string[]) =>
    `### ${word}\n\n* Definition: ${clue}\n${kinds.map((kind) => `* ${kind}: one of its kinds\n`).join('')}* Context: Seen in the forecast.\n\n`
  const text =
    part('Rain', 'Water that falls in drops', ['Drizzle', 'Shower', 'Downpour']) +
    part('Wind', 'Air on the move', ['Breeze', 'Gust', 'Gale'])
  expect(summary(await read(text, 'glossary.md'))).toBe(
    'Rain=Water that falls in drops / Wind=Air on the move',
  )
})

test.each([
  [
    'Markdown in a .txt file',
    '## Tools\n\n*   **Saw:** It cuts wood.\n*   **Hand drill:** It makes holes.\n*   **File:** It smooths.',
    'a.txt',
    'Saw=It cuts wood.@Tools / Hand drill=It makes holes.@Tools / File=It smooths.@Tools',
  ],
  [
    'headings that name the parts of each entry',
    ['brave|not afraid', 'calm|quiet and still', 'eager|very keen']
      .map((pair) => pair.split('|'))
      .map(([word, clue]) => `## ${word}\n### Meaning\n${clue}\n### Example\nShe was ${word} all day.\n`)
      .join('\n'),
    'a.md',
    'brave=not afraid / calm=quiet and still / eager=very keen',
  ],
  [
    'synonyms with capitals',
    'Wiese;meadow\nWagen, Auto;car\nlaufen;to run\nWeg, Pfad, Steig;path',
    'a.csv',
    'Wiese=meadow / Wagen{Auto}=car / laufen=to run / Weg{Pfad, Steig}=path',
  ],
  [
    'a word that comes again with a capital and its first meaning',
    'yet: aún, todavía\nsoon: pronto\nYet: aún, sin embargo',
    'a.txt',
    'yet=aún, todavía; aún, sin embargo / soon=pronto',
  ],
  [
    'a dictionary in TEI’s terms',
    `<body>${['cat|chat', 'dog|chien', 'hen|poule']
      .map((pair) => pair.split('|'))
      .map(
        ([word, clue]) =>
          `<form><orth>${word}</orth><sense><q>${clue}</q></sense><sense><q>x</q></sense></form>`,
      )
      .join('')}</body>`,
    'a.xml',
    'cat=chat; x / dog=chien; x / hen=poule; x',
  ],
  [
    'an entry under the header that is itself two names',
    'English;Turkish\nremark;açıklama\nlimb;uzuv\nchimney;baca',
    'a.csv',
    'remark=açıklama / limb=uzuv / chimney=baca',
  ],
  [
    'a glossary whose title has an introduction',
    '# Weather\nRead these at home\n\n### thaw\nto melt after a frost\n\n### gale\na very strong wind\n\n### sleet\nrain with some snow',
    'a.md',
    'thaw=to melt after a frost@Weather / gale=a very strong wind@Weather / sleet=rain with some snow@Weather',
  ],
  [
    'tuples from a program',
    'words = [\n ("cat", "a pet (small)"),\n ("dog", "it barks"),\n]',
    'a.txt',
    'cat=a pet (small) / dog=it barks',
  ],
  [
    'a translation under each bold word',
    '**thaw** — to melt\n\n → 녹다, 풀리다\n\n**gale** — a wind\n\n → 강풍, 돌풍\n\n**mist** — thin fog\n\n → 안개, 연무',
    'a.md',
    'thaw=to melt 녹다, 풀리다 / gale=a wind 강풍, 돌풍 / mist=thin fog 안개, 연무',
  ],
  [
    'one word in each section',
    '# Words\n## Animals\n### cat\nA small pet that purrs.\n## Fruit\n### apple\nIt grows on a tree.\n## Tools\n### saw\nIt cuts through wood.',
    'a.md',
    'cat=A small pet that purrs.@Animals / apple=It grows on a tree.@Fruit / saw=It cuts through wood.@Tools',
  ],
  [
    'sayings in quotes',
    '"Easy come, easy go"\n"No pain, no gain"\n"First come, first served"',
    'a.csv',
    'Easy come, easy go / No pain, no gain / First come, first served',
  ],
  [
    'questions in small letters',
    'can I help you?\nmay I come in?\nshall I go now?',
    'a.txt',
    'can I help you? / may I come in? / shall I go now?',
  ],
  [
    'a Czech column by its country',
    'infinitive,past,cz\ngo,went,jít\nsee,saw,vidět\ntake,took,vzít',
    'a.csv',
    'go=jít / see=vidět / take=vzít',
  ],
])('%s', async (_, content, name, expected) => {
  expect(summary(await read(content, name))).toBe(expected)
})

test('headings over long lists of pairs are categories, though a paragraph follows each', async () => {
  const pairs = (mark: string) =>
    [...'abcdefgh']
      .map((end) => `- go over the ${mark}${end} – leave the ${mark}${end} behind for good`)
      .join('\n')
  const text = ['Hills', 'Walls', 'Roads'].map(
    (name) => `## ${name}\n\nLearn these well.\n\n${pairs(name.toLowerCase())}`,
  )
  const { entries } = await read(text.join('\n\n'), 'a.md')
  expect([entries.length, entries.at(-1)?.category]).toEqual([24, 'Roads'])
})
