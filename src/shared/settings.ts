import type { SceneName } from './scenes'

export const NAMED_RULE_SETS = ['classic', 'relaxed', 'strict'] as const
export const RULE_SETS = [...NAMED_RULE_SETS, 'custom'] as const
export type RuleSet = (typeof RULE_SETS)[number]

export const MISS_LIMITS = { least: 3, most: 12 } as const

export const INTERFACE_LANGUAGES = ['en', 'es', 'fr', 'de'] as const
export type InterfaceLanguage = (typeof INTERFACE_LANGUAGES)[number]

export const THEMES = ['system', 'light', 'dark'] as const
export const KEY_ORDERS = ['alphabet', 'keyboard'] as const
export const CLUE_CHOICES = ['always', 'request', 'never'] as const

export interface Settings {
  ruleSet: RuleSet
  customMissLimit: number
  customRepeatCosts: boolean
  scene: SceneName
  theme: (typeof THEMES)[number]
  sound: boolean
  keyOrder: (typeof KEY_ORDERS)[number]
  clues: (typeof CLUE_CHOICES)[number]
  /** 0 means no timer. */
  timerSeconds: number
  accentsAreKeys: boolean
  language: InterfaceLanguage | 'system'
}

export const DEFAULT_SETTINGS: Settings = {
  ruleSet: 'classic',
  customMissLimit: 10,
  customRepeatCosts: false,
  scene: 'gallows',
  theme: 'system',
  sound: true,
  keyOrder: 'alphabet',
  clues: 'request',
  timerSeconds: 0,
  accentsAreKeys: false,
  language: 'system',
}
