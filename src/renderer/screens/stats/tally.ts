import type { Tally } from '../../../shared/stats'
import { number, percent } from '../../format'

export function winRate({ won, lost }: Tally): number {
  return won / (won + lost)
}

/** Played, won and win rate. */
export function tallyCells(tally: Tally): string[] {
  return [number(tally.won + tally.lost), number(tally.won), percent(winRate(tally))]
}
