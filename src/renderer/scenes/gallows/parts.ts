import type { SceneProps } from '../../../shared/scenes'
import { missesShown } from '../staging'

export const FRAME = ['base', 'post', 'struts', 'beam', 'brace', 'rope'] as const
export const FIGURE = ['head', 'body', 'left-arm', 'right-arm', 'left-leg', 'right-leg'] as const
export type Part = (typeof FRAME)[number] | (typeof FIGURE)[number]

const PARTS: readonly Part[] = [...FRAME, ...FIGURE]

/**
 * The parts on show, in drawing order. The misses always draw the whole figure. A limit above six
 * also leaves the end of the frame to draw; a limit below six draws several parts at once.
 */
export function partsShown(round: SceneProps): Part[] {
  const toDraw = Math.max(round.limit, FIGURE.length)
  const drawn = Math.floor((toDraw * missesShown(round)) / round.limit)
  return PARTS.slice(0, PARTS.length - toDraw + drawn)
}
