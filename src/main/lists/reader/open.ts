/** Finds out what kind of file some bytes are, and has that format read them. */
import { LIMITS, type RefusalCause } from '../../../shared/reading'
import { isExportedList } from '../csv-writer'
import type { Input, Source } from './blocks'
import { decode, type Decoded } from './decode'
import { anki } from './formats/anki'
import { apkg } from './formats/apkg'
import { docx } from './formats/docx'
import { html, markdown } from './formats/html'
import { declaredEncoding, hunspell } from './formats/hunspell'
import { json } from './formats/json'
import { kvtml } from './formats/kvtml'
import { openDocument } from './formats/open-document'
import { pdf } from './formats/pdf'
import { readText } from './formats/text'
import { xlsx } from './formats/xlsx'
import { xml } from './formats/xml'
import { Refused } from './refused'

export interface Opened extends Source {
  /** Absent for a format that fixes its own encoding. */
  decoded?: Omit<Decoded, 'text'>
}

const ZIPPED_FORMATS = [xlsx, docx, openDocument, apkg]
const OTHER_DOCUMENTS = ['pages', 'numbers', 'key', 'pptx', 'odp', 'epub', 'xlsb']
/** In the order in which they are asked. Plain text takes what is left. */
const TEXT_FORMATS = [kvtml, html, xml, json, hunspell, anki, markdown]
const CUT_ON_OPENING = ['json', 'xml', 'anki']
const OTHER_TEXTS: [RegExp, RefusalCause][] = [
  [/^\{\\rtf/, 'other-document'],
  [/^(?:<\?xml[^>]*>\s*)?<svg/, 'image'],
  [/^(?:-----BEGIN PGP MESSAGE|age-encryption\.org)/, 'encrypted'],
  [/^\s*$/, 'empty'],
]
/** Chat programs wrap a list in one. */
const CODE_FENCE = /^(\s*)```\w*(\n[^`]*)```\s*$/
const [ZIP, OLD_OFFICE] = [/^504b(?:0304|0506|0708)/, /^d0cf11e0/]
const SIGNATURE_BYTES = 4

async function openZip(input: Input): Promise<Opened> {
  const parts = await (await import('./markup/archive')).unpack(input.bytes)
  const format = ZIPPED_FORMATS.find((candidate) => candidate.matches(parts, input))
  if (!format) throw new Refused(OTHER_DOCUMENTS.includes(input.extension) ? 'other-document' : 'archive')
  return format.read(parts, input)
}

async function openText(input: Input): Promise<Opened> {
  const known = input.options.encoding ?? declaredEncoding(input)
  const { text: raw, ...decoded } = await decode(input.bytes, known)
  // Two returns with no line feed are two lines; with one, they are a line end that was converted twice.
  const content = raw
    .replace(/\r{1,2}\n|[\r\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/^\ufeff+/, '')
    .replace(CODE_FENCE, '$1$2')
  const [, cause] = OTHER_TEXTS.find(([pattern]) => pattern.test(content)) ?? []
  if (cause) throw new Refused(cause)
  const format = !isExportedList(content) && TEXT_FORMATS.find((one) => one.matches(content, input))
  return { ...(await (format ? format.read : readText)(content, input)), decoded }
}

async function openAnew(input: Input): Promise<Opened> {
  const { bytes } = input
  const signature = bytes.toString('hex', 0, SIGNATURE_BYTES)
  if (bytes.length > LIMITS.fileBytes) throw new Refused('too-large')
  // Office wraps an encrypted .xlsx or .docx in the container of its old formats.
  if (OLD_OFFICE.test(signature))
    throw new Refused(bytes.includes('EncryptedPackage', 0, 'utf16le') ? 'encrypted' : 'old-office')
  if (ZIP.test(signature)) return openZip(input)
  return pdf.matches(bytes, input) ? pdf.read(bytes, input) : openText(input)
}

/** The last file stays open for the corrections to it. */
let last: { input: Input; opened: Opened } | undefined

/** What the opening of a file depends on, besides its bytes. */
const keyOf = ({ fileName, options: { encoding, split, separator } }: Input, { format }: Opened): string =>
  JSON.stringify([fileName, encoding, CUT_ON_OPENING.includes(format) && [split, separator]])

export async function open(input: Input, isGlance = false): Promise<Opened> {
  const isOpen = isGlance && last && keyOf(input, last.opened) === keyOf(last.input, last.opened)
  if (!isOpen || !last?.input.bytes.equals(input.bytes)) last = { input, opened: await openAnew(input) }
  return last.opened
}
