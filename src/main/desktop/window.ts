import { BrowserWindow, nativeTheme, screen } from 'electron'
import { join } from 'node:path'
import type { Profile } from '../storage/profile'

const SMALLEST = { width: 800, height: 600 }
const FIRST = { width: 1060, height: 760 }
/** The page's own paper colours, so that there is no flash before it paints. */
const PAPER = { light: '#faf3e3', dark: '#1f2b2c' }
const LEAST_OVERLAP = 100
const SAVE_AFTER_MS = 500
/** A page that keeps crashing is brought back no faster than this. */
const REVIVE_EVERY_MS = 2000

interface Options {
  settings: Profile['settings']
  resources: string
  url: string
  fullscreen: boolean
  log(error: unknown): void
}

/** The stored place, unless its screen has been unplugged. */
function startingBounds(stored: Profile['settings']['value']['window']): Partial<Electron.Rectangle> {
  const area = (stored ? screen.getDisplayMatching(stored) : screen.getPrimaryDisplay()).workArea
  const { width, height } = stored ?? FIRST
  const size = { width: Math.min(width, area.width), height: Math.min(height, area.height) }
  if (!stored) return size
  const { x, y } = stored
  const isInSight =
    x + width > area.x + LEAST_OVERLAP &&
    x < area.x + area.width - LEAST_OVERLAP &&
    y > area.y - LEAST_OVERLAP &&
    y < area.y + area.height - LEAST_OVERLAP
  return isInSight ? { x, y, ...size } : size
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
  window.on('resize', saveSoon).on('move', saveSoon).on('close', save)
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

export function createWindow({ settings, resources, url, fullscreen, log }: Options): BrowserWindow {
  const stored = settings.value.window
  const window = new BrowserWindow({
    ...startingBounds(stored),
    minWidth: SMALLEST.width,
    minHeight: SMALLEST.height,
    title: 'Hangman',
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
  return window
}
