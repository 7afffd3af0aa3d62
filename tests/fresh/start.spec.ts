// A new user's first command, on the Node that runs this file and by Electron's official download path.
import { execFileSync, spawn } from 'node:child_process'
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, delimiter, dirname, join } from 'node:path'
import { expect, test } from '@playwright/test'
import { PROJECT_ROOT } from '../../scripts/setup/project.mjs'
import { WITHOUT_SPEECH } from '../e2e/no-speech'
import { connectToGame } from '../installed/installed-game'
import { startMirror } from './mirror'

const NOT_IN_A_CLONE = ['node_modules', 'out', 'dist', 'test-results', '.git']
// As Excel saves it, with a byte-order mark and Windows' line ends.
const TEACHERS_FILE = '\ufeffWord,Clue\r\nstop-tops,"Halt, then lids"\r\nspot-post,"A dot, then a pole"\r\n'

const scratch = mkdtempSync(join(tmpdir(), 'hangman fresh-'))
let mirror: Awaited<ReturnType<typeof startMirror>>

test.beforeAll(async () => {
  console.log(`On Node ${process.version}`)
  mirror = await startMirror(scratch)
})

test.afterAll(() => {
  mirror.stop()
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 })
})

/** Nothing is cached, and micromamba is off PATH, so the set-up has no other source to fall back on. */
function newUser() {
  const home = mkdtempSync(join(scratch, 'user-'))
  const env = {
    ...process.env,
    ...WITHOUT_SPEECH,
    PATH: [dirname(process.execPath), '/usr/bin', '/bin'].join(delimiter),
    XDG_CACHE_HOME: join(home, 'cache'),
    XDG_CONFIG_HOME: join(home, 'config'),
    ELECTRON_OVERRIDE_DIST_PATH: undefined,
    ELECTRON_MIRROR: mirror.url,
    electron_use_remote_checksums: '1',
    electron_config_cache: join(home, 'electron'),
    npm_config_prefer_offline: 'true',
  }
  return { cwd: home, env }
}

async function playTeachersFile(command: string[], user: ReturnType<typeof newUser>) {
  const file = 'Week 3’s words.csv'
  writeFileSync(join(user.cwd, file), TEACHERS_FILE)
  const child = spawn(command[0]!, [...command.slice(1), file, '--remote-debugging-port=0'], {
    ...user,
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  let log = ''
  child.stderr.on('data', (chunk) => (log += chunk))
  try {
    const { page } = await connectToGame(child)
    expect(log).toMatch(/Installed Electron \S+ from the official download/)
    await expect(page.getByTestId('word')).toHaveAttribute('data-pattern', '____-____')
    await page.keyboard.type('stop')
    await expect(page.getByTestId('result')).toHaveAttribute('data-outcome', 'won')
    await page.close()
    await expect.poll(() => child.exitCode, 'the command ends with the window').toBe(0)
  } finally {
    child.kill()
  }
}

test('npm start in a fresh clone plays a teacher’s file', async () => {
  const user = newUser()
  const clone = join(user.cwd, 'hangman')
  cpSync(PROJECT_ROOT, clone, {
    recursive: true,
    filter: (path) => path === PROJECT_ROOT || !NOT_IN_A_CLONE.includes(basename(path)),
  })
  await playTeachersFile(['npm', '--prefix', clone, 'start', '--'], user)
})

test('so does the command that a tarball installs', async () => {
  const user = newUser()
  const npm = (...args: string[]) => execFileSync('npm', [...args, '--silent'], { ...user, encoding: 'utf8' })
  const prefix = join(user.cwd, 'global')
  npm('install', '--global', '--prefix', prefix, `./${npm('pack', PROJECT_ROOT).trim()}`)
  await playTeachersFile([join(prefix, 'bin', 'hangman-desktop')], user)
})
