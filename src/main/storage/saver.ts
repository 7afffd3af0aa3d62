import type { SaveProblem } from '../../shared/notices'

const RETRY_MS = 2000
const FULL = ['ENOSPC', 'EDQUOT', 'EFBIG']
const READ_ONLY = ['EROFS', 'EACCES', 'EPERM']

export function problemOf(error: unknown): SaveProblem {
  const code = (error as NodeJS.ErrnoException | undefined)?.code ?? ''
  return FULL.includes(code) ? 'full' : READ_ONLY.includes(code) ? 'read-only' : 'other'
}

/** A nearly full disk can cut a write short without an error. This is the error that it should have given. */
export function shortWrite(path: string): Error {
  return Object.assign(new Error(`${path} was not written whole`), { code: 'ENOSPC' })
}

interface Pending {
  write: () => void | Promise<void>
  problem: SaveProblem
}

/** Remembers the writes that failed, and tries them again until they succeed. */
export class Saver {
  private readonly pending = new Map<string, Pending>()
  private timer: NodeJS.Timeout | undefined

  /** `onUnexpected` hears once of each write that fails for another reason than a full or read-only disk. */
  constructor(
    private readonly onChange: () => void,
    private readonly onUnexpected?: (error: unknown) => void,
  ) {}

  get problem(): SaveProblem | null {
    const [first] = this.pending.values()
    return first?.problem ?? null
  }

  isPending(key: string): boolean {
    return this.pending.has(key)
  }

  /** A write replaces any pending one with the same key. One that is not async is done when this returns. */
  async save(key: string, write: Pending['write']): Promise<void> {
    const before = this.problem
    try {
      const writing = write()
      if (writing) await writing
      this.pending.delete(key)
    } catch (error) {
      const problem = problemOf(error)
      if (problem === 'other' && this.pending.get(key)?.problem !== problem) this.onUnexpected?.(error)
      this.pending.set(key, { write, problem })
      this.timer ??= setTimeout(() => void this.retry(), RETRY_MS).unref()
    }
    if (this.problem !== before) this.onChange()
  }

  /** For when the app is closing and cannot wait: only writes that are not async will finish. */
  retryNow(): void {
    for (const [key, { write }] of [...this.pending]) void this.save(key, write)
  }

  async retry(): Promise<void> {
    clearTimeout(this.timer)
    this.timer = undefined
    for (const key of [...this.pending.keys()]) {
      const write = this.pending.get(key)?.write
      if (write) await this.save(key, write)
    }
  }
}
