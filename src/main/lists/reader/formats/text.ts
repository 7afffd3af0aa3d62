/** Plain text, Markdown, CSV and TSV. They share one reader, as their extensions say little about them. */
import { isExportedList } from '../../csv-writer'
import { opening, sampleOf, share } from '../measure'
import type { Format, Table } from '../source'
import { linesOf, type Line } from '../text/lines'
import { withTableRows } from '../text/markdown'
import { textTable } from '../text/table'
import { cellRows } from '../text/cells'

const MARKDOWN = ['md', 'markdown']
const DELIMITED = ['csv', 'tsv', 'tab']
const EXCEL_HINT = /^"?sep=(.)"?\s*$/i

function withoutFrontMatter(lines: Line[]): Line[] {
  if (lines[0]?.text !== '---' || !/^\w+:/.test(lines[1]?.text ?? '')) return lines
  return lines.slice(lines.slice(0, 40).findIndex(({ text }, index) => index > 0 && text === '---') + 1)
}

function formatName({ separator }: Table, extension: string): string {
  if (MARKDOWN.includes(extension)) return 'markdown'
  if (separator === '\t') return 'tsv'
  return DELIMITED.includes(extension) ? 'csv' : 'text'
}

export const text: Format<string> = {
  matches: () => true,
  async read(content, { extension, options }) {
    const all = linesOf(content)
    if (
      isExportedList(content) &&
      (options.split ?? 'columns') === 'columns' &&
      (options.separator ?? ',') === ',' &&
      !hasOpenQuotes(all)
    ) {
      const rows = await cellRows(all, ',', [])
      return {
        format: 'csv',
        tables: [{ rows, skipped: [], doubts: [], split: 'columns', separator: ',', isVerbatim: true }],
      }
    }
    const hinted = EXCEL_HINT.exec(all[0]?.text ?? '')?.[1]
    const lines = withTableRows(withoutFrontMatter(hinted ? all.slice(1) : all))
    const isDelimited =
      DELIMITED.includes(extension) ||
      hinted !== undefined ||
      share(
        sampleOf(lines),
        ({ text, kind }) => !kind && /^(?:\d+|[^\s\d•*–-][^\t]*)\t/.test(opening(text)),
      ) > 0.8
    const table = await textTable(
      lines,
      { isMarkdown: MARKDOWN.includes(extension), isDelimited },
      { ...options, separator: options.separator ?? hinted },
    )
    return { format: formatName(table, extension), tables: [table] }
  },
}

/** Other programs write the same header, with cells that run over several lines. */
function hasOpenQuotes(lines: Line[]): boolean {
  return lines.some(({ text }) => !text.startsWith('"') || !text.endsWith('"'))
}
