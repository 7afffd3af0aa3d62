import { hasDisplay } from '../setup/display.mjs'
import { setUp } from '../setup/index.mjs'
import { PROJECT_ROOT } from '../setup/project.mjs'
import { report, runTask } from '../setup/report.mjs'
import { ensureSystemPackages, VIRTUAL_DISPLAY_PACKAGES } from '../setup/system-packages.mjs'

await runTask(async () => {
  const runtimeSource = await setUp(PROJECT_ROOT)
  if (!hasDisplay()) await ensureSystemPackages(VIRTUAL_DISPLAY_PACKAGES)
  report(`Ready, with Electron from ${runtimeSource}`)
  return 0
})
