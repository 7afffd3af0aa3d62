import { existsSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, vi } from 'vitest'
import { ensureWorkingCopy } from '../../../../scripts/setup/working-copy.mjs'
import { scratchFolder, writeFiles } from './scratch'

vi.spyOn(console, 'error').mockImplementation(() => {})

const PACKAGE = { 'package.json': { name: 'game', files: ['src', 'absent.js'] }, 'src/old.ts': '' }

describe('ensureWorkingCopy', () => {
  it('runs a checkout where it is', () => {
    const checkout = scratchFolder({ ...PACKAGE, 'package-lock.json': {} })
    expect(ensureWorkingCopy(checkout, scratchFolder())).toBe(checkout)
  })

  it('copies an installed package once, and writes nothing into it', () => {
    const [installed, cache] = [scratchFolder(PACKAGE), scratchFolder()]
    const copy = ensureWorkingCopy(installed, cache)
    expect(readdirSync(join(copy, 'src'))).toEqual(['old.ts'])
    writeFiles(copy, { 'out/main/index.cjs': '' })
    expect(ensureWorkingCopy(installed, cache)).toBe(copy)
    expect(existsSync(join(copy, 'out/main/index.cjs'))).toBe(true)
    expect(readdirSync(installed).sort()).toEqual(['package.json', 'src'])
  })

  it('replaces the sources on an upgrade, and keeps the downloads', () => {
    const [installed, cache] = [scratchFolder(PACKAGE), scratchFolder()]
    writeFiles(ensureWorkingCopy(installed, cache), { 'node_modules/electron/path.txt': '' })
    rmSync(join(installed, 'src/old.ts'))
    writeFiles(installed, { 'src/new.ts': '' })
    const copy = ensureWorkingCopy(installed, cache)
    expect(readdirSync(join(copy, 'src'))).toEqual(['new.ts'])
    expect(existsSync(join(copy, 'node_modules/electron/path.txt'))).toBe(true)
  })
})
