/** Unpacks the zip files that office documents and Anki decks are. */
import { buffer } from 'node:stream/consumers'
import { zipSync } from 'fflate'
import { fromBufferPromise, openPromise } from 'yauzl'
import type { Parts } from '../blocks'
import { checkUnpackedSize, parsed, Refused } from '../refused'

/** A large deck has a picture and a few sounds for each of its notes. */
const MOST_FILES = 200_000
/** Pictures and sounds are never read. */
const TEXT_PART = /\.(?:xml|rels|anki2\w*)$|^mimetype$/i

/** Takes bytes or a path. The library stops at a part that is larger than the zip's directory says. */
export function unpack(source: Buffer | string): Promise<Parts> {
  return parsed(async () => {
    const zip = await (typeof source === 'string' ? openPromise(source) : fromBufferPromise(source))
    const parts: Parts = new Map()
    let total = 0
    for await (const entry of zip.eachEntry()) {
      if (zip.entryCount > MOST_FILES) throw new Refused('archive')
      if (entry.isEncrypted()) throw new Refused('encrypted')
      if (!TEXT_PART.test(entry.fileName)) continue
      checkUnpackedSize((total += entry.uncompressedSize))
      parts.set(entry.fileName, await buffer(await zip.openReadStreamPromise(entry)))
    }
    return parts
  })
}

/** A zip of parts that have been checked, in place of a file that its media make huge. */
export function repack(parts: Parts): Buffer {
  // Without a date the clock is used, and a zip can hold none before 1980.
  return Buffer.from(zipSync(Object.fromEntries(parts), { level: 0, mtime: '2000-01-02' }))
}
