import { app as electron, type BrowserWindow } from 'electron'
import { App } from './app/app'
import type { Arguments } from './desktop/arguments'
import { Desktop } from './desktop/desktop'
import { answerRequests, type Answerer } from './desktop/ipc'
import { systemLanguage, systemLocales } from './desktop/system-language'
import type { Log } from './storage/log'
import workerPath from './worker/index?modulePath'
import { WorkerRunner } from './worker/runner'

interface Surroundings {
  window: BrowserWindow
  folder: string
  resources: string
  origin: string
  log: Log
}

export interface Game {
  answerer: Answerer
  open(args: Arguments): void
  fail(error: unknown): void
}

function openGame({ window, folder, resources, origin, log }: Surroundings, args: Arguments): Game {
  let desktop: Desktop | undefined = undefined
  const app = new App({
    folder,
    resources,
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
    logError: (error) => log.write(error),
  })
  electron.on('will-quit', () => app.close())
  desktop = new Desktop(app, window, log, origin, args)
  return {
    answerer: desktop.answerer,
    open: (later) => desktop.open(later),
    fail: (error) => app.fail(error),
  }
}

/** Opens the profile at the page's first request: the page has its files by then, and is busy with them. */
export function startGame(surroundings: Surroundings, args: Arguments): Promise<Game> {
  const { promise: wanted, resolve: want } = Promise.withResolvers<undefined>()
  const game = wanted.then(() => openGame(surroundings, args))
  answerRequests(async () => {
    want(undefined)
    return (await game).answerer
  })
  // A page whose script has failed must not leave a game that runs unseen.
  surroundings.window.webContents.once('did-stop-loading', () => want(undefined))
  return game
}
