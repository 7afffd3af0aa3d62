import { createHash } from 'node:crypto'
import { mkdir, rename, rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import type { DataKind } from '../../shared/notices'
import { readShared, writeWhole } from './files'
import { SPARE_FOLDER, type Place } from './place'

export const BLOB_NAME = /^[0-9a-f]{32}$/
const HASHED_AT_A_TIME = 2 ** 21

export async function blobName(bytes: Uint8Array): Promise<string> {
  const hash = createHash('sha256')
  for (let start = 0; start < bytes.length; start += HASHED_AT_A_TIME) {
    // A large list must not hold up the game.
    if (start > 0) await setImmediate()
    hash.update(bytes.subarray(start, start + HASHED_AT_A_TIME))
  }
  return hash.digest('hex').slice(0, 32)
}

/** Files that never change. Each is named by its hash, so damage shows, and each is kept twice. */
export class Blobs {
  private readonly unsaved = new Map<string, Uint8Array>()

  constructor(
    readonly folderName: string,
    private readonly data: DataKind,
    private readonly place: Place,
  ) {}

  /** If the disk refuses, the bytes are served from memory until it takes them. */
  async put(bytes: Uint8Array): Promise<string> {
    const name = await blobName(bytes)
    this.unsaved.set(name, bytes)
    const paths = this.pathsOf(name)
    await this.place.saver.save(paths[0], async () => {
      for (const path of paths) {
        if (!this.unsaved.has(name)) return
        await mkdir(dirname(path), { recursive: true })
        await writeWhole(path, bytes)
      }
      this.unsaved.delete(name)
    })
    return name
  }

  isSaved(name: string): boolean {
    return !this.unsaved.has(name)
  }

  /** Mends a damaged file from its copy. Null when both are gone. */
  async get(name: string): Promise<Uint8Array | null> {
    const [path, sparePath] = this.pathsOf(name)
    const whole = this.unsaved.get(name) ?? (await this.readWhole(path, name))
    if (whole) return whole
    const spare = await this.readWhole(sparePath, name)
    if (!spare) return null
    const keptAs = await rename(path, `${path}.damaged`).then(
      () => join(this.folderName, `${name}.damaged`),
      () => null,
    )
    await this.put(spare)
    this.place.notify({ kind: 'repaired', data: this.data, keptAs })
    return spare
  }

  async remove(name: string): Promise<void> {
    this.unsaved.delete(name)
    // A file that cannot be removed only takes up room.
    await Promise.allSettled(this.pathsOf(name).map((path) => rm(path, { force: true })))
  }

  private pathsOf(name: string): [string, string] {
    const { folder } = this.place
    return [join(folder, this.folderName, name), join(folder, SPARE_FOLDER, this.folderName, name)]
  }

  private async readWhole(path: string, name: string): Promise<Uint8Array | null> {
    const bytes = await readShared(path).catch(() => null)
    return bytes && (await blobName(bytes)) === name ? bytes : null
  }
}
