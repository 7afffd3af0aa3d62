import { app as electron, Menu } from 'electron'
import { writeSync } from 'node:fs'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { App } from './app/app'
import { ownArguments, parseArguments, USAGE, type Arguments } from './desktop/arguments'
import { Desktop } from './desktop/desktop'
import { harden } from './desktop/hardening'
import { keepPageSmall } from './desktop/memory'
import { APP_ORIGIN, registerScheme } from './desktop/protocol'
import { baseLanguage } from './game/alphabets'
import { isLockImpossible } from './storage/lock'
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

  const fail = (error: unknown): void => (app ? app.fail(error) : log.write(error))
  const open = (later: Arguments): void => void electron.whenReady().then(() => desktop?.open(later))
  process.on('uncaughtException', fail).on('unhandledRejection', fail)
  registerScheme()
  harden(origin)
  keepPageSmall()
  Menu.setApplicationMenu(null)

  electron.on('second-instance', (_event, _argv, _folder, later) => open(later as Arguments))
  electron.on('open-file', (event, file) => {
    event.preventDefault()
    open({ file, language: null, ruleSet: null, fullscreen: false })
  })
  electron.on('window-all-closed', () => electron.quit())
  electron.on('will-quit', () => app?.close())
  electron.once('ready', () => {
    try {
      app = new App({
        folder,
        resources: join(__dirname, '../../resources'),
        systemLanguage: baseLanguage(electron.getPreferredSystemLanguages()[0] ?? electron.getLocale()),
        ruleSet: args.ruleSet,
        random: Math.random,
        now: Date.now,
        startRunner: (idleMs) => new WorkerRunner(() => new Worker(workerPath), idleMs),
        changed: () => desktop?.publish(),
        logError: (error) => log.write(error),
      })
      desktop = new Desktop(app, log, origin, args)
    } catch (error) {
      // With no window, the process would linger unseen and block the next launch.
      log.write(error)
      stop(2, `Hangman could not start. See ${log.path}\n`, 1)
    }
  })
}

/** Writes at once: the process ends before it needs a display. */
function stop(stream: 1 | 2, text: string, exitCode: number): void {
  writeSync(stream, text)
  process.exit(exitCode)
}

const parsed = parseArguments(ownArguments(process.argv, Boolean(process.defaultApp)), process.cwd())
if ('error' in parsed) stop(2, `${parsed.error}\n\n${USAGE}`, 2)
else if ('show' in parsed) stop(1, parsed.show === 'help' ? USAGE : `${electron.getVersion()}\n`, 0)
else if (electron.requestSingleInstanceLock(parsed.run) || isLockImpossible(electron.getPath('userData')))
  run(parsed.run)
else electron.exit()
