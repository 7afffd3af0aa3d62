import Store from 'electron-store'
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { check, type Checked, type Format } from './versioning'
import { SPARE_FOLDER, type Place } from './place'
import { shortWrite } from './saver'

function read<T>(format: Format<T>, folder: string): Checked<T> {
  if (!existsSync(join(folder, `${format.name}.json`))) return { state: 'missing' }
  try {
    return check(format, new Store({ cwd: folder, name: format.name }).store)
  } catch {
    return { state: 'damaged' }
  }
}

/** One JSON file with a format version and a last good copy. It is read once, and then served from memory. */
export class Document<T extends object> {
  /** True for a file from a newer version, which is never written. */
  readonly locked: boolean
  private current: T
  private readonly path: string
  private readonly sparePath: string
  private keepDamagedAs: string | null = null
  private staging: Store | undefined

  /** `precondition` throws while something that the document refers to is not yet on disk. */
  constructor(
    readonly format: Format<T>,
    private readonly place: Place,
    private readonly precondition?: (value: T) => void,
  ) {
    const { name, data } = format
    this.path = join(place.folder, `${name}.json`)
    this.sparePath = join(place.folder, SPARE_FOLDER, `${name}.json`)
    const main = read(format, place.folder)
    const isLost = main.state === 'missing' || main.state === 'damaged'
    const used = isLost ? read(format, dirname(this.sparePath)) : main
    this.current = used.state === 'good' ? used.value : format.initial
    this.locked = used.state === 'newer'

    if (this.locked) place.notify({ kind: 'newer', data })
    else if (isLost && (main.state === 'damaged' || used.state !== 'missing')) {
      const keptAs = main.state === 'damaged' ? `${name}.damaged-${Date.now()}.json` : null
      this.keepDamagedAs = keptAs
      place.notify({ kind: used.state === 'good' ? 'repaired' : 'unrepaired', data, keptAs })
      this.set(this.current)
    }
  }

  get value(): T {
    return this.current
  }

  get isSaved(): boolean {
    return !this.locked && !this.place.saver.isPending(this.path)
  }

  /** The value as it stands in the file. */
  get stored(): Record<string, unknown> {
    return { format: this.format.version, ...this.current }
  }

  /** When this returns, the value is on disk or the saver reports a problem. */
  set(value: T): void {
    this.current = value
    if (!this.locked) void this.place.saver.save(this.path, () => this.write())
  }

  update(change: Partial<T>): void {
    this.set({ ...this.current, ...change })
  }

  private write(): void {
    const { folder } = this.place
    this.precondition?.(this.current)
    mkdirSync(dirname(this.sparePath), { recursive: true })
    // electron-store would spend a second retrying in a read-only folder.
    accessSync(folder, constants.W_OK)
    if (this.keepDamagedAs && existsSync(this.path)) renameSync(this.path, join(folder, this.keepDamagedAs))
    this.keepDamagedAs = null

    // electron-store can leave a cut-off file without an error, so it writes beside the real one.
    const name = `${this.format.name}.saving`
    const stagingPath = join(folder, `${name}.json`)
    const text = JSON.stringify(this.stored)
    const commit = (target: string): void => {
      if (readFileSync(stagingPath, 'utf8') !== text) throw shortWrite(target)
      renameSync(stagingPath, target)
    }
    rmSync(stagingPath, { force: true })
    try {
      this.staging ??= new Store({ cwd: folder, name, serialize: (value) => JSON.stringify(value) })
      this.staging.store = this.stored
      commit(this.path)
      writeFileSync(stagingPath, text)
      commit(this.sparePath)
    } catch (error) {
      rmSync(stagingPath, { force: true })
      throw error
    }
  }
}
