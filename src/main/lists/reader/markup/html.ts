/** Reduces HTML to text. */
import { Parser } from 'htmlparser2'
import { mean, share, wordCount } from '../measure'
import { checkDepth, checkLineCount } from '../refused'
import { lineCounter, type Line } from '../text/lines'

const BLOCK =
  /^(?:p|div|br|hr|li|ul|ol|dl|dt|dd|h[1-6]|table|tr|td|th|caption|section|article|blockquote|pre|body)$/
const UNSEEN = /^(?:script|style|title|rt|nav)$/
const BOLD = /^(?:b|strong)$/

/** The text of a flashcard's field. Line breaks are kept, as line feeds. */
export function htmlToText(html: string): string {
  if (!/[<&]/.test(html)) return html
  let text = ''
  let depth = 0
  let isUnseen = false
  const boundary = (name: string, opens: boolean): void => {
    checkDepth((depth += opens ? 1 : -1) / 4)
    if (UNSEEN.test(name)) isUnseen = opens
    if (BLOCK.test(name)) text += '\n'
  }
  new Parser({
    onopentagname: (name) => boundary(name, true),
    onclosetag: (name) => boundary(name, false),
    ontext: (part) => (text += isUnseen ? '' : part.replaceAll('\n', ' ')),
  }).end(html)
  return text.trim()
}

interface Block extends Line {
  isBold: boolean
}

/** A cell that holds a whole list is there for the page's layout, and is not part of a row of data. */
function rowLines(cells: Block[][], line: number): Line[] {
  const holdsList = (cell: Block[]): boolean =>
    cell.length > 3 && mean(cell.map(({ text }) => wordCount(text))) <= 3
  if (cells.some(holdsList)) return cells.flat()
  const texts = cells.map((cell) => cell.map(({ text }) => text.replaceAll('\t', ' ')).join('\n'))
  return texts.some(Boolean) ? [{ line, kind: 'row', afterGap: false, text: texts.join('\t') }] : []
}

/** A paragraph that is all in bold is a heading, unless many are. */
function withBoldHeadings(lines: (Line | Block)[]): Line[] {
  const isBold = (line: Line | Block): boolean => 'isBold' in line && line.isBold && !line.kind
  if (share(lines, isBold) > 0.34) return lines
  return lines.map((line, index) =>
    isBold(line) && index < lines.length - 1 && wordCount(line.text) <= 8
      ? { ...line, kind: 'heading' }
      : line,
  )
}

/**
 * The paragraphs, items and table rows of a document. A web page's are numbered by their line in its source,
 * and a converted document's by counting them.
 */
export function htmlLines(html: string, numbering: 'source' | 'count'): Line[] {
  const lineAt = lineCounter(html)
  const lines: (Line | Block)[] = []
  const open: string[] = []
  let cells: Block[][] | undefined
  let spanned = 0
  let text = ''
  let [hasText, isBold] = [false, true]
  let [count, start] = [1, 1]
  let afterGap = false

  const isIn = (pattern: RegExp): boolean => open.some((name) => pattern.test(name))
  const endBlock = (): boolean => {
    const content = text.trim()
    if (content) {
      const depth = open.filter((name) => name === 'li').length
      const kind = isIn(/^h[1-6]$/) ? 'heading' : depth > 0 ? 'item' : undefined
      const block: Block = {
        line: numbering === 'source' ? start : count,
        text: content,
        afterGap,
        kind,
        depth: depth * 2,
        isBold,
      }
      const previous = lines.at(-1)
      if (open.at(-1) === 'dd' && previous) previous.text += `\t${content}`
      else checkLineCount((cells?.at(-1) ?? lines).push(block))
      if (!cells) count++
      afterGap = false
    }
    text = ''
    hasText = false
    isBold = true
    return content !== ''
  }

  const parser = new Parser({
    onopentag(name, { colspan }) {
      if (BLOCK.test(name)) endBlock()
      checkDepth(open.push(name) / 4)
      if (name === 'tr') cells ??= []
      if (name === 'td' || name === 'th') {
        for (; spanned > 1; spanned--) cells?.push([])
        cells?.push([])
        spanned = Math.min(Number(colspan) || 1, 50)
      }
    },
    ontext(part) {
      if (isIn(UNSEEN)) return
      const offset = part.search(/\S/)
      if (offset >= 0) {
        if (!hasText) start = lineAt(parser.startIndex + offset)
        hasText = true
        isBold &&= isIn(BOLD)
      }
      const flowed = numbering === 'source' && !open.includes('pre') ? part.replace(/\s+/g, ' ') : part
      text += flowed
    },
    onclosetag(name) {
      const isEmptyParagraph = BLOCK.test(name) && !endBlock() && name === 'p' && !cells
      if (isEmptyParagraph) [afterGap, count] = [true, count + 1]
      open.pop()
      if (name !== 'tr' || !cells || open.includes('tr')) return
      for (const line of rowLines(cells, cells.flat()[0]?.line ?? count)) checkLineCount(lines.push(line))
      ;[cells, spanned, count] = [undefined, 0, count + 1]
    },
  })
  parser.end(html)
  endBlock()
  return withBoldHeadings(lines)
}
