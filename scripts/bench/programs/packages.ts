import { existsSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { PROJECT_ROOT, readIfPresent } from '../../setup/project.mjs'
import { SetupError } from '../../setup/report.mjs'
import { writeEmptyApp } from './empty-window'

const FOLDER = join(PROJECT_ROOT, 'dist', 'bench')
const RECORD = join(FOLDER, 'executables.json')

export interface Executables {
  game: string
  empty: string
}

export async function packageBoth(): Promise<Executables> {
  // Slow to load, and often not needed.
  const { buildUnpackedApp } = await import('../../package/builder')
  rmSync(FOLDER, { recursive: true, force: true })
  const emptySource = join(FOLDER, 'empty-source')
  writeEmptyApp(emptySource)
  const game = await buildUnpackedApp({ directories: { output: join(FOLDER, 'game') } })
  const empty = await buildUnpackedApp({ directories: { output: join(FOLDER, 'empty'), app: emptySource } })
  const executables = { game: game.executable, empty: empty.executable }
  writeFileSync(RECORD, JSON.stringify(executables))
  return executables
}

export function lastPackages(): Executables {
  const executables = JSON.parse(readIfPresent(RECORD) ?? 'null') as Executables | null
  if (executables && existsSync(executables.game) && existsSync(executables.empty)) return executables
  throw new SetupError('There are no packages from an earlier run. Leave out --skip-packaging.')
}
