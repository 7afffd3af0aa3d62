import { BrowserWindow, nativeTheme, screen } from 'electron'
import { join } from 'node:path'
import type { Profile } from '../storage/profile'
import { smallestSize, startingBounds } from './bounds'

/** The page's own paper colours, so that there is no flash before it paints. */
const PAPER = { light: '#faf3e3', dark: '#1f2b2c' }
/** Chromium's net error for a load that was given up, as when the window is closed. */
const ABORTED = -3
const ZOOM_STEP = 0.5
const SAVE_AFTER_MS = 500
/** A page that keeps crashing is brought back no faster than this. */
const REVIVE_EVERY_MS = 2000

interface Options {
  settings: Profile['settings']
  resources: string
  url: string
  fullscreen: boolean
  log(error: unknown): void
  /** The page cannot be loaded. */
  failed(error: Error): void
}

function rememberBounds(window: BrowserWindow, settings: Profile['settings']): void {
  let timer: NodeJS.Timeout | undefined
  const save = (): void => {
    clearTimeout(timer)
    if (window.isDestroyed() || window.isFullScreen() || window.isMinimized()) return
    settings.update({ window: { ...window.getNormalBounds(), maximized: window.isMaximized() } })
  }
  const saveSoon = (): void => {
    clearTimeout(timer)
    timer = setTimeout(save, SAVE_AFTER_MS)
  }
  window.on('resize', saveSoon).on('move', saveSoon).on('close', save).on('session-end', save)
}

/** The round lives in the main process, so a new page carries on where the old one stopped. */
function reviveAfterCrash(window: BrowserWindow, load: () => void, log: Options['log']): void {
  let revivedAt = -Infinity
  window.webContents.on('render-process-gone', (_event, { reason, exitCode }) => {
    log(`The window stopped: ${reason}, exit code ${exitCode}`)
    const wait = Math.max(0, revivedAt + REVIVE_EVERY_MS - performance.now())
    revivedAt = performance.now() + wait
    setTimeout(() => window.isDestroyed() || load(), wait)
  })
}

/** A menu's shortcut names one key, but + and − are on the number pad too, and + may need Shift. */
function zoomByCharacter({ webContents }: BrowserWindow): void {
  webContents.on('before-input-event', (event, { type, key, control, meta, alt }) => {
    const isShortcut = type === 'keyDown' && (process.platform === 'darwin' ? meta : control) && !alt
    if (!isShortcut || (key !== '+' && key !== '-')) return
    event.preventDefault()
    webContents.zoomLevel += key === '+' ? ZOOM_STEP : -ZOOM_STEP
  })
}

/**
 * Showing a window keeps the main process busy, so `reveal` is for when the page has its files and is busy itself.
 * One that fills the screen is shown at once, or the page would be laid out twice.
 */
export function createWindow(options: Options): [window: BrowserWindow, reveal: () => void] {
  const { settings, resources, url, fullscreen, log, failed } = options
  const stored = settings.value.window
  const display = stored ? screen.getDisplayMatching(stored) : screen.getPrimaryDisplay()
  const smallest = smallestSize(screen.getAllDisplays().map(({ workArea }) => workArea))
  const window = new BrowserWindow({
    ...startingBounds(stored, display.workArea),
    minWidth: smallest.width,
    minHeight: smallest.height,
    title: 'Hangman',
    show: fullscreen,
    // The scene runs to the window's edges, and has its own bar. Alt shows the menu.
    autoHideMenuBar: true,
    icon: join(resources, 'icons', '128x128.png'),
    backgroundColor: nativeTheme.shouldUseDarkColors ? PAPER.dark : PAPER.light,
    ...(fullscreen && { fullscreen }),
    webPreferences: {
      preload: join(__dirname, '../preload/index.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  })
  const load = (): void => void window.loadURL(url).catch(log)
  load()
  if (stored?.maximized && !fullscreen) window.maximize()
  rememberBounds(window, settings)
  reviveAfterCrash(window, load, log)
  zoomByCharacter(window)
  window.webContents.on('did-fail-load', (_event, code, description, _url, isPage) => {
    if (isPage && code !== ABORTED) failed(new Error(`${url}: ${description}`))
  })
  const wanted = Promise.withResolvers<undefined>()
  const reveal = (): void => wanted.resolve(undefined)
  void wanted.promise.then(() => window.isDestroyed() || window.isVisible() || window.show())
  // A page whose script has failed must not leave a game that runs unseen.
  window.webContents.once('did-stop-loading', reveal)
  return [window, reveal]
}
