// Runs a command with the app set up and compiled, and with a display to open it on.
import { run, toolCommand } from '../setup/commands.mjs'
import { ensureCompiled } from '../setup/compile.mjs'
import { withDisplay } from '../setup/display.mjs'
import { setUp } from '../setup/index.mjs'
import { PROJECT_ROOT } from '../setup/project.mjs'
import { runTask, SetupError } from '../setup/report.mjs'

await runTask(async () => {
  const [tool, ...args] = process.argv.slice(2)
  if (!tool) throw new SetupError('Usage: npm run with-app -- COMMAND [ARGS]')
  await setUp(PROJECT_ROOT)
  await ensureCompiled(PROJECT_ROOT)
  return withDisplay(() => run(...toolCommand(PROJECT_ROOT, tool, args)))
})
