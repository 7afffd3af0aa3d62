/**
 * Says what became of every piece of text in a file. A piece is used only if an entry holds it or it is a header.
 * "Not used" is what remains, so no rule can forget to report it.
 */
import { LIMITS, SHOWN_ROWS } from '../../../shared/reading'
import type { Entry, Piece, Reading, ShownPart, ShownRow, SkipReason, Use } from '../../../shared/reading'
import { cellsOf, nameOf, skip, type Row, type Source } from './blocks'
import type { Collection } from './entries'
import type { Part } from './interpret'
import { cached, opening } from './measure'
import { tablesOf, widthOf, type Found } from './plans/apply'
import { labelOf } from './plans/contrast'
import type { Other } from './plans/outline'
import { isScattered } from './plans/plan'
import { tidy } from './tidy'

type Account = Pick<Reading, 'skipped' | 'unused' | 'parts' | 'rows'>
type UsesAt = (column: number) => readonly Use[]
type Held = [Found, Entry]

const LETTERS = '\\p{L}\\p{M}\\p{N}\\p{Cf}\\p{So}'
/** A token with the punctuation around it. That goes with the token before, unless a space comes between. */
const PIECE = new RegExp(`[^${LETTERS}]*([${LETTERS}]{1,500})(?:[^${LETTERS}]*$|[^${LETTERS} ]*)`, 'guy')
const ANYWHERE = ['word', 'clue', 'note', 'category'] as const

const keyOf = (token = ''): string => tidy(token, token.length).toLowerCase()
const tokensOf = (text = ''): string[] => Array.from(text.matchAll(PIECE), ([, token]) => keyOf(token))
const clipped = (cell: Piece[]): Piece[] =>
  cell.slice(0, LIMITS.columns).map(([text, use]) => [opening(text), use])
const isHeld = (cell: string, { word, clue, category, note }: Entry): boolean =>
  cell === word || cell === clue || cell === category || cell === note || cell === ''

/** The tokens that entries hold for a use. The word of "ein/kaufen" is in no one token of the file. */
function claimsOf(held: Held[], use: Use, heading?: string): string[] {
  const inWord = ([{ word, written }]: Held): string[] =>
    written.startsWith(word) ? tokensOf(word) : tokensOf(written).filter((part) => keyOf(word).includes(part))
  if (use === 'word') return held.flatMap(inWord)
  const texts = held.map(([, entry]) => entry[use as 'clue'])
  return (use === 'category' ? [...texts, heading] : texts).flatMap((text) => tokensOf(text))
}

function piecesOf(text: string, uses: readonly Use[], claims: (use: Use) => Set<string>): Piece[] {
  const pieces: Piece[] = []
  for (const [piece, token] of text.matchAll(PIECE)) {
    const [key, last] = [keyOf(token), pieces.at(-1)]
    const use = uses.find((one) => claims(one).has(key)) ?? (key ? 'unused' : (last?.[1] ?? 'unused'))
    if (last?.[1] === use) last[0] += piece
    else pieces.push([piece, use])
  }
  return pieces.length > 0 ? pieces : [[text, uses[0] ?? 'unused']]
}

function usesOf({ plan, table, whole }: Part): Use[] {
  const isGrid = plan.split === 'items' && (whole.shape === 'cells' || table.names.length > 1)
  if (plan.cards || (plan.split !== 'columns' && !isGrid)) return []
  const tables = tablesOf(plan)
  const useOf = (column: number): Use | undefined =>
    ANYWHERE.find((use) => tables.some((one) => one[`${use}Column`] === column))
  return Array.from({ length: widthOf(table, plan) }, (_, at) => (isGrid ? 'word' : (useOf(at) ?? 'unused')))
}

/** A line of the file, with its cells, the uses that each may have, and its entries as places in `found`. */
type Line = { row: Row; other?: Other; cells: string[]; usesAt: UsesAt; from: number; to: number }

function* linesOf({ found, table, whole, plan, cutRows }: Part, uses: Use[]): Generator<Line> {
  // Cards begin and end anywhere, so their lines are shown whole, with the entries of the card that runs into them.
  const idOf = (row: Row): unknown => (plan.cards ? row.line : row)
  const others = new Map(table.others.map((other) => [idOf(other.row), other]))
  const isInColumns = uses.length > 0 && !isScattered(plan)
  const byColumn = uses.map((use): Use[] => (use === 'word' ? ['word', 'note'] : [use]))
  const [anywhere, inColumn] = [() => ANYWHERE, (column: number) => byColumn[column] ?? ANYWHERE]
  // An example under a word is not that word again.
  const below = plan.stack === 'label' || plan.wordColumn > 0 ? anywhere : () => ANYWHERE.slice(1)
  let [to, lastCard] = [0, 0]
  for (const row of plan.cards ? (whole.rows as typeof cutRows) : cutRows) {
    const [start, from] = [to, plan.cards ? lastCard : to]
    for (; to < found.length && idOf((found[to] as Found).fields.row) === idOf(row); to++)
      if (found[to]?.fields.row !== found[lastCard]?.fields.row) lastCard = to
    const other = to > start ? undefined : others.get(idOf(row))
    const cells = isInColumns && to > start ? (found[start] as Found).fields.cells : cellsOf(row)
    const [head, ...more] = row.lines ?? []
    if (head) yield { row: head, other, cells: cellsOf(head), usesAt: anywhere, from, to }
    else yield { row, other, cells, usesAt: isInColumns ? inColumn : anywhere, from, to }
    for (const line of more) yield { row: line, cells: cellsOf(line), usesAt: below, from, to }
  }
}

function shownPart(part: Part, sheets: string[]): ShownPart {
  const { name, isMain, isUsed, whole, plan } = part
  const { wordColumn, clueColumn, categoryColumn, noteColumn, moreWords } = plan
  const columns = { wordColumn, clueColumn, categoryColumn, noteColumn, moreWords }
  const names = whole.names?.map((one) => one && opening(one)) ?? []
  const sheet = sheets.length > 1 && { sheet: name }
  return { name, isMain, isUsed, columns, names, uses: usesOf(part), ...sheet }
}

function reasonOf({ isUsed, whole }: Part, { mark }: Row, role?: string): SkipReason {
  if (mark === 'left-out' || role === 'comment') return mark ? 'left-out' : 'comment'
  if (!isUsed) return whole.sheet === undefined ? 'outside-list' : 'other-sheet'
  return role === 'title' || role === 'heading' ? 'title' : 'outside-list'
}

export function account(source: Source, parts: Part[], list: Collection): Account {
  const { sheets = [], skipped: aside = [] } = source
  const shown = parts.map((part) => shownPart(part, sheets))
  const main = parts.findIndex(({ isMain }) => isMain)
  const [skipped, unused] = [[...aside], [] as typeof aside]
  const rows = aside.slice(0, SHOWN_ROWS).map(({ line, text, reason }): ShownRow => {
    return { part: main, line, name: null, role: 'left-out', reason, cells: [[[text, 'unused']]] }
  })
  const categories = new Set(list.entries.map(({ category }) => category))
  const isCategory = (text: string): boolean => categories.has(tidy(text, LIMITS.categoryCharacters))
  const isAltered = list.altered.some(({ reason }) => reason !== 'merged')
  let first = 0

  for (const [index, part] of parts.entries()) {
    const { found, plan, whole, isUsed } = part
    const { uses, sheet } = shown[index] as ShownPart
    const outcomes = list.outcomes.slice(first, (first += found.length))
    const groups = new Set<string | undefined>()
    // Where each line is all of an entry, only the rows on show need a look.
    const isWhole = plan.split === 'lines' && found.length === whole.rows.length
    const isAllUsed = isWhole && !isAltered && outcomes.every((one) => typeof one !== 'string')
    let count = 0
    for (const { row, other, cells, usesAt, from, to } of linesOf(part, uses)) {
      if (isAllUsed && count === SHOWN_ROWS) break
      // The group that a format found a row in may have given way to a column.
      const group = whole.shape === 'records' && !groups.has(row.category) && row.category
      if (group && groups.add(group) && !isCategory(group)) unused.push(skip(row.line, group, 'rest-of-line'))
      const [isShown, only] = [count++ < SHOWN_ROWS, to - from === 1 && outcomes[from]]
      if (!isShown && typeof only === 'object' && cells.every((cell) => isHeld(cell.trim(), only))) continue

      const results = outcomes.slice(from, to)
      const held = results.flatMap((one, at) =>
        typeof one === 'string' ? [] : [[found[from + at], one] as Held],
      )
      const isHeader = other?.role === 'header' && isUsed
      const isHeading = (!held[0] || other?.role === 'heading') && isCategory(other?.text ?? labelOf(row))
      // A card that is a heading shares its line with others, so only the next entry can vouch for its text.
      const next = plan.cards && typeof outcomes[to] === 'object' ? outcomes[to].category : undefined
      const claims = cached((use: Use) => new Set(claimsOf(held, use, next)))
      const pieces = cells.map((cell, column): Piece[] => {
        const [text, [use = 'unused']] = [cell.trim(), usesAt(column)]
        if (!text || isHeader || (isHeading && !next))
          return text ? [[text, isHeader ? 'header' : 'category']] : []
        if (use === 'unused' || use === 'header' || !(held[0] || next)) return [[text, 'unused']]
        // Nearly every cell is wholly one field of its entry.
        return held[0]?.[1][use] === text ? [[text, use]] : piecesOf(text, usesAt(column), claims)
      })
      const rest = pieces.flat().flatMap(([text, use]) => (use === 'unused' ? text.trim() : []))
      const isLeftOut = rest.length === pieces.flat().length
      const why = isLeftOut ? reasonOf(part, row, other?.role) : 'rest-of-line'
      const reason = rest.length > 0 ? (results.find((one) => typeof one === 'string') ?? why) : undefined
      const text = isLeftOut ? (row.typed ?? row.text) : rest.join('\t')
      if (reason) (reason === 'rest-of-line' ? unused : skipped).push(skip(row.line, text, reason, sheet))
      if (!isShown) continue
      const role = isLeftOut ? 'left-out' : isHeader ? 'header' : isHeading ? 'heading' : 'entry'
      const marked = pieces.slice(0, LIMITS.columns).map(clipped)
      rows.push({ part: index, line: row.line, name: nameOf(row), role, reason, cells: marked })
    }
  }
  // The tables and paragraphs of a document take turns, and sheets do not.
  if (sheets.length === 0) for (const lines of [rows, skipped]) lines.sort((a, b) => a.line - b.line)
  return { skipped, unused, rows, parts: shown }
}
