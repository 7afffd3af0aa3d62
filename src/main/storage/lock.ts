import { mkdirSync, mkdtempSync, readlinkSync, rmdirSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

function takesNewFiles(folder: string): boolean {
  try {
    mkdirSync(folder, { recursive: true })
    rmdirSync(mkdtempSync(join(folder, 'probe-')))
    return true
  } catch {
    return false
  }
}

/** Chromium's lock is a link to "host-pid". */
function isHeld(folder: string): boolean {
  try {
    return process.kill(Number(readlinkSync(join(folder, 'SingletonLock')).split('-').at(-1)), 0)
  } catch {
    return false
  }
}

/** Whether the single-instance lock was refused by a full or read-only disk, and not by a running game. */
export function isLockImpossible(folder: string): boolean {
  return !isHeld(folder) && ![folder, tmpdir()].every(takesNewFiles)
}
