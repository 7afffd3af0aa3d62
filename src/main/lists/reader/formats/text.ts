/** Plain text, CSV, TSV and Quizlet's exports. They are all lines, as their extensions say little about them. */
import { isExportedList } from '../../csv-writer'
import type { Block, Input, Source } from '../blocks'
import { delimitedRows } from '../markup/delimited'
import { lineBlock, linesOf } from '../markup/lines'

const TABLES = ['csv', 'tsv', 'tab']
const EXCEL_HINT = /^"?sep=(.)"? *(?=\n)/i
/** A spreadsheet that took each row for one cell has saved it in quotes. */
const QUOTED_ROW = /^"(?=.*[,;]\S)(?:[^"]|""){1,2000}"\s*$/
const EXPORTED = { split: 'columns', notes: false, wordColumn: 0, clueColumn: 1, categoryColumn: 2 } as const

/** A list that this app exported. Every row is an entry, exactly as it stands. */
function exportedBlock(text: string): Block {
  const [{ cells: all = [] } = {}, ...rows] = delimitedRows(linesOf(text), ',')
  const names = all.slice(0, Math.max(EXPORTED.categoryColumn, all.indexOf('Note')) + 1)
  const languages = [rows[0]?.cells?.[all.indexOf('Language')]]
  for (const row of rows) {
    row.alternatives = row.cells?.[all.indexOf('Alternatives')]?.split(' | ').filter(Boolean) ?? []
    row.cells = row.cells?.slice(0, names.length)
  }
  const stated = { ...EXPORTED, noteColumn: all.includes('Note') ? all.indexOf('Note') : null }
  return { rows, shape: 'records', names, languages, stated, isExact: true }
}

export function readText(text: string, { extension }: Input): Source {
  if (isExportedList(text)) return { format: 'csv', blocks: [exportedBlock(text)] }
  const [hint = '', separator] = EXCEL_HINT.exec(text) ?? []
  const isTable = TABLES.includes(extension) || separator !== undefined
  const stated = separator ? { separator } : {}
  const lines = linesOf(text.slice(hint.length))
  if (lines.length > 1 && lines.every((row) => QUOTED_ROW.test(row.text)))
    for (const row of lines) [row.typed, row.text] = [row.text, row.text.replace(/^"|"(")|"/g, '$1')]
  return { format: isTable ? 'csv' : 'text', blocks: [{ ...lineBlock(lines), isTable, stated }] }
}
