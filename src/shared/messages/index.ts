import type { InterfaceLanguage } from '../settings'
import { messages as english } from './en'

/** English sets the shape: a translation that lacks a message fails the type check. */
export type Messages = typeof english

export const ENGLISH: Messages = english

const TRANSLATIONS: Record<InterfaceLanguage, () => Promise<{ messages: Messages }>> = {
  en: () => Promise.resolve({ messages: english }),
  es: () => import('./es'),
  fr: () => import('./fr'),
  de: () => import('./de'),
}

export async function loadMessages(language: InterfaceLanguage): Promise<Messages> {
  return (await TRANSLATIONS[language]()).messages
}
