import { execFileSync } from 'node:child_process'
import { chownSync, mkdtempSync } from 'node:fs'
import { tmpdir, userInfo } from 'node:os'
import { join } from 'node:path'
import { WITHOUT_SPEECH } from '../e2e/no-speech'

/** The options that start a process as an ordinary user, in that user's home. */
export interface Player {
  uid: number
  gid: number
  cwd: string
  env: NodeJS.ProcessEnv
}

/** Root plays as `nobody`, and anyone else as themselves. The home is new either way. */
export function createPlayer(): Player {
  const name = userInfo().uid === 0 ? 'nobody' : userInfo().username
  const id = (flag: string): number => Number(execFileSync('id', [flag, name], { encoding: 'utf8' }))
  const [uid, gid] = [id('-u'), id('-g')]
  const home = mkdtempSync(join(tmpdir(), 'hangman-player-'))
  chownSync(home, uid, gid)
  const { DISPLAY, XAUTHORITY } = process.env
  return {
    uid,
    gid,
    cwd: home,
    env: { HOME: home, PATH: '/usr/bin:/bin', LANG: 'C.UTF-8', DISPLAY, XAUTHORITY, ...WITHOUT_SPEECH },
  }
}
