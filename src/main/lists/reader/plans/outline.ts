/** The second step of a plan: each row becomes a header, a heading, an aside, or a row of entries. */
import type { SkipReason } from '../../../../shared/reading'
import { cellsOf, type Block, type Row } from '../blocks'
import { isNumberedGroup, meaningOf } from '../language/column-names'
import { hasLetter, wordCount } from '../measure'
import { CONTRAST, contrastsOf, firstOf, labelOf } from './contrast'
import type { CutRow } from './cut'
import type { Plan } from './plan'

export type Fields = { row: CutRow; cells: string[]; category: string | undefined }

export interface Other {
  row: Row
  role: 'header' | 'heading' | SkipReason
  /** A heading's category, and how many rows it has under it. */
  text?: string
  size?: number
}

export interface Outline {
  names: (string | null)[]
  body: Fields[]
  others: Other[]
  /** No row stands out, however faintly. */
  isEven: boolean
}

const HEADING = { mostWords: 9, never: /[.!?,]$|___/, marks: /^[%*=>~\s]+|[\s:=*]+$/g }

const isHeading = (text: string): boolean =>
  hasLetter(text) && wordCount(text) <= HEADING.mostWords && !HEADING.never.test(text)

export function outline(rows: Row[], plan: Plan, { shape, names: given, isBuiltIn }: Block): Outline {
  const start = plan.titleRows + plan.headerRows
  const marked = start === 0 ? rows.find(({ mark }) => mark === 'header') : undefined
  const above = marked ? [marked] : rows.slice(plan.titleRows, start)
  const header = above.filter(({ mark = 'header' }) => shape !== 'records' && mark === 'header')
  const names = Array.from(header[0] ? cellsOf(header[0]) : [], (_, column) => {
    const cells = header.flatMap((row) => cellsOf(row)[column]?.trim() || [])
    return cells.find(meaningOf) ?? cells[0] ?? null
  })
  const repeatsHeader = (row: Row): boolean =>
    row.kind === 'header' || header.some(({ text }) => text === row.text && /\W/.test(text))
  const below = rows.slice(header.length > 0 ? start : 0)
  const contrasts = shape === 'records' || plan.split === 'words' ? [] : contrastsOf(below, isBuiltIn)
  const isLikely = (place: number): boolean => (contrasts[place] ?? 0) >= CONTRAST.likely
  const opensWithHeading = isLikely(firstOf(below))
  // A row that is only likely to be a heading must have entries under it.
  const isOverEntries = (place: number): boolean =>
    [1, 2].every((step) => below[place + step] && !isLikely(place + step))
  const standsOut = (place: number): boolean =>
    (contrasts[place] ?? 0) >= CONTRAST.clear || (opensWithHeading && isLikely(place) && isOverEntries(place))
  const [body, others] = [[] as Fields[], [] as Other[]]
  let heading: Other | undefined

  for (let index = 0; index < rows.length; index++) {
    const row = rows[index] as Row
    let role: Other['role'] | undefined
    if (row.mark) role = row.mark === 'entry' ? undefined : row.mark
    else if (row.kind === 'comment' || row.kind === 'heading') role = row.kind
    else if (header.length > 0 && (index < start || repeatsHeader(row)))
      role = index >= plan.titleRows ? 'header' : isNumberedGroup(labelOf(row)) ? 'heading' : 'title'
    else if (standsOut(index - rows.length + below.length)) {
      // Right under a marked heading, a line of text is a remark on it.
      const isRemark = heading?.size === 0 && heading.row.kind === 'heading'
      role = isHeading(labelOf(row)) && !isRemark ? 'heading' : 'outside-list'
    }
    if (role === 'heading')
      others.push((heading = { row, role, size: 0, text: labelOf(row).replace(HEADING.marks, '') }))
    else if (role) others.push({ row, role })
    else body.push({ row, cells: cellsOf(row), category: heading?.text })
    if (!role && heading) heading.size = (heading.size ?? 0) + 1
  }

  // A heading over nothing is a title. So is a line that only stands out, when it is over everything.
  for (const other of others) {
    const { size, row } = other
    const isLabel = row.mark || row.kind || row.isBold || isNumberedGroup(row.text) || row.text.endsWith(':')
    if (size === body.length && !isLabel) for (const fields of body) fields.category = undefined
    else if (size !== 0) continue
    other.role = row.kind === 'heading' || row.line < (body[0]?.row.line ?? 0) ? 'title' : 'outside-list'
  }
  return { names: given ?? names, body, others, isEven: !contrasts.some(Boolean) }
}
