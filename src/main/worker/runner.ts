import type { Worker } from 'node:worker_threads'
import type { JOBS } from './jobs'
import type { OnProgress } from './progress'

export type JobName = keyof typeof JOBS
export type JobInput<N extends JobName> = Parameters<(typeof JOBS)[N]>[0]
type JobOutput<N extends JobName> = Awaited<ReturnType<(typeof JOBS)[N]>>

export interface JobRequest {
  id: number
  name: JobName
  input: unknown
}

export type JobReport = { id: number } & ({ fraction: number } | { output: unknown } | { error: unknown })

export interface JobRunner {
  run<N extends JobName>(name: N, input: JobInput<N>, onProgress?: OnProgress): Promise<JobOutput<N>>
  /** Rejects every running job with `Cancelled`. */
  cancel(): void
}

export class Cancelled extends Error {}

interface Running {
  resolve: (output: never) => void
  reject: (error: unknown) => void
  onProgress?: OnProgress
}

/** Runs jobs in a thread that exists only while it is needed, and for `idleMs` after, or for as long as it `isKept`. */
export class WorkerRunner implements JobRunner {
  private worker: Worker | null = null
  private readonly running = new Map<number, Running>()
  private nextId = 0
  private idleTimer: NodeJS.Timeout | undefined

  constructor(
    private readonly startWorker: () => Worker,
    private readonly idleMs: number,
    private readonly isKept = (): boolean => false,
  ) {}

  run<N extends JobName>(name: N, input: JobInput<N>, onProgress?: OnProgress): Promise<JobOutput<N>> {
    clearTimeout(this.idleTimer)
    const request: JobRequest = { id: this.nextId++, name, input }
    return new Promise((resolve, reject) => {
      this.worker ??= this.start()
      this.worker.postMessage(request)
      this.running.set(request.id, { resolve, reject, onProgress })
    })
  }

  cancel(): void {
    this.stop(new Cancelled())
  }

  private start(): Worker {
    const worker = this.startWorker()
    worker.on('message', (report: JobReport) => this.receive(report))
    worker.on('error', (error) => worker === this.worker && this.stop(error))
    worker.on('exit', (code) => worker === this.worker && this.stop(new Error(`The worker ended: ${code}`)))
    worker.unref()
    return worker
  }

  private receive(report: JobReport): void {
    const job = this.running.get(report.id)
    if (!job) return
    if ('fraction' in report) return job.onProgress?.(report.fraction)
    this.running.delete(report.id)
    if ('error' in report) job.reject(report.error)
    else job.resolve(report.output as never)
    if (this.running.size === 0) this.stopWhenIdle()
  }

  private stopWhenIdle(): void {
    this.idleTimer = setTimeout(
      () => (this.isKept() ? this.stopWhenIdle() : this.cancel()),
      this.idleMs,
    ).unref()
  }

  private stop(reason: unknown): void {
    void this.worker?.terminate()
    this.worker = null
    for (const job of this.running.values()) job.reject(reason)
    this.running.clear()
  }
}
