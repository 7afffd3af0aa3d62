import { launchGame } from '../setup/launch.mjs'
import { PROJECT_ROOT } from '../setup/project.mjs'
import { runTask } from '../setup/report.mjs'

await runTask(() =>
  launchGame({
    root: PROJECT_ROOT,
    command: 'npm start',
    args: process.argv.slice(2),
    // npm runs scripts in the project's root, and keeps the user's folder here.
    cwd: process.env.INIT_CWD ?? process.cwd(),
  }),
)
