import { protocol } from 'electron'
import { readFileSync } from 'node:fs'
import { extname, join } from 'node:path'

const SCHEME = 'hangman'
export const APP_ORIGIN = `${SCHEME}://app`

/** Chromium's net error. */
const FILE_NOT_FOUND = -6

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

const TYPES = new Map([
  ['.html', 'text/html'],
  ['.js', 'text/javascript'],
  ['.css', 'text/css'],
  ['.svg', 'image/svg+xml'],
  ['.woff2', 'font/woff2'],
])

/** One optional folder and a plain file name: no path can lead outside the app. */
const SERVED = /^\/(?:(assets|pictures|icons)\/)?(\w[\w.-]*)$/

/** Must be called before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ])
}

function read(url: string, pages: string, resources: string): { data: Buffer; mimeType: string } | null {
  const [, folder = '', name = ''] = SERVED.exec(new URL(url).pathname) ?? []
  const mimeType = TYPES.get(extname(name))
  const root = folder === 'pictures' || folder === 'icons' ? resources : pages
  try {
    return mimeType ? { mimeType, data: readFileSync(join(root, folder, name)) } : null
  } catch {
    return null
  }
}

export function serveFiles(pages: string, resources: string): void {
  // Its successor, protocol.handle, loads all of Node's fetch on the way to the first word.
  protocol.registerBufferProtocol(SCHEME, ({ url }, respond) => {
    const file = read(url, pages, resources)
    if (!file) return respond({ error: FILE_NOT_FOUND })
    respond({ ...file, charset: 'utf-8', headers: { 'Content-Security-Policy': POLICY } })
  })
}
