import { compile } from '../setup/compile.mjs'
import { ensurePackages } from '../setup/packages.mjs'
import { PROJECT_ROOT } from '../setup/project.mjs'
import { runTask } from '../setup/report.mjs'

await runTask(async () => {
  await ensurePackages(PROJECT_ROOT)
  await compile(PROJECT_ROOT)
  return 0
})
