import { ensurePackages } from './packages.mjs'
import { ensureRuntime } from './runtime.mjs'
import { ensureSystemPackages, RUNTIME_PACKAGES } from './system-packages.mjs'

/**
 * Installs whatever Electron still lacks to run here. Nothing in this folder may import an npm package.
 * @param {string} root
 * @returns {Promise<string>} where the runtime came from
 */
export async function setUp(root) {
  await ensureSystemPackages(RUNTIME_PACKAGES)
  await ensurePackages(root)
  return ensureRuntime(root)
}
