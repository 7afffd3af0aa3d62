/** The proof that a file is plain, and so plays at once. The scorer can speak against it, but never for it. */
import { isGroupName, meaningOf } from '../language/column-names'
import type { LanguageEvidence } from '../language/detect'
import { plainName } from '../language/names'
import { scriptOf } from '../language/scripts'
import { commonest, FEW, HARDLY_ANY, MOSTLY, NEARLY_ALL, share } from '../measure'
import type { Found } from './apply'
import type { Choice } from './choose'
import { isAlphabetical, isListWord } from './contrast'
import { PHRASE_SIGN } from './features'
import { LIKENESS } from './header'
import { placesFor } from './marks'
import { splitNote } from './notes'
import type { Outline } from './outline'
import { isScattered } from './plan'
import { repeatsOf } from './traits'

export type Context = LanguageEvidence & { format: string; fileName: string }

/** Marks that may be separators, notes or markup: in a whole line, and in a word that has its cell. */
const MARKED = /[\p{Cc};:|=/\\()[\]{}<>"*#_+@~→•…，、：；]|[\s,][-–—]|[-–—]\s|[–—]|\s\s|,(?! )|\.\.|\S&\S+&/u
const IN_CELL = /[\p{Cc}{<=|*#]|: | [-–—] /u
/** A word with its number, its copies, its meaning or its sentence. */
const MORE_THAN_WORD = /^\d+ |^[ivx]+\. |^(\S+) \1 \1$|^\S+ means \S+|^\p{Ll}+ \p{Lu}\S* .*[.!?]$/u
const MAY_BE_CLUE = /[\t:=|]| [-–—] |[,;][^\s-]|[)\]/.] \p{L}{3}/u
/** Where the clue has its own cell, a bracket after the word can only hold a note. */
const ASIDE = /^[^,;/()]+ \([^()]*\)$/
/** Without the weekend, the days head a week's work and are not its words. */
const SCHOOL_DAY =
  /^(?:(?:mon|tues|wednes|thurs|fri)day|(?:mon|diens|donners|frei)tag|mittwoch|(?:lun|mart|miercol|juev|viern)es|(?:lun|mar|mercre|jeu|vendre)di)$/
/** Even a built-in phrase is a sign: at the top with the capitals of a title, and at the end as a wish. */
const [TITLE, WISH] = [/ \p{Lu}\p{Ll}/u, /^(?:good|well|thank|happy) /i]
/** Fewer words make no table, no line of entries, no turns, and no list in which a phrase stands out. */
const FEWEST = { cells: 10, inLine: 6, inTurns: 6, singleWords: 5 }

/** Where the separator has no space after it, a comma that has one is the clue's own. */
const hasExtraCell = ([last = '', ...rest]: string[]): boolean =>
  rest.some((cell) => cell.trim() && (last.startsWith(' ') || !cell.startsWith(' ')))

/** Its row has no marker or extra cell, any note is plainly one, and the word has none of the marks. */
function isSimple({ isPlain, written, word, fields: { row } }: Found, width: number, marks: RegExp): boolean {
  if (row.kind || row.typed || hasExtraCell(row.cells?.slice(width - 1) ?? [])) return false
  if (isPlain) return true
  const { note, isSure } = splitNote(written, width > 1)
  const isAside = width > 1 && word !== written && ASIDE.test(written)
  return !marks.test(word) && (!note || isAside || (isSure && !MAY_BE_CLUE.test(written)))
}

/** The signs of a title or a closing remark that are too weak to offer the line as one. */
function mayHaveTitle({ entries: [title, ...rest], block }: Choice, context: Context): boolean {
  const words = rest.map(({ word }) => word)
  if (!title || rest.length < 2 || isAlphabetical([title.word, ...words])) return false
  const [last = '', between] = [words.at(-1), words.slice(0, -1).join()]
  const isOdd = (text: string, sign: RegExp): boolean =>
    text.includes(' ') && (sign.test(text) || !block.isBuiltIn?.(text))
  const isEnough = words.length >= FEWEST.singleWords || /^\P{Lu}+\n\p{Lu}/u.test(`${between}\n${last}`)
  return (
    isListWord(title.word) ||
    plainName(title.word) === plainName(context.fileName.replace(/\.\w+$/, '')) ||
    isAlphabetical(words) ||
    share(rest, ({ first }) => first.script === title.first.script) < FEW ||
    (isEnough && !between.includes(' ') && (isOdd(title.word, TITLE) || isOdd(last, WISH)))
  )
}

/** Lines with spaces, hyphens or commas may also be several words each, or a word and its clue. */
function isOneEach({ entries, block }: Choice): boolean {
  const lines = entries.map(({ word }) => word.toLowerCase().split(/[ -]/))
  const usual = commonest(lines.map(({ length }) => length)) ?? 1
  if (lines.length === 1) return usual < FEWEST.inLine
  const ofLength = (words: number): number => share(lines, ({ length }) => length === words)
  const isEven = usual > 1 && usual * lines.length >= FEWEST.cells && ofLength(usual) > NEARLY_ALL
  const part = (marks: RegExp): number => share(entries, ({ word }) => marks.test(word))
  // Nouns with their articles begin alike, and "polar bear" is known as a whole.
  const isTable = isEven && repeatsOf(lines.map(([start = '']) => start)) < FEW
  if (isTable && share(entries, ({ word }) => block.isBuiltIn?.(word)) < HARDLY_ANY) return false
  const inTurns = lines.length >= FEWEST.inTurns && lines.every((line, at) => at % 2 === (line[1] ? 1 : 0))
  const hasClues = inTurns || (ofLength(1) >= FEW && entries.some(({ first }) => first.isSentence))
  const hasItems = ofLength(1) >= 1 - FEW && part(/,/) > 0
  // Three words in small letters are hardly a phrase without a little word between them.
  const isRun = ({ word }: Found): boolean => /^\S+(?: \p{Ll}+){2,}$/u.test(word) && !PHRASE_SIGN.test(word)
  if (hasClues || hasItems || share(entries, isRun) >= MOSTLY) return false
  return part(MORE_THAN_WORD) < FEW && part(/\d|,|^[^ -]+-[^ -]+$/) < MOSTLY
}

/** The second column might also hold categories, lists of words, subtitles, or the words themselves. */
function areClues({ entries, columns: [words, clues], plan }: Choice, known?: Set<string>): boolean {
  const odd = plan.separator === '\t' ? /[|=]/ : /[\t|=]|^[>:~-]|^(?:[^\s,]+, ?){2}/
  const isOdd = ({ word, clue = '' }: Found): boolean =>
    odd.test(clue) || [word, clue].some(isGroupName) || splitNote(`${word}/${clue}`).word === word + clue
  if (!words || !clues || share(entries, isOdd) >= MOSTLY) return false
  if (entries.every(({ word }) => SCHOOL_DAY.test(plainName(word)))) return false
  const areTitles = entries.every(({ left, right }) => left.isTitle && right.isTitle)
  if (plan.separator === ':' && areTitles && (words.words + clues.words) / 2 > 1 + FEW) return false
  // A translation may well be shorter than its word, but a definition hardly is.
  const endsInEnglish = (text = ''): unknown => known?.has(plainName(text).split(' ').at(-1) ?? '')
  const isEnglish = share(entries, ({ word, clue }) => endsInEnglish(word) && endsInEnglish(clue)) > MOSTLY
  const areGroups = words.capitals > 0 && entries.every(({ clue = '' }) => /^[a-z]+, [a-z]+$/.test(clue))
  const isTopic = ({ word, clue = '' }: Found): boolean =>
    isGroupName(`${word}s`) || (/^\p{Lu}.*[^isu]s$/u.test(word) && /^[a-z]+[^s]$/.test(clue))
  const areLabels = (share(entries, isTopic) >= FEW || meaningOf(entries[0]?.word ?? '')) && clues.words < 2
  if (isEnglish && (areGroups || areLabels)) return false
  const mayBeReversed = words.words > clues.words + (isEnglish ? 1 : 2) && words.script === clues.script
  return Math.max(words.repeats, clues.repeats, clues.meaningless) < MOSTLY && !mayBeReversed
}

/** Every name is known, and they leave no choice of word or clue. */
function areNamesPlain({ columns, plan, names }: Choice): boolean {
  const named = (wanted: RegExp): number[] =>
    columns.flatMap(({ role, index, fill }) => (wanted.test(role) && fill > 0 ? index : []))
  const [words, clues, languages] = [named(/word/), named(/clue/), named(/language/)]
  const [word, ...rivals] = words.length > 0 ? words : languages.splice(0, 1)
  const [clue = null] = [...clues, ...languages]
  const languageOf = (index: number | null): unknown => meaningOf(names[index ?? -1] ?? '')?.language
  const foreign = languages.filter((index) => languageOf(index) !== languageOf(clue))
  const others = clues.length > 0 ? languages : clue === null ? named(/label|extra/) : foreign
  const isOnlyChoice =
    rivals.length + others.length === 0 && word === plan.wordColumn && clue === plan.clueColumn
  return isOnlyChoice && columns.every(({ index, fill, isExact }) => isExact ?? (!names[index] && !fill))
}

/** `table` and `found` are what the chosen plan made of the file's one block. */
export function isPlain(choice: Choice, table: Outline, found: Found[], context: Context): boolean {
  const { plan, block, likeness, columns } = choice
  const [{ separator, headerRows }, { format }] = [plan, context]
  // A PDF's columns are a guess, a card's front may be its question, and spaces and slashes prove nothing.
  const isGuess = /pdf|anki|apkg/.test(format) || /^(?: +|[(/])$/.test(separator ?? '')
  if (isGuess || isScattered(plan) || plan.stack || plan.cards || plan.moreWords.length > 0) return false
  if (!table.isEven || table.others.length > Math.min(1, headerRows)) return false
  const marks = separator || table.names.length > 0 ? IN_CELL : MARKED
  if (!found.every((one) => isSimple(one, columns.length, marks))) return false
  if (table.names.length > 0) return areNamesPlain(choice)
  if (!/text|csv|markdown/.test(format) || block.shape !== 'lines' || likeness >= LIKENESS.faint) return false
  if (!separator) return isOneEach(choice) && !mayHaveTitle(choice, context)
  const [mark] = separator === '-' ? [/\s[-–—]|[-–—]\s/] : placesFor(separator, [])
  const isPair = ({ word, clue, fields: { row } }: Found): unknown =>
    clue && (mark?.test(row.text) || scriptOf(word) !== scriptOf(clue))
  const arePairs = columns.length === 2 && plan.wordColumn === 0 && found.every(isPair)
  return arePairs && areClues(choice, context.knownWords?.().get('en'))
}
