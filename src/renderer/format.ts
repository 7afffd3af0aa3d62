import { builtInLanguage, DICTIONARY_ID, isSchoolList, type ListLabel } from '../shared/lists'
import type { PlayerLabel } from '../shared/stats'
import { ui } from './ui.svelte'

const OWN_NAMES = new Map(Object.entries({ en: 'English', es: 'Español', fr: 'Français', de: 'Deutsch' }))
const languageNames = new Map<string, Intl.DisplayNames>()

export function languageName(code: string, inLanguage: string = ui.view.language): string {
  // The usual case at the start, where loading the locale's names would delay the first word.
  const ownName = code === inLanguage && OWN_NAMES.get(code)
  if (ownName) return ownName
  const names = languageNames.get(inLanguage) ?? new Intl.DisplayNames(inLanguage, { type: 'language' })
  languageNames.set(inLanguage, names)
  const name = names.of(code) ?? code
  return name.charAt(0).toUpperCase() + name.slice(1)
}

export function listName({ id, name }: ListLabel): string {
  if (isSchoolList(id)) return ui.m.lists.school[id]
  const language = builtInLanguage(id)
  return language ? languageName(language) : id === DICTIONARY_ID ? ui.m.lists.dictionary : name
}

/** Wherever the dictionary is offered, it carries its warning. */
export function listNameWithWarning(list: ListLabel): string {
  return list.id === DICTIONARY_ID ? `${listName(list)} (${ui.m.lists.unchecked})` : listName(list)
}

export function playerName({ name }: PlayerLabel): string {
  return name || ui.m.stats.players.unnamed
}

export function number(amount: number): string {
  return amount.toLocaleString(ui.view.language)
}

export function percent(share: number): string {
  return share.toLocaleString(ui.view.language, { style: 'percent' })
}

/** In the interface's language, and in the order and clock of the system's region where that has the language. */
export function moment(time: number, style: Intl.DateTimeFormatOptions): string {
  const { language } = ui.view
  const locale = navigator.languages.find((one) => one.startsWith(`${language}-`)) ?? language
  return new Date(time).toLocaleString(locale, style)
}

/** Takes a YYYY-MM-DD date, which has no time zone. */
export function date(day: string, style: Intl.DateTimeFormatOptions = { dateStyle: 'medium' }): string {
  return moment(Date.parse(day), { ...style, timeZone: 'UTC' })
}

/** Two texts side by side, each in its own direction. */
export function pairOf(first: string, second: string, between = '·'): string {
  return `\u2068${first}\u2069 ${between} \u2068${second}\u2069`
}
