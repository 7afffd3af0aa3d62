/** Picks the rows of a file that one page of the preview needs, so that it is as quick at any place in any file. */
import { PAGE_SIZE } from '../../../shared/lists'
import { SHOWN_ROWS } from '../../../shared/reading'
import type { FilePage, Place, Reading, ReadOptions, Skipped } from '../../../shared/reading'
import type { Row, Source } from './blocks'

type Line = Row | Skipped

/** A page is read after the rows that hold any title and header, and those that may run on into it. */
const CONTEXT = { top: 96, above: 300, step: 12 }

interface Excerpt {
  /** At most `SHOWN_ROWS` of a block's rows. */
  of: <Each extends Line>(rows: Each[]) => Each[]
  pageOf: (account: Pick<Reading, 'rows' | 'parts'>) => FilePage
}

/** The first line from `start` on, or else from the top, with that number or text. -1 if there is none. */
function search(lines: Line[], start: number, find: string): number {
  const wanted = find.trim().normalize().toLowerCase()
  const number = /^\d+$/.test(wanted) ? Number(wanted) : undefined
  const isIt = ({ line, text }: Line): boolean =>
    number === undefined ? text.normalize().toLowerCase().includes(wanted) : line === number
  const next = lines.findIndex((line, index) => index >= start && isIt(line))
  return next < 0 ? lines.findIndex(isIt) : next
}

export function excerptOf(
  { blocks, skipped = [], sheets = [] }: Source,
  { sheet: picked, place = { offset: 0 } }: ReadOptions & { place?: Place },
): Excerpt {
  const seen = blocks.filter(({ sheet = -1 }) => sheets[sheet] !== '' || sheet === picked)
  const all = ([] as Line[]).concat(skipped, ...seen.map(({ rows }) => rows))
  const isMixed = sheets.length === 0 && all.length > (seen[0]?.rows.length ?? 0)
  if (isMixed) all.sort((a, b) => a.line - b.line)

  const top = seen.find(({ sheet = -1 }) => place.sheet && sheets[sheet] === place.sheet)?.rows[0]
  const start = top ? all.indexOf(top) : place.offset + 1
  const wanted = place.find === undefined ? place.offset : search(all, start, place.find)
  const offset = all.length <= PAGE_SIZE ? 0 : Math.min(all.length - 1, wanted < 0 ? place.offset : wanted)
  const page = all.slice(offset, offset + PAGE_SIZE)
  const onPage = new Set(page)

  const of: Excerpt['of'] = (rows) => {
    if (rows.length <= SHOWN_ROWS) return rows
    const first = rows.findIndex((row) => onPage.has(row))
    // Where words and clues take turns, the rows left out must make whole entries of two, three or four lines.
    const from = Math.max(CONTEXT.top, first - (first % CONTEXT.step) - CONTEXT.above)
    return [...rows.slice(0, CONTEXT.top), ...rows.slice(from, from + SHOWN_ROWS - CONTEXT.top)]
  }

  const pageOf: Excerpt['pageOf'] = ({ rows, parts }) => {
    const sheetOf = (row: Row): string | undefined =>
      sheets.length > 1 ? sheets[seen.find(({ rows }) => rows.includes(row))?.sheet ?? -1] : undefined
    const keys = new Set(page.map((row) => [row.line, 'reason' in row ? '' : sheetOf(row)].join()))
    const shown = rows.filter(({ line, name, part }) =>
      keys.has([line, name === null ? '' : parts[part]?.sheet].join()),
    )
    // A line of JSON or XML can hold rows of earlier pages too.
    const read = new Set([skipped, ...seen.map(({ rows }) => rows)].flatMap(of<Line>))
    const isEarlier = (row: Line): boolean => row.line === page[0]?.line && read.has(row)
    const earlier = sheets.length > 1 ? 0 : all.slice(0, offset).filter(isEarlier).length
    const onShow = shown.slice(earlier, earlier + PAGE_SIZE)
    return { rows: onShow, total: all.length, offset, isFound: wanted >= 0 }
  }
  return { of, pageOf }
}
