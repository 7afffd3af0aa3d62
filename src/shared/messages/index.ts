import type { InterfaceLanguage } from '../settings'
import * as english from './en'
import type { Messages } from './shape'

export type { Messages }

export const ENGLISH: Messages = english

const TRANSLATIONS: Record<InterfaceLanguage, () => Promise<Messages>> = {
  en: () => Promise.resolve(english),
  es: () => import('./es'),
  fr: () => import('./fr'),
  de: () => import('./de'),
}

export function loadMessages(language: InterfaceLanguage): Promise<Messages> {
  return TRANSLATIONS[language]()
}
