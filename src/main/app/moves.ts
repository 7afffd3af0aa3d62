import { keyLabel } from '../game/letters'
import { pick, type Random } from '../game/random'
import { hiddenKeys, keysOf, play, progressOf, type Move } from '../game/round'
import type { Deal } from '../game/session'
import { cellsOf } from '../game/word'
import type { Table } from './table'
import type { Thinker } from './thinker'

/** Turns what a person types and presses into moves. */
export class Moves {
  constructor(
    private readonly table: Table,
    private readonly thinker: Thinker,
    private readonly random: Random,
  ) {}

  private get deal(): Deal | null {
    return this.table.session.way.mode === 'computer' ? null : this.table.openDeal
  }

  /** An input method can hand over several letters at once. */
  async guess(typed: string): Promise<void> {
    const alphabet = this.deal?.alphabet
    if (!alphabet) return
    const cells = cellsOf(typed.replace(/\s/g, ''), alphabet)
    // A syllable such as 각 has one key twice, which is no repeat.
    const distinct = cells.filter(({ key }, place) => cells.findIndex((cell) => cell.key === key) === place)
    for (const { text, key } of distinct) {
      if (!this.deal) return
      if (key === null) this.table.answer({ kind: 'not-letter', text })
      else if (!alphabet.keys.includes(key)) this.table.answer({ kind: 'not-key', text })
      else await this.make({ kind: 'letter', key }, keyLabel(key, alphabet.language))
    }
  }

  async solve(word: string): Promise<void> {
    if (!this.deal) return
    const keys = keysOf(cellsOf(word, this.deal.alphabet))
    if (keys) await this.make({ kind: 'word', keys }, word)
    else this.table.answer({ kind: 'not-letter', text: word })
  }

  async buy(): Promise<void> {
    if (!this.deal) return
    const { round, alphabet } = this.deal
    const key = pick(hiddenKeys(round.cells, progressOf(round)), this.random)
    if (key) await this.make({ kind: 'buy', key }, keyLabel(key, alphabet.language))
  }

  async make(move: Move, text = ''): Promise<void> {
    const { deal } = this
    if (!deal) return
    const { effect } = play(deal.round, move)
    const canDodge = this.table.session.way.mode === 'evil' && (effect === 'hit' || effect === 'miss')
    this.table.move(
      canDodge ? await this.thinker.dodge(deal, move) : deal,
      move,
      effect === 'cannot-buy' ? '' : text,
    )
  }
}
