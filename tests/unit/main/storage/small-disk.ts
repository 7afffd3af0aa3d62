import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, statfsSync, statSync, truncateSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** A real file system of a few megabytes, in memory. */
export class SmallDisk {
  private readonly filler: string

  private constructor(readonly folder: string) {
    this.filler = join(folder, 'filler')
  }

  /** Null where mounting is not allowed, as for an ordinary user. */
  static mount(folder = mkdtempSync(join(tmpdir(), 'hangman-disk-'))) {
    mkdirSync(folder, { recursive: true })
    if (spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=16m', 'tmpfs', folder]).status === 0)
      return new SmallDisk(folder)
    rmSync(folder, { recursive: true })
    return null
  }

  fill(bytesLeft = 0) {
    // Writes until the disk refuses: a running app may take some of the room that was free a moment ago.
    const { blocks, bsize } = statfsSync(this.folder)
    try {
      writeFileSync(this.filler, Buffer.alloc(blocks * bsize))
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ENOSPC') throw error
    }
    truncateSync(this.filler, statSync(this.filler).size - bytesLeft)
  }

  makeRoom() {
    rmSync(this.filler)
  }

  remount(mode: 'ro' | 'rw') {
    execFileSync('mount', ['-o', `remount,${mode}`, this.folder])
  }

  unmount() {
    execFileSync('umount', ['--lazy', this.folder])
    rmSync(this.folder, { recursive: true })
  }
}
