import { basename } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { isWarning, type Notice, type SaveProblem } from '../../shared/notices'
import type { AppView } from '../../shared/view'

/** Those that answer one action, and so give way to the next notice or move. */
const PASSING: Notice['kind'][] = [
  'refused',
  'name-taken',
  'too-few-words',
  'page-too-large',
  'no-built-in-list',
  'file-not-saved',
  'backup-damaged',
  'backup-newer',
]

export function isPassing(notice: Notice): boolean {
  return !isWarning(notice) || PASSING.includes(notice.kind)
}

export class Notices {
  private shown: { notice: Notice; serial: number }[] = []
  private nextSerial = 0

  constructor(private readonly changed: () => void) {}

  get view(): AppView['notices'] {
    return this.shown.map(({ notice, serial }) => ({ ...notice, serial }))
  }

  add(notice: Notice): void {
    const isOutdated = (old: Notice): boolean =>
      isPassing(old) ||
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

  /** Play has moved on. Warnings about stored data stay until they are dismissed. */
  clearPassing(): void {
    this.shown = this.shown.filter(({ notice }) => !isPassing(notice))
  }
}
