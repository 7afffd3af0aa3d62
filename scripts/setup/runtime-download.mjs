import { spawnSync } from 'node:child_process'
import { SetupError } from './report.mjs'

const RELEASES = 'https://github.com/electron/electron/releases/'
const ANSWER_TIMEOUT_MS = 5_000
const UNPACK_TIMEOUT_MS = 20_000

/** @returns {Promise<boolean>} */
async function serverMayAnswer() {
  // fetch ignores proxies, so it could tell nothing about a download that uses one.
  if (process.env.ELECTRON_GET_USE_PROXY) return true
  const url = process.env.npm_config_electron_mirror || process.env.ELECTRON_MIRROR || RELEASES
  return fetch(url, { method: 'HEAD', signal: AbortSignal.timeout(ANSWER_TIMEOUT_MS) }).then(
    () => true,
    () => false,
  )
}

/**
 * Runs Electron's own installer, which checks the download against the checksums in its npm package.
 * @param {string} electronPackage
 * @returns {Promise<void>}
 */
export async function installOfficialDownload(electronPackage) {
  // The installer would wait for minutes behind a firewall that drops packets. With no server in reach
  // it gets only the time to unpack a download that it has cached.
  const timeout = (await serverMayAnswer()) ? undefined : UNPACK_TIMEOUT_MS
  const { status, stderr, error } = spawnSync(process.execPath, ['install.js'], {
    cwd: electronPackage,
    encoding: 'utf8',
    timeout,
  })
  if (error) throw new SetupError('the server did not answer')
  if (status !== 0) throw new SetupError(stderr.trim().split('\n')[0])
}
