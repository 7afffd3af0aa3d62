import { fsrs, Rating, type FSRSState, type Grade } from 'ts-fsrs'
import type { Attempt, Stage } from '../../shared/attempts'
import type { Entry } from '../../shared/reading'
import { dateOf, dayNumber } from '../game/calendar'
import { identityOf, locateAll, type WordList } from '../game/word-list'
import { capitalsAreStyleUnasked, markAnswer } from './marking'
import { HOUR_MS } from './seen'

const DAYS_TO_MASTER = 2
/** About a school year. */
const LONGEST_INTERVAL_DAYS = 280
/** At FSRS's usual 0.9, more than one mastered word in ten is misspelt in the learning simulation. */
const WANTED_RECALL = 0.95

const scheduler = fsrs({
  enable_fuzz: false,
  request_retention: WANTED_RECALL,
  maximum_interval: LONGEST_INTERVAL_DAYS,
})

export interface Knowledge {
  stage: Stage
  /** A day of learning. Null for a word that was only met or copied. */
  due: string | null
  /** When it was last written or copied. Null for a word that is new to Practice. */
  lastPractised: number | null
}

/**
 * Attempts in the order in which they were made, each with a time that fits its place. Those made here were
 * recorded in that order, whatever the clock said. One from home falls into place by its time, unless that is to come.
 */
function inOrder(attempts: readonly Attempt[], today: string): { attempt: Attempt; time: number }[] {
  let [latest, latestHere] = [0, 0]
  return attempts
    .map((attempt) => {
      if (attempt.kind === 'earlier') return { attempt, time: -1 }
      const time = attempt.day > today ? latest : Math.max(attempt.time, attempt.atHome ? 0 : latestHere)
      latest = Math.max(latest, time)
      if (!attempt.atHome) latestHere = time
      return { attempt, time }
    })
    .sort((a, b) => a.time - b.time)
}

function dayAfter(day: string): string {
  return dateOf(dayNumber(day) + 1)
}

/** FSRS's model of the memory after a day's rating, and as it was before that day. */
interface Memory {
  day: string
  state: FSRSState
  before: Memory | null
}

/** A day has one rating, so Again replaces the last day's where there is no later day to give it to. */
function rated(memory: Memory | null, day: string, rating: Grade): Memory {
  if (memory && day <= memory.day)
    return rating === Rating.Again ? rated(memory.before, memory.day, rating) : memory
  const elapsed = memory ? dayNumber(day) - dayNumber(memory.day) : 0
  return { day, state: scheduler.next_state(memory?.state ?? null, elapsed, rating), before: memory }
}

function reviewDay({ day, state }: Memory): string {
  return dateOf(dayNumber(day) + scheduler.next_interval(state.stability, 0))
}

/** What one player knows of one word in one direction. The attempts are in the order of recording. */
export function knowledgeOf(attempts: readonly Attempt[], today: string): Knowledge {
  const known: Knowledge = { stage: 'unmet', due: null, lastPractised: null }
  let memory: Memory | null = null
  const daysWritten = new Set<string>()
  let [rightDays, lastDay, lastSeen] = [0, '', -Infinity]

  for (const { attempt, time } of inOrder(attempts, today)) {
    const { day } = attempt
    if (known.stage === 'unmet') known.stage = 'met'
    if (attempt.kind === 'earlier') {
      if (attempt.isMastered) [known.stage, rightDays] = ['mastered', DAYS_TO_MASTER]
      known.due = day < today ? day : today
      known.lastPractised = 0
      continue
    }
    // Every attempt ends with the word on the screen.
    const wasJustSeen = Math.abs(attempt.time - lastSeen) < HOUR_MS
    lastSeen = attempt.time
    const isAhead = day > today
    if (attempt.kind === 'round') {
      if (isAhead && known.due !== null && known.due > today) known.due = today
      continue
    }

    // A day after today, or before that of the last answer, comes from a clock that was wrong.
    const isFirstOfDay = !isAhead && day > lastDay && !daysWritten.has(day)
    daysWritten.add(day)
    if (!isAhead) lastDay = day
    known.lastPractised = time

    if (!attempt.isRight) {
      ;[known.stage, rightDays] = ['wrong', 0]
      if (lastDay) memory = rated(memory, lastDay, Rating.Again)
    } else if (attempt.copied) {
      if (rightDays === 0) known.stage = 'copied'
    } else if (isFirstOfDay && !wasJustSeen && !attempt.justSeen) {
      known.stage = ++rightDays >= DAYS_TO_MASTER ? 'mastered' : 'right'
      memory = rated(memory, day, Rating.Good)
    }

    if (attempt.copied) {
      // Copying is all that can be done for this word, so it must not stay due for ever.
      if (!attempt.isRight || (known.due ?? '') <= lastDay) known.due = null
    } else if (isAhead) known.due = today
    else {
      // FSRS alone would put a word that was right once beyond Friday's test.
      const review = known.stage === 'mastered' && memory && reviewDay(memory)
      known.due = review && review > day ? review : dayAfter(day)
    }
  }
  return known
}

type Named = Pick<Attempt, 'word' | 'time'>

/** Makes a function that finds the entry of any of these attempts in the list as it is now. It searches the list once. */
export function placeFinder(
  words: WordList,
  attempts: readonly Named[],
): (attempt: Named) => number | undefined {
  const { respellings = [] } = words
  const spellings = new Set([...attempts.map(({ word }) => word), ...respellings.map(({ to }) => to)])
  const found = spellings.size > 0 ? locateAll(words, [...spellings]) : new Map<string, number[]>()
  const exact = new Map([...found.values()].flat().map((index) => [words.entry(index).word, index]))

  const respelt = new Set(respellings.map(({ from }) => identityOf(from)))

  return ({ word, time }) => {
    for (const { from, to, time: mended } of respelt.has(identityOf(word)) ? respellings : []) {
      // Earlier formats kept words in lower case.
      const isMended =
        word === from
          ? time < mended || !exact.has(word)
          : identityOf(word) === identityOf(from) && !found.has(identityOf(word))
      if (isMended) [word, time] = [to, -Infinity]
    }
    return exact.get(word) ?? found.get(identityOf(word))?.[0]
  }
}

/** An answer to a word that has been mended since is marked again. */
export function markedNow<A extends Attempt>(attempt: A, entry: Entry, words: WordList): A {
  if (attempt.kind === 'earlier' && identityOf(attempt.word) !== identityOf(entry.word))
    return { ...attempt, isMastered: false }
  if (attempt.kind !== 'written' || attempt.word === entry.word) return attempt
  const settled = { ...words, capitalsAreStyle: capitalsAreStyleUnasked(words) }
  return { ...attempt, isRight: markAnswer(attempt.written, entry, settled) === 'right' }
}

/** What one player knows of a list, by the index of each entry that they have met. */
export function knowledgeIn(
  words: WordList,
  attempts: readonly Attempt[],
  { today, reversed }: { today: string; reversed: boolean },
): Map<number, Knowledge & { attempts: Attempt[] }> {
  const inDirection = attempts.filter((attempt) => (attempt.reversed ?? false) === reversed)
  const placeOf = placeFinder(words, inDirection)
  const byPlace = new Map<number, Attempt[]>()
  for (const attempt of inDirection) {
    const place = placeOf(attempt)
    if (place === undefined) continue
    const own = byPlace.get(place) ?? []
    byPlace.set(place, own)
    own.push(attempt)
  }
  return new Map(
    [...byPlace].map(([place, own]) => {
      const entry = words.entry(place)
      const marked = own.map((attempt) => markedNow(attempt, entry, words))
      return [place, { ...knowledgeOf(marked, today), attempts: marked }]
    }),
  )
}
