/** Finds out what kind of file some bytes are, and has that format read them. */
import { LIMITS } from '../../../shared/reading'
import { decode, type Decoded } from './encoding/decode'
import { text } from './formats/text'
import { Refused } from './refused'
import { isZip, unreadableKind } from './signatures'
import type { Input, Source } from './source'
import { withUnixLineEnds } from './text/lines'

export interface Opened extends Source {
  /** Absent for a format that fixes its own encoding. */
  decoded?: Omit<Decoded, 'text'>
}

export async function open(input: Input): Promise<Opened> {
  const { bytes, options } = input
  if (bytes.length > LIMITS.fileBytes) throw new Refused('too-large')
  const kind = unreadableKind(bytes)
  if (kind) throw new Refused(kind)
  if (isZip(bytes)) throw new Refused('archive')
  const { text: raw, ...decoded } = await decode(bytes, options.encoding)
  if (!/\S/.test(raw)) throw new Refused('empty')
  return { ...(await text.read(withUnixLineEnds(raw), input)), decoded }
}
