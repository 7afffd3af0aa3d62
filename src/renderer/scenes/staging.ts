import type { SceneProps } from '../../shared/scenes'

/** The highest limit. A scene with this many changes to make has a new one for every miss at any limit. */
export const STEPS = 12

/** How a character feels: a worry from 0 to 1 while the round is on, then joy or gloom. */
export type Mood = number | 'joyful' | 'glum'

/** A round can be lost early, by giving up or running out of time; the picture is the full loss all the same. */
export function missesShown({ misses, limit, outcome }: SceneProps): number {
  return outcome === 'lost' ? limit : Math.min(misses, limit)
}

/** How far things have gone wrong, from 0 to 1. A win puts everything right. */
export function trouble(round: SceneProps): number {
  return round.outcome === 'won' ? 0 : missesShown(round) / round.limit
}

/** Trouble as a whole number of steps, which reaches `STEPS` only on the last miss. */
export function stepsTaken(round: SceneProps): number {
  return round.outcome === 'won' ? 0 : Math.floor((STEPS * missesShown(round)) / round.limit)
}

/** Worry peaks with one miss to go, as that is the last face seen before the verdict. */
export function moodOf({ misses, limit, outcome }: SceneProps): Mood {
  if (outcome === 'won') return 'joyful'
  if (outcome === 'lost') return 'glum'
  return Math.min(1, misses / (limit - 1))
}

export function between(from: number, to: number, share: number): number {
  return from + (to - from) * share
}
