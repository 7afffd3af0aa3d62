import { app as electron, clipboard, Menu, nativeTheme, shell, type BrowserWindow } from 'electron'
import { flushCompileCache } from 'node:module'
import { join } from 'node:path'
import type { Area, Events, Handlers } from '../../shared/contract'
import { ENGLISH, loadMessages, type Messages } from '../../shared/messages'
import { paperSizeIn } from '../../shared/paper'
import type { AppView } from '../../shared/view'
import { dailyShare } from '../../core/game/daily'
import type { App } from '../app/app'
import { appHandlers } from '../app/handlers'
import type { Pickers } from '../app/handlers/types'
import type { Log } from '../storage/log'
import { about } from './about'
import type { Arguments } from './arguments'
import { reportFailedStart } from './failed-start'
import { answerRequests } from './ipc'
import { buildEditMenu, buildMenu } from './menu'
import { createPickers } from './pickers'
import { print } from './printing'
import { serveFiles } from './protocol'
import { askBeforeLosingPlay } from './quitting'
import { systemRegion } from './system-language'
import { createWindow } from './window'

/** Joins the app to its window, menu and dialogs. */
export class Desktop {
  private readonly window: BrowserWindow
  private readonly reveal: () => void
  private readonly ready: Promise<void>
  private readonly painted = Promise.withResolvers<undefined>()
  private messages: Messages = ENGLISH
  private menuLanguage: string | null = null
  private isFullscreen: boolean
  private published = ''

  constructor(
    private readonly app: App,
    private readonly log: Log,
    origin: string,
    args: Arguments,
  ) {
    const { resources } = app.host
    this.isFullscreen = args.fullscreen
    nativeTheme.themeSource = app.preferences.settings.theme
    serveFiles(join(__dirname, '../renderer'), resources)
    ;[this.window, this.reveal] = createWindow({
      settings: app.profile.settings,
      resources,
      url: `${origin}/index.html`,
      fullscreen: args.fullscreen,
      log: (error) => log.write(error),
      failed: (error) => void reportFailedStart(error, log),
    })
    this.window.on('enter-full-screen', () => this.setFullscreen(true))
    this.window.on('leave-full-screen', () => this.setFullscreen(false))
    this.window.on('minimize', () => void this.pause())
    // When Windows shuts down, this is the only warning.
    this.window.on('session-end', () => app.close())
    this.window.webContents.on('context-menu', (_event, { isEditable, editFlags, x, y }) => {
      if (isEditable) buildEditMenu(this.messages, editFlags).popup({ window: this.window, x, y })
    })

    const pickers = createPickers(
      this.window,
      () => this.messages,
      () => this.pause(),
    )
    askBeforeLosingPlay(this.window, app, pickers, () => this.messages)
    answerRequests({ ...appHandlers(app, pickers), ...this.handlers(pickers) }, app.lock, {
      isTrusted: ({ sender, senderFrame }) =>
        sender === this.window.webContents &&
        senderFrame === sender.mainFrame &&
        senderFrame.origin === origin,
      done: () => this.publish(),
      failed: (error) => app.fail(error),
    })
    this.ready = app.resume()
    this.attempt(this.ready)
    this.attempt(app.launch(args))
  }

  /** Takes the arguments of a second launch. */
  open(args: Arguments): void {
    if (this.window.isDestroyed()) return
    if (this.window.isMinimized()) this.window.restore()
    this.window.focus()
    if (args.fullscreen) this.window.setFullScreen(true)
    if (args.ruleSet) this.attempt(this.app.useRulesForNow(args.ruleSet))
    this.attempt(this.app.launch(args))
  }

  /** Sends the view if it has changed, and keeps the theme and the menu in step with it. */
  publish(): void {
    if (this.window.isDestroyed()) return
    const view = this.view()
    const text = JSON.stringify(view)
    if (text === this.published) return
    this.published = text
    this.send('app:changed', text)
    if (nativeTheme.themeSource !== view.settings.theme) nativeTheme.themeSource = view.settings.theme
    if (view.language !== this.menuLanguage) this.attempt(this.translate(view.language))
  }

  private view(): AppView {
    return { ...this.app.view(), fullscreen: this.isFullscreen }
  }

  private send<E extends keyof Events>(event: E, payload: Events[E]): void {
    if (!this.window.webContents.isCrashed()) this.window.webContents.send(event, payload)
  }

  private attempt(work: Promise<unknown>): void {
    work.catch((error: unknown) => this.app.fail(error))
  }

  private pause(): Promise<void> {
    return this.app.store.change((writer) => writer.pause(true))
  }

  private setFullscreen(isFullscreen: boolean): void {
    this.isFullscreen = isFullscreen
    this.publish()
  }

  private async translate(language: AppView['language']): Promise<void> {
    this.menuLanguage = language
    const messages = await loadMessages(language)
    if (language !== this.menuLanguage) return
    this.messages = messages
    // Any sooner, building the menu would hold up the first picture.
    await this.painted.promise
    if (language !== this.menuLanguage) return
    Menu.setApplicationMenu(
      buildMenu(messages, {
        send: (command) => this.send('app:command', command),
        openLog: () => this.attempt(this.app.lock.whenLifted(this.log.path, () => this.openLog())),
      }),
    )
  }

  /** The place is always named: on Linux, nothing tells whether a program has opened the file. */
  private async openLog(): Promise<void> {
    const { path } = this.log
    const problem = this.log.touch()
    if (problem) return this.app.notices.fileSaved(path, problem)
    this.app.notices.add({ kind: 'log-place', path })
    if (await shell.openPath(path)) shell.showItemInFolder(path)
  }

  private handlers(pickers: Pickers): Handlers<Area<'app' | 'daily'>> {
    const { app } = this
    return {
      'app:view': async () => {
        await Promise.allSettled([this.ready])
        return this.view()
      },
      'app:loaded': () => this.reveal(),
      'app:painted': async () => {
        this.painted.resolve(undefined)
        // Now, since a game that is killed would never write it.
        flushCompileCache()
        await app.settleIn()
      },
      'app:about': () => about(app.host.resources),
      'app:fullscreen': (on) => this.window.setFullScreen(on),
      'app:log-error': (text) => app.fail(`In the window: ${text}`),
      'app:open-log': () => this.attempt(this.openLog()),
      'app:paper-size': () => paperSizeIn(systemRegion()),
      'app:print': (job) => print(job, this.window.webContents, pickers, app.notices),
      'app:quit': () => void setImmediate(() => electron.quit()),
      'daily:copy': async () => {
        const { way } = app.store.view()
        if (way.mode !== 'daily' || !way.result) return
        const text = dailyShare(this.messages, { ...way, ...way.result })
        // It returns a promise from Electron 44 on.
        await clipboard.writeText(text)
        app.notices.add({ kind: 'copied' })
      },
    }
  }
}
