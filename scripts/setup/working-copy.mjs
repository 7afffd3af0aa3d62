import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { fingerprint } from './fingerprint.mjs'
import { readIfPresent, readManifest } from './project.mjs'
import { report } from './report.mjs'

/** @returns {string} */
export function userCacheFolder() {
  if (process.platform === 'win32') return process.env.LOCALAPPDATA || join(homedir(), 'AppData', 'Local')
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Caches')
  return process.env.XDG_CACHE_HOME || join(homedir(), '.cache')
}

/**
 * Unlike `cpSync`, this does not carry over a read-only mode, which would block the next upgrade.
 * @param {string} source
 * @param {string} destination
 * @returns {void}
 */
function copyContents(source, destination) {
  if (statSync(source).isFile()) return writeFileSync(destination, readFileSync(source))
  mkdirSync(destination, { recursive: true })
  for (const name of readdirSync(source)) copyContents(join(source, name), join(destination, name))
}

/**
 * A globally installed package is source only, and often belongs to root, so it is set up in a copy.
 * The copy's node_modules is kept across upgrades.
 * @param {string} installed the package's folder
 * @param {string} cache
 * @returns {string} the folder to set up and run
 */
export function ensureWorkingCopy(installed, cache) {
  // npm packs no lock file, so this is a checkout that `npm link` points to.
  if (existsSync(join(installed, 'package-lock.json'))) return installed

  const { name, files = [] } = readManifest(installed)
  const paths = ['package.json', ...files]
  const copy = join(cache, name, 'app')
  const stamp = join(copy, 'copied.sha256')
  const current = fingerprint(installed, paths)
  if (readIfPresent(stamp) === current) return copy

  report(`Preparing the game in ${copy}. This happens once for each version.`)
  mkdirSync(copy, { recursive: true })
  for (const stale of readdirSync(copy)) {
    if (stale !== 'node_modules') rmSync(join(copy, stale), { recursive: true })
  }
  for (const path of paths) {
    if (existsSync(join(installed, path))) copyContents(join(installed, path), join(copy, path))
  }
  writeFileSync(stamp, current)
  return copy
}
