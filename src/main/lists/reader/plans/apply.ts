/** The last step of a plan: rows become entries. The same functions read the scorer's sample and the whole. */
import { COLUMN_USES, LIMITS } from '../../../../shared/reading'
import type { Block } from '../blocks'
import type { Candidate } from '../entries'
import { MARKER } from '../markup/lines'
import { HARDLY_ANY, hasLetter, MOSTLY, opening, quantile, sampleOf, share } from '../measure'
import { checkEntryCount } from '../refused'
import { PLAIN_WORD } from '../tidy'
import { splitNote } from './notes'
import type { Fields, Outline } from './outline'
import { isScattered, type Plan } from './plan'

export interface Found extends Candidate {
  fields: Fields
  /** The word with its note. */
  written: string
}

const ITEM = /[^,;|\t\n、，،•·]+/g
const PROSE = /\p{L}{2}[.!?…।؟]["'”’»)]?(?:\s|$)/u
const LETTERS = '[\\p{L}\\p{M}\\p{N}\\p{Join_Control}\\ufffd\\u00ad]{1,500}'
const PROSE_WORD = new RegExp(`${LETTERS}(?:['’·-]${LETTERS}){0,20}`, 'gu')
const QUOTED = /^(["'“„])([^"]+)(?:\1|[”“])[,;]?$|[,;]$/

/** In "Animals: cat, dog, cow", the first cell is no item. */
export const isLabelled = ({ separator }: Plan): boolean => !!separator?.match(ITEM)
export const hasLabel = ([label = '', items, more]: string[], plan: Plan): boolean =>
  isLabelled(plan) && !!items && !more && !/[,;]\S/.test(label) && !items.includes(`${plan.separator} `)
export const isProse = (body: Fields[], { split }: Plan): boolean =>
  split === 'words' && sampleOf(body).some(({ row }) => PROSE.test(opening(row.text)))
const mayOverflow = (plan: Plan): boolean => !plan.stack && /^[,;]$/.test(plan.separator ?? '')

/** The number of columns. A comma in a clue that is not quoted makes more cells than that. */
export function widthOf({ names, body }: Outline, plan: Plan): number {
  const widths = sampleOf(body).flatMap(({ cells }) => (cells.length > 1 ? cells.length : []))
  const usual = names.length > 1 ? [] : [quantile(widths, HARDLY_ANY)]
  return Math.min(LIMITS.columns, Math.max(1, names.length, ...(mayOverflow(plan) ? usual : widths)))
}

/** The table that the plan's columns count in, with a row for each entry. */
export function recordsOf(outline: Outline, plan: Plan): Fields[] {
  const { body, names } = outline
  const last = widthOf(outline, plan) - 1
  /** Extra cells belong to the last column. */
  const fitted = ({ cells, ...fields }: Fields): Fields => {
    const rest = cells.slice(last).filter(Boolean)
    return { ...fields, cells: rest[0] ? [...cells.slice(0, last), rest.join(plan.separator ?? '')] : cells }
  }
  if (!isScattered(plan)) return mayOverflow(plan) ? body.map(fitted) : body
  const word = isProse(body, plan) ? PROSE_WORD : /[^\s,;]+/g
  const records: Fields[] = []
  for (const fields of body) {
    const label = hasLabel(fields.cells, plan) ? fields.cells[0] : undefined
    const cells = plan.split === 'words' ? [fields.row.text] : fields.cells.slice(label === undefined ? 0 : 1)
    for (const [column, cell] of cells.entries()) {
      const listed = isLabelled(plan) ? cell.replaceAll(`${plan.separator} `, ',') : cell
      const category = (plan.split === 'items' && (label ?? names[column])) || fields.category
      for (const [item] of listed.matchAll(plan.split === 'words' ? word : ITEM))
        if (word === PROSE_WORD ? hasLetter(item) : item.trim())
          checkEntryCount(records.push({ ...fields, cells: [item], category }))
    }
  }
  return records
}

/** The plan of each table that stands side by side. */
export function tablesOf(plan: Plan): Plan[] {
  const taken = [...COLUMN_USES.map((use) => plan[use]), ...plan.moreWords]
  return [plan.wordColumn, ...plan.moreWords].map((wordColumn) => {
    const shift = wordColumn - plan.wordColumn
    const beside = (at: number | null): number | null =>
      at === null || (shift !== 0 && taken.includes(at + shift)) ? null : at + shift
    const [clueColumn, noteColumn] = [beside(plan.clueColumn), beside(plan.noteColumn)]
    return { ...plan, wordColumn, clueColumn, noteColumn, moreWords: [] }
  })
}

/** In a single table, a record with an empty word gives one too, so that it counts against the plan. */
export function entriesOf(records: Fields[], plan: Plan, block: Block, split = splitNote): Found[] {
  if (plan.moreWords.length > 0 && !isScattered(plan)) {
    const tables = tablesOf(plan).map((table) => entriesOf(records, table, block, split))
    return records.flatMap((_, row) => tables.flatMap((table) => (table[row]?.word ? table[row] : [])))
  }
  const cellAt = ({ cells }: Fields, column: number | null): string | undefined =>
    column === null ? undefined : cells[column]?.trim()
  // Merged cells, and people who save typing, name a category only in its first row.
  const groups = sampleOf(records).map((fields) => cellAt(fields, plan.categoryColumn))
  const isRecord = block.shape === 'records'
  const fillsDown = !isRecord && Boolean(groups[0]) && share(groups, Boolean) <= MOSTLY
  const aroundClue = isLabelled(plan) ? QUOTED : /(?!)/
  let group: string | undefined
  return records.map((fields) => {
    const cell = cellAt(fields, plan.wordColumn) ?? ''
    const isPlain = PLAIN_WORD.test(cell)
    const written = isPlain || isRecord ? cell : cell.replace(MARKER, '').replace(QUOTED, '$2')
    const noted = plan.notes && !isPlain ? split(written, plan.clueColumn !== null) : undefined
    const note = cellAt(fields, plan.noteColumn)
    group = cellAt(fields, plan.categoryColumn) || (fillsDown ? group : undefined)
    return {
      line: fields.row.line,
      word: noted?.word ?? written,
      isPlain,
      clue: cellAt(fields, plan.clueColumn)?.replace(aroundClue, '$2'),
      category: group ?? fields.category ?? fields.row.category,
      note: noted?.note && note ? `${noted.note}; ${note}` : (noted?.note ?? note),
      alternatives: noted?.alternatives ?? (plan.wordColumn === 0 ? fields.row.alternatives : undefined),
      written,
      fields,
    }
  })
}
