/** What the names above columns mean. */
import { languageNamed, plainName } from './names'

/** An `extra` is a clue for want of a better. A `label` is known as a header, but its column may be anything. */
const ROLES = ['word', 'clue', 'extra', 'category', 'ignored', 'label'] as const
type Role = (typeof ROLES)[number] | 'note'

export interface Meaning {
  role: Role
  /** The whole cell is the name, and not only a word in it. */
  isExact: boolean
  /** The language that the name is in, unless that is English, which people of any language use. */
  writtenIn?: string | undefined
  /** The language that the name speaks of. */
  language?: string | undefined
}

/** A language, and its names for each of the roles. An underscore is a space. */
const NAMES = `
en | word words term terms headword orth keyword lemma vocabulary vocab glossary spelling spellings word_list wordlist phrase phrases expression idiom idioms front solution entry | clue clues hint hints definition definitions def meaning meanings translation translations description desc explanation gloss paraphrase back tip prompt | mean synonym synonyms example examples sentence sentences comment comments usage context | category categories topic topics theme group subject unit lesson session chapter week section deck list set genre module | id no nr num number sn index rank frequency freq count score points level cefr difficulty grade length date guid uuid url link image img picture emoji audio sound pos part_of_speech speech class form type gender article ipa phonetic phonetics pron pronunciation transliteration transcription romanization tags tag status antonym antonyms | name title text answer question q a item value key country capital city animal verb noun adjective infinitive plural singular masculine feminine pinyin hanzi kanji kana hiragana romaji reading character simplified traditional author year source target native foreign original past present participle state element symbol abbreviation movie film column field
de | wort wörter woerter begriff begriffe vokabel vokabeln lernwort lernwörter stichwort suchwort lösungswort lösung ausdruck vorderseite wortschatz glossar | hinweis hinweise tipp tipps bedeutung übersetzung uebersetzung erklärung beschreibung umschreibung rückseite | beispiel beispiele beispielsatz satz kommentar | kategorie thema gruppe lektion kapitel einheit woche fach | nummer rang häufigkeit anzahl stufe schwierigkeit datum wortart artikel genus bild aussprache lautschrift seite | antwort frage titel land hauptstadt nomen substantiv infinitiv fremdsprache
es | palabra palabras término términos vocablo vocabulario glosario frase anverso | pista pistas definición significado traducción descripción ayuda reverso | ejemplo oración | categoría categorías tema grupo unidad lección semana capítulo | número rango frecuencia nivel dificultad fecha imagen tipo género artículo pronunciación | nombre respuesta pregunta título país verbo infinitivo
fr | mot mots terme termes vocabulaire glossaire recto | indice indices signification sens traduction explication verso | exemple | catégorie thème groupe leçon chapitre unité semaine liste | n numéro fréquence niveau difficulté nature prononciation | nom réponse titre pays capitale verbe
it | parola parole termine vocabolo | indizio suggerimento definizione significato traduzione descrizione | esempio | argomento gruppo lezione settimana | frequenza livello difficoltà | nome risposta domanda
pt | palavra palavras termo vocábulo | dica dicas definição tradução descrição | exemplo | assunto lição | dificuldade pronúncia transliteração | resposta pergunta
nl | woord woorden begrip | aanwijzing betekenis vertaling omschrijving definitie uitleg | voorbeeld | onderwerp groep hoofdstuk | frequentie uitspraak | naam antwoord vraag
ca | paraula paraules | definició significat traducció
sv | ord glosa glosor | ledtråd betydelse översättning förklaring beskrivning | exempel | kategori ämne vecka | frekvens nivå uttal | namn svar fråga
da | | ledetråd betydning oversættelse oversettelse beskrivelse | eksempel | emne | | navn
fi | sana sanat | vihje merkitys käännös määritelmä selitys | esimerkki | luokka aihe | | nimi
pl | słowo słowa słówko wyraz hasło | podpowiedź wskazówka znaczenie tłumaczenie definicja opis | przykład | kategoria temat | lp poziom wymowa | nazwa
cs | slovo slova slovíčko výraz | nápověda význam překlad preklad definice popis | příklad | skupina lekce | číslo | název
hr | riječ reč beseda pojam | značenje prijevod prevod pomen namig | primjer | kategorija
hu | szó szavak kifejezés | jelentés fordítás segítség meghatározás | példa | témakör | sorszám
ro | cuvânt cuvinte | indiciu definiție traducere
tr | kelime kelimeler sözcük | ipucu anlam anlamı anlamlar tanım çeviri açıklama | örnek | konu ünite | sıra okunuş okunuşu telaffuz
id | kata kosakata | arti makna terjemahan petunjuk | contoh
vi | từ_vựng | nghĩa ý_nghĩa định_nghĩa | ví_dụ | chủ_đề | stt phiên_âm từ_loại loại_từ
el | λέξη λέξεις | υπόδειξη βοήθεια ορισμός σημασία μετάφραση | παράδειγμα | κατηγορία θέμα
ru | слово слова термин дума | подсказка значение перевод определение описание превод | пример | категория тема урок | номер частота уровень транскрипция произношение часть_речи | ответ вопрос название
uk | термін | підказка значення переклад визначення опис | приклад | категорія
ar | كلمة الكلمة واژه کلمه | معنى المعنى ترجمة الترجمة معنی | مثال | الفئة
he | מילה | פירוש תרגום הגדרה רמז | דוגמה | קטגוריה
hi | शब्द | अर्थ अनुवाद | उदाहरण | श्रेणी
th | คำศัพท์ คำ | ความหมาย คำแปล | ตัวอย่าง | หมวด | ลำดับ คำอ่าน
ko | 단어 어휘 | 힌트 뜻 의미 | 예문 | 분류 | 번호 품사 발음
ja | 単語 英単語 | 意味 訳 | 例文 | 分類 | 番号 品詞 | 漢字 読み かな
zh | 单词 單字 單詞 词语 词汇 | 释义 意思 翻译 解释 含义 | 例句 | 类别 | 序号 词性 詞性 音标 | 汉字 拼音 英文`
/** What the columns of a grid of words are often called. */
const TOPIC =
  /^(?:animals|fruits|vegetables|foods?|colou?rs|countries|cities|sports|movies|jobs|nouns|verbs|adjectives|easy|medium|hard|tiere|farben|animales|frutas|colores|animaux|couleurs|\w+ ?(?:words|letters))$/i
const JOINED_WORDS = /(\p{Ll})(\p{Lu})|(\p{L})(\d)/gu
const STAGE = /^(?:level|grade|year|day|part|term)$/i
const NOTE = /^(?:notes?|notiz(?:en)?|anmerkung(?:en)?|notas?|remarks?|remarques?)$/
/** In a name of several words, the first of these roles decides: "word id" is an id. */
const PRECEDENCE: Role[] = ['ignored', 'extra', 'clue', 'word', 'category', 'label']
const LONGEST_NAME = { characters: 80, words: 5 }

const MEANINGS = new Map<string, Meaning>()
for (const [code, ...lists] of NAMES.split('\n').map((line) => line.split(/ ?\|/)))
  for (const [index, role] of ROLES.entries())
    for (const name of lists[index]?.match(/\S+/g)?.map(plainName) ?? [])
      if (!MEANINGS.has(name))
        MEANINGS.set(name, { role: role, isExact: true, ...(code !== 'en' && { writtenIn: code }) })

/** Also understands a name within a short phrase: "Spanish word", "word_id", "Hint 1". */
export function meaningOf(cell: string): Meaning | undefined {
  if (!cell) return undefined
  if (/^\s*(?:#|№)\s*$/.test(cell)) return { role: 'ignored', isExact: true }
  const name = plainName(cell.slice(0, LONGEST_NAME.characters).replace(JOINED_WORDS, '$1$3 $2$4'))
  if (NOTE.test(name)) return { role: 'note', isExact: true }
  const words = name.split(' ')
  if (MEANINGS.has(name) || words.length > LONGEST_NAME.words) return MEANINGS.get(name)
  // Words of two Latin letters are too often something else.
  const parts =
    words.length === 1 ? words : words.filter((word) => !/^[a-z]{1,2}$/.test(word) || word === 'id')
  const language = parts.map(languageNamed).find(Boolean)
  const known = parts.flatMap((word) => MEANINGS.get(word) ?? [])
  const telling = PRECEDENCE.map((role) => known.find((meaning) => meaning.role === role)).find(Boolean)
  const isExact =
    parts.length === words.length &&
    parts.every((word) => MEANINGS.has(word) || languageNamed(word) || /^\d+$/.test(word))
  return telling || language ? { role: 'label', ...telling, isExact, language } : undefined
}

/** "Week 3", "Group A", "Lektion 12: Essen". */
export function isNumberedGroup(text: string): boolean {
  const name = /^\s*(\p{L}{2,12})(?:\s*#?\d{1,3}[a-z]?| [a-h])(?:\s*$|\s*[:.(–-])/iu.exec(text)?.[1]
  return name !== undefined && (STAGE.test(name) || MEANINGS.get(plainName(name))?.role === 'category')
}

export const isGroupName = (text: string): boolean => isNumberedGroup(text) || TOPIC.test(text.trim())
