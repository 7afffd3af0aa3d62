import { protocol } from 'electron'
import { readFileSync } from 'node:fs'
import { extname, join } from 'node:path'

const SCHEME = 'hangman'
export const APP_ORIGIN = `${SCHEME}://app`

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

function read(url: string, pages: string, resources: string): Response {
  const [, folder = '', name = ''] = SERVED.exec(new URL(url).pathname) ?? []
  const type = TYPES.get(extname(name))
  const root = folder === 'pictures' || folder === 'icons' ? resources : pages
  if (!type) return Response.error()
  const headers = { 'Content-Type': `${type}; charset=utf-8`, 'Content-Security-Policy': POLICY }
  try {
    return new Response(readFileSync(join(root, folder, name)), { headers })
  } catch {
    return Response.error()
  }
}

export function serveFiles(pages: string, resources: string): void {
  protocol.handle(SCHEME, ({ url }) => read(url, pages, resources))
  // Node takes 50 ms to load its fetch classes, which it can do while the page's process starts.
  queueMicrotask(() => void new Response('').text())
}
