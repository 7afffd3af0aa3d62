import { statSync } from 'node:fs'
import { join } from 'node:path'
import { isRoot, run } from './commands.mjs'
import { ensureCompiled } from './compile.mjs'
import { hasDisplay } from './display.mjs'
import { setUp } from './index.mjs'
import { readIfPresent } from './project.mjs'
import { SetupError } from './report.mjs'
import { runtimeExecutable, runtimeFolder } from './runtime.mjs'

const WINDOWLESS_OPTIONS = ['--help', '-h', '--version']
const SETUID = 0o4000

/**
 * Where user namespaces are restricted, as on Ubuntu 24.04, Chromium aborts unless its helper is setuid root.
 * @param {string} root
 * @returns {void}
 */
function requireSandbox(root) {
  const restricted =
    readIfPresent('/proc/sys/kernel/apparmor_restrict_unprivileged_userns')?.trim() === '1' ||
    readIfPresent('/proc/sys/kernel/unprivileged_userns_clone')?.trim() === '0'
  if (!restricted || isRoot()) return
  const helper = join(runtimeFolder(root), 'chrome-sandbox')
  const stats = statSync(helper, { throwIfNoEntry: false })
  if (!stats || (stats.uid === 0 && stats.mode & SETUID)) return
  throw new SetupError(
    "On this system Chromium's sandbox needs a helper that belongs to root. Run this, then try again:\n" +
      `  sudo chown root "${helper}" && sudo chmod 4755 "${helper}"`,
  )
}

/**
 * @param {string} root
 * @param {string} command what the user typed, for the advice
 * @returns {void}
 */
export function requireDesktop(root, command) {
  if (!hasDisplay()) {
    throw new SetupError(
      'There is no display to open the game on. Start it from a desktop, or on a virtual display\n' +
        `(Debian's packages xvfb and xauth):\n  xvfb-run -a ${command}`,
    )
  }
  requireSandbox(root)
}

/**
 * Sets up and compiles as far as needed, then runs the game until it quits.
 * @param {object} launch
 * @param {string} launch.root
 * @param {string} launch.command what the user typed
 * @param {string[]} launch.args
 * @param {string} launch.cwd where the user stood, which relative paths start from
 * @returns {Promise<number>} the exit code
 */
export async function launchGame({ root, command, args, cwd }) {
  await setUp(root)
  await ensureCompiled(root)
  if (!args.some((arg) => WINDOWLESS_OPTIONS.includes(arg))) requireDesktop(root, command)

  // Chromium refuses to run as root with its sandbox.
  const switches = isRoot() ? ['--no-sandbox'] : []
  // Editors built on Electron leak this into their terminals, where it would start plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined }
  return run(runtimeExecutable(root), [root, ...switches, ...args], { cwd, env })
}
