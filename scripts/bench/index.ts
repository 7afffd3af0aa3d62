// Measures the game against its speed requirements, and exits with 1 on a miss. See `npm run bench -- --help`.
import { constants } from 'node:os'
import { join } from 'node:path'
import { run } from '../setup/commands.mjs'
import { runTask } from '../setup/report.mjs'
import { measureApp } from './app-parts'
import { APP_PARTS, type Options, parseOptions, SCRIPT_PARTS, USAGE } from './options'
import { printHeading, verdictTable } from './report'

async function runAppParts(options: Options): Promise<boolean> {
  const parts = APP_PARTS.filter((part) => options.parts.includes(part))
  if (parts.length === 0) return true
  const verdicts = await measureApp(parts, options)
  printHeading('Requirements')
  console.log(verdictTable(verdicts))
  return verdicts.every(({ isMet }) => isMet)
}

async function runScript(name: string): Promise<boolean> {
  printHeading(`${name}.ts`)
  return (await run(process.execPath, [...process.execArgv, join(import.meta.dirname, `${name}.ts`)])) === 0
}

// A signal would otherwise skip the exit handlers that stop the programs. It waits for `run` to pass it on.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.once(signal, () => setImmediate(() => process.exit(128 + constants.signals[signal])))
}

await runTask(async () => {
  const options = parseOptions(process.argv.slice(2))
  if (options.help) {
    console.log(USAGE)
    return 0
  }
  const passes = [await runAppParts(options)]
  for (const part of SCRIPT_PARTS) if (options.parts.includes(part)) passes.push(await runScript(part))
  return passes.every(Boolean) ? 0 : 1
})
