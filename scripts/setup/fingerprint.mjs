import { createHash } from 'node:crypto'
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'

/**
 * A hash of the names and contents of some files and folders. Modification times would not do: npm gives
 * every file in a tarball the same one.
 * @param {string} root
 * @param {string[]} paths relative to `root`; those that do not exist are passed over
 * @returns {string}
 */
export function fingerprint(root, paths) {
  const hash = createHash('sha256')
  /** @param {string} path */
  const add = (path) => {
    const file = join(root, path)
    const stats = statSync(file, { throwIfNoEntry: false })
    if (stats?.isFile()) hash.update(`${path}\0${stats.size}\0`).update(readFileSync(file))
    if (stats?.isDirectory()) for (const name of readdirSync(file).sort()) add(`${path}/${name}`)
  }
  paths.forEach(add)
  return hash.digest('hex')
}
