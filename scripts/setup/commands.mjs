import { spawn, spawnSync } from 'node:child_process'
import { constants } from 'node:os'
import { join } from 'node:path'
import { installedManifest } from './project.mjs'
import { SetupError } from './report.mjs'

/** @typedef {import('node:child_process').SpawnOptions} SpawnOptions */

/** @type {import('node:child_process').StdioOptions} */
const TO_STANDARD_ERROR = ['ignore', 2, 2]

/** @type {NodeJS.Signals[]} */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP']

/** @returns {boolean} */
export function isRoot() {
  return process.getuid?.() === 0
}

/**
 * Stop signals are passed on, so that the child never outlives this process.
 * @param {string} command
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 * @returns {Promise<number>} the exit code
 */
export function run(command, args, options = {}) {
  const child = spawn(command, args, { stdio: 'inherit', ...options })
  /** @param {NodeJS.Signals} signal */
  const forward = (signal) => child.kill(signal)
  for (const signal of STOP_SIGNALS) process.on(signal, forward)

  return new Promise((resolve, reject) => {
    child.on('error', (error) => reject(new SetupError(`Could not run ${command}: ${error.message}`)))
    child.on('exit', (code, signal) => resolve(signal ? 128 + constants.signals[signal] : (code ?? 1)))
  }).finally(() => {
    for (const signal of STOP_SIGNALS) process.off(signal, forward)
  })
}

/**
 * Runs a step of the set-up, which must succeed and must leave standard output alone.
 * @param {string} command
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 * @returns {Promise<void>}
 */
export async function runStep(command, args, options = {}) {
  const code = await run(command, args, { stdio: TO_STANDARD_ERROR, ...options })
  if (code !== 0) throw new SetupError(`"${[command, ...args].join(' ')}" failed with exit code ${code}.`)
}

/**
 * @param {string} command
 * @param {string[]} args
 * @returns {string | undefined} what the command printed, or nothing if it is missing or failed
 */
export function outputOf(command, args) {
  const { status, stdout } = spawnSync(command, args, { encoding: 'utf8', maxBuffer: Infinity })
  return status === 0 ? stdout : undefined
}

/**
 * Finds a tool among the npm packages, or else leaves it to PATH. The shims in `node_modules/.bin` are
 * avoided because on Windows they need a shell, which would split and expand the arguments.
 * @param {string} root
 * @param {string} tool
 * @param {string[]} args
 * @returns {[command: string, args: string[]]}
 */
export function toolCommand(root, tool, args) {
  const bin = installedManifest(root, tool)?.bin
  const script = typeof bin === 'string' ? bin : bin?.[tool]
  return script ? [process.execPath, [join(root, 'node_modules', tool, script), ...args]] : [tool, args]
}
