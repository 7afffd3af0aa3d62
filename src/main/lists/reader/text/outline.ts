/** Sorts lines into content, and the comments, headings and instructions around it. */
import type { Skipped } from '../../../../shared/reading'
import { hasLetter, sampleOf, share, wordCount } from '../measure'
import { skip } from '../source'
import { isNumberedGroup } from '../table/column-names'
import type { Line } from './lines'
import { withoutEmphasis } from './markdown'
import { isFirstNumber, markerStripper, numberedItemsOf } from './markers'

export interface Outline {
  /** The content, without markers, each line with its category. */
  lines: Line[]
  skipped: Skipped[]
  /** Marked up as a list or a table, so it is not prose. */
  isList: boolean
}

export interface Style {
  isMarkdown?: boolean
  /** Cells may start with anything, so only comments and `[sections]` are looked for. */
  isDelimited?: boolean
  /** The lines around a list are wanted too. */
  takesEveryLine?: boolean
}

const HEADING_LENGTH = 80
const MAY_BE_MARKUP = /^[\s#/;%<[*_=~`>-]/
const COMMENT = /^(?:#(?![,;\t|])|\/\/|[;%]+ |<!--|\/\*)/
const RULE = /^(?:[-=*_~ ]{3,}|```\w*)$/
const UNDERLINE = /^(?:={3,}|-{3,})$/
const HASH_HEADING = /^(#{1,6})(\s*)([^#\s].*)$/
/** Bold in Markdown, but elsewhere a name such as __init__. */
const UNDERSCORED = /^__[^_\s]+__$/
const FRAMED_HEADING = /^(?:\[([^[\]]+)\][,;]*|[-=*_~]{2,}([^-=*_~].*?)[-=*_~]{2,}:?)$/

function isShortLabel(text: string): boolean {
  return text.length <= HEADING_LENGTH && wordCount(text) <= 6 && hasLetter(text) && !/[.!?]$|___/.test(text)
}

function heading(line: Line, text: string): Line {
  return {
    ...line,
    kind: 'heading',
    text: withoutEmphasis(text)
      .replace(/[\s#:,;]{1,20}$/, '')
      .trim(),
  }
}

/** Outside Markdown, `#` starts a comment, unless such lines head each of several groups. */
function hashesAreHeadings(lines: Line[]): boolean {
  if (!lines[0]?.text.startsWith('#')) return false
  const lastHashes = lines.filter(
    ({ text }, index) => text.startsWith('#') && lines[index + 1]?.text.startsWith('#') === false,
  )
  return lastHashes.length > 1 && lastHashes.every(({ text }) => isShortLabel(text))
}

/** Drops comments and rules, and marks the headings that have markup. */
function readMarkup(lines: Line[], { isMarkdown, isDelimited }: Style): Line[] {
  const hashesHead = isMarkdown || hashesAreHeadings(lines)
  const kept: Line[] = []
  for (const [index, line] of lines.entries()) {
    if (line.kind || !MAY_BE_MARKUP.test(line.text)) {
      kept.push(line)
      continue
    }
    const text = line.text.trim()
    const isShort = text.length <= HEADING_LENGTH * 2
    const [, hashes = '', space, title] = (isShort && HASH_HEADING.exec(text)) || []
    const mayBeFramed = isShort && !RULE.test(text) && (isMarkdown || !UNDERSCORED.test(text))
    const framed = mayBeFramed ? FRAMED_HEADING.exec(text) : null
    const isHashtagRow = /^#[^\s#][^,;\t]*[,;\t]/.test(text) && isDelimited
    const previous = kept.at(-1)

    if (isHashtagRow || /^(?:#[,;\t|]|;.*;)/.test(text)) kept.push(line)
    else if (title && (hashesHead || (hashes.length > 1 && space))) kept.push(heading(line, title))
    else if (framed && !standsAmongItsLike(lines, index))
      kept.push(heading(line, framed[1] ?? framed[2] ?? ''))
    else if (
      UNDERLINE.test(text) &&
      previous &&
      previous === lines[index - 1] &&
      !line.afterGap &&
      (previous.afterGap || kept.length === 1) &&
      isShortLabel(previous.text)
    )
      kept[kept.length - 1] = heading(previous, previous.text)
    else if (!COMMENT.test(text) && !RULE.test(text)) kept.push(line)
  }
  return kept
}

/** A run of bold or bracketed lines is a list, not a run of headings. */
function standsAmongItsLike(lines: Line[], index: number): boolean {
  const start = (offset: number): string | undefined => lines[index + offset]?.text.trim().charAt(0)
  const isAlike = (offset: number): boolean =>
    start(offset) === start(0) &&
    lines[index + offset]?.text.trim().at(-1) === lines[index]?.text.trim().at(-1)
  return isAlike(1) || (isAlike(-1) && (start(1) === undefined || isAlike(-2)))
}

/** Marks the items and takes their markers off. */
function readMarkers(lines: Line[]): Line[] {
  const sample = sampleOf(lines)
  const isSideBySide = share(sample, ({ text }) => numberedItemsOf(text.trim()).length > 1) > 0.5
  const single = isSideBySide
    ? lines.flatMap((line) => numberedItemsOf(line.text.trim()).map((text) => ({ ...line, text })))
    : lines
  const strip = markerStripper(
    single
      .slice(0, 400)
      .filter(({ kind }) => !kind)
      .map(({ text }) => text.trim()),
  )
  return single.map((line, index) => {
    if (line.kind) return line
    const text = line.text.trim()
    const item = strip(text)
    if (item !== text) return { ...line, kind: 'item', text: item, depth: line.text.search(/\S/) }
    // A label above a list that starts again from 1 is set apart, even with no empty line.
    return isFirstNumber(single[index + 1]?.text ?? '') ? { ...line, afterGap: true } : line
  })
}

/** Items with several indented items under them are headings. With one each, that one is the clue. */
function readNesting(lines: Line[]): Line[] {
  const isUnder = (child?: Line, parent?: Line): boolean =>
    child?.kind === 'item' && parent?.kind === 'item' && (child.depth ?? 0) > (parent.depth ?? 0) + 1
  if (!lines.some((line, index) => isUnder(lines[index + 1], line))) return lines
  const hasGroups = lines.some(
    (line, index) => isUnder(lines[index + 1], line) && isUnder(lines[index + 2], line),
  )
  return lines.flatMap((line, index) => {
    const next = lines[index + 1]
    if (next && isUnder(next, line))
      return hasGroups ? heading(line, line.text) : { ...line, text: `${line.text}\t${next.text}` }
    return !hasGroups && isUnder(line, lines[index - 1]) ? [] : line
  })
}

/** "Animals:" on a line of its own, unless it is a word with no clue in a list of "word: clue". */
function isColonHeading(line: Line, previous: Line | undefined, next: Line | undefined): boolean {
  const text = line.text.trimEnd()
  if (line.kind || !next || !text.endsWith(':') || !isShortLabel(text)) return false
  return line.afterGap || !previous?.text.includes(':') || !next.text.includes(':')
}

/** In a list of items or rows, the other lines are titles and instructions. */
function mainKind(lines: readonly Line[]): 'row' | 'item' | undefined {
  const withoutSentences = lines.filter(({ kind, text }) => kind || !/[.!?:]\s*$|___/.test(text.slice(-80)))
  const hasMany = (kind: Line['kind'], least: number): boolean => {
    const count = lines.filter((line) => line.kind === kind).length
    return (
      (count > 1 && count >= lines.length * least) ||
      (count > 2 && count >= Math.max(lines.length * 0.25, withoutSentences.length * 0.7))
    )
  }
  return hasMany('row', 0.35) ? 'row' : hasMany('item', 0.55) ? 'item' : undefined
}

/** One line under each item or heading is its clue: a meaning, or a sentence that uses the word. */
function readCluesUnder(kind: 'item' | 'heading', lines: Line[]): Line[] {
  const hasOwnLine = (index: number): boolean => {
    const [item, below, after] = [lines[index], lines[index + 1], lines[index + 2]]
    return (
      item?.kind === kind &&
      below !== undefined &&
      !below.kind &&
      (kind === 'item'
        ? !below.afterGap && (!after || after.kind !== undefined || after.afterGap)
        : !after || after.kind === kind)
    )
  }
  const items = [...lines.slice(0, 200).entries()].filter(([, line]) => line.kind === kind)
  // Under a heading there may instead be the words of its category, with commas between them.
  const isClue = (text = ''): boolean =>
    kind === 'item' || text.split(/[,;:]| - /, 1).some((part) => wordCount(part) > 2)
  const isPair = ([index, { text }]: [number, Line]): boolean =>
    hasOwnLine(index) && wordCount(text) <= 3 && !isNumberedGroup(text) && isClue(lines[index + 1]?.text)
  if (items.length < (kind === 'item' ? 2 : 3) || share(items, isPair) < 0.7) return lines
  return lines.flatMap((line, index) => {
    if (hasOwnLine(index))
      return { ...line, kind: 'item', text: `${line.text}\t${lines[index + 1]?.text.trim()}` }
    return hasOwnLine(index - 1) ? [] : line
  })
}

export function outline(all: Line[], style: Style): Outline {
  const marked = readMarkup(all, style)
  const body = style.isDelimited
    ? marked
    : readCluesUnder('heading', readCluesUnder('item', readNesting(readMarkers(marked))))
  const sample = sampleOf(body).filter(({ kind }) => kind !== 'heading')
  const listKind = style.takesEveryLine ? undefined : mainKind(sample)

  const lines: Line[] = []
  const skipped: Skipped[] = []
  let category: string | undefined
  let isUnderHeading = false
  for (let index = 0; index < body.length; index++) {
    const line = body[index] as Line
    const previous = body[index - 1]
    const next = body[index + 1]
    if (line.kind) isUnderHeading = line.kind === 'heading'
    if (line.kind === 'heading') category = line.text
    else if (listKind && line.kind !== listKind) {
      const isSetApart = line.afterGap || !previous || listKind === 'row' || line.text.trimEnd().endsWith(':')
      const isLabel = next?.kind === listKind && !isUnderHeading && isShortLabel(line.text.trim())
      const followsInstructions = skipped.at(-1)?.line === line.line - 1 && !line.afterGap
      if (isLabel && isSetApart && !followsInstructions) category = heading(line, line.text).text
      else skipped.push(skip(line.line, line.text, 'outside-list'))
    } else if (!style.isDelimited && isColonHeading(line, previous, next))
      category = heading(line, line.text).text
    else {
      if (style.isMarkdown) line.text = withoutEmphasis(line.text.replace(/^>\s*/, ''))
      if (category) line.category = category
      if (previous?.kind === 'heading') line.afterGap = false
      lines.push(line)
    }
  }
  return { lines, skipped, isList: listKind !== undefined }
}
