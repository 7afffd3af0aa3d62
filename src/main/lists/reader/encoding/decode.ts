import { isUtf8 } from 'node:buffer'
import { isExportedList } from '../../csv-writer'
import { Refused } from '../refused'
import { asBuffer } from '../signatures'

export interface Decoded {
  text: string
  encoding: string
  isSure: boolean
}

const BYTE_ORDER_MARKS = [
  ['fffe0000', 'utf-32le'],
  ['0000feff', 'utf-32be'],
  ['fffe', 'utf-16le'],
  ['feff', 'utf-16be'],
] as const
const PROBED_BYTES = 1 << 16
// eslint-disable-next-line no-control-regex -- text has none of these
const CONTROL = /[\0-\x08\x0e-\x19\x1c-\x1f]/g
const MISREAD_UTF8 = /[ÂÃÄÅÐÑÎÏ][\u0080-\u00bfŒœŠšŸŽžƒˆ˜–-™]|â€/

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0

/** Without a mark, UTF-16 shows in its spaces and line ends, whose zero bytes all fall on one side. */
function wideEncoding(probe: Buffer): string | undefined {
  const start = probe.toString('hex', 0, 4)
  const marked = BYTE_ORDER_MARKS.find(([mark]) => start.startsWith(mark))
  if (marked) return marked[1]
  let [even, odd] = [0, 0]
  for (let index = 0; index + 1 < probe.length; index += 2) {
    if (probe[index] === 0 && probe[index + 1] !== 0) even++
    if (probe[index] !== 0 && probe[index + 1] === 0) odd++
  }
  if (Math.max(even, odd) < Math.max(2, probe.length / 50)) return undefined
  if (odd > even * 4) return 'utf-16le'
  return even > odd * 4 ? 'utf-16be' : undefined
}

/** Old code pages almost never form valid sequences, so a file with many is UTF-8 with a few bad bytes. */
function isDamagedUtf8(probe: Buffer): boolean {
  const text = probe.toString()
  return count(text, /[^\p{ASCII}\ufffd]/gu) > 2 * count(text, /\ufffd/g)
}

function isBinary(text: string): boolean {
  const probe = text.slice(0, PROBED_BYTES)
  return count(probe, CONTROL) > Math.max(2, probe.length / 50)
}

async function loadIconv(): Promise<typeof import('iconv-lite')> {
  return (await import('iconv-lite')).default
}

async function decodeAs(bytes: Buffer, encoding: string): Promise<Decoded> {
  const text = encoding === 'utf-8' ? bytes.toString() : (await loadIconv()).decode(bytes, encoding)
  // A file cut off within a character would otherwise end in a word that only looks whole.
  const isCutOff = encoding.startsWith('utf-16') && bytes.length % 2 === 1
  return { text: text.replace(/^\ufeff+/, '') + (isCutOff ? '\ufffd' : ''), encoding, isSure: true }
}

/** Undoes a trip through a program that took UTF-8 for Windows-1252 and saved "Ã©" for "é". */
async function repaired(decoded: Decoded): Promise<Decoded> {
  if (!MISREAD_UTF8.test(decoded.text.slice(0, PROBED_BYTES)) || isExportedList(decoded.text)) return decoded
  const iconv = await loadIconv()
  // The five bytes that Windows-1252 leaves undefined pass through such programs as they are.
  const original = decoded.text.replace(/[^\0-\xff]/g, (character) =>
    iconv.encode(character, 'windows-1252').toString('latin1'),
  )
  const bytes = Buffer.from(original, 'latin1')
  if (!isUtf8(bytes) || count(original, /\?/g) !== count(decoded.text, /\?/g)) return decoded
  return { ...(await decodeAs(bytes, 'utf-8')), isSure: false }
}

async function detect(bytes: Buffer, declared: string | undefined): Promise<Decoded> {
  const probe = bytes.subarray(0, PROBED_BYTES)
  const wide = wideEncoding(probe)
  if (wide) return decodeAs(bytes, wide)
  if (isBinary(probe.toString('latin1'))) throw new Refused('binary')
  if (isUtf8(bytes)) return repaired(await decodeAs(bytes, 'utf-8'))
  const hasMark = probe.toString('hex', 0, 3) === 'efbbbf'
  const body = bytes.subarray(hasMark ? 3 : 0)
  if (isDamagedUtf8(probe)) return { ...(await decodeAs(body, 'utf-8')), isSure: false }

  const iconv = await loadIconv()
  if (declared && !/^utf/i.test(declared) && iconv.encodingExists(declared)) return decodeAs(body, declared)
  const { guessCodePage } = await import('./code-pages')
  const { encoding, isSure } = guessCodePage(body, iconv)
  return { ...(await decodeAs(body, encoding)), isSure }
}

/** `chosen` is the user's word and always holds. `declared` is the file's, and holds unless the bytes disagree. */
export async function decode(bytes: Uint8Array, chosen?: string, declared?: string): Promise<Decoded> {
  const buffer = asBuffer(bytes)
  if (chosen && (await loadIconv()).encodingExists(chosen)) return decodeAs(buffer, chosen)
  const inXml = /^\s*<\?xml[^>]*encoding=["']([\w-]+)/.exec(buffer.toString('latin1', 0, 200))?.[1]
  const decoded = await detect(buffer, (declared ?? inXml)?.toLowerCase())
  if (isBinary(decoded.text)) throw new Refused('binary')
  return decoded
}
