import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@playwright/test'
import { PROJECT_ROOT, readManifest } from '../../scripts/setup/project.mjs'
import { GAME_CLASS } from './desktop'
import { createPlayer } from './player'

const APP = '/usr/lib/hangman-desktop'
const { version } = readManifest(PROJECT_ROOT)
const player = createPlayer()

test.afterAll(() => rmSync(player.cwd, { recursive: true, force: true }))

function runWithoutDisplay(command: string, args: string[], env: NodeJS.ProcessEnv = {}): string {
  const options = { ...player, env: { ...player.env, DISPLAY: undefined, ...env }, timeout: 60_000 }
  return execFileSync(command, args, { ...options, encoding: 'utf8' })
}

test('--help and --version need no display', () => {
  expect(runWithoutDisplay('hangman-desktop', ['--help'])).toContain('--rules')
  expect(runWithoutDisplay('hangman-desktop', ['--version'])).toContain(version)
})

test('the command cannot be turned into Node', () => {
  expect(runWithoutDisplay('hangman-desktop', ['--version'], { ELECTRON_RUN_AS_NODE: '1' })).toContain(
    version,
  )
})

test('the menu entry names the command, its window and an installed icon', () => {
  const entry = readFileSync('/usr/share/applications/hangman-desktop.desktop', 'utf8')
  expect(entry).toMatch(/^Exec=hangman-desktop /m)
  expect(entry).toContain(`StartupWMClass=${GAME_CLASS}\n`)
  expect(entry).toMatch(/^Icon=hangman-desktop$/m)
  for (const icon of ['48x48/apps/hangman-desktop.png', 'scalable/apps/hangman-desktop.svg']) {
    expect(existsSync(join('/usr/share/icons/hicolor', icon)), icon).toBe(true)
  }
})

test('the sandbox helper is setuid root', () => {
  const { uid, mode } = statSync(join(APP, 'chrome-sandbox'))
  expect({ uid, mode: mode & 0o7777 }).toEqual({ uid: 0, mode: 0o4755 })
})

test('the licence notices are installed', () => {
  const own = ['Hangman.txt', 'scowl.txt', 'packages/svelte.txt', 'packages/pdf.js.txt'].map(
    (name) => `resources/licenses/${name}`,
  )
  for (const notice of ['LICENSE.electron.txt', 'LICENSES.chromium.html', ...own]) {
    expect(existsSync(join(APP, notice)), notice).toBe(true)
  }
})

test('the asar holds all that is compiled, and every resource', () => {
  const asar = readFileSync(join(APP, 'resources/app.asar'))
  // An asar starts with four 32-bit numbers, of which the last is the length of its index.
  const { files } = JSON.parse(asar.toString('utf8', 16, 16 + asar.readUInt32LE(12)))
  expect(Object.keys(files).sort()).toEqual(['out', 'package.json', 'resources'])
  for (const folder of ['out', 'resources']) {
    // Those notices ship compiled into out/licenses.
    const shipped = readdirSync(join(PROJECT_ROOT, folder)).filter((name) => name !== 'bundled-licenses')
    expect(Object.keys(files[folder].files).sort()).toEqual(shipped.sort())
  }
})

test('the portable archive runs where it is unpacked', () => {
  const name = `hangman-desktop-${version}-linux-${process.arch}`
  execFileSync('tar', ['-xzf', join(PROJECT_ROOT, 'dist', `${name}.tar.gz`), '-C', player.cwd])
  // An archive brings no setuid helper, and the machine may restrict user namespaces.
  const args = ['--no-sandbox', '--version']
  expect(runWithoutDisplay(join(player.cwd, name, 'hangman-desktop'), args)).toContain(version)
})
