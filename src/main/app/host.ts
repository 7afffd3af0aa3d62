import type { RuleSet } from '../../shared/settings'
import type { Random } from '../../core/game/random'
import type { JobRunner } from '../worker/runner'

/** What the app needs from the machine that it runs on. */
export interface Host {
  /** The user-data folder. */
  folder: string
  resources: string
  /** A base language code, such as "fr". */
  systemLanguage: string
  /** With their regions, best first. */
  systemLocales: string[]
  /** From the command line: it holds for this launch only. */
  ruleSet: RuleSet | null
  random: Random
  now(): number
  startRunner(idleMs: number, isKept?: () => boolean): JobRunner
  /** Called whenever the view may have changed. */
  changed(): void
  logError(error: unknown): void
}
