import { basename, parse } from 'node:path'
import { NAME_LENGTH, type Page, type PreviewView } from '../../shared/lists'
import type { Entry, ReadOptions, Refusal, Skipped } from '../../shared/reading'
import type { AppView } from '../../shared/view'
import type { Library } from '../lists/library'
import { openList } from '../lists/packed'
import { openRows, pageOf } from '../lists/rows'
import type { PackedReading, Source } from '../worker/list-jobs'
import { Cancelled, type JobRunner } from '../worker/runner'
import type { Notices } from './notices'

interface Request {
  source: Source
  options: ReadOptions
  /** The list that this reading replaces. */
  listId: string | null
}

interface Draft extends Request {
  serial: number
  reading: PackedReading
  refusal: Refusal | null
}

interface Hooks {
  changed(): void
  /** `isChanged` is false when the list was there already, just as it is now. */
  play(listId: string, isChanged: boolean): Promise<void>
}

function nameOf(source: Source): string {
  return 'path' in source ? basename(source.path) : source.name
}

/** Takes a file or pasted text to a list in the library, by way of the preview when the reading is in doubt. */
export class Importer {
  loading: AppView['loading'] = null
  private draft: Draft | null = null
  private isPreviewOpen = false
  private readings = 0

  constructor(
    private readonly library: Library,
    private readonly jobs: JobRunner,
    private readonly notices: Notices,
    private readonly hooks: Hooks,
  ) {}

  get preview(): PreviewView | null {
    if (!this.draft || !this.isPreviewOpen) return null
    const { serial, source, options, refusal, reading } = this.draft
    const { list, skipped, ...summary } = reading
    const counts = { size: openList(list).size, skippedCount: openRows(skipped).size }
    return { ...summary, ...counts, serial, fileName: nameOf(source), options, refusal }
  }

  async openFile(path: string, options: ReadOptions = {}): Promise<void> {
    this.report(await this.open({ source: { path }, options, listId: null }))
  }

  openText(name: string, text: string, language: string | null): Promise<Refusal | null> {
    return this.open({ source: { name, text }, options: language ? { language } : {}, listId: null })
  }

  async reload(listId: string, preview: 'always' | 'in-doubt'): Promise<void> {
    const source = this.library.find(listId)?.source
    if (source)
      this.report(
        await this.open({ source: { path: source.path }, options: source.options, listId }, preview),
      )
  }

  cancel(): void {
    this.jobs.cancel()
  }

  showPreview(isOpen: boolean): void {
    this.isPreviewOpen = isOpen
    this.notices.clearPassing()
    if (isOpen) return
    this.draft = null
    if (this.loading) this.cancel()
  }

  async correct(options: ReadOptions): Promise<void> {
    const { draft } = this
    const result = draft && (await this.read(draft.source, options))
    if (!draft || !result || this.draft !== draft) return
    const outcome = 'refusal' in result ? result : { reading: result, refusal: null }
    this.draft = { ...draft, ...outcome, options, serial: this.readings }
  }

  entries(offset: number): Page<Entry> {
    if (!this.draft) return { rows: [], total: 0 }
    const { size, entry } = openList(this.draft.reading.list)
    return pageOf({ size, at: entry }, offset)
  }

  skipped(offset: number): Page<Skipped> {
    return this.draft ? pageOf(openRows<Skipped>(this.draft.reading.skipped), offset) : { rows: [], total: 0 }
  }

  async accept(): Promise<void> {
    const { draft } = this
    if (!draft || draft.refusal) return
    const { source, options, reading } = draft
    this.isPreviewOpen = false
    this.loading = { fileName: nameOf(source), fraction: 1 }
    try {
      const origin = 'path' in source ? { path: source.path, options } : null
      const name = ('path' in source ? parse(source.path).name : source.name).slice(0, NAME_LENGTH)
      const { id, isChanged } =
        draft.listId && this.library.has(draft.listId)
          ? await this.library.replace(draft.listId, reading.list, { source: origin })
          : await this.library.add(name, reading.list, origin)
      draft.listId = id
      await this.hooks.play(id, isChanged)
      const counts = { words: openList(reading.list).size, skipped: openRows(reading.skipped).size }
      this.notices.add({ kind: 'loaded', ...counts, merged: reading.merged })
    } finally {
      this.loading = null
    }
  }

  private report(refusal: Refusal | null): void {
    if (refusal) this.notices.add({ kind: 'refused', refusal })
  }

  private async open(request: Request, preview: 'always' | 'in-doubt' = 'in-doubt'): Promise<Refusal | null> {
    const result = await this.read(request.source, request.options)
    if (!result) return null
    if ('refusal' in result) return result.refusal
    this.draft = { ...request, serial: this.readings, reading: result, refusal: null }
    if (preview === 'always' || result.doubts.length > 0) this.isPreviewOpen = true
    else await this.accept()
    return null
  }

  /** Null when cancelled, or overtaken by a later reading. */
  private async read(
    source: Source,
    options: ReadOptions,
  ): Promise<PackedReading | { refusal: Refusal } | null> {
    if (this.loading) this.cancel()
    const serial = ++this.readings
    const progress = (fraction: number): void => {
      this.loading = { fileName: nameOf(source), fraction }
      this.hooks.changed()
    }
    progress(0)
    try {
      const result = await this.jobs.run('readSource', { source, options }, progress)
      return serial === this.readings ? result : null
    } catch (error) {
      if (error instanceof Cancelled) return null
      throw error
    } finally {
      if (serial === this.readings) this.loading = null
    }
  }
}
