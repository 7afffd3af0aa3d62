import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { readFile, stat } from 'node:fs/promises'
import type { Ledger } from '../stats/ledger'
import { blobName } from './blobs'
import { sharedBytes } from './files'
import { check } from './versioning'
import { FORMATS, LISTS, STATS, type Shelf } from './formats'
import { HISTORY_FOLDER, LIST_FOLDER } from './place'

/** A backup is a zip of the profile's documents and of the files that they name. */
export interface Backup {
  /** By format name. */
  documents: Record<string, object>
  listFiles: Uint8Array[]
  history: Uint8Array[]
}

const MOST_BYTES = 2 ** 31 - 1

export async function zipBackup({ documents, listFiles, history }: Backup): Promise<Uint8Array> {
  const files: Record<string, Uint8Array> = {}
  for (const [name, stored] of Object.entries(documents))
    files[`${name}.json`] = strToU8(JSON.stringify(stored))
  for (const bytes of listFiles) files[`${LIST_FOLDER}/${await blobName(bytes)}`] = bytes
  for (const bytes of history) files[`${HISTORY_FOLDER}/${await blobName(bytes)}`] = bytes
  return zipSync(files, { level: 3 })
}

async function blobsIn(
  files: Record<string, Uint8Array>,
  folder: string,
  names: string[],
): Promise<Uint8Array[]> {
  const blobs: Uint8Array[] = []
  for (const name of names) {
    const bytes = files[`${folder}/${name}`]
    if (!bytes || (await blobName(bytes)) !== name) throw new Error(`${folder}/${name} is damaged`)
    const shared = sharedBytes(bytes.length)
    shared.set(bytes)
    blobs.push(shared)
  }
  return blobs
}

/** Checks a backup whole, so that a bad one replaces nothing. */
export async function readBackup(path: string): Promise<Backup | 'damaged' | 'newer'> {
  try {
    if (!(await stat(path)).isFile()) return 'damaged'
    let room = MOST_BYTES
    const files = unzipSync(await readFile(path), { filter: (file) => (room -= file.originalSize) >= 0 })
    const documents: Backup['documents'] = {}
    for (const format of FORMATS) {
      const checked = check(format, JSON.parse(strFromU8(files[`${format.name}.json`] ?? new Uint8Array())))
      if (checked.state !== 'good') return checked.state === 'newer' ? 'newer' : 'damaged'
      documents[format.name] = checked.value
    }
    const listNames = (documents[LISTS.name] as Shelf).own.map((list) => list.file)
    return {
      documents,
      listFiles: await blobsIn(files, LIST_FOLDER, listNames),
      history: await blobsIn(files, HISTORY_FOLDER, (documents[STATS.name] as Ledger).archives),
    }
  } catch {
    return 'damaged'
  }
}
