/** Which files play at once. */
import fc from 'fast-check'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { isGroupName, meaningOf } from '../../../../../src/main/lists/reader/language/column-names'
import { ankiDeck, pdfFile } from './samples'
import { paragraph, read, summary, table, wordDocument, workbook } from './support'

const RUNS = { seed: 1, numRuns: 60 }
const BUILT_IN = readFileSync('resources/lists/en/words.tsv', 'utf8')
  .split('\n')
  .slice(1)
  .map((line) => line.split('\t') as [string, string])
  .filter(([word, clue]) => /^[a-z]+$/.test(word) && /^[\w .]+$/.test(clue))
  // At the top, "Easy" and "Word" do stand out, and so does a far shorter clue than the others.
  .filter(([word, clue]) => !isGroupName(word) && !meaningOf(word) && clue.split(' ').length > 2)

const CASES = [
  (text: string) => text,
  (text: string) => text.toUpperCase(),
  (text: string) => text.charAt(0).toUpperCase() + text.slice(1),
]

test('blank lines, line endings, a byte order mark and letter case change nothing', async () => {
  const entry = fc.record({ pair: fc.constantFrom(...BUILT_IN), blankLines: fc.constantFrom(0, 0, 0, 1, 2) })
  await fc.assert(
    fc.asyncProperty(
      fc.uniqueArray(entry, { minLength: 1, maxLength: 30, selector: ({ pair }) => pair[0] }),
      fc.constantFrom(null, '\t', ': ', ' - ', ',', ';', ' = ', '|'),
      fc.constantFrom(...CASES),
      fc.constantFrom('\n', '\r\n', '\r'),
      fc.constantFrom('', '\ufeff'),
      async (entries, separator, inCase, end, mark) => {
        // A first line that alone is set apart does stand out.
        fc.pre(!entries[1]?.blankLines || entries.slice(2, 5).some(({ blankLines }) => blankLines))
        const pairs = entries.map(({ pair: [word, clue] }) =>
          separator ? [inCase(word), clue] : [inCase(word)],
        )
        const lines = entries.map(
          ({ blankLines }, index) => end.repeat(blankLines) + pairs[index]!.join(separator ?? ''),
        )
        const reading = await read(mark + lines.join(end))
        expect([summary(reading), reading.doubts]).toEqual([
          pairs.map((pair) => pair.join('=')).join(' / '),
          [],
        ])
      },
    ),
    RUNS,
  )
})

const SEA = 'whale\nshark\ncrab\nseal\ncoral\nwave\nsquid'
const NAMED = [
  ['Word', 'Clue'],
  ['cat', 'it purrs'],
  ['dog', 'it barks'],
]

test.each<[string, string | Uint8Array, string?]>([
  ['one word', 'apple'],
  ['one phrase', 'ice cream'],
  ['a phrase among words', 'ice cream\napple\npear'],
  ['a built-in phrase above many words', `ice cream\n${SEA}`],
  ['names with names', 'France: Paris\nPeru: Lima\nNew Zealand: Wellington\nSpain: Madrid'],
  ['any separator that every line has', 'cat // it purrs\ndog // it barks\ncow // it moos'],
  ['hyphens between two scripts', 'apple-яблоко\ntree-дерево\ngrass-трава'],
  ['idioms', 'break the ice\npiece of cake\nunder the weather'],
  ['built-in phrases of two words', 'polar bear\nsea lion\nkiller whale\nguinea pig\nsnowy owl'],
  [
    'phrases with shorter translations',
    'to run away - weglaufen\nto give up - aufgeben\nto go out - ausgehen',
  ],
  ['punctuation', "don't\nmother-in-law\ncat\nSt. Louis\ndog\nhen"],
  ['mixed case', 'Apple\nBANANA\ncherry'],
  ['notes that are plainly grammar', 'der Hund, -e\tdog\ndie Katze, -n\tcat'],
  ['endings', 'der Hund, -e\ndie Katze, -n\ndas Pferd, -e'],
  ['phrases with articles', 'de neef,le cousin\nhet enig kind,un enfant\nde hond,le chien'],
  ['nouns with articles', 'der Hund\ndie Katze\ndas Pferd\nder Vogel\ndie Maus\ndas Schaf'],
  ['one pair', 'dog: it barks'],
  ['translations', 'Hund\tdog\nKatze\tcat\nMaus\tmouse'],
  ['quoted cells', '"cat","it purrs, at times"\n"dog","it barks"\n"cow","it moos"', 'a.csv'],
  ['known names', 'id,Hint,Word,Topic\n1,it purrs,cat,Pets\n2,it moos,cow,Farm', 'a.csv'],
  ['names of languages', 'English,Spanish\nbegin,empezar\nstart,empezar', 'a.csv'],
  ['numbers under a name', 'No.\tWord\tMeaning\n1.\tcat\tit purrs\n2.\tdog\tit barks'],
  ['a built-in name at the end', 'France\nSpain\nPeru\nChad\nItaly\nNew Zealand'],
  ['two columns in one language', 'english,spanish,spanish2\nbegin,empezar,comenzar\nend,acabar,', 'a.csv'],
  ['days with their translations', 'Monday: lundi\nTuesday: mardi\nSunday: dimanche'],
  ['days with their clues', 'Monday: the first day of school\nSunday: a day of rest'],
  ['words with their synonyms', 'Big: large\nQuick: fast\nGlad: happy'],
  ['titles of three words', 'Raging Bull Returns\nBlack Hawk Down\nJaws'],
  ['a built-in phrase below many words', `${SEA}\npolar bear`],
  ['a built-in idiom at the top', `as stubborn as a mule\n${SEA}`],
  ['a long built-in idiom among words', `${SEA}\nlet the cat out of the bag\nreef`],
  ['a phrase in its alphabetical place', 'ant\nbat\ncat\ndog\neel\nfox\ngoat\nhen\nzebra finch'],
  ['a sheet with known names', workbook({ A: NAMED }), 'a.xlsx'],
  ['a document’s table with known names', wordDocument(table(NAMED)), 'a.docx'],
  [
    'objects with known names',
    '[{"word":"cat","hint":"it purrs"},{"word":"dog","hint":"it barks"}]',
    'a.json',
  ],
  [
    'a bracket beside a clue',
    'word,clue\nbank (of a river),its side\nkettle,it boils\nspoon,it stirs',
    'a.csv',
  ],
  [
    'commas in a clue, each before a space',
    'dank,damp and cold\nheyday,a time of power, health, or fame\nfetid,with a bad smell\nbode,to be a sign of',
    'a.csv',
  ],
])('%s is plain', async (_, content, name) => {
  expect((await read(content, name)).doubts).toEqual([])
})

test.each<[string, string | Uint8Array, string?]>([
  ['a title', 'Spelling words\ncat\ndog\ncow'],
  ['a title of one word', 'Mammals\ncat\ndog\ncow'],
  ['a title set apart', 'Mammals\n\nCat\nDog\nCow\nPig\nFox'],
  ['a title in small letters', 'spelling words\ncat\ndog\ncow'],
  ['a topic in small letters', 'animals\n\ncat\ndog\ncow'],
  ['a week in words', 'week three\ncat\ndog\ncow'],
  ['any first line set apart', 'mammals\n\ncat\ndog\ncow\npig'],
  ['the only phrase, at the top', `ocean life\n${SEA}`],
  ['a first line that is the file’s name', `ocean\n${SEA}`, 'Ocean.txt'],
  ['a first line out of order', 'zoo\nant\nbat\ncat\ndog\neel\nfox\ngoat\nhen'],
  ['titles with subtitles', 'Avengers: Infinity War\nThor: The Dark World\nAlien: Covenant'],
  ['a title like a header', 'Spanish Vocabulary - Chapter 3\nperro - dog\ngato - cat\nlibro - book'],
  ['a header of two letters', 'q,a\nperro,dog\ngato,cat\nlibro,book', 'a.csv'],
  ['forms between spaces', 'go went gone\nsee saw seen\ntake took taken\neat ate eaten'],
  ['a few forms between spaces', 'go went gone\nsee saw seen'],
  ['forms in another language', 'gehen ging gegangen\nsehen sah gesehen\nessen aß gegessen'],
  ['forms of short verbs', 'be was been\ndo did done\ngo went gone'],
  ['a plural over a word', 'Pets: cat\nFarm: cow\nSea: crab'],
  ['the forms of one verb', 'go went gone'],
  ['uneven runs of words', 'cat dog hen\npig cow\nfox owl bat\nant bee wasp moth'],
  ['a word for each day', 'Monday: cat\nTuesday: dog\nWednesday: hen'],
  ['a word for each day in German', 'Montag: Hund\nDienstag: Katze\nMittwoch: Pferd'],
  ['a word for each group', 'Fruit: apple\nColour: red\nTool: hammer\nToy: kite'],
  ['a built-in phrase as title', 'Solar System\nMercury\nVenus\nEarth\nMars\nJupiter\nSaturn'],
  ['a built-in name at the top', `Easter Island\n${SEA}\nDead Sea`],
  ['a name below a few words', 'cat\ndog\ncow\nMrs Patel'],
  ['a wish at the end', 'Whale\nShark\nCrab\nSeal\nCoral\nGood luck'],
  ['a wish in small letters', `${SEA}\ngood luck`],
  ['a title and a wish', `ocean life\n${SEA}\ngood luck`],
  ['three words with commas', 'Veni, vidi, vici'],
  ['a date', '3 May\ncat\ndog\ncow'],
  ['a heading further down', 'cat\ndog\ncow\n\nBirds\nhen\nowl'],
  ['a heading with no gap', 'cat\ndog\nWeek two\napple\npear\nplum'],
  ['a page number', 'cat\ndog\ncow\nPage 1\npig\nhen'],
  ['translations on the next line', 'Hund\ndog\nKatze\ncat\nPferd\nhorse'],
  ['levels', 'cat,easy\nelephant,hard\nhorse,medium'],
  ['a remark at the end', 'cat\ndog\ncow\nlearn all of these by Friday'],
  ['numbers', '1. cat\n2. dog'],
  ['counts', 'the,500\nof,300'],
  ['a clue on some lines', 'cat: it purrs\ndog\ncow: it moos'],
  ['words between spaces', 'cat dog cow pig hen\nfox owl bat ant bee'],
  ['pairs with a space', 'Hund dog\nKatze cat\nMaus mouse\nPferd horse\nVogel bird'],
  ['categories first', 'Pets,cat\nPets,dog\nFarm,cow\nFarm,pig'],
  ['categories second', 'cat,Pets\ndog,Pets\nhen,Pets\ncow,Farm'],
  ['clues first', 'a pet that purrs\tcat\na pet that barks\tdog'],
  ['short clues first', 'A baby cat - kitten\nFrozen water - ice\nA young dog - puppy\nNot cold - hot'],
  ['questions first', 'Capital of France?\tParis\nLargest planet?\tJupiter\nFastest animal?\tcheetah'],
  ['topics with their words', 'Fruit: apple pear plum\nAnimals: cat dog horse\nColours: red blue green'],
  ['short definitions on the next line', 'brave\nnot afraid\ncalm\nquiet and still\neager\nvery keen'],
  ['a short remark at the end', `${SEA}\nTest on Friday!`],
  ['numbers on some lines', '1 apple\n2 pear\n3 plum\ngrape\nmelon\nlemon\nlime'],
  ['separable verbs with a bar', 'auf|stehen\nan|kommen\nmit|nehmen\nein|kaufen'],
  ['a name at the end', `${SEA}\nMrs Patel`],
  ['bullets pasted from Word', 'o\tcat\no\tdog\no\thorse'],
  ['Roman numerals', 'i. because\nii. friend\niii. people\niv. school'],
  ['words that are copied out', 'because because because\nfriend friend friend'],
  ['words with what they mean', 'brave means not afraid\neager means very keen\nfierce means wild'],
  ['words with their sentences', 'brave The brave dog barked.\neager She was eager to go home.'],
  ['a header with one known name', 'country,currency\njapan,yen\nindia,rupee\nmexico,peso', 'a.csv'],
  ['groups of two', 'Pets: cat, dog\nFarm: cow, pig\nSea: fish, crab'],
  ['groups on a line each', 'Pets: cat, dog, hen\nFarm: cow, pig, goat'],
  ['notes that may be clues', 'cat (a pet)\ncow (on a farm)'],
  ['a control character in a word', 'cat\nd\0og\ncow'],
  ['unknown names', 'Target item,Prompt for pupils\nHarbour,A safe place for ships\nCabin,A room on a ship'],
  ['one unknown name', 'word,clue,zing\ncat,it purrs,x\ndog,it barks,y'],
  ['names that may be entries', 'word,Wort\nsentence,Satz\nbook,Buch'],
  ['three languages', 'English,German,French\ncat,Katze,chat'],
  ['a heading within a table', 'word,clue\ncat,it purrs\nUnit 2,\ndog,it barks'],
  ['a row that cannot be played', 'word,clue\ncat,it purrs\n42,a number\ndog,it barks'],
  ['two sheets', workbook({ A: NAMED, B: NAMED }), 'a.xlsx'],
  ['a document’s paragraphs', wordDocument(paragraph('cat'), paragraph('dog')), 'a.docx'],
  ['a PDF', pdfFile([[50, 50, 'cat: it purrs']]), 'a.pdf'],
  ['a second header, which may be an entry', 'English;German\nword;Wort\ncat;Katze\ndog;Hund', 'a.csv'],
  ['rows that are each one quoted cell', '"cat,it purrs"\n"dog,it barks"\n"cow,it moos"', 'a.csv'],
  ['a slash beside a clue', 'der / die Angestellte - employee\nder Hund - dog\ndie Katze - cat'],
  ['a bracket before a word', 'word,clue\n(tooth)brush,it cleans\nkettle,it boils\nspoon,it stirs', 'a.csv'],
])('%s is not plain', async (_, content, name) => {
  expect((await read(content, name)).doubts).toContain('layout')
})

test('a column in another language than its name asks', async () => {
  expect((await read('English,Spanish\nperro,dog\ngato,cat\nlibro,book', 'a.csv')).doubts).toEqual([
    'language',
  ])
})

test('a stray NUL does not make UTF-8 into UTF-16', async () => {
  expect(summary(await read('cat\tpet\0\ndog\tpup\n', 'a.tsv'))).toBe('cat=pet / dog=pup')
})

test('a deck is not plain, as its front may be the question', async () => {
  const deck = await ankiDeck('old', ['Front', 'Back'], [['Pets', 'cat', 'it purrs']])
  expect((await read(deck, 'a.apkg')).doubts).toEqual(['layout'])
})

test.each([
  ['quaderno scrivania zaino matita lavagna cancellare imparare maestra', 'it', []],
  ['perro gato', 'es', []],
  ['piano pasta pizza banana opera', 'en', []],
  ['cat Zbigniew', 'en', []],
  ['colour neighbour', 'en', []],
  ["don't isn't", 'en', []],
  ['jazz rhythm syzygy zyzzyva', 'en', []],
  ['Taschenrechner', 'de', []],
  ['rafiki chakula maji nyumba kitabu shule mwalimu', expect.anything(), ['language']],
  ['kia ora whanau aroha', expect.anything(), ['language']],
  ['jazz score etui liquidatie oase junior curry acryl rijstwafel', expect.anything(), ['language']],
  ['पाणी घर आई वडील कुत्रा मांजर झाड फूल पुस्तक दूध', expect.anything(), ['language']],
  ['पानी घर कुत्ता बिल्ली पेड़ फूल किताब लड़का', 'hi', []],
  ['ڈاک کتاب پانی لڑکا', 'ur', []],
  ['cadeira fiestra xanela ouro queixo coello', expect.anything(), ['language']],
  ['hond kat vis boom water melk brood tafel stoel skool meisie vyf', 'af', ['language']],
  ['hond kat vis boom water melk brood tafel stoel baby hobby school', 'nl', []],
  ['casa mesa gato libro escola xanela queixo ollo porta auga', 'gl', ['language']],
  ['cabeza ollo orella nariz boca dente xeonllo perna brazo corazón', 'gl', ['language']],
  ['casa mesa gato libro taxi reina aceite examen puerta agua', 'es', []],
  ['hund katt bjørn sjukehus kjærleik skule eg ikkje blåbær brød jente gut', 'nn', ['language']],
  ['hund katt bjørn sykehus kjærlighet skole stein blåbær brød jente gutt', 'nb', []],
  ['הונט קאַץ וואַסער ברויט טיש פֿענצטער', 'yi', ['language']],
  ['הונט קאץ וואסער ברויט טיש פענצטער מאמע', 'yi', ['language']],
  ['כֶּלֶב חָתוּל אַבָּא אָח מַיִם שַׁעַר', 'he', []],
  ['שער נוער יער נעל בית ספר מים', 'he', []],
  [
    'Aachen Aalborg Aalto aardvark aardwolf Aarhus Aaron abaca aback abacus abamp abandon',
    'en',
    expect.anything(),
  ],
  ['vriendelijk systeem analyse mysterie schrijven ziekenhuis vrijheid gezellig', 'nl', expect.anything()],
  ['kveld kvinne kvalitet kjøkken måned blåbær snø brød', 'nb', expect.anything()],
  ['chat pain main table chair coin lit dent four', 'fr', ['language']],
  ['Gift Kind Hand Rat Bad Hut Tag Rock', 'de', ['language']],
  ['lion zebra panda koala tiger giraffe gorilla elephant', 'en', []],
  ['javascript typescript compiler frontend middleware refactor variable runtime', 'en', []],
  ['esperanza trabajar libertad desarrollo pensamiento herramienta', 'es', []],
  ['Erweiterung Aufrichtigkeit Geistesblitz Verantwortung', 'de', []],
  ['кошка', 'ru', []],
  ['дом школа кніга стол крэсла акно дзверы сабака кот мяч', expect.anything(), ['language']],
  ['żaba', 'pl', []],
  ['hygge kærlighed pige dreng skole lærer køkken værelse', expect.anything(), ['language']],
  ['абажур абажуродержатель аббатство аббревиатура абдуктор абдукция абзац абитуриент', 'ru', []],
  ['jouet bonnet robinet poulet navet sifflet carnet tabouret', 'fr', []],
  [
    'maca banana laranja uva abacaxi manga morango kiwi pera melancia limao maracuja caju goiaba pessego figo',
    'pt',
    [],
  ],
  ['hortus silva templum miles laetus amicus', 'la', ['language']],
  ['kucing anjing burung rumah sekolah makan minum', 'id', expect.anything()],
])('%s is %s', async (words, language, doubts) => {
  expect(await read(words.replaceAll(' ', '\n'))).toMatchObject({ language, doubts })
})
