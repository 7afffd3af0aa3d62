import { basename, parse } from 'node:path'
import { NAME_LENGTH, type Page, type PreviewView } from '../../shared/lists'
import {
  SHOWN_ROWS,
  type FilePage,
  type Place,
  type ReadOptions,
  type Refusal,
  type Skipped,
} from '../../shared/reading'
import type { AppView } from '../../shared/view'
import type { Library, Stored } from '../library/library'
import type { Updates } from '../library/updates'
import { shapeOf, type Attempt, type Earlier, type Elsewhere, type PackedReading } from '../lists/rereading'
import { openRows, pageOf } from '../lists/rows'
import type { OwnList } from '../storage/formats/lists'
import type { Past, Source } from '../worker/list-jobs'
import { Cancelled, type JobRunner } from '../worker/runner'
import type { Notices } from './notices'

interface Request {
  source: Source
  options: ReadOptions
  /** The list that this source gave before. */
  listId: string | null
  /** The source is as that list last had it, so only a correction can change the words. */
  isUnchanged?: boolean
  /** Takes the corrections, or null, where the words are to be added to a list and not to make one. */
  answer?: (options: ReadOptions | null) => void
}

interface Pending extends Request {
  serial: number
  reading: PackedReading
  page: FilePage
  refusal: Refusal | null
  /** Only a sample of the rows was read. */
  isGlance?: boolean
}

type When = 'always' | 'in-doubt'

interface Hooks {
  changed(): void
  interfaceLanguage(): string
  /** `isChanged` is false when the list was there already, just as it is now. */
  play(listId: string, isChanged: boolean): Promise<void>
}

/** An unknown file gets a glance with the corrections of so many lists. */
const MOST_TRIED = 20

function nameOf(source: Source): string {
  return 'path' in source ? basename(source.path) : source.name
}

function earlierReading(own: OwnList | undefined, list: Uint8Array | null): Earlier | undefined {
  return own?.source ? { ...own.source, file: own.unedited ?? own.file, list } : undefined
}

/** Takes a file or pasted text to a list in the library, by way of the preview when the reading is in doubt. */
export class Importer {
  loading: AppView['loading'] = null
  private pending: Pending | null = null
  private isPreviewOpen = false
  private readings = 0
  private cancels = 0
  private correcting: Promise<unknown> = Promise.resolve()

  constructor(
    private readonly library: Library,
    private readonly updates: Updates,
    private readonly jobs: JobRunner,
    private readonly notices: Notices,
    private readonly hooks: Hooks,
  ) {}

  get preview(): PreviewView | null {
    if (!this.pending || !this.isPreviewOpen) return null
    const { serial, source, options, refusal, reading, page, isGlance = false, answer } = this.pending
    const { merged, format, encoding, language, doubts, layout, hasMoved, parts, counts } = reading
    return {
      ...{ merged, format, encoding, language, doubts, layout, hasMoved, parts, counts, page },
      ...{ serial, options, refusal, isGlance, fileName: nameOf(source), isAddition: answer !== undefined },
    }
  }

  async openFile(path: string, options: ReadOptions = {}): Promise<void> {
    const earlier = earlierReading(this.library.fromFile(path)[0], null)
    const past = earlier ? { earlier } : this.correctedReadings().then((others) => ({ others }))
    this.report(await this.open({ source: { path }, options, listId: null }, 'in-doubt', past))
  }

  /** Whether a list's file still gives the words that were accepted from it. Nothing of the file is shown or kept. */
  async isUnchanged(own: OwnList, path: string): Promise<boolean> {
    const result = await this.read({ path }, {}, { earlier: earlierReading(own, null) })
    return result === null || ('file' in result && result.file === (own.unedited ?? own.file))
  }

  openText(name: string, text: string, language: string | null): Promise<Refusal | null> {
    return this.open(
      { source: { name, text }, options: language ? { language } : {}, listId: null },
      'in-doubt',
      {},
    )
  }

  /** Previews text for a list that exists, and gives the corrections that it is accepted with. Null if it is not. */
  askAbout(source: Source, options: ReadOptions): Promise<ReadOptions | null> {
    return new Promise((answer, fail) => {
      this.open({ source, options, listId: null, answer }, 'always', {}).then((refusal) => {
        this.report(refusal)
        if (this.pending?.answer !== answer) answer(null)
        // The request is still open, so its end will not bring the new view.
        this.hooks.changed()
      }, fail)
    })
  }

  /** Reads the list's file again, and offers what differs. */
  reload(listId: string): Promise<void> {
    return this.reopen(listId, 'in-doubt')
  }

  /** Shows how the list's file is read. */
  async check(listId: string): Promise<void> {
    await this.reopen(listId, 'always')
    if (this.pending?.listId === listId)
      this.pending.isUnchanged = this.pending.reading.file === this.library.find(listId)?.unedited
  }

  /** A long list takes a while to save. */
  async whileSaving<T>(name: string, save: () => Promise<T>): Promise<T> {
    this.loading = { fileName: name, fraction: null }
    try {
      // Its first step closes the offer that it answers.
      const saving = save()
      this.hooks.changed()
      return await saving
    } finally {
      this.loading = null
      this.hooks.changed()
    }
  }

  cancel(): void {
    this.cancels++
    this.jobs.cancel()
  }

  showPreview(isOpen: boolean): void {
    this.isPreviewOpen = isOpen
    this.notices.clearPassing()
    if (isOpen) return
    this.setPending(null)
    if (this.loading) this.cancel()
  }

  async correct(options: ReadOptions): Promise<void> {
    const { pending } = this
    if (!pending) return
    // The next correction builds on this one, even if it comes before the reading.
    pending.options = options
    await (this.correcting = this.readPending(pending, options, { offset: pending.page.offset }))
  }

  async turn(place: Place): Promise<void> {
    await this.correcting
    const { pending } = this
    if (!pending) return
    const { options, language } = pending.reading
    const result = await this.read(pending.source, { ...options, language }, {}, place)
    if (result && 'refusal' in result) this.report(result.refusal)
    else if (result) pending.page = result.page
  }

  async unused(offset: number): Promise<Page<Skipped>> {
    const pending = await this.wholeReading()
    this.hooks.changed()
    return pending ? pageOf(openRows(pending.reading.unused), offset) : { rows: [], total: 0 }
  }

  async accept(): Promise<void> {
    const pending = await this.wholeReading()
    if (!pending) return
    const { source, options, reading, listId, isUnchanged = false } = pending
    this.isPreviewOpen = false
    if (pending.answer) {
      // The notice of an earlier file leads to a preview that is gone.
      this.notices.clearPassing()
      return this.setPending(null, reading.options)
    }
    this.loading = { fileName: nameOf(source), fraction: 1 }
    try {
      await this.updates.take({
        name: ('path' in source ? parse(source.path).name : source.name).slice(0, NAME_LENGTH),
        list: reading.list,
        file: reading.file,
        source: 'path' in source ? { path: source.path, options, shape: shapeOf(reading) } : null,
        listId,
        isCorrection: isUnchanged,
        onStored: (stored) => this.play(pending, stored),
      })
    } finally {
      this.loading = null
    }
  }

  /** Whoever waits for the reading that gives way is told how it ended. */
  private setPending(next: Pending | null, accepted: ReadOptions | null = null): void {
    this.pending?.answer?.(accepted)
    this.pending = next
  }

  private async play(pending: Pending, { id, isChanged }: Stored): Promise<void> {
    const { source, reading } = pending
    Object.assign(pending, { listId: id, isUnchanged: true })
    const { drafts } = this.library
    if ('text' in source && drafts.find(null)?.added === source.text) drafts.drop(null)
    await this.hooks.play(id, isChanged)
    const counts = { words: this.library.find(id)?.size ?? 0, skipped: reading.counts.lines }
    this.notices.add({ kind: 'loaded', ...counts, merged: reading.merged })
  }

  /** With no place, the whole file is read, and the page stays. */
  private async readPending(pending: Pending, options: ReadOptions, place?: Place): Promise<void> {
    const reading = await this.read(pending.source, options, {}, place)
    if (!reading || this.pending !== pending) return
    pending.serial = this.readings
    if ('refusal' in reading) return void (pending.refusal = reading.refusal)
    const page = place ? reading.page : pending.page
    Object.assign(pending, { reading, page, refusal: null, isGlance: !!place && page.total > SHOWN_ROWS })
  }

  /** The pending reading, of the whole file and with every correction. Null if there is none, or it was cancelled. */
  private async wholeReading(): Promise<Pending | null> {
    await this.correcting
    const { pending } = this
    if (pending?.isGlance && !pending.refusal) {
      // The rest of the file must not change the language that was shown.
      const options = { ...pending.options, language: pending.reading.language }
      await (this.correcting = this.readPending(pending, options))
    }
    return pending && pending === this.pending && !pending.isGlance && !pending.refusal ? pending : null
  }

  private report(refusal: Refusal | null): void {
    if (refusal) this.notices.add({ kind: 'refused', refusal })
  }

  private async reopen(listId: string, preview: When): Promise<void> {
    const own = this.library.find(listId)
    if (!own?.source) return
    const request = { listId, source: { path: own.source.path }, options: {} }
    const earlier = earlierReading(own, await this.library.bytesOf(own.file))
    this.report(await this.open(request, preview, { earlier }))
  }

  private async correctedReadings(): Promise<Elsewhere[]> {
    const readings: Elsewhere[] = []
    for (const own of this.library.corrected.slice(0, MOST_TRIED)) {
      const earlier = earlierReading(own, null)
      const gave =
        earlier && ((await this.library.bytesOf(earlier.file)) ?? (await this.library.bytesOf(own.file)))
      if (gave) readings.push({ ...earlier, gave })
    }
    return readings
  }

  private async open(request: Request, preview: When, past: Past | Promise<Past>): Promise<Refusal | null> {
    const result = await this.read(request.source, request.options, past)
    if (!result) return null
    if ('refusal' in result) return result.refusal
    this.setPending({
      ...request,
      options: result.options,
      serial: this.readings,
      reading: result,
      page: result.page,
      refusal: null,
    })
    if (preview === 'always' || result.doubts.length > 0 || result.hasMoved) this.isPreviewOpen = true
    else await this.accept()
    return null
  }

  /** With a place, it only glances at the file. Null when cancelled, or overtaken by a later reading. */
  private async read(
    source: Source,
    options: ReadOptions,
    past: Past | Promise<Past>,
    place?: Place,
  ): Promise<Attempt | null> {
    // Cancelling would end the worker, which holds the open file that makes a glance quick.
    if (this.loading && !place) this.cancel()
    const [serial, cancels] = [++this.readings, this.cancels]
    const progress = (fraction: number): void => {
      // A glance is brief, and a progress bar would take the keyboard from the preview.
      if (!place) this.loading = { fileName: nameOf(source), fraction }
      this.hooks.changed()
    }
    progress(0)
    try {
      const settings = {
        interfaceLanguage: this.hooks.interfaceLanguage(),
        resources: this.library.machine.resources,
        isGlance: place !== undefined,
        place,
      }
      const job = { source, options, settings, ...(await past) }
      if (cancels !== this.cancels) return null
      const result = await this.jobs.run('readSource', job, progress)
      return serial === this.readings ? result : null
    } catch (error) {
      if (error instanceof Cancelled) return null
      throw error
    } finally {
      if (serial === this.readings) this.loading = null
    }
  }
}
