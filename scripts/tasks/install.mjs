// The part of the set-up that is enough for tools that need neither Electron nor a display.
import { ensurePackages } from '../setup/packages.mjs'
import { PROJECT_ROOT } from '../setup/project.mjs'
import { runTask } from '../setup/report.mjs'

await runTask(async () => {
  await ensurePackages(PROJECT_ROOT)
  return 0
})
