/** Tries plans on a sample of a block, so that choosing one costs the same for a file of any size. */
import { COLUMN_USES } from '../../../../shared/reading'
import type { Block, Row } from '../blocks'
import { cached, MOSTLY, opening } from '../measure'
import { entriesOf, recordsOf, widthOf, type Found } from './apply'
import { cut } from './cut'
import { headerIn, LIKENESS } from './header'
import { splitNote, type Noted } from './notes'
import { outline, type Outline } from './outline'
import { isScattered, type Plan } from './plan'
import { columnOf, traitsOf, type Column, type Traits } from './traits'

/** Runs of rows, since a heading shows only beside its neighbours. Stacks of two, three or four lines fit a run. */
const SAMPLE = { first: 72, runs: 5, run: 12, records: 200 }

/** The word's first form, the word as it is written, the clue, and the first two cells of the row. */
type Side = 'first' | 'whole' | 'meaning' | 'left' | 'right'
export type Tried = Found & Record<Side, Traits> & { noted: Noted }

/** What a plan makes of the sample. */
export interface Trial extends Outline {
  block: Block
  plan: Plan
  rows: Row[]
  entries: Tried[]
  columns: Column[]
  /** The columns of text that nothing uses. */
  spare: Column[]
  /** How much the likeliest header looks like one. */
  likeness: number
  traits: typeof traitsOf
}

function sampleRows(rows: Row[]): Row[] {
  const { first, runs, run } = SAMPLE
  const stride = run * Math.max(1, Math.floor((rows.length - first) / (runs * run)))
  const sample = rows.filter((_, place) => place < first || place % stride < run)
  return sample.map((row) => ({ ...row, text: opening(row.text), cells: row.cells?.map(opening) }))
}

/** Each plan gets the header that its cut shows, unless it is settled whether there is one. */
export function trialsOn(whole: Block, headerRows?: number): (plan: Plan) => Trial {
  const block = { ...whole, rows: sampleRows(whole.rows) }
  const [traits, noteOf] = [cached(traitsOf), cached(splitNote)]
  const bare: typeof traits = (cell) => traits(noteOf(cell).isSure ? noteOf(cell).word : cell)
  // Many plans differ only in the use of their columns.
  const cutKey = (plan: Plan): string => [plan.split, plan.separator, plan.cards, plan.stack].join('\0')
  const tableFor = cached((plan: Plan) => {
    const rows = cut(block, plan)
    const { likeness, ...place } = headerIn(rows, plan, block, bare)
    const isTable = block.shape !== 'records' && plan.split !== 'words' && (!plan.stack || plan.separator)
    const hasHeader = headerRows ?? (isTable && likeness >= LIKENESS.clear)
    const header = hasHeader ? place : { titleRows: 0, headerRows: 0 }
    const table = outline(rows, { ...plan, ...header }, block)
    const records = recordsOf(table, plan).slice(0, SAMPLE.records)
    const cells = table.body.map((fields) => fields.cells)
    const columnAt = (at: number): Column => columnOf(cells, at, table.names[at] ?? '', bare)
    const columns = [...Array(widthOf(table, plan)).keys()].map(columnAt)
    return { ...table, rows, header, likeness, records, columns }
  }, cutKey)

  return (proposed) => {
    const { records, header, ...table } = tableFor(proposed)
    const plan = { ...proposed, ...header }
    const entries = entriesOf(records, plan, block, noteOf).map((entry): Tried => {
      const { written, clue = '', fields } = entry
      const noted = clue && written.includes(',') ? splitNote(written, true) : noteOf(written)
      const [first, whole, meaning] = [traits(noted.word), traits(written), traits(clue)]
      const [left, right] = [bare(fields.cells[0] ?? ''), traits(fields.cells[1] ?? '')]
      return Object.assign(entry, { noted, first, whole, meaning, left, right })
    })
    // Tables side by side are judged by the first.
    const end = isScattered(plan) ? 0 : plan.moreWords[0]
    const isFree = ({ index }: Column): boolean => COLUMN_USES.every((use) => plan[use] !== index)
    const spare = table.columns.slice(0, end).filter((one) => one.meaningless < MOSTLY && isFree(one))
    return { ...table, spare, block, plan, entries, traits }
  }
}
