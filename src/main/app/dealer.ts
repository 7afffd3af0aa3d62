import { randomUUID } from 'node:crypto'
import { builtInId, DICTIONARY_ID, type ListLabel } from '../../shared/lists'
import type { Entry } from '../../shared/reading'
import { CLASSIC, rulesOf } from '../../shared/rules'
import type { WayChoice } from '../../shared/ways'
import { localDate } from '../game/calendar'
import { roundOfLength } from '../game/computer'
import { dailyIndex } from '../game/daily'
import { draw, drawMany, drawPassing, withPlayed } from '../game/deck'
import { alphabetFor, type Alphabet } from '../game/letters'
import { teamResults } from '../game/match'
import { nextWord } from '../game/practice'
import { outcomeOf, type Deal, type Session, type WayOf } from '../game/session'
import { cellsOf } from '../game/word'
import { identityOf, locate, locateAll, testFor, type Test } from '../game/word-list'
import type { Library, LoadedList } from '../lists/library'
import type { Host } from './host'
import type { Learning } from './learning'
import type { Preferences } from './preferences'
import type { Records } from './records'

const NO_LIST: ListLabel = { id: '', name: '' }

/** Picks the word for each way of playing. */
export class Dealer {
  constructor(
    private readonly host: Pick<Host, 'random' | 'now'>,
    private readonly library: Library,
    private readonly preferences: Preferences,
    private readonly records: Records,
    private readonly learning: Learning,
  ) {}

  async begin(choice: WayChoice, previous: Deal | null = null): Promise<Session> {
    const { currentId } = this.library
    switch (choice.mode) {
      case 'solo':
        return this.solo(previous)
      case 'practice':
        return this.practice()
      case 'daily':
        return this.daily(choice.language)
      case 'evil':
        return this.evil(choice.dictionary ? DICTIONARY_ID : currentId)
      case 'duel':
        return { way: { ...choice, results: [] }, deal: null }
      case 'teams':
        return this.teams(choice.names, choice.words)
      case 'computer': {
        const list = this.library.labelOf(choice.dictionary ? DICTIONARY_ID : currentId)
        return { way: { mode: 'computer', list, question: null, verdict: null }, deal: null }
      }
    }
  }

  /** The next round of the same way of playing, or a solo one when that has run its course. */
  async next({ way, deal }: Session): Promise<Session> {
    const outcome = outcomeOf(deal)
    switch (way.mode) {
      case 'solo':
      case 'daily':
        return this.solo(deal)
      case 'practice':
        return this.practice()
      case 'evil':
        return this.evil(way.list.id)
      case 'duel':
        return { way: { ...way, results: outcome ? [...way.results, outcome] : way.results }, deal: null }
      case 'teams':
        if (!deal) return this.teams(way.names, way.words.length)
        return this.teamRound({ ...way, results: teamResults(way, deal) })
      case 'computer':
        return { way: { ...way, question: null, verdict: null }, deal: null }
    }
  }

  /** The same word, under the settings as they are now. */
  async again({ way, deal }: Session): Promise<Session> {
    if (!deal || way.mode === 'daily' || way.mode === 'computer') return { way, deal }
    const list = way.mode === 'teams' ? null : await this.library.load(deal.list.id)
    const alphabet = list ? this.alphabetOf(list) : deal.alphabet
    const fresh = this.deal(deal.entry, deal.list, alphabet)
    const isPlayable = fresh.round.cells.every(({ key }) => key === null || alphabet.keys.includes(key))
    return { way, deal: isPlayable ? { ...fresh, round: { ...fresh.round, moves: deal.round.moves } } : deal }
  }

  /** A word leaves the deck once it has been played, so that one that was only glanced at is not used up. */
  async retire({ way, deal }: Session): Promise<void> {
    const isFromDeck = way.mode === 'solo' || way.mode === 'teams'
    const list = isFromDeck && deal && outcomeOf(deal) ? await this.library.load(deal.list.id) : null
    if (!list || !deal) return
    const indexes = [...locateAll(list.words, [deal.entry.word]).values()].flat()
    const { decks } = this.library
    const before = decks.get(list.label.id, list.words.size)
    decks.set(list.label.id, list.words.size, indexes.reduce(withPlayed, before))
  }

  secret(entry: Entry, language: string): Deal {
    return this.deal(entry, NO_LIST, alphabetFor(language, ''))
  }

  async thought(length: number, listId: string): Promise<Deal> {
    const { label, words } = await this.library.loadOrDefault(listId)
    const deal = this.deal({ word: '' }, label, alphabetFor(words.language, words.letters))
    return { ...deal, round: roundOfLength(length), timer: null }
  }

  private async solo(previous: Deal | null): Promise<Session> {
    const { list, test } = await this.filtered(this.library.currentId)
    const { size } = list.words
    const before = this.library.decks.get(list.label.id, size)
    const { index, deck } = draw(
      before,
      { size, test, avoid: this.indexOf(list, previous) },
      this.host.random,
    )
    if (deck !== before) this.library.decks.set(list.label.id, size, deck)
    return { way: { mode: 'solo' }, deal: this.dealFrom(list, index) }
  }

  private async practice(): Promise<Session> {
    const { list, test } = await this.filtered(this.library.currentId)
    const practice = this.learning.practice(this.records.player.id, list.label.id)
    const { index, ...progress } = nextWord(practice, list.words, test, this.host.random)
    return { way: { mode: 'practice', ...progress }, deal: this.dealFrom(list, index) }
  }

  /** Rules and keys are the same for everyone too, so that results can be compared. */
  private async daily(wanted: string): Promise<Session> {
    const { label, words } = await this.library.loadOrDefault(builtInId(wanted))
    const way = { mode: 'daily', language: words.language, date: localDate(this.host.now()) } as const
    const results = this.learning.daily(this.records.player.id, way.language)
    if (results.some(({ date }) => date === way.date)) return { way, deal: null }
    const entry = words.entry(dailyIndex(way.date, words.size))
    const deal = this.deal(entry, label, alphabetFor(words.language, words.letters))
    return { way, deal: { ...deal, round: { ...deal.round, rules: CLASSIC }, timer: null } }
  }

  private async evil(listId: string): Promise<Session> {
    const { list, test } = await this.filtered(listId)
    const index = drawPassing(list.words.size, test, this.host.random) ?? 0
    return { way: { mode: 'evil', list: list.label }, deal: this.dealFrom(list, index) }
  }

  private async teams(names: string[], count: number): Promise<Session> {
    const { list, test } = await this.filtered(this.library.currentId)
    const { size } = list.words
    const before = this.library.decks.get(list.label.id, size)
    const { indexes, deck } = drawMany(before, { size, test, count }, this.host.random)
    if (deck !== before) this.library.decks.set(list.label.id, size, deck)
    return this.teamRound({
      mode: 'teams',
      names,
      list: list.label,
      alphabet: this.alphabetOf(list),
      words: indexes.map((index) => list.words.entry(index)),
      results: [],
    })
  }

  private teamRound(way: WayOf<'teams'>): Session {
    const entry = way.words[way.results.length]
    return { way, deal: entry ? this.deal(entry, way.list, way.alphabet) : null }
  }

  private async filtered(id: string): Promise<{ list: LoadedList; test: Test }> {
    const list = await this.library.loadOrDefault(id)
    return { list, test: testFor(list.words, this.library.filterOf(list)) }
  }

  private indexOf({ words }: LoadedList, deal: Deal | null): number | undefined {
    return deal ? locate(words, [deal.entry.word]).get(identityOf(deal.entry.word)) : undefined
  }

  private alphabetOf({ words }: LoadedList): Alphabet {
    return alphabetFor(words.language, words.letters, this.preferences.settings.accentsAreKeys)
  }

  private dealFrom(list: LoadedList, index: number): Deal {
    return this.deal(list.words.entry(index), list.label, this.alphabetOf(list))
  }

  private deal(entry: Entry, list: ListLabel, alphabet: Alphabet): Deal {
    const { settings } = this.preferences
    const totalMs = settings.timerSeconds * 1000
    return {
      id: randomUUID(),
      player: this.records.player.id,
      list,
      entry,
      alphabet,
      round: { cells: cellsOf(entry.word, alphabet), rules: rulesOf(settings), moves: [] },
      timer: totalMs > 0 ? { totalMs, leftMs: totalMs } : null,
    }
  }
}
