import { existsSync, mkdirSync, readdirSync, renameSync } from 'node:fs'
import { join } from 'node:path'

const FOLDER = 'before-restore'
const SETTLED = /^\d+\.zip$/
const UNSETTLED_END = '.undoing.zip'

/** The numbered backups that are made before each restore. None is ever replaced: it may be the only copy. */
export class Snapshots {
  readonly folder: string

  constructor(profileFolder: string) {
    this.folder = join(profileFolder, FOLDER)
  }

  /** The one that Undo brings back. */
  get latest(): string | null {
    const number = this.highest((name) => SETTLED.test(name))
    return number > 0 ? join(this.folder, `${number}.zip`) : null
  }

  /** One made for an undo does not count until it is settled, so that an undo that is cut off can be repeated. */
  nextPath(purpose: 'restore' | 'undo'): string {
    mkdirSync(this.folder, { recursive: true })
    return join(this.folder, `${this.highest(() => true) + 1}${purpose === 'undo' ? UNSETTLED_END : '.zip'}`)
  }

  settle(path: string): void {
    if (path.endsWith(UNSETTLED_END)) renameSync(path, `${path.slice(0, -UNSETTLED_END.length)}.zip`)
  }

  private highest(counts: (name: string) => boolean): number {
    const names = existsSync(this.folder) ? readdirSync(this.folder) : []
    return Math.max(0, ...names.filter(counts).map((name) => Number.parseInt(name) || 0))
  }
}
