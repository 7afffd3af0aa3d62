import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { runStep, toolCommand } from './commands.mjs'
import { fingerprint } from './fingerprint.mjs'
import { readIfPresent, readManifest } from './project.mjs'
import { report } from './report.mjs'

const OUTPUTS = ['out/main/index.cjs', 'out/preload/index.cjs', 'out/renderer/index.html']

// Every build empties this folder, so the stamp cannot outlive the code it describes, even after `npm run dev`.
const STAMP = 'out/main/sources.sha256'

/**
 * The npm package ships as source, so its `files` are all that compiling reads.
 * @param {string} root
 * @returns {string}
 */
function fingerprintSources(root) {
  return fingerprint(root, ['package.json', 'package-lock.json', ...(readManifest(root).files ?? [])])
}

/**
 * @param {string} root
 * @returns {boolean}
 */
export function isCompiled(root) {
  return (
    OUTPUTS.every((output) => existsSync(join(root, output))) &&
    readIfPresent(join(root, STAMP)) === fingerprintSources(root)
  )
}

/**
 * @param {string} root
 * @returns {Promise<void>}
 */
export async function compile(root) {
  report('Compiling')
  // Taken first, so that an edit made during the build is compiled next time.
  const sources = fingerprintSources(root)
  await runStep(...toolCommand(root, 'electron-vite', ['build', '--logLevel', 'warn']), { cwd: root })
  writeFileSync(join(root, STAMP), sources)
}

/**
 * @param {string} root
 * @returns {Promise<void>}
 */
export async function ensureCompiled(root) {
  if (!isCompiled(root)) await compile(root)
}
