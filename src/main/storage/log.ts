import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { inspect } from 'node:util'

const MOST_BYTES = 1_000_000

/** A text file of unexpected errors. One older file is kept beside it. */
export class Log {
  readonly path: string

  constructor(folder: string) {
    this.path = join(folder, 'logs', 'errors.txt')
  }

  write(error: unknown): void {
    this.append(`${new Date().toISOString()} ${typeof error === 'string' ? error : inspect(error)}\n`)
  }

  /** Makes sure that there is a file to open. */
  touch(): void {
    this.append('')
  }

  private append(line: string): void {
    try {
      mkdirSync(dirname(this.path), { recursive: true })
      const size = statSync(this.path, { throwIfNoEntry: false })?.size ?? 0
      if (size > MOST_BYTES) renameSync(this.path, this.path.replace(/\.txt$/, '.old.txt'))
      appendFileSync(this.path, line)
    } catch {
      process.stderr.write(line)
    }
  }
}
