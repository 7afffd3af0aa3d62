import { basename } from 'node:path'
import type { ListChanges, Mend, PossibleEdit, UpdateOffer } from '../../shared/lists'
import { Queue } from '../../shared/queue'
import { openList } from '../lists/packed'
import type { Origin, OwnList } from '../storage/formats/lists'
import type { JobRunner } from '../worker/runner'
import type { Library, Stored } from './library'

/** The words that a file or a text gave. */
export interface Arrival {
  name: string
  list: Uint8Array
  /** The name that `list` is stored under. */
  file: string
  source: Origin | null
  /** The list that the user read it for, if any. */
  listId: string | null
  /** The source is as that list last had it, and only its reading may differ. */
  isCorrection: boolean
  /** Runs once the words are in the library. */
  onStored: (stored: Stored) => Promise<void>
}

interface Waiting {
  arrival: Arrival
  own: OwnList
  before: Uint8Array
  /** The latest comes first. */
  answers: (Mend | PossibleEdit)[]
  withEdits: Uint8Array | null
  offer: UpdateOffer
}

const UNEDITED = { list: null, overruled: { rows: [], total: 0 } }

function isNothing({ added, removed, mends, changed, language }: ListChanges): boolean {
  return added.total + removed.total + mends.length + changed.total === 0 && language === null
}

/** Finds the list that arriving words belong to, and asks before it changes that list. */
export class Updates {
  private waiting: Waiting | null = null
  private latest: Arrival | undefined
  private readonly answering = new Queue()

  constructor(
    private readonly library: Library,
    private readonly jobs: JobRunner,
    private readonly resources: string,
  ) {}

  get offer(): UpdateOffer | null {
    return this.waiting?.offer ?? null
  }

  /** Stores the words, or else makes an offer. */
  async take(arrival: Arrival): Promise<void> {
    const { name, list, file, source, isCorrection, onStored } = arrival
    this.latest = arrival
    this.waiting = null
    const own = await this.recognise(arrival)
    if (!own) return onStored(await this.library.add(name, list, source))

    const before = await this.library.bytesOf(own.file)
    const isEdited = own.file !== own.unedited
    if (!before || own.file === file || (isCorrection && !isEdited)) return this.store(arrival, own, list)
    // Someone who reloads an unchanged file may want to be rid of their edits.
    const isReload = arrival.listId !== null && !isCorrection
    if (own.unedited === file && !isReload) return this.store(arrival, own, before)

    const waiting = await this.compare({ arrival, own, before, answers: [] })
    if (isNothing(waiting.offer.changes)) await this.store(arrival, own, list)
    else if (own.deleted && !waiting.offer.isSameList)
      await onStored(await this.library.add(name, list, source))
    else if (this.latest === arrival) this.waiting = waiting
  }

  /** Puts a guess right. The offer then says what follows from that. */
  async answer(answer: Mend | PossibleEdit): Promise<void> {
    const { waiting } = this
    if (!waiting) return
    waiting.answers.unshift(answer)
    await this.answering.run(async () => {
      const { offer, withEdits } = await this.compare(waiting)
      Object.assign(waiting, { withEdits, offer: { ...offer, isSameList: true } })
    })
  }

  async update(keepsEdits: boolean): Promise<void> {
    const waiting = this.close()
    if (!waiting) return
    const { arrival, own, withEdits, offer } = await this.answering.run(() => waiting)
    const { mends } = (keepsEdits && offer.changesWithEdits) || offer.changes
    await this.store(arrival, own, (keepsEdits && withEdits) || arrival.list, mends)
  }

  async keepBoth(name: string): Promise<void> {
    const arrival = this.close()?.arrival
    await arrival?.onStored(await this.library.add(name, arrival.list, arrival.source))
  }

  close(): Waiting | null {
    const { waiting } = this
    this.waiting = null
    return waiting
  }

  private async recognise({ list, file, source, listId }: Arrival): Promise<OwnList | undefined> {
    const { library } = this
    if (listId !== null && library.has(listId)) return library.find(listId)
    if (!source) return undefined
    const isUnchanged = (own: OwnList): boolean =>
      own.file === file || (own.source !== null && own.unedited === file)
    const among = async (lists: OwnList[]): Promise<OwnList | undefined> =>
      lists.find(isUnchanged) ?? this.withMostWordsOf(list, lists)
    // A file stays with a list that it gave, though another may be more like it. Of two that fit alike, the newer wins.
    const fromFile = library.fromFile(source.path)
    const ordered = [...fromFile, ...library.own.filter((own) => !fromFile.includes(own))]
    return (
      (await among(fromFile.filter(({ deleted }) => !deleted))) ??
      (await among(ordered.slice(fromFile.length).filter(({ deleted }) => !deleted))) ??
      (await among(ordered.filter(({ deleted }) => deleted))) ??
      fromFile[0]
    )
  }

  private async withMostWordsOf(list: Uint8Array, lists: OwnList[]): Promise<OwnList | undefined> {
    const { size } = openList(list)
    const alike: { own: OwnList; bytes: Uint8Array }[] = []
    for (const own of lists) {
      // Edits may have taken a list far from its file.
      const isNear = own.size < 2 * size && size < 2 * own.size
      for (const file of [isNear && own.file, own.source && own.unedited !== own.file && own.unedited]) {
        const bytes = file && (await this.library.bytesOf(file))
        if (bytes) alike.push({ own, bytes })
      }
    }
    if (alike.length === 0) return undefined
    const shares = await this.jobs.run('sharedWords', { list, others: alike.map(({ bytes }) => bytes) })
    const most = Math.max(...shares)
    return most > 0.5 ? alike[shares.indexOf(most)]?.own : undefined
  }

  private async compare({
    arrival,
    own,
    before,
    answers,
  }: Omit<Waiting, 'withEdits' | 'offer'>): Promise<Waiting> {
    const { library, jobs, resources } = this
    const versions = { before, after: arrival.list, resources, mends: answers.filter((one) => 'to' in one) }
    const changes = await jobs.run('changesBetween', versions)
    const unedited = own.unedited === undefined ? null : await library.bytesOf(own.unedited)
    const isEdited = own.file !== own.unedited
    const possibleEdits = (
      isEdited && !unedited ? [...changes.removed.rows, ...changes.changed.rows] : []
    ).map(
      (word) =>
        answers.filter((one) => 'word' in one).find((one) => one.word === word) ?? { word, isEdit: true },
    )
    const fromFile = possibleEdits.flatMap(({ word, isEdit }) => (isEdit ? [] : word))
    const earlier = own.respellings?.map(({ from, to }) => ({ from, to, isSameWord: true })) ?? []
    const job = { ...versions, mends: [...versions.mends, ...earlier], unedited, fromFile }
    const { list: edited, overruled } = isEdited ? await jobs.run('carryEdits', job) : UNEDITED
    const withEdits = edited && Buffer.compare(edited, arrival.list) !== 0 ? edited : null
    const left = withEdits && (await jobs.run('changesBetween', { ...versions, after: withEdits }))
    // A pair stays on offer where its old word is kept as an edit, so that it can still be ticked.
    const newWords = new Set(left ? [...left.added.rows, ...left.mends.map(({ to }) => to)] : [])

    const keepsMost = (list: Uint8Array, { removed }: ListChanges): boolean => {
      const { size } = openList(list)
      return 2 * (size - removed.total) > Math.min(size, openList(arrival.list).size)
    }
    const isSameList =
      keepsMost(before, changes) ||
      (unedited !== null &&
        isEdited &&
        keepsMost(unedited, await jobs.run('changesBetween', { ...versions, before: unedited })))
    const offer: UpdateOffer = {
      listName: own.name,
      fileName: arrival.source ? basename(arrival.source.path) : arrival.name,
      newName: library.freeName(arrival.name),
      isSameList,
      isDeleted: own.deleted,
      possibleEdits,
      overruled,
      changes,
      changesWithEdits: left && { ...left, mends: changes.mends.filter(({ to }) => newWords.has(to)) },
    }
    return { arrival, own, before, answers, withEdits, offer }
  }

  private async store(
    { list, source, onStored }: Arrival,
    own: OwnList,
    bytes: Uint8Array,
    mends?: Mend[],
  ): Promise<void> {
    await onStored(await this.library.replace(own.id, bytes, { unedited: list, source }, mends))
  }
}
