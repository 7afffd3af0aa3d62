import { isRoot, outputOf, runStep } from './commands.mjs'
import { report, SetupError } from './report.mjs'

/** These bring in every other library that Electron links. */
export const RUNTIME_PACKAGES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1']

export const VIRTUAL_DISPLAY_PACKAGES = ['xvfb', 'xauth', 'openbox', 'xdotool', 'fonts-dejavu-core']

const LISTING_FORMAT = '${db:Status-Status} ${Package}, ${Provides}\n'

/**
 * A name that an installed package provides counts, as `libasound2t64` provides `libasound2`.
 * @param {string[]} wanted
 * @param {string} listing the output of dpkg-query in LISTING_FORMAT
 * @returns {string[]}
 */
export function missingPackages(wanted, listing) {
  const present = listing
    .split('\n')
    .flatMap((line) => line.match(/^installed (.*)/)?.[1]?.split(', ') ?? [])
    .map((nameAndVersion) => nameAndVersion.split(' ')[0])
  return wanted.filter((name) => !present.includes(name))
}

/**
 * Debian 13 and Ubuntu 24.04 renamed many libraries, and there apt refuses some of the old names.
 * @param {string} name
 * @returns {string}
 */
function installableName(name) {
  return outputOf('apt-cache', ['show', `${name}t64`]) ? `${name}t64` : name
}

/**
 * Does nothing outside the Debian family, where the packages have other names.
 * @param {string[]} wanted
 * @returns {Promise<void>}
 */
export async function ensureSystemPackages(wanted) {
  if (process.platform !== 'linux') return
  const listing = outputOf('dpkg-query', ['--show', `--showformat=${LISTING_FORMAT}`])
  const missing = listing ? missingPackages(wanted, listing) : []
  if (missing.length === 0) return

  if (!isRoot()) {
    const command = `sudo apt-get update && sudo apt-get install ${missing.map(installableName).join(' ')}`
    throw new SetupError(`Some system packages are missing. Install them, then try again:\n  ${command}`)
  }
  report(`Installing system packages: ${missing.join(' ')}`)
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  const install = ['install', '-qq', '--no-install-recommends', '-o', 'DPkg::Lock::Timeout=120']
  // One unreachable source fails the update, although the others may have all that is needed.
  await runStep('apt-get', ['update', '-qq'], { env }).catch((error) => report(error.message))
  await runStep('apt-get', [...install, ...missing.map(installableName)], { env })
}
