import Store from 'electron-store'
import { accessSync, constants, existsSync, mkdirSync, rmSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { isBusy, patiently } from './busy'
import { putInPlace, stagingPathOf } from './files'
import { check, type Checked, type DocumentFormat } from '../../core/schemas/versioning'

export type Read<T> = Checked<T> | { state: 'unreadable' }

function storeAt(path: string, serialize?: () => string): Store {
  return new Store({ cwd: dirname(path), name: basename(path), fileExtension: '', serialize })
}

export function readJson<T>(
  format: Pick<DocumentFormat<T>, 'schema' | 'migrations' | 'choices'>,
  path: string,
  patienceMs = 0,
): Read<T> {
  if (!existsSync(path)) return { state: 'missing' }
  try {
    return check(
      format,
      patiently(patienceMs, () => storeAt(path).store),
    )
  } catch (error) {
    return { state: isBusy(error) ? 'unreadable' : 'damaged' }
  }
}

/** The file is in place when this returns. */
export function writeJson(path: string, value: Record<string, unknown>): void {
  mkdirSync(dirname(path), { recursive: true })
  // electron-store would spend a second retrying in a read-only folder.
  accessSync(dirname(path), constants.W_OK)
  const staging = stagingPathOf(path)
  const text = JSON.stringify(value)
  rmSync(staging, { force: true })
  storeAt(staging, () => text).store = value
  putInPlace(path, Buffer.byteLength(text))
}
