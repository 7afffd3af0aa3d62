import type { SaveProblem } from '../../shared/notices'

const RETRY_MS = 2000
const SOON_MS = 500
const FULL = ['ENOSPC', 'EDQUOT', 'EFBIG']
const READ_ONLY = ['EROFS', 'EACCES', 'EPERM']

export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException | undefined)?.code ?? ''
}

export function problemOf(error: unknown): SaveProblem {
  const code = codeOf(error)
  if (code === 'EBUSY') return 'busy'
  return FULL.includes(code) ? 'full' : READ_ONLY.includes(code) ? 'read-only' : 'other'
}

/** A nearly full disk can cut a write short without an error. This is the error that it should have given. */
export function shortWrite(path: string): Error {
  return Object.assign(new Error(`${path} was not written whole`), { code: 'ENOSPC' })
}

interface Pending {
  write: () => void | Promise<void>
  problem: SaveProblem
  /** A file that is busy for a moment is not worth a warning, so it gets none until a retry has failed. */
  isShown: boolean
}

/** Remembers the writes that failed, and tries them again until they succeed. */
export class Saver {
  private readonly pending = new Map<string, Pending>()
  private readonly deferred = new Map<string, Pending['write']>()
  private readonly atClose = new Map<string, Pending['write']>()
  private readonly held = new Map<string, Pending['write']>()
  private isHolding = false
  private timer: NodeJS.Timeout | undefined
  private flushTimer: NodeJS.Timeout | undefined

  /** `onUnexpected` hears once of each write that fails for another reason than a full or read-only disk. */
  constructor(
    private readonly onChange: () => void,
    private readonly onUnexpected?: (error: unknown) => void,
  ) {}

  get problem(): SaveProblem | null {
    return [...this.pending.values()].find(({ isShown }) => isShown)?.problem ?? null
  }

  get isIdle(): boolean {
    return this.pending.size === 0
  }

  isPending(key: string): boolean {
    return this.pending.has(key) || this.held.has(key)
  }

  /** A write replaces any pending one with the same key. One that is not async is done when this returns. */
  async save(key: string, write: Pending['write'], isRetry = false): Promise<void> {
    if (this.isHolding) return void this.held.set(key, write)
    this.release()
    const before = this.problem
    this.atClose.delete(key)
    this.deferred.delete(key)
    try {
      const writing = write()
      if (writing) await writing
      this.pending.delete(key)
    } catch (error) {
      const problem = problemOf(error)
      if (problem === 'other' && this.pending.get(key)?.problem !== problem) this.onUnexpected?.(error)
      const isShown = problem !== 'busy' || isRetry || this.pending.get(key)?.isShown === true
      this.pending.set(key, { write, problem, isShown })
      this.timer ??= setTimeout(() => void this.retry(), RETRY_MS).unref()
    }
    if (this.problem !== before) this.onChange()
  }

  /** Keeps back the writes of `work` until `release`. Any other write releases them first, so the order holds. */
  hold(work: () => void): void {
    this.isHolding = true
    try {
      work()
    } finally {
      this.isHolding = false
    }
  }

  release(): void {
    const held = [...this.held]
    this.held.clear()
    for (const [key, write] of held) void this.save(key, write)
  }

  /** For a write that nothing waits for. It replaces any that is deferred under the same key. */
  saveSoon(key: string, write: () => void): void {
    this.deferred.set(key, write)
    this.flushTimer ??= setTimeout(() => this.flush(), SOON_MS).unref()
  }

  /** For a write whose loss the next start makes good. Any other with the same key takes its place. */
  saveAtClose(key: string, write: () => void): void {
    this.atClose.set(key, write)
  }

  flush(): void {
    clearTimeout(this.flushTimer)
    this.flushTimer = undefined
    // Saving takes each out of the map, and the loop also reaches those that a write adds.
    for (const [key, write] of this.deferred) void this.save(key, write)
  }

  /** For when the app is closing and cannot wait: only writes that are not async will finish. */
  retryNow(): void {
    for (const [key, { write }] of [...this.pending]) void this.save(key, write)
    for (const [key, write] of [...this.atClose]) void this.save(key, write)
    this.flush()
  }

  async retry(): Promise<void> {
    clearTimeout(this.timer)
    this.timer = undefined
    for (const key of [...this.pending.keys()]) {
      const write = this.pending.get(key)?.write
      if (write) await this.save(key, write, true)
    }
  }
}
