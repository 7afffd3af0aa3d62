#!/usr/bin/env node
import { launchGame } from '../scripts/setup/launch.mjs'
import { PROJECT_ROOT } from '../scripts/setup/project.mjs'
import { runTask } from '../scripts/setup/report.mjs'
import { ensureWorkingCopy, userCacheFolder } from '../scripts/setup/working-copy.mjs'

await runTask(() =>
  launchGame({
    root: ensureWorkingCopy(PROJECT_ROOT, userCacheFolder()),
    command: 'hangman-desktop',
    args: process.argv.slice(2),
    cwd: process.cwd(),
  }),
)
