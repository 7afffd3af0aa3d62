/** Finds the rows that name the columns. */
import { LIMITS } from '../../../../shared/reading'
import { cellsOf, filledCells, type Block, type Row } from '../blocks'
import { isGroupName, isNumberedGroup, meaningOf } from '../language/column-names'
import { clamp, commonest, mean, share } from '../measure'
import { isLabelled } from './apply'
import { caseOf, isText } from './contrast'
import type { Plan } from './plan'
import { columnOf, isCode, type Column, type traitsOf } from './traits'

/** From these likenesses on, a row may be a header, and more likely is one. */
export const LIKENESS = { faint: 0.4, clear: 0.45 }
/** What makes a row look like a header. The cues add up. */
const CUES = {
  mainName: 1.4, // A cell is a name for words, clues or a language,
  exactName: 1, // or another known name,
  partName: 0.7, // or has one in it.
  unlike: 1.1, // Its cells differ in kind from those below them.
  marked: 0.8, // Markup says that it is a header.
  outsideTable: 0.4, // There "name: nombre" is mostly an entry, and names count only this much.
}
const MOST = { titleRows: 12, nameWords: 6, names: 4 }
/** A capital tells only where hardly any cell below has one. */
const CAPITALS_POWER = 4
/** "full_form" or "choice1", as a program or a database names a column. */
const FIELD_NAME = /^\p{L}+(?:(?:_[\p{L}\d]+)+|\d)$/u

type Header = Pick<Plan, 'titleRows' | 'headerRows'> & { likeness: number }

const majority = (part: number): number => clamp(2 * part - 1)
const isName = (cell: string): boolean => meaningOf(cell)?.isExact === true
const isGroup = (cell: string): boolean => meaningOf(cell)?.role === 'category'
const namesWords = (cell: string): unknown => meaningOf(cell)?.role === 'word' || meaningOf(cell)?.language
const languageOf = (cell: string): string | [] => (!cell.includes(' ') && meaningOf(cell)?.language) || []

function nameLikeness(cell: string): number {
  const { role, isExact, language } = meaningOf(cell) ?? {}
  if (isExact && (role === 'word' || role === 'clue' || language)) return CUES.mainName
  return isExact || isGroupName(cell) ? CUES.exactName : role ? CUES.partName : 0
}

/** The likeliest header, however unlikely: a row down to the first that has all its cells, or one of known names. */
export function headerIn(rows: Row[], plan: Plan, block: Block, traits: typeof traitsOf): Header {
  const lines = rows.filter(isText)
  const table = lines.map((row) => cellsOf(row).slice(0, LIMITS.columns))
  const width = commonest(lines.map((row) => filledCells(row).length)) ?? 0
  const full = lines.findIndex((row) => filledCells(row).length >= width)
  const columns = table[full]?.map((_, at) => columnOf(table.slice(full + 1), at, '', traits)) ?? []
  const firstText = columns.findIndex(({ meaningless }) => !majority(meaningless))

  /** How unlike its column a cell is, or -1 for one that can be no name. */
  const difference = (place: number, column: Column): number => {
    const [cell = '', below = ''] = table.slice(place, place + 2).map((cells) => cells[column.index]?.trim())
    const { isMeaningless, script, isCapital, words, isSentence } = traits(cell)
    if (FIELD_NAME.test(cell) && !FIELD_NAME.test(below)) return 1
    if (isSentence || words > MOST.nameWords || cell === below || (isCode(cell) && !isName(cell))) return -1
    const look = Math.max(isCapital ? (1 - column.capitals) ** CAPITALS_POWER : 0, column.sentences ** 2) / 2
    // One clue in another script is just a clue, and odd cells say nothing of a column until they are most of it.
    const isLikeLast = script === traits(table.at(-1)?.[column.index] ?? '').script
    const foreign = Number(column.index <= firstText && script !== column.script && !isLikeLast)
    const kind = isMeaningless || !traits(below).isMeaningless ? 0 : majority(column.meaningless)
    return Math.max(look, foreign, kind) * (1 - 1 / (lines.length - full))
  }
  const likenessOf = (row: Row, place: number): number => {
    const cells = filledCells(row)
    const [language, other] = cells.flatMap(languageOf)
    // "Topic: Weather" and "Spelling, Week 4" are titles.
    const isUnit =
      cells.length === 2 && cells.filter(isLabelled(plan) ? isGroup : isNumberedGroup).length === 1
    const isTitle =
      isUnit || (cells.length === 1 && (width > 1 || !block.isTable || /[,;\t|:]/.test(row.text)))
    // "Deutsch, German" is an entry.
    const isEntry = row.kind === 'item' || row === lines.at(-1) || (other && language === other && !cells[2])
    if (isTitle || isEntry || (place > full && cells.filter(isName).length < 2)) return 0
    // One known name may be chance: "Satz, sentence".
    const known = cells.map(nameLikeness).sort((a, b) => b - a)
    const names = (mean(known.slice(0, MOST.names)) * (1 + share(known.slice(0, MOST.names), Boolean))) / 2
    const compared = columns.filter(({ index, fill }) => fill > 0 && table[place]?.[index]?.trim())
    const differences = width > 1 ? compared.map((column) => difference(place, column)) : []
    const unlike = Math.min(0, ...differences) + (Math.max(0, ...differences) + mean(differences)) / 2
    // Markdown makes a header of any first row, also in a grid of words.
    const isMarked = row.kind === 'header' && (plan.split !== 'items' || caseOf(row.text))
    const marked = isMarked || (row.isBold && !lines.at(-1)?.isBold) ? CUES.marked : 0
    const namesClue = other || cells.some((cell) => meaningOf(cell)?.role === 'clue')
    const isTable = block.isTable || marked || namesClue || !isLabelled(plan)
    return names * (isTable ? 1 : CUES.outsideTable) + CUES.unlike * unlike + marked
  }
  const likenesses = lines.slice(0, MOST.titleRows).map(likenessOf)
  // Each full row that it would make a title of counts against it.
  const worths = likenesses.map((likeness, place) => likeness - LIKENESS.clear * Math.max(0, place - full))
  const likeness = Math.max(0, ...worths)
  const place = likeness > 0 ? worths.indexOf(likeness) : full
  // "remark, Anmerkung" under a header is an entry.
  const goesOn = width > 1 && table[place + 1]?.some(namesWords)
  const isDouble = goesOn && (likenesses[place + 1] ?? 0) >= 1 && !lines[place + 1]?.afterGap
  return { titleRows: Math.max(0, rows.indexOf(lines[place] as Row)), headerRows: isDouble ? 2 : 1, likeness }
}
