import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { onTestFinished } from 'vitest'

/** Paths and their contents. Objects are written as JSON. */
type Files = Record<string, string | object>

export function writeFiles(root: string, files: Files): void {
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    writeFileSync(join(root, path), typeof contents === 'string' ? contents : JSON.stringify(contents))
  }
}

/** A folder that lasts for one test. The space in its name catches missing quotes. */
export function scratchFolder(files: Files = {}): string {
  const root = mkdtempSync(join(tmpdir(), 'hangman setup-'))
  onTestFinished(() => rmSync(root, { recursive: true, force: true }))
  writeFiles(root, files)
  return root
}
