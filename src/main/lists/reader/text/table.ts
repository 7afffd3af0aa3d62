/** Works out how lines of text are cut up, and cuts them. */
import type { ReadOptions, Split } from '../../../../shared/reading'
import { mean, opening, sampleOf, share, wordCount } from '../measure'
import type { Row, Table } from '../source'
import { cellRows, joinQuotedLines } from './cells'
import type { Line } from './lines'
import { outline, type Outline, type Style } from './outline'
import { hasSpacedWords, isProse, wordRows } from './prose'
import { cutterFor, DELIMITERS, findSeparator, WIDE_SPACE } from './separator'

/** As a separator: the clue is on the line below its word. */
const NEXT_LINE = '\n'

interface Plan {
  split: Split
  separator: string | null
  isSure: boolean
}

const textsOf = (lines: readonly Line[]): string[] => lines.map(({ text }) => opening(text))

/** Pairs of lines with an empty line between pairs, or short and long lines by turns. */
function hasCluesBelow(lines: readonly Line[]): boolean {
  if (lines.length < 6 || lines.length % 2 === 1) return false
  const start = lines.slice(0, 200)
  const words = start.filter((_, index) => index % 2 === 0)
  const clues = start.filter((_, index) => index % 2 === 1)
  if (mean(textsOf(words).map(wordCount)) > 2.5) return false
  const longer = share(
    [...clues.keys()],
    (index) => wordCount(clues[index]?.text ?? '') > wordCount(words[index]?.text ?? '') + 1,
  )
  const isInPairs =
    words.slice(1).every(({ afterGap }) => afterGap) && !clues.some(({ afterGap }) => afterGap)
  return longer >= (isInPairs ? 0.5 : 0.9)
}

function guessPlan(
  { lines, isList }: Outline,
  { isDelimited = false }: Style,
  wanted: Split | undefined,
): Plan {
  if (isList && lines[0]?.kind === 'row') return { split: 'columns', separator: '\t', isSure: true }
  const texts = textsOf(sampleOf(lines))
  const { separator, isSure } = findSeparator(texts, textsOf(lines.slice(0, 5)), isDelimited)
  if (wanted) return { split: wanted, separator: separator ?? ',', isSure: true }

  const cut = separator === null ? undefined : cutterFor(separator, texts)
  // A glossary has sentences too, but nearly every line starts with a word and the separator.
  const startsWithWord = (text: string): boolean =>
    separator === '\t' || wordCount(cut?.(text)?.[0] ?? text) <= 3 || text.includes(`${separator}"`)
  const isGlossary =
    cut !== undefined &&
    (isDelimited || (share(texts, startsWithWord) >= 0.75 && (separator !== ',' || texts.length > 2)))
  if (!isDelimited && !(cut && share(texts, cut) > 0.6) && hasCluesBelow(lines))
    return { split: 'columns', separator: NEXT_LINE, isSure: true }
  if (!isList && !isGlossary && isProse(texts)) return { split: 'words', separator: null, isSure: true }
  if (
    !isList &&
    separator === WIDE_SPACE &&
    mean(texts.map(wordCount)) >= 3 &&
    share(texts, (text) => /\S \S/.test(text)) < 0.1
  )
    return { split: 'words', separator: null, isSure: true }
  if (separator !== null) return { split: 'columns', separator, isSure }
  const spaced = isList || isDelimited ? 'no' : hasSpacedWords(texts)
  return { split: spaced === 'no' ? 'lines' : 'words', separator: null, isSure: isSure && spaced !== 'maybe' }
}

function planFor(content: Outline, style: Style, { split, separator }: ReadOptions): Plan {
  if (split === 'lines' || split === 'words') return { split, separator: null, isSure: true }
  return separator ? { split: split ?? 'columns', separator, isSure: true } : guessPlan(content, style, split)
}

function lineRow({ line, text, category, afterGap }: Line): Row {
  return { line, cells: [text], category, afterGap }
}

function pairRows(lines: readonly Line[]): Row[] {
  return lines.flatMap((line, index) =>
    index % 2 === 1 ? [] : { ...lineRow(line), cells: [line.text, lines[index + 1]?.text ?? ''] },
  )
}

/** A whole list on one line: words between bullets, or Quizlet's cards between semicolons. */
function withOneEntryEach(lines: Line[]): Line[] {
  const [only] = lines
  if (!only || lines.length > 1) return lines
  const items = /[,;:\t]/.test(only.text) ? [] : only.text.split(/\s[-–]\s|[/•·]/)
  if (items.length > 2) return items.filter((item) => item.trim()).map((text) => ({ ...only, text }))
  const cards = only.text.split(';').filter((card) => card.trim())
  const isInEveryCard = (mark: string): boolean =>
    share(sampleOf(cards), (card) => card.includes(mark)) >= 0.9
  return cards.length > 1 && ['\t', ',', ' - ', ':', '='].some(isInEveryCard)
    ? cards.map((text) => ({ ...only, text }))
    : lines
}

/** The delimiter beside which cells open their quotes, if any do. */
function quotingDelimiter(lines: readonly Line[]): string | undefined {
  const quoted = textsOf(sampleOf(lines.filter(({ text, kind }) => !kind && text.includes('"'))))
  const uses = (delimiter: string): number =>
    quoted.filter((text) => text.includes(`${delimiter}"`) || text.includes(`"${delimiter}`)).length
  return DELIMITERS.filter(uses).sort((a, b) => uses(b) - uses(a))[0]
}

export async function textTable(all: Line[], style: Style, options: ReadOptions): Promise<Table> {
  const delimiter = quotingDelimiter(all) ?? (style.isDelimited ? ',' : undefined)
  const content = outline(withOneEntryEach(delimiter ? joinQuotedLines(all, delimiter) : all), {
    ...style,
    takesEveryLine: options.split === 'words',
  })
  const { split, separator, isSure } = planFor(content, style, options)
  const { lines, skipped } = content
  const table = {
    skipped,
    split,
    separator,
    doubts: isSure ? [] : ['separator' as const],
    isSpreadsheet: style.isDelimited ?? false,
  }

  if (split === 'words') return { ...table, rows: wordRows(lines), columnNames: [null] }
  if (separator === NEXT_LINE) return { ...table, rows: pairRows(lines) }
  if (separator !== null)
    return { ...table, rows: await cellRows(lines, separator, textsOf(sampleOf(lines))) }
  // A CSV file of one column still quotes its cells.
  const isQuoted = (line: Line): boolean => /^"(?:[^"]|"")*"$/.test(opening(line.text))
  const unquoted = (line: Line): Row =>
    lineRow(isQuoted(line) ? { ...line, text: line.text.slice(1, -1).replaceAll('""', '"') } : line)
  return {
    ...table,
    rows: lines.map(style.isDelimited || share(sampleOf(lines), isQuoted) > 0.9 ? unquoted : lineRow),
  }
}
