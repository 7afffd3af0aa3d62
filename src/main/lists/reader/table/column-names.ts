/** What the names above columns mean, in the common European languages. */
import { languageNamed, plainName } from '../language/names'

/** A `label` is known as a header, but its column may be anything: only the content can tell. */
export type Role = 'word' | 'clue' | 'category' | 'ignored' | 'label'

export interface Meaning {
  role: Role
  /** Among names with one role, the lowest rank wins: "hint" before "example". */
  rank: number
  /** The language that the name is in. */
  writtenIn?: string | undefined
  /** The language that the name speaks of. */
  language?: string | undefined
}

const ROLES: Role[] = ['word', 'clue', 'category', 'ignored', 'label']

/** The names for each of the roles, best first. An underscore is a space. */
const NAMES: Record<string, [string, string, string, string, string]> = {
  en: [
    'word words term terms headword keyword lemma vocabulary vocab spelling spellings word_list wordlist phrase phrases expression front solution entry',
    'clue clues hint hints definition definitions def meaning meanings translation translations description desc explanation gloss back tip synonym synonyms example examples sentence comment note notes',
    'category categories topic topics theme group subject unit lesson chapter week section deck list set genre class',
    'id no nr num number index rank frequency freq count score points level difficulty grade length date guid uuid url link image img picture audio sound pos part_of_speech type gender article ipa phonetic pronunciation tags tag',
    'name title text answer question item value key country capital city animal verb noun adjective infinitive plural singular pinyin hanzi kanji kana romaji reading author year source target past present participle state element symbol abbreviation movie film',
  ],
  de: [
    'wort wörter woerter begriff begriffe vokabel vokabeln lernwort lernwörter stichwort suchwort lösungswort lösung ausdruck vorderseite',
    'hinweis hinweise tipp tipps bedeutung übersetzung uebersetzung erklärung beschreibung umschreibung rückseite beispiel beispielsatz',
    'kategorie thema gruppe lektion kapitel einheit woche fach',
    'nummer rang häufigkeit anzahl stufe schwierigkeit datum wortart artikel bild',
    'antwort frage titel land hauptstadt',
  ],
  es: [
    'palabra palabras término términos vocablo vocabulario frase anverso',
    'pista pistas definición significado traducción descripción ayuda reverso ejemplo',
    'categoría categorías tema grupo unidad lección semana',
    'número rango frecuencia nivel dificultad fecha imagen tipo',
    'nombre respuesta pregunta título país',
  ],
  fr: [
    'mot mots terme termes vocabulaire recto',
    'indice indices signification sens traduction explication verso exemple',
    'catégorie thème groupe leçon chapitre unité semaine',
    'n numéro fréquence niveau difficulté nature',
    'nom réponse titre pays capitale',
  ],
  it: [
    'parola parole termine vocabolo',
    'indizio suggerimento definizione significato traduzione descrizione esempio',
    'argomento gruppo lezione settimana',
    'frequenza livello difficoltà',
    'nome risposta domanda',
  ],
  pt: [
    'palavra palavras termo vocábulo',
    'dica dicas definição tradução descrição exemplo',
    'assunto lição',
    'dificuldade',
    'resposta pergunta',
  ],
  nl: [
    'woord woorden begrip',
    'aanwijzing betekenis vertaling omschrijving definitie uitleg voorbeeld',
    'onderwerp groep hoofdstuk',
    'frequentie',
    'naam antwoord vraag',
  ],
  ca: ['paraula paraules', 'definició significat traducció', '', '', ''],
  sv: [
    'ord glosa glosor',
    'ledtråd betydelse översättning förklaring beskrivning',
    'kategori ämne',
    'frekvens nivå',
    'namn svar fråga',
  ],
  da: ['', 'ledetråd betydning oversættelse oversettelse beskrivelse', 'emne', '', 'navn'],
  fi: ['sana sanat', 'vihje merkitys käännös määritelmä selitys', 'luokka aihe', '', 'nimi'],
  pl: [
    'słowo słowa słówko wyraz hasło',
    'podpowiedź wskazówka znaczenie tłumaczenie definicja opis',
    'kategoria temat',
    'lp poziom',
    'nazwa',
  ],
  cs: [
    'slovo slova slovíčko výraz',
    'nápověda význam překlad preklad definice popis',
    'skupina',
    'číslo',
    'název',
  ],
  hr: ['riječ reč beseda pojam', 'značenje prijevod prevod pomen namig', 'kategorija', '', ''],
  hu: ['szó szavak kifejezés', 'jelentés fordítás segítség meghatározás', 'témakör', 'sorszám', ''],
  ro: ['cuvânt cuvinte', 'indiciu definiție traducere', '', '', ''],
  tr: ['kelime kelimeler sözcük', 'ipucu anlam anlamı tanım çeviri açıklama', 'konu', 'sıra', ''],
  el: ['λέξη λέξεις', 'υπόδειξη βοήθεια ορισμός σημασία μετάφραση', 'κατηγορία θέμα', '', ''],
  ru: [
    'слово слова термин дума',
    'подсказка значение перевод определение описание превод',
    'категория тема',
    'номер частота уровень',
    'ответ вопрос название',
  ],
  uk: ['термін', 'підказка значення переклад визначення опис', 'категорія', '', ''],
  ko: ['단어', '힌트 뜻 의미', '분류', '번호', ''],
}

const MEANINGS = new Map<string, Meaning>()
for (const [writtenIn, lists] of Object.entries(NAMES))
  for (const [index, role] of ROLES.entries())
    for (const [rank, name] of (lists[index]?.match(/\S+/g) ?? []).map(plainName).entries())
      if (!MEANINGS.has(name)) MEANINGS.set(name, { role, rank, writtenIn })

const NAME_WORDS = 4

/** Also understands a name within a short phrase: "Spanish word", "word_id", "Hint 1". */
export function meaningOf(cell: string): Meaning | undefined {
  if (/^\s*(?:#|№)\s*$/.test(cell)) return { role: 'ignored', rank: 0 }
  const name = plainName(cell.slice(0, 80).replace(/(\p{Ll})(\p{Lu})|(\p{L})(\d)/gu, '$1$3 $2$4'))
  const exact = MEANINGS.get(name)
  if (exact) return exact
  const words = name.split(' ')
  if (words.length > NAME_WORDS) return undefined
  // Words of two letters are too often something else.
  const parts = words.length === 1 ? words : words.filter((word) => word.length > 2 || word === 'id')
  const language = parts.map(languageNamed).find(Boolean)
  const known = parts.flatMap((word) => MEANINGS.get(word) ?? [])
  const telling = ['ignored', 'clue', 'word', 'category', 'label']
    .map((role) => known.find((meaning) => meaning.role === role))
    .find(Boolean)
  if (telling) return { ...telling, rank: telling.rank + 100, language }
  return language ? { role: 'label', rank: parts.length > 1 ? 100 : 0, language } : undefined
}

/** The whole cell is a known name, and not only a word in it. */
export function isExact(meaning: Meaning | undefined): meaning is Meaning {
  return (
    meaning !== undefined &&
    (meaning.rank < 100 || (meaning.language !== undefined && meaning.role !== 'label'))
  )
}

/** "Week 3", "Lektion 12: Essen". */
export function isNumberedGroup(text: string): boolean {
  const name = /^\s*(\p{L}{2,12})\s*\d{1,3}(?:\s*$|\s*[:–-])/u.exec(text)?.[1]
  return (
    name !== undefined &&
    (/^(?:level|grade|year)$/i.test(name) || MEANINGS.get(plainName(name))?.role === 'category')
  )
}
