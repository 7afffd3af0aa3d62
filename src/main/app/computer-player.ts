import { findSlip, withAnswer, withoutLastAnswer } from '../game/computer'
import { keyLabel } from '../game/letters'
import { keysOf, type Round } from '../game/round'
import { isOpen, outcomeOf, type Deal, type WayOf } from '../game/session'
import type { Dealer } from './dealer'
import type { Table } from './table'
import type { Thinker } from './thinker'

/** The computer's side when it guesses the player's word. */
export class ComputerPlayer {
  constructor(
    private readonly table: Table,
    private readonly dealer: Dealer,
    private readonly thinker: Thinker,
  ) {}

  private get game(): { way: WayOf<'computer'>; deal: Deal | null } | null {
    const { way, deal } = this.table.session
    return way.mode === 'computer' ? { way, deal } : null
  }

  async begin(length: number): Promise<void> {
    const { game } = this
    if (!game || game.deal) return
    const deal = await this.dealer.thought(length, game.way.list.id)
    await this.continueWith({ ...game.way, list: deal.list }, deal, deal.round)
  }

  async answer(places: number[]): Promise<void> {
    const { way, deal } = this.game ?? {}
    if (!way?.question || !deal) return
    const { key } = way.question
    const round = withAnswer(deal.round, key, places)
    await this.continueWith(way, deal, round)
    const kind = keysOf(round.cells).includes(key) ? 'hit' : 'miss'
    this.table.answer({ kind, text: keyLabel(key, deal.alphabet.language) })
  }

  async undo(): Promise<void> {
    const { way, deal } = this.game ?? {}
    this.table.reply = null
    if (way && deal) await this.continueWith(way, deal, withoutLastAnswer(deal.round))
  }

  async reveal(word: string): Promise<void> {
    const { way, deal } = this.game ?? {}
    if (!way || !deal || outcomeOf(deal) !== 'lost') return
    const slip = findSlip(deal.round, word, deal.alphabet)
    const verdict = slip ?? { kind: 'fair', word, listed: await this.thinker.knows(deal, word) }
    this.table.save({ way: { ...way, verdict }, deal })
  }

  private async continueWith(way: WayOf<'computer'>, before: Deal, round: Round): Promise<void> {
    let deal = { ...before, round }
    const question = isOpen(deal) ? await this.thinker.question(deal) : null
    // With no letter left to try, the computer has lost.
    if (!question && outcomeOf(deal) === null) {
      deal = { ...before, round: { ...round, moves: [...round.moves, { kind: 'give-up' }] } }
    }
    this.table.save({ way: { ...way, question, verdict: null }, deal })
  }
}
