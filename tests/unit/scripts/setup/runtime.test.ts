import { existsSync, readFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { SetupError } from '../../../../scripts/setup/report.mjs'
import { ensureRuntime, runtimeExecutable, runtimeFolder } from '../../../../scripts/setup/runtime.mjs'
import { scratchFolder, writeFiles } from './scratch'

const PATH_FILE = 'node_modules/electron/path.txt'
const newProject = () => scratchFolder({ 'node_modules/electron/package.json': { version: '41.1.0' } })
const executableName = (root: string) => relative(runtimeFolder(root), runtimeExecutable(root))

function placeRuntime(root: string, version: string): void {
  writeFiles(runtimeFolder(root), { version, [executableName(root)]: '' })
}

function working(root: string, version = '41.1.0') {
  return { name: `a source of ${version}`, install: vi.fn(async () => placeRuntime(root, version)) }
}

const unreachable = { name: 'nowhere', install: () => Promise.reject(new SetupError('out of reach')) }

beforeEach(() => {
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', undefined)
  vi.spyOn(console, 'error').mockImplementation(() => {})
})
afterEach(() => {
  vi.unstubAllEnvs()
  vi.restoreAllMocks()
})

describe('ensureRuntime', () => {
  it('takes the first source that gives the right version, and only once', async () => {
    const root = newProject()
    const [right, spare] = [working(root), working(root)]
    const sources = [unreachable, working(root, '40.0.0'), right, spare]
    expect(await ensureRuntime(root, sources)).toBe(right.name)
    expect(await ensureRuntime(root, sources)).toBe('node_modules')
    expect(right.install).toHaveBeenCalledOnce()
    expect(spare.install).not.toHaveBeenCalled()
    expect(join(runtimeFolder(root), readFileSync(join(root, PATH_FILE), 'utf8'))).toBe(
      runtimeExecutable(root),
    )
  })

  it.each([
    ['of another version', '40.0.0', { [PATH_FILE]: 'electron' }],
    ['whose install was interrupted', '41.1.0', {}],
  ])('replaces a runtime %s', async (_, version, files) => {
    const root = newProject()
    placeRuntime(root, version)
    writeFiles(root, { ...files, 'node_modules/electron/dist/leftover': '' })
    expect(await ensureRuntime(root, [working(root)])).toBe('a source of 41.1.0')
    expect(existsSync(join(runtimeFolder(root), 'leftover'))).toBe(false)
  })

  it('uses the folder that the user names', async () => {
    const root = newProject()
    vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', scratchFolder())
    placeRuntime(root, '41.1.0')
    expect(await ensureRuntime(root, [unreachable])).toBe('ELECTRON_OVERRIDE_DIST_PATH')
  })

  it('refuses a named folder that holds no runtime, and leaves it alone', async () => {
    const root = newProject()
    const folder = scratchFolder({ 'precious.txt': '' })
    vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', folder)
    await expect(ensureRuntime(root, [working(root)])).rejects.toThrow(folder)
    expect(existsSync(join(folder, 'precious.txt'))).toBe(true)
  })

  it('names every way when none works', async () => {
    await expect(ensureRuntime(newProject(), [unreachable])).rejects.toThrow(
      /ELECTRON_OVERRIDE_DIST_PATH.*official download.*micromamba/s,
    )
  })
})
