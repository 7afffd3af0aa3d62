import { existsSync } from 'node:fs'
import { basename, join } from 'node:path'
import type { SaveProblem } from '../../shared/notices'
import type { Backup } from '../storage/backup'
import type { Blobs } from '../storage/blobs'
import type { Profile } from '../storage/profile'
import type { JobRunner } from '../worker/runner'
import type { Notices } from './notices'

const UNDO_FILE = 'before-restore.zip'

/** The files that are still whole, by name. */
async function gather(blobs: Blobs, names: string[]): Promise<Map<string, Uint8Array>> {
  const found = new Map<string, Uint8Array>()
  for (const name of names) {
    const bytes = await blobs.get(name)
    if (bytes) found.set(name, bytes)
  }
  return found
}

export class Backups {
  private readonly undoPath: string

  constructor(
    private readonly profile: Profile,
    private readonly jobs: JobRunner,
    private readonly notices: Notices,
  ) {
    this.undoPath = join(profile.place.folder, UNDO_FILE)
  }

  get canUndo(): boolean {
    return existsSync(this.undoPath)
  }

  async save(path: string): Promise<void> {
    if (!this.isBlocked()) this.notices.fileSaved(path, await this.write(path))
  }

  /** Undoing is itself a restore, so it can be undone in turn and loses nothing. */
  undo(): Promise<boolean> {
    return this.restore(this.undoPath)
  }

  /** True if the profile was replaced. */
  async restore(path: string): Promise<boolean> {
    if (this.isBlocked()) return false
    const backup = await this.jobs.run('openBackup', path)
    if (typeof backup === 'string') {
      this.notices.add({ kind: `backup-${backup}`, fileName: basename(path) })
      return false
    }
    const problem = await this.write(this.undoPath)
    if (problem) {
      this.notices.fileSaved(this.undoPath, problem)
      return false
    }
    await this.replaceWith(backup)
    this.notices.add({ kind: path === this.undoPath ? 'restore-undone' : 'restored' })
    return true
  }

  /** Data from a newer version can be neither copied nor replaced. */
  private isBlocked(): boolean {
    const blocked = this.profile.documents.some((document) => document.locked)
    if (blocked) this.notices.add({ kind: 'backup-blocked' })
    return blocked
  }

  private async write(path: string): Promise<SaveProblem | null> {
    const { profile } = this
    const documents = Object.fromEntries(profile.documents.map(({ format, stored }) => [format.name, stored]))
    const { own } = profile.lists.value
    const { archives } = profile.stats.value
    const listFiles = await gather(
      profile.listFiles,
      own.map((list) => list.file),
    )
    const history = await gather(profile.history, archives)
    // A backup that named a lost file would be refused as damaged.
    documents.lists = { ...documents.lists, own: own.filter((list) => listFiles.has(list.file)) }
    documents.stats = { ...documents.stats, archives: archives.filter((name) => history.has(name)) }
    const backup = { documents, listFiles: [...listFiles.values()], history: [...history.values()] }
    return this.jobs.run('saveBackup', { backup, path })
  }

  private async replaceWith({ documents, listFiles, history }: Backup): Promise<void> {
    const { profile } = this
    for (const bytes of listFiles) await profile.listFiles.put(bytes)
    for (const bytes of history) await profile.history.put(bytes)
    // The window's place belongs to this machine's screens.
    const { window } = profile.settings.value
    for (const document of profile.documents)
      document.set(documents[document.format.name] ?? document.format.initial)
    profile.settings.update({ window })
  }
}
