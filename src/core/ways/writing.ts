import * as v from 'valibot'
import type { WrittenAttempt } from '../../shared/attempts'
import { clueParts } from '../../shared/clue-parts'
import type { Entry } from '../../shared/reading'
import type { Reply } from '../../shared/view'
import type { Mode } from '../../shared/ways'
import type { Prompt } from '../../shared/writing'
import { learningDay } from '../game/calendar'
import { blankAnswer } from '../game/clue'
import { isRightToLeft, type Alphabet } from '../game/letters'
import { keyRowsOf } from '../game/round-view'
import type { Run, Try } from '../game/run'
import type { WordList } from '../game/word-list'
import { withArticle, withoutArticle } from '../learning/articles'
import { differenceOf } from '../learning/difference'
import { placeFinder } from '../learning/knowledge'
import { asksAboutCapitals, extraKeys, markAnswer } from '../learning/marking'
import { language, text } from '../schemas/fields'
import type { Context, Playable } from './context'
import { alphabetOf } from './dealing'

/** What Practice and a test share: the writing line. */

/** As long for every word, so that it tells nothing. */
const BLANK = '____'
const FEWEST_WORDS_IN_A_SENTENCE = 3
/** What is left of "the train" as the meaning of "train". */
const LITTLE_BUT_BLANKS = /^(?=.*_)\P{L}*(?:\p{Script=Latin}\P{L}*){1,4}$/u

const pieces = v.array(v.object({ text, differs: v.boolean() }))
export const WRITTEN = {
  written: text,
  isRight: v.boolean(),
  copied: v.optional(v.boolean()),
  justSeen: v.optional(v.boolean()),
  /** Of a misspelling. */
  difference: v.optional(v.object({ written: pieces, word: pieces })),
}
export type Written = v.InferOutput<v.ObjectSchema<typeof WRITTEN, undefined>>

/** What the writing line needs to know of its list. It is kept with the run, so that a view need not load the list. */
export const listFacts = v.object({
  pair: v.nullable(v.object({ words: language, meanings: language })),
  extraKeys: v.array(text),
  asksCapitals: v.boolean(),
})
type ListFacts = v.InferOutput<typeof listFacts>

export async function factsOf(
  { label, words }: Playable,
  { reversed, waiting, tries }: Run,
  { lists }: Context,
): Promise<ListFacts> {
  const meanings = reversed
    ? (await lists.find(label.id))?.words.language
    : await lists.reverseLanguage(label.id)
  return {
    pair: meanings ? { words: words.language, meanings } : null,
    extraKeys: extraKeys(words, [...waiting, ...tries.map(({ entry }) => entry)]),
    asksCapitals: asksAboutCapitals(words),
  }
}

/** Makes a function that gives any of these words' entries as the list now has them. */
export function entryFinder(
  known: readonly { word: string }[],
  { words, test }: Playable,
  context: Context,
): (word: string) => Entry | undefined {
  const time = context.now()
  const placeOf = placeFinder(
    words,
    known.map(({ word }) => ({ word, time })),
  )
  return (word) => {
    const place = placeOf({ word, time })
    return place !== undefined && test(place) ? words.entry(place) : undefined
  }
}

/** Waiting entries that are gone or filtered out are dropped. A try at a word that was mended is marked again. */
export function followingList(run: Run<Written>, list: Playable, context: Context): Run<Written> {
  const entryOf = entryFinder([...run.waiting, ...run.tries.map(({ entry }) => entry)], list, context)
  const tries = run.tries.map((each) => {
    const entry = entryOf(each.entry.word)
    if (!entry || entry.word === each.entry.word) return each
    return { ...each, difference: undefined, ...mark(each.written, entry, list.words).answer, entry }
  })
  const waiting = run.waiting.flatMap(({ word }) => entryOf(word) ?? [])
  return { ...run, list: list.label, alphabet: alphabetOf(list.words, context), waiting, tries }
}

/** A noun is blanked also without its article. */
function blanked({ word, clue = '', alternatives = [] }: Entry, alphabet: Alphabet): string {
  const answers = new Set([word, ...alternatives, withoutArticle(word, alphabet.language)])
  return [...answers].reduce((text, answer) => blankAnswer(text, answer, alphabet), clue)
}

/** Null unless something is left of it once the answer is blanked. */
export function clueOf(entry: Entry, alphabet: Alphabet): Prompt['clue'] {
  const { clue, picture = null } = entry
  const left = clue ? blanked(entry, alphabet).replace(/_+(?:[\s'’-]_+)*/gu, BLANK) : ''
  const hasWords = /[\p{L}\p{N}]/u.test(left) && (left === clue || !LITTLE_BUT_BLANKS.test(left))
  const text =
    hasWords || (left && clueParts({ text: left, picture: null }).pictures.length > 0) ? left : null
  return text || picture ? { text, picture } : null
}

/** Hearing a word would answer its translation, but not its spelling. */
export function canHear(entry: Entry, alphabet: Alphabet, { pair }: ListFacts): boolean {
  return !pair || pair.words === pair.meanings || clueOf(entry, alphabet) === null
}

/** Word, sentence, word, where the clue is a sentence that holds it. */
export function dictationOf(entry: Entry, alphabet: Alphabet): string[] {
  const { word, clue = '' } = entry
  const holdsIt = blanked(entry, alphabet) !== clue.normalize()
  return holdsIt && clue.split(' ').length >= FEWEST_WORDS_IN_A_SENTENCE ? [word, clue, word] : [word]
}

export function promptOf(run: Run, place: number, facts: ListFacts, context: Context): Prompt | null {
  const entry = run.waiting[place]
  if (!entry) return null
  const { alphabet } = run
  return {
    id: `${run.id} ${run.tries.length} ${run.waiting.length} ${place}`,
    language: alphabet.language,
    rightToLeft: isRightToLeft(alphabet.keys.join('')),
    clue: clueOf(entry, alphabet),
    canHear: canHear(entry, alphabet, facts),
    keyRows: keyRowsOf(alphabet, context).map((row) => row.map(({ key }) => key)),
    extraKeys: facts.extraKeys,
    askCapitalsOf: facts.asksCapitals ? run.list.id : null,
  }
}

/** The answer with its mark, and why it should be asked for again in place of that, if so. */
export function mark(written: string, entry: Entry, words: WordList): { answer: Written; reply?: Reply } {
  const verdict = markAnswer(written, entry, words)
  if (verdict === 'right') return { answer: { written, isRight: true } }
  const hasArticle = withoutArticle(written, words.language) !== written
  const wanted = hasArticle ? withArticle(entry, words.language, written) : entry.word
  const answer = {
    written,
    isRight: false,
    ...(written && { difference: differenceOf(written, wanted, words) }),
  }
  if (verdict !== 'wrong') return { answer, reply: { kind: verdict, text: written } }
  const hangsOnCapitals =
    asksAboutCapitals(words) && markAnswer(written, entry, { ...words, capitalsAreStyle: true }) === 'right'
  return hangsOnCapitals ? { answer, reply: { kind: 'ask-capitals', text: written } } : { answer }
}

/** `number` tells it from the run's other tries, so that one that is recorded twice counts once. */
export function attemptOf(
  mode: Mode,
  run: Run,
  { entry, written, isRight, copied, justSeen }: Try<Written>,
  number: number,
  time: number,
): WrittenAttempt {
  const { id, player, list, reversed } = run
  return {
    kind: 'written',
    ...{ id: `${id}/${number}`, player, list, word: entry.word, mode, run: id, time, day: learningDay(time) },
    ...{ written, isRight, ...(copied && { copied }), ...(justSeen && { justSeen }) },
    ...(entry.picture && { picture: entry.picture }),
    ...(reversed && { reversed }),
  }
}
