import { open, rename, rm } from 'node:fs/promises'
import type { SaveProblem } from '../../shared/notices'
import { problemOf, shortWrite } from './saver'

/** Memory that a worker can use without a copy. */
export function sharedBytes(length: number): Buffer {
  return Buffer.from(new SharedArrayBuffer(length))
}

export async function readShared(path: string): Promise<Uint8Array> {
  const file = await open(path)
  try {
    const bytes = sharedBytes((await file.stat()).size)
    for (let done = 0; done < bytes.length;) {
      const { bytesRead } = await file.read(bytes, done, bytes.length - done, done)
      if (bytesRead === 0) return bytes.subarray(0, done)
      done += bytesRead
    }
    return bytes
  } finally {
    await file.close()
  }
}

/** Writes a file whole or not at all. */
export async function writeWhole(path: string, bytes: Uint8Array): Promise<void> {
  const staging = `${path}.saving`
  try {
    const file = await open(staging, 'w')
    try {
      await file.writeFile(bytes)
      await file.sync()
      if ((await file.stat()).size !== bytes.length) throw shortWrite(path)
    } finally {
      await file.close()
    }
    await rename(staging, path)
  } catch (error) {
    await rm(staging, { force: true }).catch(() => undefined)
    throw error
  }
}

/** For files that the user asked for: a failure is theirs to hear of, and is not tried again. */
export function tryToWrite(path: string, bytes: Uint8Array): Promise<SaveProblem | null> {
  return writeWhole(path, bytes).then(() => null, problemOf)
}
