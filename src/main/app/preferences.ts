import {
  INTERFACE_LANGUAGES,
  type InterfaceLanguage,
  type RuleSet,
  type Settings,
} from '../../shared/settings'
import type { Profile } from '../storage/profile'

/** The stored settings, under the rule set from the command line until the user picks another. */
export class Preferences {
  constructor(
    private readonly document: Profile['settings'],
    private readonly systemLanguage: string,
    public ruleSetForNow: RuleSet | null,
  ) {}

  get settings(): Settings {
    const stored = this.document.value
    return { ...stored, ruleSet: this.ruleSetForNow ?? stored.ruleSet }
  }

  get language(): InterfaceLanguage {
    const { language } = this.document.value
    return language === 'system'
      ? (INTERFACE_LANGUAGES.find((code) => code === this.systemLanguage) ?? 'en')
      : language
  }

  change(change: Partial<Settings>): void {
    if (change.ruleSet) this.ruleSetForNow = null
    this.document.update(
      Object.fromEntries(Object.entries(change).filter(([, value]) => value !== undefined)),
    )
  }
}
