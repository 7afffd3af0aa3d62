import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { patiently } from './busy'
import { LOG_FOLDER, SPARE_FOLDER, type DataFolder } from './data-folder'
import { appendWhole, filesIn, readEnd, writeWholeNow } from './files'
import { endsWhole, parseLines, toLines, wholeLines } from './log-lines'

const PATIENCE_MS = 1000
/** About two hundred attempts. */
const END_BYTES = 2 ** 16
const NOTHING = Buffer.alloc(0)

/** What one copy of a log still lacks: an ending, or all of its bytes. */
interface Unsaved {
  bytes: Buffer
  isAll: boolean
  /** The name under which the damaged file that it replaces is kept. */
  keptName?: string
}

/** The files of attempts. Each only grows, and is kept twice. What the disk refuses is served from memory. */
export class Logs {
  /** While `stats.json` may not be written, no log is read or written either. */
  isLocked = false
  private readonly unsaved = new Map<string, Unsaved>()
  private readonly compared = new Set<string>()
  /** Files that were busy for as long as we wait. They are not waited for again. */
  private readonly busy = new Set<string>()

  constructor(private readonly dataFolder: DataFolder) {}

  /** Totals must not reach the disk before their attempts. Throws if the disk still refuses those. */
  requireSaved(): void {
    for (const path of this.unsaved.keys()) this.write(path)
  }

  /** Of all the logs on disk, whether or not a player has them. */
  get names(): string[] {
    return [...new Set(this.pathsOf('').flatMap(filesIn))].filter((name) => !name.includes('.'))
  }

  /** It costs the same however long the log is. It may begin in the middle of a line. */
  endOf(name: string): Uint8Array {
    return this.isLocked ? NOTHING : readEnd(this.pathsOf(name)[0], END_BYTES)
  }

  sizeOnDisk(name: string): number | null {
    try {
      return statSync(this.pathsOf(name)[0], { throwIfNoEntry: false })?.size ?? 0
    } catch {
      return null
    }
  }

  /** Mends either copy from the other. Only a thorough read finds damage that both share. Null if both are busy. */
  read(name: string, isThorough = false): Buffer | null {
    const [path, sparePath] = this.pathsOf(name)
    const main = this.bytesAt(path)
    const isSound = main && endsWhole(main) && !(isThorough && wholeLines(main).isDamaged)
    if (isSound && !isThorough && this.compared.has(name)) return main
    const spare = this.bytesAt(sparePath)
    if (!main || !spare) return main ?? spare
    this.compared.add(name)
    return isSound && main.equals(spare) ? main : this.mend(name, main, spare)
  }

  /** When this returns, the bytes are on disk or the saver is trying again. The copy follows in a moment. */
  append(name: string, bytes: Buffer): void {
    const [path, sparePath] = this.pathsOf(name)
    for (const each of [path, sparePath]) {
      const before = this.unsaved.get(each) ?? { bytes: NOTHING, isAll: false }
      this.unsaved.set(each, { ...before, bytes: Buffer.concat([before.bytes, bytes]) })
    }
    if (this.isLocked) return
    void this.dataFolder.saver.save(path, () => this.write(path))
    this.dataFolder.saver.saveSoon(sparePath, () => this.write(sparePath))
  }

  remove(name: string): void {
    for (const path of this.pathsOf(name)) {
      this.unsaved.delete(path)
      // As a save, it takes the place of a write that is still pending.
      void this.dataFolder.saver.save(path, () => {
        if (existsSync(path)) patiently(0, () => rmSync(path))
      })
    }
  }

  private mend(name: string, mainBytes: Buffer, spareBytes: Buffer): Buffer {
    const [path, sparePath] = this.pathsOf(name)
    const [main, spare] = [wholeLines(mainBytes), wholeLines(spareBytes)]
    const attempts = parseLines([...main.lines, ...spare.lines])
    const bytes = toLines(attempts)
    // A kill leaves the copy behind the file, but never the file behind its copy.
    const wasDamaged = main.isDamaged || spare.lines.length > main.lines.length
    const keptName = wasDamaged && existsSync(path) ? `${name}.damaged-${Date.now()}` : undefined
    if (!bytes.equals(mainBytes)) this.save(path, { bytes, isAll: true, keptName })
    if (!bytes.equals(spareBytes))
      this.save(sparePath, { bytes, isAll: true, keptName: spare.isDamaged ? keptName : undefined })
    if (attempts.length > main.lines.length)
      this.dataFolder.notify({
        kind: 'repaired',
        data: 'stats',
        keptAs: keptName ? join(LOG_FOLDER, keptName) : null,
      })
    return bytes
  }

  private bytesAt(path: string): Buffer | null {
    const unsaved = this.unsaved.get(path)
    if (unsaved?.isAll || this.isLocked || !existsSync(path)) return unsaved?.bytes ?? NOTHING
    try {
      const bytes = patiently(this.busy.has(path) ? 0 : PATIENCE_MS, () => readFileSync(path))
      return unsaved ? Buffer.concat([bytes, unsaved.bytes]) : bytes
    } catch {
      this.busy.add(path)
      return null
    }
  }

  private save(path: string, unsaved: Unsaved): void {
    this.unsaved.set(path, unsaved)
    if (!this.isLocked) void this.dataFolder.saver.save(path, () => this.write(path))
  }

  private write(path: string): void {
    const unsaved = this.unsaved.get(path)
    if (!unsaved) return
    mkdirSync(dirname(path), { recursive: true })
    if (unsaved.keptName) copyFileSync(path, join(dirname(path), unsaved.keptName))
    if (unsaved.isAll) writeWholeNow(path, unsaved.bytes)
    else appendWhole(path, unsaved.bytes)
    this.unsaved.delete(path)
  }

  private pathsOf(name: string): [main: string, spare: string] {
    const { folder } = this.dataFolder
    return [join(folder, LOG_FOLDER, name), join(folder, SPARE_FOLDER, LOG_FOLDER, name)]
  }
}
