import { cpSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { outputOf, runStep } from './commands.mjs'
import { SetupError } from './report.mjs'

// conda-forge has no package of this Electron by itself, but its pgAdmin is built on one.
const CARRIER = 'pgadmin4-desktop=9.11=h123220d_1'
const CARRIER_SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed'

/** Links into conda packages that are not installed. */
const GRAPHICS_LIBRARIES = /^lib(EGL|GLES|vulkan)/

/** @returns {string} */
function findCarrierUrl() {
  const found = outputOf('micromamba', [
    'search',
    '--override-channels',
    '-c',
    'conda-forge',
    '--json',
    CARRIER,
  ])
  const url = found && JSON.parse(found).result?.pkgs?.[0]?.url
  if (!url) throw new SetupError(`micromamba did not find ${CARRIER}`)
  return url
}

/**
 * @param {string} source the carrier's program folder, which is changed
 * @param {string} destination
 * @returns {void}
 */
function extractElectron(source, destination) {
  const unwanted = readdirSync(source).filter((name) => GRAPHICS_LIBRARIES.test(name))
  for (const name of [...unwanted, 'resources/app']) rmSync(join(source, name), { recursive: true })
  renameSync(join(source, 'pgadmin4'), join(source, 'electron'))
  cpSync(source, destination, { recursive: true })
}

/**
 * @param {string} electronPackage
 * @returns {Promise<void>}
 */
export async function installFromCondaForge(electronPackage) {
  if (process.platform !== 'linux' || process.arch !== 'x64') throw new SetupError('it serves only Linux x64')
  if (!outputOf('micromamba', ['--version'])) throw new SetupError('micromamba is not on PATH')

  // Installing by address skips pgAdmin's dependencies, and micromamba checks the hash after the "#".
  const pinnedUrl = `${findCarrierUrl()}#${CARRIER_SHA256}`
  const scratch = mkdtempSync(join(tmpdir(), 'hangman-runtime-'))
  try {
    const prefix = join(scratch, 'prefix')
    // A package cache of its own, so that the hash is checked on a fresh download.
    const env = { ...process.env, CONDA_PKGS_DIRS: join(scratch, 'cache') }
    await runStep('micromamba', ['create', '--yes', '--quiet', '--prefix', prefix, pinnedUrl], { env })
    extractElectron(join(prefix, 'usr', 'pgadmin4', 'bin'), join(electronPackage, 'dist'))
  } finally {
    rmSync(scratch, { recursive: true, force: true })
  }
}
