/** The first step of a plan: a block's rows are cut into cells. */
import { cellsOf, type Block, type Row } from '../blocks'
import { isNumberedGroup, meaningOf } from '../language/column-names'
import { delimitedRows, DELIMITERS } from '../markup/delimited'
import { commonest, FEW, hasLetter, NEARLY_ALL, opening, sampleOf, share, tally } from '../measure'
import { checkLineCount } from '../refused'
import { caseOf, isPaired, isText } from './contrast'
import { cutInto, placesFor, SURE_PLACES } from './marks'
import { isGrammar } from './notes'
import type { Plan, Stack } from './plan'
import { isCode } from './traits'

export interface CutRow extends Row {
  /** The lines that were stacked to make it. */
  lines?: [Row, ...Row[]]
}

const PARTS = { most: 7, fewestRows: 3 }
/** Beside stacked lines, as beside items, any others stand out. */
const AS_ITEM = { kind: 'item', depth: 0, isBold: false } as const
export const LABEL = /^\s*([^:]{1,30}):\s*/
const [EXAMPLE, FIELD] = [/^\s*\(?(?:ex|e\.? ?g|z\. ?b|bsp)[.):]/i, /clue|extra|ignored|note/]

const roleOf = (text: string): string => meaningOf(LABEL.exec(text)?.[1] ?? '')?.role ?? ''
/** "Example: …" names what follows, and is no word with its clue. */
export const isField = (text: string): boolean => EXAMPLE.test(text) || FIELD.test(roleOf(text))
const isHeading = (row: Row): boolean => row.kind === 'heading' && !isText(row)
export const isIndented = ({ kind, depth, text }: Row): boolean => !kind && (!!depth || /^\s/.test(text))

/** Cuts once, as the clue may hold the separator too, unless nearly every line has the same number of parts. */
function pairRows(rows: Row[], separator: string): Row[] {
  const sample = sampleOf(rows).flatMap((row) => (isText(row) ? opening(row.text) : []))
  const places = placesFor(separator, sample)
  const counts = sample.map((text) => cutInto(text, places, PARTS.most).length).filter((count) => count > 1)
  const usual = commonest(counts) ?? 2
  const isRegular =
    counts.length >= PARTS.fewestRows && share(counts, (count) => count === usual) >= NEARLY_ALL
  const most = isRegular && !/^[ (]$/.test(separator) ? usual : 2
  return rows.map((row) => ({ ...row, cells: cutInto(row.text, places, most) }))
}

function cardRows(rows: Row[], cards: string): Row[] {
  const found: Row[] = []
  let isOpen = false
  for (const { line, text, typed, mark } of rows)
    for (const [index, part] of (typed ?? text).split(cards).entries()) {
      if (index === 0 && isOpen) (found.at(-1) as Row).text += `\n${part}`
      else if (part.trim()) checkLineCount(found.push({ line, text: part, mark }))
      isOpen = part.trim() !== ''
    }
  return found
}

/** A line such as "Meaning: …" is the clue. Without one, the lines above the examples are. */
function fieldsOf([head, ...below]: [Row, ...Row[]], stack: Stack): string[] {
  const lines = [...cellsOf(head), ...below.map(({ text }) => text.replace(/^\s*[:=>→]+ /, ''))]
  const [first = '', ...rest] = lines.map((text) => (stack === 'label' ? text.replace(LABEL, '') : text))
  const roles = lines.map((text, place) => (place > 0 || stack === 'label' ? roleOf(text) : undefined))
  const named = (role: string): string | undefined => {
    const place = roles.indexOf(role)
    return place < 0 ? undefined : lines[place]?.replace(LABEL, '') || lines[place + 1]
  }
  const end = lines.findIndex((text, place) => place > 1 && isField(text))
  const free = rest.filter((text, place) => (end < 0 || place + 1 < end) && !isCode(text) && !isGrammar(text))
  const word = (stack === 'label' && named('word')) || first.replace(/:\s*$/, '')
  return [word, named('clue') ?? free.join('\n').trim(), named('category') ?? []].flat()
}

function stackedRows(all: Row[], stack: Stack): CutRow[] {
  const top = all.find(({ kind }) => kind === 'item')?.depth ?? 0
  const label = LABEL.exec(all.find((row) => isText(row) && LABEL.test(row.text))?.text ?? '')?.[1]
  const headings = tally(all.flatMap(({ kind, text }) => (kind === 'heading' ? text : [])))
  // A heading that comes again, such as "Example", names a part of each entry.
  const isLabel = ({ text }: Row): boolean => stack === 'heading' && (headings.get(text) ?? 0) > 1
  const rows = all.map((row) => (isLabel(row) ? { ...row, kind: undefined, text: `${row.text}:` } : row))
  // The headings above the first of the usual level are the title and its introduction.
  const heads = rows.filter((row, at) => isHeading(row) && isText(rows[at + 1] ?? row))
  const level = commonest(heads.map(({ depth }) => depth))
  const words = new Set(heads.slice(heads.findIndex(({ depth }) => depth === level)))
  const [stacked, hasGaps] = [[] as CutRow[], share(sampleOf(rows), (row) => row.afterGap) > FEW]
  let open: CutRow['lines']
  const starts = (row: Row): unknown => {
    if (stack === 'heading') return words.has(row)
    if (!isText(row) || (typeof stack === 'number' && row === rows[0] && !hasLetter(row.text))) return false
    if (stack === 'label') return LABEL.exec(row.text)?.[1] === label
    if (stack === 'paragraph') return row.afterGap || !open
    // A blank line ends a stack early, unless the lines within it are set apart too.
    if (typeof stack === 'number')
      return !open || open.length === stack || (row.afterGap && !(open[1]?.afterGap ?? hasGaps))
    if (open?.[0].kind === 'item' || stack === 'item') return row.kind === 'item' && (row.depth ?? 0) <= top
    const goesOn = isField(row.text) ? (open ?? row.kind) : row.kind && open && isPaired(open[0])
    return cellsOf(row).length > 1 && !goesOn
  }
  // Among lines with a separator, one without it may also be a heading.
  const mayHead = ({ afterGap, isBold, text }: Row): unknown =>
    !isField(text) && (isBold || isNumberedGroup(text) || (afterGap && caseOf(text) && !/[.!?]$/.test(text)))
  for (const row of rows)
    if (row.mark ? row.mark === 'entry' : starts(row))
      stacked.push({ ...row, ...(stack !== 'separator' && AS_ITEM), lines: (open = [row]) })
    else if (open && !row.mark && isText(row) && (stack !== 'separator' || isIndented(row) || !mayHead(row)))
      open.push(row)
    else {
      stacked.push(row)
      if (!row.mark) open = undefined
    }
  for (const row of stacked) if (row.lines) row.cells = fieldsOf(row.lines, stack)
  return stacked
}

function separated(lines: Row[], separator: string): Row[] {
  const rows = DELIMITERS.includes(separator) ? delimitedRows(lines, separator) : pairRows(lines, separator)
  // People change their separator halfway down a list.
  const isEntry = (row: Row): boolean => isText(row) && !isField(row.text) && !isNumberedGroup(row.text)
  const isCuttable = (row: Row): boolean => SURE_PLACES.some((place) => place.test(row.text))
  const uncut = rows.filter((row) => row.cells?.length === 1 && isCuttable(row) && isEntry(row))
  if (uncut.length > 1 && uncut.length <= rows.filter((row) => isPaired(row) && isEntry(row)).length)
    for (const row of uncut) row.cells = cutInto(row.text, SURE_PLACES, 2)
  // A spreadsheet saves an empty row as a row of separators.
  return rows.filter((row, index) => {
    const [isFilled, next] = [cellsOf(row).some((cell) => cell.trim()), rows[index + 1]]
    if (!isFilled && next) next.afterGap = true
    return isFilled
  })
}

export function cut({ rows, shape }: Block, { split, separator, cards, stack }: Plan): CutRow[] {
  const isWhole = split === 'lines' || split === 'words'
  if (isWhole && shape === 'cells')
    return rows.map((row) => ({ ...row, text: row.text.replaceAll('\t', ' '), cells: undefined }))
  if (isWhole || shape !== 'lines') return rows
  const lines = cards ? cardRows(rows, cards) : rows
  const cells = separator ? separated(lines, separator) : lines
  return stack ? stackedRows(cells, stack) : cells
}
