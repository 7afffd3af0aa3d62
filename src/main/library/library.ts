import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { basename } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import {
  builtInId,
  builtInLanguage,
  DICTIONARY_ID,
  isSchoolList,
  freeName,
  SCHOOL_LISTS,
  type Filter,
  type Filtered,
  type LibraryView,
  type ListDetails,
  type ListDraft,
  type ListLabel,
  type Mend,
} from '../../shared/lists'
import type { Entry } from '../../shared/reading'
import type { English, Settings } from '../../shared/settings'
import { KNOWN_LANGUAGES } from '../../core/game/alphabets'
import { locate, NO_FILTER } from '../../core/game/word-list'
import { asksAboutCapitals } from '../../core/learning/marking'
import { filesOf, type FilterChoice, type Origin, type OwnList } from '../storage/formats/lists'
import type { Profile } from '../storage/profile'
import { Queue } from '../../shared/queue'
import type { JobRunner } from '../worker/runner'
import { countBorrowers } from '../lists/borrowing'
import { Choices } from './choices'
import { Decks } from './decks'
import { Drafts } from './drafts'
import { choiceOf, describeFilter, startingFilter, usableFilter } from './filters'
import { Loader, type Content, type ListRef } from './loader'
import { placed } from './row-changes'
import { openList } from '../lists/packed'

export interface LoadedList extends Content {
  label: ListLabel
}

export interface Stored {
  id: string
  isChanged: boolean
}

/** The current player's choices, and the interface's language. */
interface Preferences {
  readonly settings: Pick<Settings, 'wordLevel' | 'pupils' | 'clueLanguage'>
  readonly language: string
  readonly english: English
}

interface Machine {
  resources: string
  systemLanguage: string
  now(): number
}

/** The built-in lists and the user's own, with the choice among them. */
export class Library {
  readonly choices: Choices
  readonly decks: Decks
  readonly drafts: Drafts
  readonly languages: string[]
  private readonly loader: Loader
  /** A file must not be removed while another change is about to name it. */
  private readonly fileChanges = new Queue()
  /** Every view asks for this, and counting a long list's words takes too long for that. */
  private lastFiltered: { key: string; filtered: Filtered | null } | undefined

  constructor(
    private readonly profile: Profile,
    private readonly jobs: JobRunner,
    readonly machine: Machine,
    private readonly preferences: Preferences,
  ) {
    this.choices = new Choices(profile)
    this.decks = new Decks(profile)
    this.drafts = new Drafts(profile)
    this.loader = new Loader(profile.listFiles, jobs, machine.resources, () => ({
      interface: preferences.language,
      clues: preferences.settings.clueLanguage ?? preferences.language,
      english: preferences.english,
    }))
    this.languages = this.loader.builtIn
  }

  get currentId(): string {
    const current = this.choices.list
    return current !== null && this.has(current) ? current : this.defaultId
  }

  private get defaultId(): string {
    const { systemLanguage } = this.machine
    return builtInId(this.languages.includes(systemLanguage) ? systemLanguage : 'en')
  }

  /** The newest comes first. */
  get own(): OwnList[] {
    return this.profile.lists.value.own
  }

  find(id: string): OwnList | undefined {
    return this.own.find((list) => list.id === id)
  }

  /** The lists that a file gave, there or before it was moved. The latest comes first, and deleted ones last. */
  fromFile(path: string): OwnList[] {
    const isIt = (old: string): boolean =>
      old === path || (basename(old) === basename(path) && !existsSync(old))
    return this.own
      .filter(({ source }) => source && isIt(source.path))
      .sort((a, b) => +a.deleted - +b.deleted)
  }

  /** The lists whose files were read with corrections. Those whose file is gone come first, then the latest. */
  get corrected(): OwnList[] {
    const lists = this.own.filter(({ source }) =>
      Object.values(source?.options ?? {}).some((value) => value !== undefined),
    )
    const gone = lists.filter(({ source }) => source && !existsSync(source.path))
    return [...new Set([...gone, ...lists])]
  }

  /** Null when the file and its copy are both gone. */
  bytesOf(file: string): Promise<Uint8Array | null> {
    return this.profile.listFiles.get(file)
  }

  has(id: string): boolean {
    return (
      id === DICTIONARY_ID ||
      isSchoolList(id) ||
      this.languages.includes(builtInLanguage(id) ?? '') ||
      this.find(id)?.deleted === false
    )
  }

  labelOf(id: string): ListLabel {
    return { id, name: this.find(id)?.name ?? '' }
  }

  view(): LibraryView {
    return {
      own: this.own.map(({ id, name, size, deleted }) => ({ id, name, size, deleted })),
      builtIn: [...this.languages.map(builtInId), ...SCHOOL_LISTS.map(({ id }) => id), DICTIONARY_ID].map(
        (id) => this.labelOf(id),
      ),
      languages: [...KNOWN_LANGUAGES],
      drafts: this.drafts.all
        .filter(({ id }) => id === null || this.has(id))
        .map(({ id, name }) => ({ id, name })),
    }
  }

  /**
   * Its entries have their clues in the player's clue language, and what the list borrows.
   * Null, with a notice, when the list's file and its copy are both gone.
   */
  async load(id: string): Promise<LoadedList | null> {
    if (!this.has(id)) return null
    const content = await this.loader.load(this.refTo(id))
    if (!content) this.profile.dataFolder.notify({ kind: 'list-lost', name: this.labelOf(id).name })
    return content && this.withRecord(id, content, 'respellings')
  }

  /** A list of pairs with word and clue swapped, in the clues' language. Null for any other list. */
  async loadReversed(id: string): Promise<LoadedList | null> {
    const content = this.has(id) ? await this.loader.loadReversed(this.refTo(id)) : null
    return content && this.withRecord(id, content, 'reversedRespellings')
  }

  async reverseLanguage(id: string): Promise<string | null> {
    return this.has(id) ? this.loader.reverseLanguage(this.refTo(id)) : null
  }

  /** An entry with the clue and picture that it would be dealt with now. */
  async asDealt(id: string, entry: Entry): Promise<Entry> {
    const words = (await this.load(id))?.words
    const [index] = words ? locate(words, [entry.word])(entry.word) : []
    const dealt = index === undefined ? undefined : words?.entry(index)
    return dealt?.word === entry.word ? dealt : entry
  }

  /** There is always something to play: a list that is gone gives way to the default one. */
  async loadOrDefault(id: string): Promise<LoadedList> {
    const list = (await this.load(id)) ?? (await this.load(this.defaultId))
    if (!list) throw new Error('The built-in list is missing')
    if (list.label.id !== id && id === this.currentId) this.choose(list.label.id)
    return list
  }

  filterOf(list: LoadedList): Filter {
    return usableFilter(list, this.choices.filterOn(list.label.id), this.preferences.settings.wordLevel)
  }

  /** What the filter leaves of a list that is loaded. */
  filtered(id: string): Filtered | null {
    const list = this.peek(id)
    if (!list) return null
    const { wordLevel } = this.preferences.settings
    const key = JSON.stringify([id, list.version, this.choices.filterOn(id), wordLevel])
    if (this.lastFiltered?.key !== key)
      this.lastFiltered = { key, filtered: describeFilter(list, this.filterOf(list), wordLevel) }
    return this.lastFiltered.filtered
  }

  /** What to store for a filter, or for categories whose levels and lengths are left to the player's level. */
  async choiceOf(
    id: string,
    filter: Filter | string[],
  ): Promise<{ choice: FilterChoice; isNew: boolean } | null> {
    const list = await this.load(id)
    if (!list) return null
    const { wordLevel } = this.preferences.settings
    const choice = Array.isArray(filter)
      ? { list: id, filter: { ...NO_FILTER, categories: filter }, followsLevel: true }
      : choiceOf(list, filter, wordLevel)
    return { choice, isNew: !isDeepStrictEqual(usableFilter(list, choice, wordLevel), this.filterOf(list)) }
  }

  /** The draft, with its changes on the rows that their entries are in now. */
  async inPlace(draft: ListDraft): Promise<ListDraft> {
    const list = draft.id === null ? null : await this.load(draft.id)
    if (!list) return draft
    const words = { ...openList(list.bytes), respellings: list.words.respellings }
    return { ...draft, changes: placed(draft.changes, words) }
  }

  async details(id: string): Promise<ListDetails | null> {
    const list = await this.load(id)
    if (!list) return null
    const { language, size, categories, levels } = list.words
    const own = this.find(id)
    // The first entry spares most lists a look at all of theirs.
    const mayBeStyle = own && /\p{Lu}/u.test(list.words.entry(0).word)
    const lender = own && (await this.loader.lenderTo(list.words))
    return {
      ...list.label,
      language,
      size,
      categories,
      categoryPictures: this.loader.categoryPictures(id),
      hasLevels: Boolean(levels[0]),
      filter: this.filterOf(list),
      startingFilter: startingFilter(list, this.preferences.settings.wordLevel),
      fileName: own?.source ? basename(own.source.path) : null,
      reverseLanguage: await this.reverseLanguage(id),
      borrows: own?.borrows ?? false,
      capitalsAreStyle:
        own?.capitalsAreStyle ??
        (mayBeStyle && asksAboutCapitals(list.words) ? this.preferences.settings.pupils : null),
      borrowers: lender ? countBorrowers(openList(list.bytes), lender) : 0,
    }
  }

  choose(id: string, choice?: FilterChoice): void {
    this.choices.set(id, choice)
  }

  /** The same entries from the same file, or under the same name, are the same list, with its progress. */
  add(name: string, bytes: Uint8Array, source: Origin | null): Promise<Stored> {
    return this.fileChanges.run(async () => {
      const file = await this.profile.listFiles.put(bytes)
      const same = this.own.find(
        (list) => list.file === file && (source ? list.source?.path === source.path : list.name === name),
      )
      if (same) {
        this.change(same.id, { deleted: false })
        return { id: same.id, isChanged: false }
      }
      const id = `own:${randomUUID()}`
      const { size } = openList(bytes)
      const list = { id, name: this.freeName(name), file, unedited: file, size, source, deleted: false }
      this.profile.lists.update({ own: [list, ...this.own] })
      return { id, isChanged: true }
    })
  }

  /** Makes an own list of some words, with whatever a list still has for them. Null when none can be played. */
  async addFromWords(id: string, name: string, words: string[], reversed = false): Promise<ListLabel | null> {
    const list = (await (reversed ? this.loadReversed(id) : this.load(id)))?.words
    const placesOf = list && locate(list, words)
    const entries = words.map((word): Entry => {
      const index = placesOf?.(word)[0]
      // Without levels, no starting filter holds any of them back.
      return list && index !== undefined ? { ...list.entry(index), level: undefined } : { word }
    })
    const languages = { language: list?.language, interfaceLanguage: this.preferences.language }
    const bytes = await this.jobs.run('packEntries', { entries, ...languages })
    return bytes && this.labelOf((await this.add(name, bytes, null)).id)
  }

  /** Gives a list other entries. Its decks, its draft and the way to its words' attempts follow them, by the `mends` that the user was shown, or else by a guess. */
  replace(
    id: string,
    bytes: Uint8Array,
    { unedited, ...change }: Pick<Partial<OwnList>, 'name' | 'source'> & { unedited?: Uint8Array },
    mends?: Mend[],
  ): Promise<Stored> {
    return this.fileChanges.run(async () => {
      const own = this.find(id)
      if (!own) return { id, isChanged: false }
      const before = await this.bytesOf(own.file)
      const { listFiles } = this.profile
      const file = await listFiles.put(bytes)
      const files = { file, unedited: unedited ? await listFiles.put(unedited) : own.unedited }
      const carried = before && file !== own.file && (await this.carryOver(own, before, bytes, mends))
      this.change(id, { ...change, ...files, ...carried, size: openList(bytes).size, deleted: false })
      for (const name of filesOf([own]))
        if (!filesOf(this.own).includes(name) && this.profile.lists.isSaved) await listFiles.remove(name)
      return { id, isChanged: file !== own.file }
    })
  }

  /** No two lists that are not deleted have one name. */
  change(id: string, change: Partial<OwnList>): void {
    const own = this.find(id)
    if (!own) return
    const changed = { ...own, ...change }
    if (changed.name !== own.name || (own.deleted && !changed.deleted))
      changed.name = this.freeName(changed.name, id)
    this.profile.lists.update({ own: this.own.map((list) => (list === own ? changed : list)) })
    if (changed.name !== own.name) this.drafts.amend(id, { name: changed.name })
  }

  freeName(name: string, forId?: string): string {
    const others = this.own.filter(({ id, deleted }) => !deleted && id !== forId)
    return freeName(
      name,
      others.map((list) => list.name),
    )
  }

  private async carryOver(
    own: OwnList,
    before: Uint8Array,
    after: Uint8Array,
    shown?: Mend[],
  ): Promise<Partial<OwnList>> {
    const [old, words] = [openList(before), openList(after)]
    const job = {
      before,
      after,
      mends: shown ?? [],
      resources: shown ? undefined : this.machine.resources,
      time: this.machine.now(),
    }
    const mends = await this.decks.carryOver({ label: own, words: old }, { label: own, words }, (decks) =>
      this.jobs.run('carryProgress', { ...job, decks }),
    )
    const changes = placed(this.drafts.find(own.id)?.changes ?? [], { ...old, respellings: own.respellings })
    this.drafts.amend(own.id, {
      changes,
      ...(old.language !== words.language && { language: words.language }),
    })
    return {
      respellings: [...(own.respellings ?? []), ...mends.respellings],
      reversedRespellings: [...(own.reversedRespellings ?? []), ...mends.reversedRespellings],
    }
  }

  private peek(id: string): LoadedList | undefined {
    const content = this.loader.peek(this.refTo(id))
    return content && { ...content, label: this.labelOf(id) }
  }

  private withRecord(
    id: string,
    content: Content,
    direction: 'respellings' | 'reversedRespellings',
  ): LoadedList {
    const own = this.find(id)
    const words = own && {
      ...content.words,
      respellings: own[direction],
      capitalsAreStyle: own.capitalsAreStyle,
    }
    return { ...content, words: words ?? content.words, label: this.labelOf(id) }
  }

  private refTo(id: string): ListRef {
    return this.find(id) ?? id
  }
}
