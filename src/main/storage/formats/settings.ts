import * as v from 'valibot'
import { presetOf } from '../../../shared/presets'
import { ALL_SETTINGS, DEFAULT_SETTINGS, type PlaySettings, type Settings } from '../../../shared/settings'
import { count, playSettings, settings, text } from '../../../core/schemas/fields'
import { withDefaults, type DocumentFormat } from '../../../core/schemas/versioning'

export interface Preferences extends Settings {
  /** What each player has changed. The settings about play that stand beside this are every player's until then. */
  players: { id: string; own: Partial<PlaySettings> }[]
  window: { x: number; y: number; width: number; height: number; maximized: boolean } | null
}

const whole = v.pipe(v.number(), v.safeInteger())
const place = v.object({ x: whole, y: whole, width: count, height: count, maximized: v.boolean() })

/** Every version has stored these, so a file without one is damaged. Any other setting takes its default. */
const ALWAYS_STORED: (keyof Settings)[] = [
  'ruleSet',
  'customMissLimit',
  'customRepeatCosts',
  'scene',
  'theme',
  'sound',
  'keyOrder',
  'clues',
  'timerSeconds',
  'accentsAreKeys',
  'language',
]

/** Until version 3, Everyday player said the word on request. Those who were on that level stay on it. */
function withQuietEveryday(older: Record<string, unknown>): Record<string, unknown> {
  const players = v.parse(v.array(v.looseObject({ own: v.looseObject({}) })), older.players)
  const voiceOf = (own: object): unknown => {
    const all = { ...DEFAULT_SETTINGS, ...older, ...own }
    return all.voice === 'request' && presetOf({ ...all, voice: 'never' }) === 'everyone'
      ? 'never'
      : all.voice
  }
  return {
    ...older,
    voice: voiceOf({}),
    players: players.map((each) => ({ ...each, own: { ...each.own, voice: voiceOf(each.own) } })),
  }
}

export const SETTINGS: DocumentFormat<Preferences> = {
  name: 'settings',
  data: 'settings',
  migrations: [(first) => ({ ...first, players: [] }), withQuietEveryday],
  choices: Object.values(ALL_SETTINGS).flatMap((each) => (each.kind === 'choice' ? each.values : each.kind))
    .length,
  initial: { ...DEFAULT_SETTINGS, players: [], window: null },
  schema: withDefaults(
    v.object({
      ...settings.entries,
      players: v.array(v.object({ id: text, own: v.partial(playSettings) })),
      window: v.nullable(place),
    }),
    DEFAULT_SETTINGS,
    ALWAYS_STORED,
  ),
}
