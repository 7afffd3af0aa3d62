/** Finds out what kind of file some bytes are, and has that format read them. */
import { LIMITS } from '../../../shared/reading'
import { decode, type Decoded } from './encoding/decode'
import { anki } from './formats/anki'
import { docx } from './formats/docx'
import { html } from './formats/html'
import { declaredEncoding, hunspell } from './formats/hunspell'
import { json } from './formats/json'
import { kvtml } from './formats/kvtml'
import { openDocument } from './formats/open-document'
import { text } from './formats/text'
import { xlsx } from './formats/xlsx'
import { xml } from './formats/xml'
import { Refused } from './refused'
import { isZip, unreadableKind } from './signatures'
import type { Input, Source } from './source'
import { refuseIfTooLong } from './text/length'
import { withUnixLineEnds } from './text/lines'
import { withoutCodeFence } from './text/markdown'

export interface Opened extends Source {
  /** Absent for a format that fixes its own encoding. */
  decoded?: Omit<Decoded, 'text'>
}

const ZIPPED_FORMATS = [xlsx, docx, openDocument]
/** In the order in which they are asked. Plain text takes what is left. */
const TEXT_FORMATS = [kvtml, html, xml, json, hunspell, anki]
const OTHER_DOCUMENTS = ['pages', 'numbers', 'key', 'pptx', 'odp', 'epub', 'xlsb']

async function openZip(input: Input): Promise<Opened> {
  const parts = (await import('./office/archive')).unpack(input.bytes)
  const format = ZIPPED_FORMATS.find((candidate) => candidate.matches(parts, input))
  if (!format) throw new Refused(OTHER_DOCUMENTS.includes(input.extension) ? 'other-document' : 'archive')
  return format.read(parts, input)
}

async function openText(input: Input): Promise<Opened> {
  const { text: raw, ...decoded } = await decode(input.bytes, input.options.encoding, declaredEncoding(input))
  if (!/\S/.test(raw)) throw new Refused('empty')
  refuseIfTooLong(raw)
  const content = withoutCodeFence(withUnixLineEnds(raw))
  if (/^(?:<\?xml[^>]*>\s*)?<svg/.test(content.slice(0, 200))) throw new Refused('image')
  const format = TEXT_FORMATS.find((candidate) => candidate.matches(content, input)) ?? text
  return { ...(await format.read(content, input)), decoded }
}

export async function open(input: Input): Promise<Opened> {
  if (input.bytes.length > LIMITS.fileBytes) throw new Refused('too-large')
  const kind = unreadableKind(input.bytes)
  if (kind) throw new Refused(kind)
  return isZip(input.bytes) ? openZip(input) : openText(input)
}
