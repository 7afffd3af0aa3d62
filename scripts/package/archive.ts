import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { runStep } from '../setup/commands.mjs'
import { PROJECT_ROOT, readManifest } from '../setup/project.mjs'
import { makeReadableByAll, withStagingFolder } from './staging'

/** A .tar.gz of one folder, from which the game runs wherever it is unpacked. */
export async function buildArchive(appFolder: string, destination: string): Promise<string> {
  const { name, version } = readManifest(PROJECT_ROOT)
  const folderName = `${name}-${version}-linux-${process.arch}`
  const archive = join(destination, `${folderName}.tar.gz`)
  await withStagingFolder(async (staging) => {
    cpSync(appFolder, join(staging, folderName), { recursive: true })
    await makeReadableByAll(staging)
    await runStep('tar', ['-czf', archive, '--owner=root:0', '--group=root:0', '-C', staging, folderName])
  })
  return archive
}
