import { DICTIONARY_ID } from '../../shared/lists'
import type { Review } from '../../shared/ways'
import type { Move } from '../game/round'
import type { Deal, Session, WayOf } from '../game/session'
import { cellsOf } from '../game/word'
import { NO_FILTER } from '../game/word-list'
import { alphabetFor } from '../game/letters'
import type { Library } from '../lists/library'
import type { JobRunner } from '../worker/runner'
import type { Knowledge } from '../worker/thinking-jobs'

/** Puts questions about a round to the guesser, in its worker. */
export class Thinker {
  constructor(
    private readonly library: Library,
    private readonly jobs: JobRunner,
  ) {}

  /** Reads the list ahead of the first move. */
  async study({ way, deal }: Session): Promise<void> {
    if (way.mode !== 'evil' && way.mode !== 'computer') return
    const knowledge = await this.knowledge(way.list.id, deal, way.mode === 'evil')
    if (knowledge) await this.jobs.run('study', knowledge)
  }

  /** The deal with whichever word suits Evil best for the coming move. */
  async dodge(deal: Deal, move: Move): Promise<Deal> {
    const knowledge = await this.knowledge(deal.list.id, deal, true)
    const entry = knowledge && (await this.jobs.run('dodge', { knowledge, round: deal.round, move }))
    return entry
      ? { ...deal, entry, round: { ...deal.round, cells: cellsOf(entry.word, deal.alphabet) } }
      : deal
  }

  async question(deal: Deal): Promise<WayOf<'computer'>['question']> {
    const knowledge = await this.knowledge(deal.list.id, deal, false)
    return knowledge && this.jobs.run('question', { knowledge, round: deal.round })
  }

  async knows(deal: Deal, word: string): Promise<boolean> {
    const knowledge = await this.knowledge(deal.list.id, deal, false)
    return knowledge !== null && this.jobs.run('knows', { knowledge, word })
  }

  /** The dictionary is not checked for children, so its words show only if it was the list played. */
  async review(deal: Deal, useDictionary: boolean, isFiltered: boolean): Promise<Review | null> {
    const canUseDictionary = deal.alphabet.language === 'en' && deal.list.id !== DICTIONARY_ID
    const id = useDictionary && canUseDictionary ? DICTIONARY_ID : deal.list.id
    const wasPlayed = id === deal.list.id
    const knowledge = await this.knowledge(id, deal, isFiltered && wasPlayed)
    if (!knowledge) return null
    const steps = await this.jobs.run('review', { knowledge, round: deal.round, showWords: wasPlayed })
    return { list: this.library.labelOf(id), canUseDictionary, steps }
  }

  private async knowledge(id: string, deal: Deal | null, isFiltered: boolean): Promise<Knowledge | null> {
    const list = await this.library.load(id)
    if (!list) return null
    return {
      version: list.version,
      list: list.bytes,
      filter: isFiltered ? this.library.filterOf(list) : NO_FILTER,
      alphabet: deal?.alphabet ?? alphabetFor(list.words.language, list.words.letters),
    }
  }
}
