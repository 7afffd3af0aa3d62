import { app as electron, Menu } from 'electron'
import { writeSync } from 'node:fs'
import { join } from 'node:path'
import { App } from './app/app'
import { ownArguments, parseArguments, unknownOptions, USAGE, type Arguments } from './desktop/arguments'
import { Desktop } from './desktop/desktop'
import { reportFailedStart } from './desktop/failed-start'
import { harden } from './desktop/hardening'
import { APP_ORIGIN, registerScheme } from './desktop/protocol'
import { claimProfile } from './desktop/single-instance'
import { systemLanguage, systemLocales } from './desktop/system-language'
import { enableVoices } from './desktop/voices'
import { Log } from './storage/log'
import workerPath from './worker/index?modulePath'
import { WorkerRunner } from './worker/runner'

function run(args: Arguments): void {
  // `npm run dev` serves the page itself.
  const origin = (import.meta.env.DEV && process.env.ELECTRON_RENDERER_URL) || APP_ORIGIN
  const folder = electron.getPath('userData')
  const log = new Log(folder)
  let desktop: Desktop | undefined
  let app: App | undefined

  const logError = (error: unknown): void => log.write(error)
  const fail = (error: unknown): void => (app ? app.fail(error) : logError(error))
  const open = (later: Arguments): void => void started.then(() => desktop?.open(later))
  const start = async (isOurs: boolean): Promise<void> => {
    if (!isOurs) return electron.exit()
    await electron.whenReady()
    app = new App({
      folder,
      resources: join(__dirname, '../../resources'),
      systemLanguage: systemLanguage(),
      systemLocales: systemLocales(),
      ruleSet: args.ruleSet,
      random: Math.random,
      now: () => Date.now(),
      startRunner: (idleMs, isKept) =>
        new WorkerRunner(
          () => new (process.getBuiltinModule('node:worker_threads').Worker)(workerPath),
          idleMs,
          isKept,
        ),
      changed: () => desktop?.publish(),
      logError,
    })
    desktop = new Desktop(app, log, origin, args)
  }

  process.on('uncaughtException', fail).on('unhandledRejection', fail)
  registerScheme()
  harden(origin)
  enableVoices()
  Menu.setApplicationMenu(null)
  electron.on('open-file', (event, file) => {
    event.preventDefault()
    open({ file, language: null, play: null, ruleSet: null, fullscreen: false })
  })
  electron.on('window-all-closed', () => electron.quit())
  electron.on('will-quit', () => app?.close())
  const started = claimProfile(folder, args, { open, log: logError })
    .then(start)
    .catch((error: unknown) => reportFailedStart(error, log))
}

/** Writes at once: the process ends before it needs a display. */
function stop(stream: 1 | 2, text: string, exitCode: number): void {
  writeSync(stream, text)
  process.exit(exitCode)
}

const given = ownArguments(process.argv, Boolean(process.defaultApp))
for (const option of unknownOptions(given))
  console.error(`Hangman has no option ${option}. --help lists them.`)
const parsed = parseArguments(given, process.cwd())
if ('error' in parsed) stop(2, `${parsed.error}\n\n${USAGE}`, 2)
else if ('show' in parsed) stop(1, parsed.show === 'help' ? USAGE : `${electron.getVersion()}\n`, 0)
else run(parsed.run)
