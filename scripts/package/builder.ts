import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { type AfterPackContext, build, type Configuration, DIR_TARGET, Platform } from 'electron-builder'
import { INTERFACE_LANGUAGES } from '../../src/shared/settings'
import { ensureCompiled } from '../setup/compile.mjs'
import { PROJECT_ROOT, readManifest } from '../setup/project.mjs'
import { runtimeFolder } from '../setup/runtime.mjs'
import { MAC_ASSOCIATIONS, windowsScript } from './open-with'

export const DIST = join(PROJECT_ROOT, 'dist')

const electronLanguages = [...INTERFACE_LANGUAGES]

/** electron-builder leaves Electron's demo app in a runtime that it did not download itself. */
function removeDemoApp({ packager, appOutDir }: AfterPackContext): void {
  rmSync(join(packager.getResourcesDir(appOutDir), 'default_app.asar'), { force: true })
}

/** The packaged app as a plain folder, built offline. `overrides` is merged over electron-builder.yml. */
export async function buildUnpackedApp(overrides: Configuration = {}): Promise<string> {
  await ensureCompiled(PROJECT_ROOT)
  let folder = ''
  await build({
    projectDir: PROJECT_ROOT,
    targets: Platform.current().createTarget(DIR_TARGET),
    publish: 'never',
    config: {
      electronLanguages,
      electronDist: runtimeFolder(PROJECT_ROOT),
      afterPack: (context) => {
        folder = context.appOutDir
        removeDemoApp(context)
      },
      ...overrides,
    },
  })
  return folder
}

/** The installers of Windows or macOS, for which electron-builder downloads runtimes and tools. */
export async function buildInstallers(): Promise<string[]> {
  await ensureCompiled(PROJECT_ROOT)
  const include = join(DIST, 'open-with.nsh')
  mkdirSync(DIST, { recursive: true })
  writeFileSync(include, windowsScript(readManifest(PROJECT_ROOT)))
  const config = { electronLanguages, nsis: { include }, mac: { fileAssociations: MAC_ASSOCIATIONS } }
  return build({ projectDir: PROJECT_ROOT, publish: 'never', config })
}
