import type { DailyResult } from '../game/daily'
import { afterRound, NEW_PRACTICE, type Practice } from '../game/practice'
import { progressOf } from '../game/round'
import type { Session } from '../game/session'
import type { Profile } from '../storage/profile'

/** Each player's practice cards and daily results. */
export class Learning {
  constructor(private readonly profile: Profile) {}

  practice(player: string, list: string): Practice & { lastRound?: string } {
    return (
      this.profile.practice.value.sets.find((set) => set.player === player && set.list === list) ??
      NEW_PRACTICE
    )
  }

  daily(player: string, language: string): DailyResult[] {
    const { sets } = this.profile.daily.value
    return sets.find((set) => set.player === player && set.language === language)?.results ?? []
  }

  /** Takes note of a finished round, unless that is done already. */
  record({ way, deal }: Session): void {
    const { outcome = null, misses = 0 } = deal ? progressOf(deal.round) : {}
    if (!deal || !outcome) return
    const { player } = deal

    if (way.mode === 'practice') {
      const list = deal.list.id
      const old = this.practice(player, list)
      if (old.lastRound === deal.id) return
      const set = { player, list, lastRound: deal.id, ...afterRound(old, deal.entry.word, outcome) }
      this.profile.practice.set({
        sets: [...this.profile.practice.value.sets.filter((other) => other !== old), set],
      })
    }

    if (way.mode === 'daily') {
      const { language, date } = way
      const old = this.daily(player, language)
      if (old.some((result) => result.date === date)) return
      const others = this.profile.daily.value.sets.filter((set) => set.results !== old)
      this.profile.daily.set({
        sets: [...others, { player, language, results: [...old, { date, outcome, misses }] }],
      })
    }
  }
}
