import {
  closeSync,
  readdirSync,
  readSync,
  fstatSync,
  fsyncSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { open, rm, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import type { SaveProblem } from '../../shared/notices'
import { patiently } from './busy'
import { problemOf, shortWrite } from './saver'

/** How long a refused rename is repeated. A save holds up the game, and an export only its worker. */
const PATIENCE_MS = { save: 250, export: 5000 }

export interface Placing {
  patienceMs?: number
  /** False if the caller will sync the folder itself. */
  syncsFolder?: boolean
}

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

/** Nothing if the file cannot be read. */
export function readEnd(path: string, mostBytes: number): Uint8Array {
  let file: number | undefined
  try {
    file = openSync(path, 'r')
    const bytes = Buffer.alloc(mostBytes)
    return bytes.subarray(
      0,
      readSync(file, bytes, { position: Math.max(0, fstatSync(file).size - mostBytes) }),
    )
  } catch {
    return new Uint8Array()
  } finally {
    if (file !== undefined) closeSync(file)
  }
}

export function filesIn(folder: string): string[] {
  return statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder) : []
}

/** Windows refuses a rename while another program has either file open. */
export function move(from: string, to: string, patienceMs = PATIENCE_MS.save): void {
  patiently(patienceMs, () => renameSync(from, to))
}

/** Makes the renames in a folder outlast a loss of power. */
export function syncFolder(folder: string): void {
  try {
    const descriptor = openSync(folder, 'r')
    try {
      fsyncSync(descriptor)
    } finally {
      closeSync(descriptor)
    }
  } catch {
    // Windows and some network drives cannot sync a folder.
  }
}

export function stagingPathOf(path: string): string {
  return `${path}.saving`
}

/**
 * The one way in which a file is replaced, whole or not at all. Its new bytes must have been written and synced at
 * its staging path. Their length is checked, since a nearly full disk can cut a write short without an error.
 */
export function putInPlace(
  path: string,
  length: number,
  { patienceMs, syncsFolder = true }: Placing = {},
): void {
  const staging = stagingPathOf(path)
  try {
    if (statSync(staging).size !== length) throw shortWrite(path)
    move(staging, path, patienceMs)
  } catch (error) {
    patiently(0, () => rmSync(staging, { force: true }))
    throw error
  }
  if (syncsFolder) syncFolder(dirname(path))
}

/** Adds to the end of a file, and syncs it. If the disk takes only a part, that is cut off again. Gives its old size. */
function addAndSync(path: string, bytes: Uint8Array): number {
  const file = patiently(PATIENCE_MS.save, () => openSync(path, 'a'))
  const { size } = fstatSync(file)
  try {
    writeFileSync(file, bytes)
    fsyncSync(file)
    if (fstatSync(file).size !== size + bytes.length) throw shortWrite(path)
  } catch (error) {
    truncateSync(path, size)
    throw error
  } finally {
    closeSync(file)
  }
  return size
}

export function appendWhole(path: string, bytes: Uint8Array): void {
  if (addAndSync(path, bytes) === 0) syncFolder(dirname(path))
}

export function writeWholeNow(path: string, bytes: Uint8Array, placing?: Placing): void {
  mkdirSync(dirname(path), { recursive: true })
  rmSync(stagingPathOf(path), { force: true })
  addAndSync(stagingPathOf(path), bytes)
  putInPlace(path, bytes.length, placing)
}

/** For bytes that may be many: the thread is free while they are written. */
export async function writeWhole(path: string, bytes: Uint8Array, placing?: Placing): Promise<void> {
  const staging = stagingPathOf(path)
  try {
    await writeFile(staging, bytes, { flush: true })
  } catch (error) {
    await rm(staging, { force: true }).catch(() => undefined)
    throw error
  }
  putInPlace(path, bytes.length, placing)
}

/** For files that the user asked for: a failure is theirs to hear of, and is not tried again later. */
export function tryToWrite(path: string, bytes: Uint8Array): Promise<SaveProblem | null> {
  return writeWhole(path, bytes, { patienceMs: PATIENCE_MS.export }).then(() => null, problemOf)
}
