import { isUtf8 } from 'node:buffer'
import { ENCODINGS, LIMITS } from '../../../shared/reading'
import { Refused } from './refused'

export interface Decoded {
  text: string
  encoding: string
  isGuess: boolean
}

/** The detector's names for the encodings on offer, where they differ by more than hyphens. */
const ALIASES = { shift_jis: 'cp932', macintosh: 'mac-roman', gbk: 'gb18030', big5: 'big5hkscs' }
const nameOf = (id: string): string => ALIASES[id as keyof typeof ALIASES] ?? id.replace('windows-', 'cp')
const includeEncodings = ['ascii', 'utf-8-sig', 'utf-16', 'utf-32', ...ENCODINGS.map(({ id }) => nameOf(id))]
const bare = (name: string): string => name.toLowerCase().replace(/[-_]/g, '')

// eslint-disable-next-line no-control-regex -- text has next to none of these
const NOT_TEXT = /[\0-\x08\x0e-\x1a\x1c-\x1f\ufffd]/g
const BINARY = { probedBytes: 1 << 16, share: 0.15 }
/** The first byte of a byte order mark tells its order. */
const LITTLE_ENDIAN_MARK = 0xff

function looksLikeText(bytes: Buffer): boolean {
  const probe = bytes.toString('utf8', 0, BINARY.probedBytes)
  return (probe.match(NOT_TEXT)?.length ?? 0) <= probe.length * BINARY.share
}

/** `known` is an encoding that the user chose or the file declares. */
export async function decode(bytes: Buffer, known = ''): Promise<Decoded> {
  // The detector takes one stray NUL for UTF-16, which has one beside each line end.
  const end = bytes.indexOf('\n')
  if (!known && end > 0 && bytes[end - 1] && bytes[end + 1] !== 0 && isUtf8(bytes) && looksLikeText(bytes))
    return { text: bytes.toString(), encoding: 'utf-8', isGuess: false }
  const { default: iconv } = await import('iconv-lite')
  if (iconv.encodingExists(known))
    return { text: iconv.decode(bytes, known), encoding: known, isGuess: false }

  const { chardet } = await import('jschardet')
  const found = chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length || 1, compatNames: false })
  const order = bytes[0] === LITTLE_ENDIAN_MARK ? 'le' : 'be'
  const name = bare(found.encoding ?? '').replace(/^utf\d\d$/, `$&${order}`)
  const encoding = ENCODINGS.find(({ id }) => bare(nameOf(id)) === name)?.id ?? 'utf-8'
  const text = iconv.decode(bytes, encoding)

  // The detector takes a list that starts with "BMW" for a bitmap, and some programs for UTF-16.
  const isList = found.encoding && (text.length <= LIMITS.entryCharacters || /[\r\n ,;]/.test(text))
  if (isList || looksLikeText(bytes)) return { text, encoding, isGuess: !encoding.startsWith('utf') }
  const type = found.mimeType ?? ''
  if (type.startsWith('image')) throw new Refused('image')
  throw new Refused(/zip|rar|7z|xz|tar|zstd/.test(type) ? 'archive' : 'binary')
}
