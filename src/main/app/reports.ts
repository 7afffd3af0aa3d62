import type { AlbumPage } from '../../shared/album'
import type { ClassQuery, ClassTable, PupilResults, WordsQuery } from '../../shared/class-table'
import { builtInId, builtInLanguage } from '../../shared/lists'
import type { PlayerLabel } from '../../shared/stats'
import { locate } from '../../core/game/word-list'
import type { Library } from '../library/library'
import { albumOf, type Find } from '../../core/stats/album'
import type { Cell } from '../../core/stats/class-table'
import type { PackedScope } from '../worker/record-jobs'
import { entriesOf } from '../lists/packed'
import type { JobRunner } from '../worker/runner'
import type { Records } from './records'

interface Sources {
  records: Pick<Records, 'history' | 'present' | 'logOf'>
  library: Pick<Library, 'load' | 'loadReversed' | 'loadOrDefault' | 'currentId'>
  jobs: JobRunner
  /** The day of learning. */
  day(): string
}

/** What the history tells when it is laid beside a list: a player's album, and how a class is doing. */
export class Reports {
  constructor(private readonly sources: Sources) {}

  /** Its pages are those of the built-in list in the language being played. Set words are those of any other. */
  async album(hidesSetWords: boolean): Promise<AlbumPage[]> {
    const { records, library, jobs } = this.sources
    const finds = await jobs.run('listFinds', records.history())
    const { language } = (await library.loadOrDefault(library.currentId)).words
    const pictured: (Find & { language: string })[] = []
    for (const list of new Set(finds.map((find) => find.list))) {
      const spoken = builtInLanguage(list) ?? (await library.load(list))?.words.language ?? language
      const inList = await this.withPictures(
        spoken,
        finds.filter((find) => find.list === list),
      )
      for (const find of inList)
        pictured.push({
          ...find,
          word: hidesSetWords && !builtInLanguage(list) ? '' : find.word,
          language: spoken,
        })
    }
    const { words } = await library.loadOrDefault(builtInId(language))
    return albumOf(entriesOf(words), pictured, this.sources.day())
  }

  /** Null when the list is gone. */
  async classTable({ players, ...query }: ClassQuery): Promise<ClassTable | null> {
    const { records, jobs } = this.sources
    const scope = await this.scopeOf(query)
    if (!scope) return null
    const columns: (PlayerLabel & { cells: Cell[] })[] = []
    // One log at a time, so that a year's record is never in memory whole.
    for (const id of players) {
      const name = records.present.find((player) => player.id === id)?.name
      if (name === undefined) continue
      columns.push({ id, name, cells: await jobs.run('pupilColumn', { scope, log: records.logOf(id) }) })
    }
    // The player without a name is the teacher who added the others, unless they have played too.
    const pupils = columns.filter(
      ({ name, cells }) => name !== '' || cells.length > 0 || columns.length === 1,
    )
    return { list: scope.list, ...(await jobs.run('classTable', { scope, pupils })) }
  }

  async pupil({ player, ...query }: WordsQuery & { player: string }): Promise<PupilResults | null> {
    const { records, jobs } = this.sources
    const scope = await this.scopeOf(query)
    return scope && jobs.run('pupilResults', { scope, log: records.logOf(player) })
  }

  private async scopeOf({ list: id, categories, reversed }: WordsQuery): Promise<PackedScope | null> {
    const { library } = this.sources
    const list = await (reversed ? library.loadReversed(id) : library.load(id))
    if (!list) return null
    const { respellings, capitalsAreStyle } = list.words
    const words = { bytes: list.bytes, respellings, capitalsAreStyle }
    return { list: list.label, words, categories, reversed, today: this.sources.day() }
  }

  /** The built-in list knows the picture of a word that was recorded without one, as a teacher's words are. */
  private async withPictures(language: string, finds: Find[]): Promise<Find[]> {
    const lacking = finds.filter(({ picture }) => !picture).map(({ word }) => word)
    const list = lacking.length > 0 && (await this.sources.library.load(builtInId(language)))
    if (!list) return finds
    const placesOf = locate(list.words, lacking)
    return finds.map((find) => {
      const [index] = placesOf(find.word)
      return find.picture || index === undefined
        ? find
        : { ...find, picture: list.words.entry(index).picture }
    })
  }
}
