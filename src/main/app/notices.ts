import { basename } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { isWarning, type Notice, type SaveProblem } from '../../shared/notices'
import type { AppView } from '../../shared/view'

/** Those that answer one action, and so give way to the next of their kind. */
const PASSING: Notice['kind'][] = [
  'refused',
  'no-built-in-list',
  'file-not-saved',
  'backup-damaged',
  'backup-newer',
]

export class Notices {
  private shown: { notice: Notice; serial: number }[] = []
  private nextSerial = 0

  constructor(private readonly changed: () => void) {}

  get view(): AppView['notices'] {
    return this.shown.map(({ notice, serial }) => ({ ...notice, serial }))
  }

  add(notice: Notice): void {
    const isOutdated = (old: Notice): boolean =>
      !isWarning(old) ||
      PASSING.includes(old.kind) ||
      isDeepStrictEqual(old, notice) ||
      (old.kind === 'repaired' && notice.kind === 'repaired' && old.data === notice.data)
    this.shown = [
      ...this.shown.filter((old) => !isOutdated(old.notice)),
      { notice, serial: this.nextSerial++ },
    ]
    this.changed()
  }

  fileSaved(path: string, problem: SaveProblem | null): void {
    const fileName = basename(path)
    this.add(problem ? { kind: 'file-not-saved', fileName, problem } : { kind: 'file-saved', fileName })
  }

  dismiss(serial: number): void {
    this.shown = this.shown.filter((old) => old.serial !== serial)
  }

  /** Play has moved on. Warnings stay until they are dismissed. */
  clearGoodNews(): void {
    this.shown = this.shown.filter(({ notice }) => isWarning(notice))
  }
}
