import type { PlayerLabel, RoundRecord, Tally } from '../../shared/stats'

/** `since` is the serial of the first round that counts. */
type Count = Tally & { since: number }

export interface Player extends PlayerLabel, Count {
  removed: boolean
  /** The count as it stood at the last reset, kept so that the reset can be undone. */
  beforeReset: Count | null
}

/** Totals and the latest rounds. Older rounds move to archives, so that this stays small for ever. */
export interface Ledger {
  currentPlayer: string
  players: Player[]
  nextSerial: number
  recent: RoundRecord[]
  archives: string[]
}

export function newPlayer(id: string, name: string): Player {
  return { id, name, won: 0, lost: 0, since: 0, removed: false, beforeReset: null }
}

const FIRST_PLAYER = newPlayer('first', '')

export const NEW_LEDGER: Ledger = {
  currentPlayer: FIRST_PLAYER.id,
  players: [FIRST_PLAYER],
  nextSerial: 0,
  recent: [],
  archives: [],
}

export function currentPlayer(ledger: Ledger): Player {
  return ledger.players.find((player) => player.id === ledger.currentPlayer) ?? FIRST_PLAYER
}

export function withPlayer(ledger: Ledger, id: string, change: (player: Player) => Partial<Player>): Ledger {
  const players = ledger.players.map((player) =>
    player.id === id ? { ...player, ...change(player) } : player,
  )
  return { ...ledger, players }
}

/** Recording a round again changes nothing, which makes it safe to do so after a crash. */
export function withRound(ledger: Ledger, round: Omit<RoundRecord, 'serial'>): Ledger {
  if (ledger.recent.some((record) => record.id === round.id)) return ledger
  return {
    ...withPlayer(ledger, round.player, (player) => ({ [round.outcome]: player[round.outcome] + 1 })),
    nextSerial: ledger.nextSerial + 1,
    recent: [...ledger.recent, { ...round, serial: ledger.nextSerial }],
  }
}

export function withReset(ledger: Ledger): Ledger {
  return withPlayer(ledger, ledger.currentPlayer, ({ won, lost, since }) =>
    won + lost === 0 ? {} : { won: 0, lost: 0, since: ledger.nextSerial, beforeReset: { won, lost, since } },
  )
}

/** Rounds played since the reset are kept too. */
export function withoutReset(ledger: Ledger): Ledger {
  return withPlayer(ledger, ledger.currentPlayer, ({ won, lost, beforeReset: before }) =>
    before ? { won: won + before.won, lost: lost + before.lost, since: before.since, beforeReset: null } : {},
  )
}

export function roundsOf(player: Player, records: readonly RoundRecord[]): RoundRecord[] {
  return records.filter((record) => record.player === player.id && record.serial >= player.since)
}
