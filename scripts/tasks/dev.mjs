import { isRoot, run, toolCommand } from '../setup/commands.mjs'
import { setUp } from '../setup/index.mjs'
import { requireDesktop } from '../setup/launch.mjs'
import { PROJECT_ROOT } from '../setup/project.mjs'
import { runTask } from '../setup/report.mjs'
import { runtimeExecutable } from '../setup/runtime.mjs'

await runTask(async () => {
  await setUp(PROJECT_ROOT)
  requireDesktop(PROJECT_ROOT, 'npm run dev')
  const args = ['dev', '--watch', ...(isRoot() ? ['--noSandbox'] : []), '--', ...process.argv.slice(2)]
  // electron-vite does not know ELECTRON_OVERRIDE_DIST_PATH.
  const runtime = { ELECTRON_EXEC_PATH: runtimeExecutable(PROJECT_ROOT), ELECTRON_RUN_AS_NODE: undefined }
  return run(...toolCommand(PROJECT_ROOT, 'electron-vite', args), { env: { ...process.env, ...runtime } })
})
