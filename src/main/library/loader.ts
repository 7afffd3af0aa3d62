import { builtInId, builtInLanguage, isSchoolList } from '../../shared/lists'
import type { English } from '../../shared/settings'
import { baseLanguage } from '../../core/game/alphabets'
import type { WordList } from '../../core/game/word-list'
import type { Blobs } from '../storage/blobs'
import type { OwnList } from '../storage/formats/lists'
import type { JobRunner } from '../worker/runner'
import { borrowing } from '../lists/borrowing'
import { builtInLanguages, categoryPictures, packSchoolList, type Source } from '../lists/built-in'
import { openList, sampleOf } from '../lists/packed'

export interface Content {
  /** Differs whenever `bytes` do. */
  version: string
  /** The entries as they are stored, with nothing borrowed. */
  bytes: Uint8Array
  /** The entries as they are dealt. */
  words: WordList
}

/** An own list's record, or the id of one that ships with the game. */
export type ListRef = OwnList | string

export interface Languages {
  interface: string
  clues: string
  english: English
}

/** Enough for a list, its reverse, its lender and the dictionary. */
const KEPT_LOADED = 4

/** Reads lists when they are asked for, and keeps the last few. */
export class Loader {
  readonly builtIn: string[]
  private readonly loaded = new Map<string, Content>()
  private readonly clueLanguages = new Map<string, string | null>()

  constructor(
    private readonly files: Pick<Blobs, 'get'>,
    private readonly jobs: JobRunner,
    private readonly resources: string,
    private readonly languages: () => Languages,
  ) {
    this.builtIn = builtInLanguages(resources)
  }

  /** The list as it is stored, if it is in memory. */
  peek(list: ListRef): Content | undefined {
    return this.loaded.get(this.versionOf(list))
  }

  /** Null when an own list's file and its copy are both gone. */
  async load(list: ListRef): Promise<Content | null> {
    const content = await this.cached(this.versionOf(list), () => this.read(list))
    const lender = content && typeof list !== 'string' && list.borrows && (await this.lenderTo(content.words))
    return lender ? { ...content, words: borrowing(content.words, lender) } : content
  }

  categoryPictures(id: string): Record<string, string> {
    const language = builtInLanguage(id)
    return language ? categoryPictures(this.source, language) : {}
  }

  /** The built-in list in a list's language. */
  async lenderTo({ language }: WordList): Promise<WordList | undefined> {
    const base = baseLanguage(language)
    return this.builtIn.includes(base) ? (await this.load(builtInId(base)))?.words : undefined
  }

  /** The language of the clues of a list of pairs. Null for any other list. */
  async reverseLanguage(list: ListRef): Promise<string | null> {
    if (typeof list === 'string') {
      const language = builtInLanguage(list)
      const clues = language && this.clueLanguageFor(language)
      return clues === language ? null : clues
    }
    const content = await this.load({ ...list, borrows: false })
    if (!content) return null
    // Where the clues are too few to tell, they are likelier in the learner's language than in the list's.
    const own = this.languages().interface
    const interfaceLanguage = own === content.words.language ? 'en' : own
    const key = `${list.file}/${interfaceLanguage}`
    if (!this.clueLanguages.has(key)) {
      const sample = sampleOf(content.words)
      const job = {
        sample,
        wordLanguage: baseLanguage(content.words.language),
        interfaceLanguage,
        resources: this.resources,
      }
      const hasClues = sample.some(({ clue }) => clue)
      this.clueLanguages.set(key, hasClues ? await this.jobs.run('languageOfClues', job) : null)
    }
    const detected = this.clueLanguages.get(key)
    return detected ? (list.clueLanguage ?? detected) : null
  }

  async loadReversed(list: ListRef): Promise<Content | null> {
    const language = await this.reverseLanguage(list)
    const forward = language && (await this.load(list))
    if (!forward) return null
    const content = await this.cached(`${forward.version}/reversed/${language}`, async () =>
      typeof list === 'string'
        ? this.jobs.run('packBuiltInReversed', [this.source, forward.words.language, language])
        : this.jobs.run('reverseList', { list: forward.bytes, language }),
    )
    return content?.words.size ? content : null
  }

  private get source(): Source {
    return { resources: this.resources, english: this.languages().english }
  }

  private clueLanguageFor(language: string): string {
    const { clues } = this.languages()
    return this.builtIn.includes(clues) ? clues : language
  }

  private versionOf(list: ListRef): string {
    if (typeof list !== 'string') return list.file
    const language = builtInLanguage(list)
    return language ? `${list}/${this.clueLanguageFor(language)}/${this.source.english}` : list
  }

  private async read(list: ListRef): Promise<Uint8Array | null> {
    if (typeof list !== 'string') return this.files.get(list.file)
    if (isSchoolList(list)) return packSchoolList(this.resources, list)
    const language = builtInLanguage(list)
    return language
      ? this.jobs.run('packBuiltIn', [this.source, language, this.clueLanguageFor(language)])
      : this.jobs.run('packDictionary', this.resources)
  }

  private async cached(version: string, read: () => Promise<Uint8Array | null>): Promise<Content | null> {
    let content = this.loaded.get(version)
    if (!content) {
      const bytes = await read()
      if (!bytes) return null
      content = { version, bytes, words: openList(bytes) }
    }
    this.loaded.delete(version)
    this.loaded.set(version, content)
    for (const old of [...this.loaded.keys()].slice(0, -KEPT_LOADED)) this.loaded.delete(old)
    return content
  }
}
