/** Reads the blocks of a file as one list, each by its own plan. */
import { isDeepStrictEqual } from 'node:util'
import { COLUMN_USES, LIMITS, type Layout, type ReadOptions } from '../../../shared/reading'
import { nameOf, type Block, type Row, type Source } from './blocks'
import { meaningOf } from './language/column-names'
import { takeTurns } from './language/detect'
import { best } from './measure'
import { entriesOf, isProse, recordsOf, type Found } from './plans/apply'
import { choose, type Choice } from './plans/choose'
import { cut, type CutRow } from './plans/cut'
import { outline, type Outline } from './plans/outline'
import { isPlain, type Context } from './plans/plain'
import { isScattered, type Plan } from './plans/plan'
import type { Column } from './plans/traits'
import { checkEntryCount, Refused } from './refused'

/** A whole block with its plan, and about how many entries that gives. */
type Chosen = Choice & { whole: Block; size: number }
type Applied = { whole: Block; cutRows: CutRow[]; table: Outline; found: Found[] }
type Reading = { parts: Part[]; isPlain: boolean }
type RowsToRead = (rows: Row[]) => Row[]
type Settings = [string, unknown][]

/** A block as it was read. One that is not used gives only the rows that the user has asked for. */
export type Part = Chosen & Applied & { name: string; isMain: boolean; isUsed: boolean }

/** How the blocks of a file are weighed against each other. */
const BLOCKS = {
  clues: 2, // The main block is the largest, and one with clues counts this many times.
  perCost: 0.2, // Each unit of its plan's cost leaves this much of it.
  worse: 0.4, // A block that costs this much more than the main one is no part of the list.
  unlike: 0.15, // Less will do for a small one, or when only one of the two has clues.
  small: 8, // A small block has at most so many entries.
}
const FEWEST_IN_TURNS = 6
const DEFAULT_SHEET =
  /^(?:sheet|tabelle|hoja|feuil|feuille|foglio|planilha|folha|blad|ark|arkusz|taul|list|munka|sayfa|лист)\s?\d+$/i

const hasClues = ({ plan }: Chosen): boolean => plan.clueColumn !== null
const worthOf = (one: Chosen): number =>
  one.size * BLOCKS.perCost ** one.cost * (hasClues(one) ? BLOCKS.clues : 1)
const isColumn = ([name]: Settings[0]): boolean => name.endsWith('Column') || name === 'moreWords'

/** A table that has its header, and no row yet. */
const isBlankForm = ({ whole: { isTable, rows }, entries }: Chosen): unknown =>
  isTable && rows.length === 1 && entries.length > 1 && entries.every(({ word }) => meaningOf(word)?.isExact)

function chosenFor(whole: Block, settled: Settings = []): Chosen {
  const stated = Object.entries(whole.stated ?? {}).filter((one) => !isColumn(one) || !settled.some(isColumn))
  const choice = choose(whole, Object.fromEntries([...stated, ...settled]))
  // A paragraph counts once, or an introduction would outweigh the list that it introduces.
  const perRow = isProse(choice.body, choice.plan) ? 1 : choice.entries.length / choice.block.rows.length
  return { ...choice, whole, size: perRow * whole.rows.length }
}

/** The preview's corrections, as the parts of a plan that apply to a block. */
function correctionsOf(options: ReadOptions, { whole: { shape }, plan }: Chosen): Settings {
  const needsCut = options.separator || (plan.split !== 'columns' && COLUMN_USES.some((use) => options[use]))
  const split = options.split ?? (shape === 'lines' && needsCut ? 'columns' : undefined)
  const headerRows = options.header === undefined ? undefined : Number(options.header)
  const corrections: Settings = [['notes', options.notes]]
  if (shape !== 'records') corrections.push(['split', split], ['headerRows', headerRows])
  if (shape === 'lines' && /columns|items/.test(split ?? ''))
    corrections.push(['separator', options.separator || undefined])
  if (shape === 'records' || (split ?? 'columns') === 'columns')
    for (const use of [...COLUMN_USES, 'moreWords'] as const) corrections.push([use, options[use]])
  return corrections.filter(([, value]) => value !== undefined)
}

function changesTo({ plan }: Chosen, settings: Settings): Settings {
  const found = { ...plan, headerRows: Math.min(1, plan.headerRows) }
  return settings.filter(([name, value]) => !isDeepStrictEqual(found[name as keyof Plan], value))
}

/** The other blocks may be laid out otherwise, so they take only the corrections that change the main one. */
function corrected(part: Chosen, main: Chosen, options: ReadOptions, own: ReadOptions = {}): Chosen {
  const changed = changesTo(main, correctionsOf(options, main)).map(([name]) => name)
  const shared = correctionsOf(options, part).filter(([name]) => part === main || changed.includes(name))
  const settings = [...new Map([...shared, ...correctionsOf(own, part)])]
  const changes = changesTo(part, settings)
  // Choosing columns leaves the rows as the preview showed them.
  const isOfCells = (one: Settings[0]): boolean => isColumn(one) || one[0] === 'notes'
  const kept = Object.entries(part.plan).filter((one) => !changes.some(isColumn) || !isOfCells(one))
  return changes[0] ? chosenFor(part.whole, [...(changes.every(isOfCells) ? kept : []), ...settings]) : part
}

/** Whether a block is a cover, instructions or a table of contents. */
function isAside(part: Chosen, main: Chosen): boolean {
  const [isSmall, isUnlike] = [part.size <= BLOCKS.small, hasClues(part) !== hasClues(main)]
  const isWorse = part.cost > Math.max(0, main.cost) + (isSmall || isUnlike ? BLOCKS.unlike : BLOCKS.worse)
  const isStray = (isSmall && isUnlike) || (part.size <= 1 && !hasClues(part))
  return isWorse || isStray || isProse(part.body, part.plan)
}

function applied(chosen: Chosen, isUsed: boolean, options: ReadOptions, rowsToRead: RowsToRead): Applied {
  const { plan, others } = chosen
  const marks = new Map(options.rows?.map(({ name, role }) => [name, role]))
  const rows = rowsToRead(chosen.whole.rows)
  // Cutting up millions of lines takes seconds, which a refusal should not.
  if (others.length <= plan.headerRows && !plan.stack) checkEntryCount(rows.length - others.length)
  const marked = marks.size > 0 ? rows.map((row) => ({ ...row, mark: marks.get(nameOf(row)) })) : rows
  const whole = { ...chosen.whole, rows: marked }
  const cutRows = cut(whole, plan)
  const table = outline(cutRows, plan, whole)
  const body = isUsed ? table.body : table.body.filter(({ row }) => row.mark === 'entry')
  return { whole, cutRows, table, found: entriesOf(recordsOf({ ...table, body }, plan), plan, whole) }
}

export function layoutOf(parts: Part[], sheets: string[]): Omit<Layout, 'encodingApplies'> {
  const { whole, plan, columns, names, entries } = parts.find(({ isMain }) => isMain) as Part
  const hasNotes = !plan.notes || entries.some(({ noted }) => noted.note)
  const titleOf = ({ index }: Column): string | null => names[index]?.slice(0, LIMITS.entryCharacters) || null
  const [only, ...more] = parts.filter(({ isUsed }) => isUsed)
  return {
    split: whole.shape === 'records' ? null : plan.split,
    separator: plan.separator,
    header: plan.headerRows > 0,
    columns: isScattered(plan) ? [null] : columns.slice(0, plan.moreWords[0]).map(titleOf),
    notes: hasNotes && whole.stated?.notes !== false ? plan.notes : null,
    sheets,
    sheet: sheets.length > 1 && more.length === 0 ? (only?.whole.sheet ?? null) : null,
  }
}

/** Only the `rowsToRead` of each block are read, though by the plan that all of them would get. */
export function interpret(source: Source, options: ReadOptions & Context, rowsToRead: RowsToRead): Reading {
  const { blocks, sheets = [] } = source
  const isPicked = ({ sheet }: Block): boolean => sheet !== undefined && sheet === options.sheet
  const isSeen = (one: Block): boolean =>
    one.rows.length > 0 && (sheets[one.sheet ?? -1] !== '' || isPicked(one))
  const isBuiltIn = (text: string): boolean =>
    [...(options.knownWords?.().values() ?? [])].some((words) => words.has(text.toLowerCase()))
  const all = blocks.filter(isSeen).map((block) => {
    const chosen = chosenFor({ ...block, isBuiltIn })
    // Where every other line is in another language, it translates the one before.
    const lines = chosen.plan.split === 'lines' ? chosen.entries.filter(({ fields }) => !fields.row.kind) : []
    const areInTwos = lines.every(({ fields }, at) => at === 0 || fields.row.afterGap === (at % 2 === 0))
    const isPaired = lines.length >= FEWEST_IN_TURNS && takeTurns(lines, options, areInTwos)
    return isPaired ? chosenFor(chosen.whole, Object.entries({ split: 'columns', stack: 2 })) : chosen
  })
  const picked = all.filter(({ whole }) => isPicked(whole))
  const lists = (picked.length > 0 ? picked : all).filter((one) => !isBlankForm(one))
  const main = best(lists, worthOf)
  if (!main) throw new Refused('no-words')

  const isAll = options.sheet === null && sheets.length > 0
  const parts = all.map((part): Part => {
    const { rows, sheet = -1, names } = part.whole
    const name = sheets[sheet] ?? `${part.columns.length} ${names?.join() ?? nameOf(rows[0] as Row)}`
    const own = options.parts?.find((one) => one.name === name)
    const isUsed = own?.isUsed ?? (part === main || (lists.includes(part) && (isAll || !isAside(part, main))))
    const chosen = corrected(part, main, options, own)
    return { ...chosen, name, isUsed, isMain: part === main, ...applied(chosen, isUsed, options, rowsToRead) }
  })
  const used = parts.filter(({ isUsed }) => isUsed)
  for (const { name, found } of used.length > 1 && sheets.length > 0 ? used : [])
    if (!DEFAULT_SHEET.test(name)) for (const entry of found) entry.category ??= name
  // The proof is of the file, whatever plan the user has chosen for it.
  const { table, found } = parts[0]?.plan === main.plan ? parts[0] : applied(main, true, options, rowsToRead)
  return { parts, isPlain: parts.length === 1 && isPlain(main, table, found, options) }
}
