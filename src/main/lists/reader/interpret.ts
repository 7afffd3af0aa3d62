/** Reads the blocks of a file as one list, each by its own plan. */
import { isDeepStrictEqual } from 'node:util'
import { COLUMN_USES, LIMITS, type Layout, type ReadOptions } from '../../../shared/reading'
import { nameOf, type Block, type Row, type Source } from './blocks'
import { meaningOf } from './language/column-names'
import { best } from './measure'
import { entriesOf, isProse, isScattered, recordsOf, type Found } from './plans/apply'
import { choose, type Choice } from './plans/choose'
import { cut } from './plans/cut'
import { outline, type Outline } from './plans/outline'
import { plainPlan } from './plans/plain'
import type { Plan } from './plans/plan'
import { BLOCKS } from './plans/weights'
import { checkEntryCount, Refused } from './refused'

/** A whole block with its plan, and about how many entries that gives. */
type Chosen = Choice & { whole: Block; size: number }
type Settings = [string, unknown][]

/** A block as it was read. One that is not used gives only the rows that the user has asked for. */
export interface Part extends Chosen {
  name: string
  isMain: boolean
  isUsed: boolean
  cutRows: Row[]
  table: Outline
  found: Found[]
}

const DEFAULT_SHEET =
  /^(?:sheet|tabelle|hoja|feuil|feuille|foglio|planilha|folha|blad|ark|arkusz|taul|list|munka|sayfa|лист)\s?\d+$/i

const hasClues = ({ plan }: Chosen): boolean => plan.clueColumn !== null
const isColumn = ([name]: Settings[0]): boolean => name.endsWith('Column') || name === 'moreWords'

/** A table that has its header, and no row yet. */
function isBlankForm({ rows, isTable = false }: Block): boolean {
  const names = isTable && rows.length === 1 ? (rows[0]?.text.split(/[,;\t|]/, LIMITS.columns) ?? []) : []
  const meanings = names.map(meaningOf)
  return names.length > 1 && meanings.every((one) => one?.isExact) && meanings[0]?.role === 'word'
}

function chosenFor(whole: Block, settled: Settings = []): Chosen {
  const stated = Object.entries(whole.stated ?? {}).filter((one) => !isColumn(one) || !settled.some(isColumn))
  const choice = choose(whole, Object.fromEntries([...stated, ...settled]))
  // A paragraph counts once, or an introduction would outweigh the list that it introduces.
  const perRow = isProse(choice.body, choice.plan) ? 1 : choice.entries.length / choice.block.rows.length
  return { ...choice, whole, size: perRow * whole.rows.length }
}

/** The preview's corrections, as the parts of a plan that apply to a block. */
function correctionsOf(options: ReadOptions, { whole: { shape }, columns }: Chosen): Settings {
  const needsCut = options.separator || (columns.length === 1 && COLUMN_USES.some((use) => options[use]))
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
  const settings = Object.entries(Object.fromEntries([...shared, ...correctionsOf(own, part)]))
  const changes = changesTo(part, settings)
  if (changes.length === 0) return part
  // Choosing columns leaves the rows as the preview showed them.
  const isOfCells = (one: Settings[0]): boolean => isColumn(one) || one[0] === 'notes'
  const kept = Object.entries(part.plan).filter((one) => !changes.some(isColumn) || !isOfCells(one))
  return chosenFor(part.whole, [...(changes.every(isOfCells) ? kept : []), ...settings])
}

/** Whether a block is a cover, instructions or a table of contents. */
function isAside(part: Chosen, main: Chosen): boolean {
  if (part === main) return false
  const repeatsTitle = part.rows.length === 1 && part.rows[0]?.text === main.rows[0]?.text
  if (repeatsTitle || isProse(part.body, part.plan)) return true
  const times = part.whole.sheet === undefined ? BLOCKS.smallInDocument : BLOCKS.smallSheet
  const isSmall = part.size <= Math.min(BLOCKS.smallRows, main.size * times)
  const isUnlike = hasClues(part) !== hasClues(main)
  return (isSmall && isUnlike) || part.loss > main.loss + (isSmall || isUnlike ? BLOCKS.unlike : BLOCKS.worse)
}

function applied(
  chosen: Chosen,
  isUsed: boolean,
  options: ReadOptions,
  rowsToRead: (rows: Row[]) => Row[],
): Pick<Part, 'whole' | 'cutRows' | 'table' | 'found'> {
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
  const { whole, plan, columns, names, entries, noted } = parts.find(({ isMain }) => isMain) as Part
  const hasNotes = !plan.notes || entries.some(({ written }) => noted(written).note)
  const [only, ...more] = parts.filter(({ isUsed }) => isUsed)
  return {
    split: whole.shape === 'records' ? null : plan.split,
    separator: plan.separator,
    header: plan.headerRows > 0,
    columns: columns.map(
      ({ index }) => (!isScattered(plan) && names[index]?.slice(0, LIMITS.entryCharacters)) || null,
    ),
    notes: hasNotes && whole.stated?.notes !== false ? plan.notes : null,
    sheets,
    sheet: sheets.length > 1 && more.length === 0 ? (only?.whole.sheet ?? null) : null,
  }
}

/** Only the `rowsToRead` of each block are read, though by the plan that all of them would get. */
export function interpret(
  { format, blocks, sheets = [] }: Source,
  options: ReadOptions,
  rowsToRead: (rows: Row[]) => Row[],
): { parts: Part[]; isPlain: boolean } {
  const isPicked = ({ sheet }: Block): boolean => sheet !== undefined && sheet === options.sheet
  const seen = blocks.filter(
    (one) => one.rows.length > 0 && (sheets[one.sheet ?? -1] !== '' || isPicked(one)),
  )
  const plain = seen.length === 1 ? plainPlan(seen[0] as Block, format) : undefined
  const all = seen.map((block) => chosenFor(block, Object.entries(plain ?? {})))
  const picked = all.filter(({ whole }) => isPicked(whole))
  const lists = (picked.length > 0 ? picked : all).filter(({ whole }) => !isBlankForm(whole))
  const worth = (part: Chosen): number =>
    part.size * Math.max(BLOCKS.leastWorth, 1 - part.cost) * (hasClues(part) ? BLOCKS.withClues : 1)
  const main = best(lists, worth)
  if (!main) throw new Refused('no-words')

  const isEverySheet = options.sheet === null && sheets.length > 0
  const parts = all.map((part): Part => {
    const { rows, sheet = -1, names } = part.whole
    const name = sheets[sheet] ?? `${part.cutColumns.length} ${names?.join() ?? nameOf(rows[0] as Row)}`
    const own = options.parts?.find((one) => one.name === name)
    const isUsed = own?.isUsed ?? (lists.includes(part) && (isEverySheet || !isAside(part, main)))
    const chosen = corrected(part, main, options, own)
    return { ...chosen, name, isUsed, isMain: part === main, ...applied(chosen, isUsed, options, rowsToRead) }
  })
  const used = parts.filter(({ isUsed }) => isUsed)
  for (const { name, found } of used.length > 1 && sheets.length > 0 ? used : [])
    if (!DEFAULT_SHEET.test(name)) for (const entry of found) entry.category ??= name
  return { parts, isPlain: plain !== undefined }
}
