import { existsSync, rmSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { installFromCondaForge } from './runtime-conda.mjs'
import { installOfficialDownload } from './runtime-download.mjs'
import { readIfPresent, readManifest } from './project.mjs'
import { report, SetupError } from './report.mjs'

/**
 * @typedef {object} RuntimeSource
 * @property {string} name
 * @property {(electronPackage: string) => Promise<void>} install fills `dist`, or throws a SetupError
 */

/** @type {RuntimeSource[]} */
const SOURCES = [
  { name: 'the official download', install: installOfficialDownload },
  { name: 'conda-forge', install: installFromCondaForge },
]

/** @type {Partial<Record<NodeJS.Platform, string>>} */
const EXECUTABLES = { darwin: 'Electron.app/Contents/MacOS/Electron', win32: 'electron.exe' }
const EXECUTABLE = EXECUTABLES[process.platform] ?? 'electron'

/**
 * @param {string} root
 * @returns {string}
 */
export function runtimeFolder(root) {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH
  return override ? resolve(override) : join(root, 'node_modules', 'electron', 'dist')
}

/**
 * @param {string} root
 * @returns {string}
 */
export function runtimeExecutable(root) {
  return join(runtimeFolder(root), EXECUTABLE)
}

/**
 * @param {string} root
 * @param {RuntimeSource[]} [sources] tried in order
 * @returns {Promise<string>} where the runtime came from
 */
export async function ensureRuntime(root, sources = SOURCES) {
  const electronPackage = join(root, 'node_modules', 'electron')
  const { version } = readManifest(electronPackage)
  const folder = runtimeFolder(root)
  // `require('electron')` reads this file. It is written last, so it also marks a finished install.
  const pathFile = join(electronPackage, 'path.txt')
  const hasExecutable = () => existsSync(runtimeExecutable(root))
  const isComplete = () =>
    hasExecutable() && readIfPresent(join(folder, 'version'))?.trim().replace(/^v/, '') === version

  if (process.env.ELECTRON_OVERRIDE_DIST_PATH) {
    if (!hasExecutable()) throw new SetupError(`ELECTRON_OVERRIDE_DIST_PATH: ${folder} has no ${EXECUTABLE}.`)
    if (!existsSync(pathFile)) writeFileSync(pathFile, EXECUTABLE)
    return 'ELECTRON_OVERRIDE_DIST_PATH'
  }
  if (isComplete() && existsSync(pathFile)) return 'node_modules'

  for (const { name, install } of sources) {
    for (const leftover of [pathFile, folder]) rmSync(leftover, { recursive: true, force: true })
    report(`Getting Electron ${version} from ${name}`)
    try {
      await install(electronPackage)
      if (!isComplete()) throw new SetupError(`it did not provide Electron ${version}`)
      writeFileSync(pathFile, EXECUTABLE)
      report(`Installed Electron ${version} from ${name}`)
      return name
    } catch (error) {
      if (!(error instanceof SetupError)) throw error
      report(`Could not use ${name}: ${error.message}`)
    }
  }
  throw new SetupError(
    [
      `Could not get Electron ${version}. Do one of these, then try again:`,
      `  - Unpack Electron ${version} and name its folder in ELECTRON_OVERRIDE_DIST_PATH.`,
      '  - Allow the official download from GitHub, or name a mirror of it in ELECTRON_MIRROR.',
      '  - On Linux x64, put micromamba on PATH, to take the runtime from conda-forge.',
    ].join('\n'),
  )
}
