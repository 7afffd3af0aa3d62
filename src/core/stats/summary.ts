import { groupsOf } from '../../shared/groups'
import type { RoundRecord, Summary, Tally } from '../../shared/stats'
import { dateOf, dayNumber } from '../game/calendar'
import { streakOf } from './streak'

const TREND = { mostPoints: 24, fewestRounds: 5 }
const CALENDAR_WEEKS = 26
const LISTED = 10
/** Day 0, 1 January 1970, was this many days after a Monday. */
const WEEKDAY_OF_DAY_ZERO = 3

export function tally(rounds: readonly Pick<RoundRecord, 'outcome'>[]): Tally {
  const won = rounds.filter((round) => round.outcome === 'won').length
  return { won, lost: rounds.length - won }
}

/** Largest group first. A group is described by its latest round, so a renamed list has its new name. */
function breakdown<Label>(
  rounds: readonly RoundRecord[],
  keyOf: (round: RoundRecord) => string,
  labelOf: (latest: RoundRecord) => Label,
): (Tally & Label)[] {
  return [...groupsOf(rounds, keyOf).values()]
    .sort((a, b) => b.length - a.length)
    .flatMap((group) => group.slice(-1).map((latest) => ({ ...tally(group), ...labelOf(latest) })))
}

function trend(rounds: readonly RoundRecord[]): Summary['trend'] {
  if (rounds.length === 0) return []
  const points = Math.min(TREND.mostPoints, Math.max(1, Math.floor(rounds.length / TREND.fewestRounds)))
  const edge = (point: number): number => Math.round((point * rounds.length) / points)
  return Array.from({ length: points }, (_, point) => {
    const run = rounds.slice(edge(point), edge(point + 1))
    return { ...tally(run), from: run[0]?.date ?? '', to: run.at(-1)?.date ?? '' }
  })
}

function calendar(byDate: Map<string, number>, today: string): Summary['calendar'] {
  const last = dayNumber(today)
  const length = (CALENDAR_WEEKS - 1) * 7 + ((last + WEEKDAY_OF_DAY_ZERO) % 7) + 1
  return Array.from({ length }, (_, index) => {
    const date = dateOf(last - length + 1 + index)
    return { date, rounds: byDate.get(date) ?? 0 }
  })
}

/** Sums up one player's rounds, given oldest first. `writtenOn` has the day of each written answer. */
export function summarise(rounds: readonly RoundRecord[], today: string, writtenOn: string[] = []): Summary {
  const { current: streak, best: bestStreak } = streakOf(rounds)
  const missesPerWin: number[] = []
  for (const { outcome, misses } of rounds)
    if (outcome === 'won') missesPerWin[misses] = (missesPerWin[misses] ?? 0) + 1
  const byDate = new Map<string, number>()
  for (const date of [...rounds.map((round) => round.date), ...writtenOn])
    byDate.set(date, (byDate.get(date) ?? 0) + 1)
  const latestLossesFirst = rounds.filter((round) => round.outcome === 'lost').reverse()
  return {
    streak,
    bestStreak,
    missesPerWin: Array.from(missesPerWin, (wins) => wins ?? 0),
    trend: trend(rounds),
    daysPlayed: byDate.size,
    calendar: calendar(byDate, today),
    byList: breakdown(
      rounds,
      (round) => round.list.id,
      ({ list }) => ({ list }),
    ),
    byRuleSet: breakdown(
      // A journey sets its own rules.
      rounds.filter(({ mode }) => mode !== 'journey'),
      (round) => round.ruleSet,
      ({ ruleSet }) => ({ ruleSet }),
    ),
    byMode: breakdown(
      rounds,
      (round) => round.mode,
      ({ mode }) => ({ mode }),
    ),
    recent: rounds.slice(-LISTED).reverse(),
    toughest: [...groupsOf(latestLossesFirst, (round) => round.word)]
      .map(([word, losses]) => ({ word, losses: losses.length }))
      .sort((a, b) => b.losses - a.losses)
      .slice(0, LISTED),
  }
}
