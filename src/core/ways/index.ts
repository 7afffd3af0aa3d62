import * as v from 'valibot'
import type { Channel, Payload } from '../../shared/contract'
import type { Mode, WayChoice } from '../../shared/ways'
import type { WayState } from '../game/session'
import * as WAYS from './all'
import type { Way, WayRequest } from './way'

export const MODES = Object.keys(WAYS) as Mode[]

/** The caller must give the way only sessions and choices of its own mode. */
export function wayOf(mode: Mode): Way {
  return WAYS[mode] as unknown as Way
}

export const WAY_CHOICE: v.GenericSchema<unknown, WayChoice> = v.union(
  MODES.map((mode) => wayOf(mode).choice),
)
export const WAY_STATE: v.GenericSchema<unknown, WayState> = v.union(MODES.map((mode) => wayOf(mode).state))

export type WayChannel = { [M in Mode]: keyof (typeof WAYS)[M]['requests'] }[Mode]

const WAY_REQUESTS = MODES.flatMap((mode) =>
  Object.entries<WayRequest<WayState, Channel>>(wayOf(mode).requests),
)

export const WAY_PAYLOADS = Object.fromEntries(
  WAY_REQUESTS.map(([channel, request]) => [channel, request.payload]),
) as {
  [C in WayChannel]: v.GenericSchema<unknown, Payload<C>>
}

export const PUPILS_REQUESTS = WAY_REQUESTS.flatMap(([channel, { forTeacher }]) =>
  forTeacher ? [] : channel,
)
