/** Reads the sheets of a workbook as one list. */
import type { ReadOptions } from '../../../../shared/reading'
import { best, hasLetter, quantile, sampleOf, share, wordCount } from '../measure'
import { Refused } from '../refused'
import { skipRow, type Table } from '../source'
import { interpret, type Interpretation } from './interpret'

const DEFAULT_NAME =
  /^(?:sheet|tabelle|hoja|feuil|feuille|foglio|planilha|folha|blad|ark|arkusz|taul|list|munka|sayfa|лист)\s?\d+$/i

interface Sheet {
  index: number
  table: Table
  reading: Interpretation
}

const shapeOf = ({ reading: { layout } }: Sheet): string => `${layout.header} ${layout.clueColumn === null}`

/** Leaves out covers, instructions and scores, when other sheets are plainly lists. */
function listsAmong(sheets: Sheet[]): Sheet[] {
  const holdsWords = ({ reading }: Sheet): boolean => {
    const words = sampleOf(reading.candidates).map(({ word }) => word)
    return words.length > 1 && share(words, hasLetter) > 0.5 && quantile(words.map(wordCount), 0.5) <= 3
  }
  const size = ({ reading }: Sheet): number => reading.candidates.length
  const largest = best(sheets.filter(holdsWords), size)
  const isAside = (sheet: Sheet): boolean =>
    largest !== undefined &&
    shapeOf(sheet) !== shapeOf(largest) &&
    size(sheet) <= Math.min(5, size(largest) / 2)
  const lists = sheets.filter((sheet) => holdsWords(sheet) && !isAside(sheet))
  return lists.length > 0 ? lists : sheets
}

export function interpretSheets(
  tables: Table[],
  options: ReadOptions,
): Interpretation & { sheet: number | null } {
  const sheets = tables.map((table, index): Sheet => ({ index, table, reading: interpret(table, options) }))
  const filled = sheets.filter(({ table }) => table.rows.length + table.skipped.length > 0)
  const picked = typeof options.sheet === 'number' ? sheets[options.sheet] : undefined
  const used = picked ? [picked] : options.sheet === null ? filled : listsAmong(filled)
  const [first] = used
  if (!first) throw new Refused('no-words')
  if (tables.length === 1) return { ...first.reading, sheet: null }

  const skipped = filled.flatMap((sheet) => {
    const lines = used.includes(sheet)
      ? sheet.reading.skipped
      : picked
        ? []
        : sheet.table.rows.map((row) => skipRow(row, 'other-sheet'))
    return lines.map((line) => ({ ...line, sheet: sheet.table.name ?? '' }))
  })
  const candidates = used.flatMap(({ table: { name = '' }, reading }) => {
    const topic = used.length > 1 && !DEFAULT_NAME.test(name) ? name : undefined
    return reading.candidates.map((candidate) => ({
      ...candidate,
      sheet: name,
      category: candidate.category ?? topic,
    }))
  })
  const doubts = used.flatMap(({ reading }) => reading.doubts)
  const shapes = new Set(used.map(shapeOf))
  if (options.sheet === undefined && shapes.size > 1) doubts.push('sheet')
  return { ...first.reading, candidates, skipped, doubts, sheet: used.length === 1 ? first.index : null }
}
