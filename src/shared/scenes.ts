export const SCENES = ['gallows', 'sunset', 'garden', 'snowman'] as const
export type SceneName = (typeof SCENES)[number]

export type Outcome = 'won' | 'lost'

/** All that a scene knows of a round. */
export interface SceneProps {
  misses: number
  /** The miss that loses the round, from 3 to 12. */
  limit: number
  outcome: Outcome | null
}
