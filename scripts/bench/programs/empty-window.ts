import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'

const MAIN = 'out/main/index.cjs'
const MANIFEST = {
  name: 'empty-window',
  version: '1.0.0',
  description: 'A baseline',
  author: 'Nobody',
  main: MAIN,
}

// The size and web preferences are those of src/main/desktop/window.ts. Like the game, it has a menu bar and
// fetches no dictionary. Chromium reports no paint for a blank page, hence the one word.
const SOURCE = `const { app, BrowserWindow } = require('electron')
app.on('session-created', (session) => session.setSpellCheckerLanguages([]))
app.once('ready', () => {
  const webPreferences = { sandbox: true, contextIsolation: true, nodeIntegration: false, spellcheck: false }
  globalThis.kept = new BrowserWindow({ width: 1060, height: 760, webPreferences })
  globalThis.kept.loadURL('data:text/html,<!doctype html>Empty')
})
`

/** Laid out like the game, so that electron-builder.yml applies to it unchanged. */
export function writeEmptyApp(folder: string): void {
  mkdirSync(dirname(join(folder, MAIN)), { recursive: true })
  writeFileSync(join(folder, MAIN), SOURCE)
  writeFileSync(join(folder, 'package.json'), JSON.stringify(MANIFEST))
}
