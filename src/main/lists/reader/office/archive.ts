/** Unpacks the zip files that office documents are. */
import { Unzip, UnzipInflate, unzipSync, zipSync, type UnzipFileInfo } from 'fflate'
import { LIMITS } from '../../../../shared/reading'
import { Refused } from '../refused'
import type { Parts } from '../source'

const MOST_FILES = 10_000
/** Deflate packs about a thousand to one at best, so a chunk of this size overshoots the limit by little. */
const CHUNK = 4096
const TEXT_PART = /\.(?:xml|rels)$|^mimetype$/i
const ENCRYPTED_FLAG = { offset: 6, mask: 1 }

/** Reads the zip's directory, at its end: a file that is cut off has none. */
function directoryOf(bytes: Uint8Array): UnzipFileInfo[] {
  const files: UnzipFileInfo[] = []
  unzipSync(bytes, {
    filter(file) {
      if (files.push(file) > MOST_FILES) throw new Refused('archive')
      return false
    },
  })
  return files
}

/** Gives the text parts only. Their sizes are counted as they are unpacked, since the directory may lie. */
export function unpack(bytes: Uint8Array): Parts {
  if ((bytes[ENCRYPTED_FLAG.offset] ?? 0) & ENCRYPTED_FLAG.mask) throw new Refused('encrypted')
  const directory = directoryOf(bytes)
  if (directory.reduce((total, file) => total + file.originalSize, 0) > LIMITS.fileBytes)
    throw new Refused('too-large-unzipped')

  const parts: Parts = new Map()
  let total = 0
  const unzip = new Unzip((file) => {
    if (!TEXT_PART.test(file.name)) return
    const chunks: Uint8Array[] = []
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error
      total += chunk.length
      if (total > LIMITS.fileBytes) throw new Refused('too-large-unzipped')
      chunks.push(chunk)
      if (isLast) parts.set(file.name, Buffer.concat(chunks))
    }
    file.start()
  })
  unzip.register(UnzipInflate)
  for (let start = 0; start < bytes.length; start += CHUNK)
    unzip.push(bytes.subarray(start, start + CHUNK), start + CHUNK >= bytes.length)

  const isWhole = ({ name, originalSize }: UnzipFileInfo): boolean =>
    !TEXT_PART.test(name) || parts.get(name)?.length === originalSize
  if (!directory.every(isWhole)) throw new Refused('damaged')
  return parts
}

/** The libraries do their own unzipping, without limits, so they only get parts that have been checked. */
export function repack(parts: Parts): Buffer {
  return Buffer.from(zipSync(Object.fromEntries(parts), { level: 0 }))
}
