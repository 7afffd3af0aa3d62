import { renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, vi } from 'vitest'
import { ensureCompiled, isCompiled } from '../../../../scripts/setup/compile.mjs'
import { scratchFolder, writeFiles } from './scratch'

vi.spyOn(console, 'error').mockImplementation(() => {})

const COMPILER = 'node_modules/electron-vite/cli.cjs'

/** The outputs are already there, so a compiler that does nothing will do. */
async function compiledProject(): Promise<string> {
  const root = scratchFolder({
    'node_modules/electron-vite/package.json': { bin: { 'electron-vite': 'cli.cjs' } },
    [COMPILER]: '',
    'package.json': { files: ['src', 'electron.vite.config.ts'] },
    'src/main/index.ts': 'one',
    'out/main/index.cjs': '',
    'out/preload/index.cjs': '',
    'out/renderer/index.html': '',
  })
  await ensureCompiled(root)
  return root
}

describe('ensureCompiled', () => {
  it('does not compile again when no source has changed', async () => {
    const root = await compiledProject()
    writeFiles(root, { 'src/main/index.ts': 'one', 'README.md': 'new', [COMPILER]: 'process.exit(1)' })
    await expect(ensureCompiled(root)).resolves.toBeUndefined()
  })

  it.each<[string, (root: string) => void]>([
    ['an edit of the same size', (root) => writeFiles(root, { 'src/main/index.ts': 'two' })],
    ['a new source', (root) => writeFiles(root, { 'src/shared/new.ts': '' })],
    ['a renamed source', (root) => renameSync(join(root, 'src/main/index.ts'), join(root, 'src/main/a.ts'))],
    ['a new configuration', (root) => writeFiles(root, { 'electron.vite.config.ts': '' })],
    ['a missing output', (root) => rmSync(join(root, 'out/renderer'), { recursive: true })],
  ])('notices %s', async (_, change) => {
    const root = await compiledProject()
    change(root)
    expect(isCompiled(root)).toBe(false)
  })

  it('does not take a failed build for a finished one', async () => {
    const root = await compiledProject()
    writeFiles(root, { 'src/main/index.ts': 'two', [COMPILER]: 'process.exit(3)' })
    await expect(ensureCompiled(root)).rejects.toThrow('exit code 3')
    expect(isCompiled(root)).toBe(false)
  })
})
