/** PDF has no lines or tables, only pieces of text with their places. */
import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { LIMITS } from '../../../../shared/reading'
import type { Format, Input, Row } from '../blocks'
import { meaningOf } from '../language/column-names'
import { detectLanguage } from '../language/detect'
import { lineBlock } from '../markup/lines'
import { printedLines, type Piece } from '../markup/pages'
import { ligatureMender, RIGHT_TO_LEFT } from '../markup/reading-order'
import { NEARLY_ALL, sampleOf, share } from '../measure'
import { checkUnpackedSize, parsed, Refused } from '../refused'

/** The width, in heights of the text, of a half letter of India's scripts, which the library takes for a mark. */
const HALF_LETTER = 0.5
const LONGEST_PREAMBLE = 64
const SINGLE_WORD = /^[\p{L}\p{M}'’-]+$/u

type Glyph = { unicode?: string }
// The library needs this to list a page's glyphs, and Node 20 lacks it.
ArrayBuffer.prototype.transferToFixedLength ??= function (this: ArrayBuffer, length) {
  return this.slice(0, length)
}

/** The standard encodings that CJK fonts only name. This file's depth differs once it is compiled. */
function cMapFolder(from = import.meta.dirname): string {
  const folder = join(from, 'resources', 'cmaps')
  return existsSync(folder) || dirname(from) === from ? folder : cMapFolder(dirname(from))
}

/** Also gives the width of the widest page. */
async function piecesOf(bytes: Buffer): Promise<[Piece[][], number]> {
  // The library takes the bytes for its own, and would print its warnings, and load pictures and fonts.
  const options = { verbosity: 0, cMapUrl: `${cMapFolder()}/`, maxImageSize: 0, disableFontFace: true }
  const { getDocumentProxy, getResolvedPDFJS } = await import('unpdf')
  const { normalizeUnicode } = await getResolvedPDFJS()
  const document = await parsed(() => getDocumentProxy(new Uint8Array(bytes), options), 'damaged-pdf')
  try {
    if (document.numPages > LIMITS.pages) throw new Refused('too-complex')
    const pages: Piece[][] = []
    let [characters, pageWidth] = [0, 0]
    for (let index = 0; index < document.numPages; index++) {
      const page = await parsed(() => document.getPage(index + 1))
      const { items } = await parsed(() => page.getTextContent())
      const isTurned = items.some((item) => 'str' in item && RIGHT_TO_LEFT.test(item.str))
      const drawn = isTurned ? (await parsed(() => page.getOperatorList())).argsArray.flat(2) : []
      const mend = ligatureMender(drawn.map((one?: Glyph) => String(normalizeUnicode(one?.unicode ?? ''))))
      const viewport = page.getViewport({ scale: 1 })
      pages[index] = items.flatMap((item) => {
        if (!('str' in item) || !item.str.trim()) return []
        checkUnpackedSize((characters += item.str.length))
        const [left, y] = viewport.convertToViewportPoint(...(item.transform.slice(-2) as [number, number]))
        // A glyph that stands for no text comes as its number. Its word must not be played without it.
        const text = mend(item.str, item.dir === 'rtl').replace(/\p{Cc}/gu, '\ufffd')
        const width = item.width || (/\p{L}/u.test(text) ? item.height * HALF_LETTER : 0)
        return { text, left, right: left + width, y, size: item.height }
      })
      pageWidth = Math.max(pageWidth, viewport.width)
      page.cleanup()
    }
    return [pages, pageWidth]
  } finally {
    await document.loadingTask.destroy()
  }
}

/** Columns of single words, all in one language and with no header, are one list that was set so to save paper. */
function isGrid(lines: Row[], { options }: Input): boolean {
  const rows = sampleOf(lines).flatMap(({ text }) => (text.includes('\t') ? [text.split('\t')] : []))
  const [top = [], evidence] = [rows[0], { ...options, language: undefined }]
  if (top.every(meaningOf) || share(rows.flat(), (cell) => SINGLE_WORD.test(cell)) < NEARLY_ALL) return false
  const columns = top.map((_, column) => rows.map((cells) => ({ word: cells[column] ?? '' })))
  const found = columns.map((words) => detectLanguage(words, evidence))
  return found.every(({ language, isEvident }) => isEvident && language === found[0]?.language)
}

export const pdf: Format<Buffer> = {
  matches: (bytes) => /^\s*%PDF-/.test(bytes.toString('latin1', 0, LONGEST_PREAMBLE)),
  async read(bytes, input) {
    const { lines, skipped } = printedLines(...(await piecesOf(bytes)))
    if (lines.length === 0) throw new Refused('pdf')
    const stated = isGrid(lines, input) ? ({ split: 'items', separator: '\t' } as const) : {}
    return { format: 'pdf', blocks: [{ ...lineBlock(lines), stated }], skipped }
  },
}
