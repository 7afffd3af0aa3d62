import { app as electron, Menu } from 'electron'
import { writeSync } from 'node:fs'
import { join } from 'node:path'
import { ownArguments, parseArguments, unknownOptions, USAGE, type Arguments } from './desktop/arguments'
import { harden } from './desktop/hardening'
import { APP_ORIGIN, registerScheme, serveFiles } from './desktop/protocol'
import { shippedFolders } from './desktop/shipped'
import { claimProfile } from './desktop/single-instance'
import { enableVoices } from './desktop/voices'
import { createWindow } from './desktop/window'
import type { Game } from './game'
import { Log } from './storage/log'

function run(args: Arguments): void {
  // `npm run dev` serves the page itself.
  const origin = (import.meta.env.DEV && process.env.ELECTRON_RENDERER_URL) || APP_ORIGIN
  const folder = electron.getPath('userData')
  const log = new Log(folder)
  const { resources } = shippedFolders()
  let game: Game | undefined

  const logError = (error: unknown): void => log.write(error)
  const fail = (error: unknown): void => (game ? game.fail(error) : logError(error))
  const failed = (error: unknown): Promise<void> =>
    import('./desktop/failed-start').then(({ reportFailedStart }) => reportFailedStart(error, log))
  const open = (later: Arguments): void => void started.then(() => game?.open(later))
  const start = async (isOurs: boolean): Promise<void> => {
    if (!isOurs) return electron.exit()
    await electron.whenReady()
    serveFiles(join(__dirname, '../renderer'), resources)
    const window = createWindow({ resources, url: `${origin}/index.html`, log: logError, failed })
    // The window's process is now busy by itself, so loading the game holds nothing up.
    await new Promise((resolve) => window.webContents.once('did-navigate', resolve))
    const { startGame } = await import('./game')
    game = await startGame({ window, folder, resources, origin, log }, args)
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
  const started = claimProfile(folder, args, { open, log: logError }).then(start).catch(failed)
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
