import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { runStep } from '../setup/commands.mjs'

/** Lends `work` an empty folder to lay a package out in. */
export async function withStagingFolder(work: (folder: string) => Promise<void>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'hangman-package-'))
  try {
    await work(folder)
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}

/** The builder's umask must not decide who can play. */
export async function makeReadableByAll(folder: string): Promise<void> {
  await runStep('chmod', ['-R', 'u=rwX,go=rX,a-s', folder])
}
