export const BASIC_LATIN = 'abcdefghijklmnopqrstuvwxyz'
const DANO_NORWEGIAN = `${BASIC_LATIN}æøå`
const SWEDISH = `${BASIC_LATIN}åäö`
const CROATIAN = 'abcčćdđefghijklmnopqrsštuvwxyzž'
const DEVANAGARI = 'अआइईउऊऋएऐओऔकखगघङचछजझञटठडढणतथदधनपफबभमयरलवशषसह'

/**
 * The letters that are keys in each language, in its own order. They follow CLDR's index characters, without
 * digraphs (a cell holds one letter) and with the letters that never start a word.
 */
const ALPHABETS = new Map<string, string>([
  ['ar', 'ابتثجحخدذرزسشصضطظعغفقكلمنهويءةى'],
  ['az', 'abcçdeəfgğhxıijkqlmnoöprsştuüvwyz'],
  ['be', 'абвгдеёжзійклмнопрстуўфхцчшыьэюя'],
  ['bg', 'абвгдежзийклмнопрстуфхцчшщъьюя'],
  ['bs', CROATIAN],
  ['cs', 'abcčdefghijklmnopqrřsštuvwxyzž'],
  ['da', DANO_NORWEGIAN],
  ['de', `${BASIC_LATIN}äöüß`],
  ['el', 'αβγδεζηθικλμνξοπρστυφχψω'],
  ['eo', 'abcĉdefgĝhĥijĵklmnoprsŝtuŭvz'],
  ['es', 'abcdefghijklmnñopqrstuvwxyz'],
  ['et', 'abcdefghijklmnopqrsšzžtuvwõäöüxy'],
  ['fa', 'ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی'],
  ['fi', SWEDISH],
  ['fr', `${BASIC_LATIN}œ`],
  ['gl', 'abcdefghijklmnñopqrstuvwxyz'],
  ['he', 'אבגדהוזחטיכלמנסעפצקרשת'],
  ['hi', DEVANAGARI],
  ['hr', CROATIAN],
  ['hu', 'aábcdeéfghiíjklmnoóöőpqrstuúüűvwxyz'],
  ['hy', 'աբգդեզէըթժիլխծկհձղճմյնշոչպջռսվտրցւփքօֆ'],
  ['is', 'aábcdðeéfghiíjklmnoópqrstuúvwxyýzþæö'],
  ['ja', 'あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをん'],
  ['ka', 'აბგდევზთიკლმნოპჟრსტუფქღყშჩცძწჭხჯჰ'],
  ['ko', 'ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎㅏㅐㅑㅒㅓㅔㅕㅖㅗㅛㅜㅠㅡㅣ'],
  ['lt', 'aąbcčdeęėfghiįyjklmnoprsštuųūvzž'],
  ['lv', 'aābcčdeēfgģhiīyjkķlļmnņopqrsštuūvwxzž'],
  ['mk', 'абвгдѓежзѕијклљмнњопрстќуфхцчџш'],
  ['mr', `${DEVANAGARI}ळ`],
  ['nb', DANO_NORWEGIAN],
  ['ne', DEVANAGARI],
  ['nn', DANO_NORWEGIAN],
  ['no', DANO_NORWEGIAN],
  ['pl', 'aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż'],
  ['ro', 'aăâbcdefghiîjklmnopqrsștțuvwxyz'],
  ['ru', 'абвгдеёжзийклмнопрстуфхцчшщъыьэюя'],
  ['sk', 'aäbcčdďefghijklľmnoôpqrsštťuvwxyzž'],
  ['sl', CROATIAN],
  ['sq', 'abcçdeëfghijklmnopqrstuvxyz'],
  ['sr', 'абвгдђежзијклљмнњопрстћуфхцчџш'],
  ['sv', SWEDISH],
  ['tr', 'abcçdefgğhıijklmnoöpqrsştuüvwxyz'],
  ['uk', 'абвгґдеєжзиіїйклмнопрстуфхцчшщьюя'],
  ['vi', 'aăâbcdđeêfghijklmnoôơpqrstuưvwxyz'],
])

/** The languages whose keys are plain A to Z, with accents folded. */
const BASIC_LANGUAGES = ['af', 'ca', 'cy', 'en', 'ga', 'id', 'it', 'la', 'nl', 'pt', 'sw']

/** The languages offered in a choice. Any other code works too: its keys come from the list. */
export const KNOWN_LANGUAGES: readonly string[] = [...BASIC_LANGUAGES, ...ALPHABETS.keys()]

export const LANGUAGE_CODE = /^[a-z]{2,3}$/

/** "pt-BR" and "PT_br" are both "pt". */
export function baseLanguage(code: string): string {
  return code.toLowerCase().replace(/[-_@.].*/s, '')
}

export function ownLetters(language: string): string {
  return ALPHABETS.get(baseLanguage(language)) ?? BASIC_LATIN
}
