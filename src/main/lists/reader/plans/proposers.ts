/** Each proposer looks at a plan's result, and offers changes to the plan. None decides anything. */
import type { Row } from '../blocks'
import { DELIMITERS } from '../markup/delimited'
import { best, commonest, MOSTLY, NEARLY_ALL, tally } from '../measure'
import { isField, isIndented, LABEL } from './cut'
import { MARKS, strongest, SYMBOLS } from './marks'
import type { Plan, Stack } from './plan'
import { unlikeness, type Column } from './traits'
import type { Trial } from './trial'

export type Proposer = (trial: Trial) => Partial<Plan>[]

const MOST = { cardMarks: 4, columns: 5, categoryWords: 5 }
const STACKED = { fewest: 4, linesEach: [2, 3, 4] }
const CARD_MARK = new RegExp(`[\\t,;]+| - |${SYMBOLS.source}`, 'gu')

const separators: Proposer = ({ block: { rows, shape }, traits }) => {
  if (shape !== 'lines') return [{ split: 'columns' }, { split: shape === 'cells' ? 'items' : 'columns' }]
  const marks = rows.map(({ text }) => traits(text).marks)
  const symbol = commonest(rows.flatMap(({ text }) => SYMBOLS.exec(text.slice(1))?.[0] ?? [])) ?? '-'
  const found = new Set([
    ...(/^[-–—]+$/.test(symbol) ? [] : [symbol]),
    ...DELIMITERS.filter((mark) => rows.some(({ text }) => text.includes(mark))),
    ...MARKS.flatMap((mark) => (strongest(marks, (other) => other === mark) ? (mark.separator ?? '=') : [])),
  ])
  const columns = [...found].map((separator) => ({ split: 'columns' as const, separator }))
  const items = columns.flatMap((cut) => (cut.separator === ' ' ? [] : { ...cut, split: 'items' as const }))
  return [{ split: 'lines' }, { split: 'words' }, ...columns, ...items]
}

/** Quizlet exports with any mark between the sides, and any other between the cards. */
const cards: Proposer = ({ block: { rows, shape } }) => {
  const counts = tally(rows.flatMap(({ text }) => (shape === 'lines' && text.match(CARD_MARK)) || []))
  const often = [...counts].filter(([, count]) => count > 1 && count >= rows.length * MOSTLY)
  const marks = often.sort((a, b) => b[1] - a[1]).slice(0, MOST.cardMarks)
  const ends = marks.filter(([mark]) => rows.some(({ text }) => text.split(mark)[2] || text.endsWith(mark)))
  const plans = ends.flatMap(([cards]) => marks.map(([separator]) => ({ separator, cards })))
  return plans.flatMap((plan) => (plan.separator === plan.cards ? [] : { ...plan, split: 'columns' }))
}

const stacks: Proposer = ({ block: { rows, shape } }) => {
  if (shape !== 'lines' || rows.length < STACKED.fewest) return []
  const labels = rows.flatMap(({ text }) => LABEL.exec(text)?.[1] ?? [])
  const takeTurns = new Set(labels).size <= labels.length / 2 && labels[0] !== labels[1]
  const marked = (['heading', 'item'] as const).filter((kind) => rows.some((row) => row.kind === kind))
  const all: Stack[] = [...marked, 'paragraph', ...STACKED.linesEach]
  return all.concat(takeTurns ? 'label' : []).map((stack) => ({ split: 'columns', stack }))
}

const mayGoOn = (row: Row): boolean => row.cells?.length === 1 || isField(row.text) || isIndented(row)
const linesBelow: Proposer = ({ plan: { split, separator, cards }, rows, columns }) => {
  const isPairs = split === 'columns' && /[^ ]/.test(separator ?? '') && !cards && columns.length === 2
  return isPairs && rows.some(mayGoOn) ? [{ stack: 'separator', wordColumn: 0, clueColumn: 1 }] : []
}

/** To save paper, "word, clue, word, clue" sets two tables side by side. */
const sideBySide: Proposer = ({ columns, names, plan }) => {
  const [first, second, ...rest] = columns.slice(Math.max(0, names.findIndex(Boolean)))
  if (plan.split !== 'columns' || !first || !second) return []
  const name = names[first.index]
  const isAlike = (one: Column): boolean =>
    name ? names[one.index] === name : unlikeness(first, one) < MOSTLY
  const moreWords = rest.slice(0, -1).flatMap((one) => (isAlike(one) ? one.index : []))
  const uses = { wordColumn: first.index, clueColumn: second.index, categoryColumn: null, noteColumn: null }
  return isAlike(second) || moreWords.length === 0 ? [] : [{ ...uses, moreWords }]
}

const wordsAndClues: Proposer = ({ columns, plan }) => {
  const filled = columns.filter(({ fill }) => fill > 0 && plan.split === 'columns')
  /** The first few columns that pass a test, and those with a fitting name. */
  const likely = (role: string, barred: string, fault: (column: Column) => number): number[] => {
    const named = filled.filter((one) => [role, 'language'].includes(one.role) && one.script !== barred)
    const some = filled.filter((one) => fault(one) < NEARLY_ALL).slice(0, MOST.columns)
    return [...new Set([...some, ...named.slice(0, MOST.columns)])].map(({ index }) => index)
  }
  // A second column in lower case, with a few repeats, holds the clues that synonyms share.
  const isGroup = ({ index, role, repeats, capitals, meaningless, words }: Column): boolean =>
    repeats > (index === 0 || capitals > MOSTLY || columns.length > 2 ? 0 : MOSTLY) &&
    words <= MOST.categoryWords &&
    meaningless < MOSTLY &&
    /^$|label/.test(role)
  const plansFor = (wordColumn: number, clueColumn: number | null): Partial<Plan>[] => {
    const rest = filled.filter(({ index }) => index !== wordColumn && index !== clueColumn)
    const named = rest.findLast(({ role }) => role === 'category')
    const group = named ?? best(rest.filter(isGroup), (one) => one.repeats)
    const note = rest.find(({ role, repeats }) => role === 'note' && repeats < MOSTLY)
    const uses = { wordColumn, clueColumn, categoryColumn: null, noteColumn: note?.index ?? null }
    return group ? [{ ...uses, categoryColumn: group.index }, uses] : [uses]
  }
  const words = likely('word', 'Han', (one) => Math.max(one.unplayable, one.meaningless))
  const clues = [null, ...likely('clue', '', (one) => one.meaningless)]
  return words.flatMap((word) => clues.flatMap((clue) => (clue === word ? [] : plansFor(word, clue))))
}

const notes: Proposer = ({ entries }) => (entries.some(({ noted }) => noted.note) ? [{ notes: false }] : [])

/** The cutters offer the ways to cut a block. The refiners improve each of them, one after the other. */
export const CUTTERS = [separators, cards, stacks]
export const REFINERS = [wordsAndClues, linesBelow, sideBySide, notes]
