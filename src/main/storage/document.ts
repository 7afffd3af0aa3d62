import { existsSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import * as v from 'valibot'
import type { Notice } from '../../shared/notices'
import { patiently } from './busy'
import { SPARE_FOLDER, type DataFolder } from './data-folder'
import { move, syncFolder, writeWholeNow } from './files'
import { examine, type Audit, type Finding } from './finding'
import { readJson, writeJson } from './json-file'
import type { Register } from './register'
import { storedForm, type DocumentFormat } from '../../core/schemas/versioning'

export interface DocumentOptions<T> {
  register: Register
  /** How long to wait for a file that another program has open. */
  patienceMs: number
  /** Throws while something that the document refers to is not yet on disk. */
  precondition?: (value: T) => void
  audit?: Audit<T>
  /** For one that is saved on every key: a save waits for the file's own bytes, and the rest follows in a moment. */
  isHurried?: boolean
}

export function pathsOf(
  folder: string,
  { name }: Pick<DocumentFormat<unknown>, 'name'>,
): [main: string, spare: string] {
  return [join(folder, `${name}.json`), join(folder, SPARE_FOLDER, `${name}.json`)]
}

function textOf(path: string): string | null {
  return existsSync(path) ? patiently(0, () => readFileSync(path, 'utf8')) : null
}

/** Throws if a file is busy. */
export function areAlike([path, sparePath]: [string, string]): boolean {
  return textOf(path) === textOf(sparePath)
}

/** One JSON file with a format version and a last good copy. It is read once, and then served from memory. */
export class Document<T extends object> {
  /** Why the file is never written, if so. */
  readonly lock: 'newer' | 'unreadable' | null
  private current: T
  private readonly path: string
  private readonly sparePath: string
  private readonly keptName: string
  /** What was found at the start, until the first write has dealt with it. */
  private finding: Finding<T> | null
  private readonly waiting: (() => void)[] = []

  constructor(
    readonly format: DocumentFormat<T>,
    private readonly dataFolder: DataFolder,
    private readonly options: DocumentOptions<T>,
  ) {
    ;[this.path, this.sparePath] = pathsOf(dataFolder.folder, format)
    this.keptName = `${format.name}.damaged-${Date.now()}.json`
    let finding = examine(
      readJson(format, this.path, options.patienceMs),
      () => readJson(format, this.sparePath),
      options.audit,
    )
    const isLost =
      finding.kind === 'unrepaired' || (finding.kind === 'missing' && options.register.has(format.name))
    const rebuilt = isLost && options.audit?.rebuild()
    if (rebuilt) finding = { kind: 'rebuilt', value: rebuilt }
    this.finding = finding
    this.current = 'value' in finding ? finding.value : format.initial
    this.lock = finding.kind === 'newer' || finding.kind === 'unreadable' ? finding.kind : null
  }

  /** Reports and mends what was wrong. Not in the constructor, since whoever hears may ask for this document. */
  mend(): void {
    const notice = this.finding && this.noticeOf(this.finding)
    if (!notice) return
    this.dataFolder.notify(notice)
    this.set(this.current)
  }

  get value(): T {
    return this.current
  }

  get isSaved(): boolean {
    return !this.lock && !this.dataFolder.saver.isPending(this.path)
  }

  /** When this returns, the value is on disk or the saver is trying again. */
  set(value: T): void {
    this.current = value
    if (!this.lock) void this.dataFolder.saver.save(this.path, () => this.write())
  }

  /** For a change that the next start can work out again: it is written with the next one, or on quitting. */
  setLazily(value: T): void {
    // A file that is missing or damaged does not wait.
    if (this.finding && this.finding.kind !== 'good') return this.set(value)
    this.current = value
    if (!this.lock) this.dataFolder.saver.saveAtClose(this.path, () => this.write())
  }

  /** Runs `then` once the present value is on disk, which is at once unless the disk refuses. */
  whenSaved(then: () => void): void {
    if (this.isSaved) then()
    else this.waiting.push(then)
  }

  update(change: Partial<T>): void {
    this.set({ ...this.current, ...change })
  }

  private noticeOf(finding: Finding<T>): Notice | null {
    const { name, data } = this.format
    const kept = { main: this.keptName, spare: join(SPARE_FOLDER, this.keptName) }
    switch (finding.kind) {
      case 'good':
      case 'borrowed':
        return null
      case 'repaired':
      case 'unrepaired':
        return { kind: finding.kind, data, keptAs: finding.damaged && kept[finding.damaged] }
      case 'recounted':
        return { kind: 'recounted', keptAs: kept.main }
      case 'rebuilt':
        return { kind: 'players-lost' }
      case 'missing':
        return this.options.register.has(name) ? { kind: 'missing', data } : null
      case 'newer':
      case 'unreadable':
        return { kind: finding.kind, data }
    }
  }

  /** Whatever is on disk that the value did not come from is kept under another name. */
  private moveAside({ kind }: Finding<T>): void {
    const { path, sparePath, keptName } = this
    if (kind === 'good' || (kind === 'borrowed' && areAlike([path, sparePath]))) return
    // The file that is moved may be the only copy of the value.
    if (kind === 'recounted') writeJson(sparePath, storedForm(this.format, this.current))
    for (const unread of ['unrepaired', 'missing', 'rebuilt'].includes(kind) ? [path, sparePath] : [path])
      if (existsSync(unread)) move(unread, join(dirname(unread), keptName))
  }

  private write(): void {
    const { precondition, register, isHurried = false } = this.options
    const { path, sparePath, finding } = this
    const stored = storedForm(this.format, this.current)
    precondition?.(this.current)
    // A value that the next start would call damaged must not replace both good copies.
    v.parse(this.format.schema, this.current)
    if (finding) this.moveAside(finding)
    this.finding = null

    if (isHurried) {
      // Not through electron-store, which makes twice the calls.
      const text = JSON.stringify(stored)
      writeWholeNow(path, Buffer.from(text), { syncsFolder: false })
      this.dataFolder.saver.saveSoon(sparePath, () => {
        // A copy is only ever made of what the file holds.
        if (textOf(path) !== text) return
        syncFolder(dirname(path))
        writeJson(sparePath, stored)
      })
    } else for (const each of [path, sparePath]) writeJson(each, stored)
    register.add([this.format.name])
    for (const then of this.waiting.splice(0)) then()
  }
}
