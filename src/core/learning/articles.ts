import type { Entry } from '../../shared/reading'
import { baseLanguage } from '../game/alphabets'

/** With the other little words that a word list puts in front: “to eat”, “sich freuen”. */
const ARTICLES = new Map([
  ['ca', "el la els les l' un una"],
  ['da', 'en et'],
  ['de', 'der die das ein eine sich'],
  ['el', 'ο η το οι τα'],
  ['en', 'the a an to'],
  ['es', 'el la los las un una'],
  ['fr', "le la les l' un une des"],
  ['it', "il lo la i gli le l' un uno una un'"],
  ['nb', 'en ei et'],
  ['nl', 'de het een'],
  ['nn', 'ein ei eit'],
  ['no', 'en ei et'],
  ['pt', 'o a os as um uma'],
  ['ro', 'un o'],
  ['sv', 'en ett'],
])

/** Each as it stands before a noun: "la " and "l'". */
export function articlesOf(language: string): string[] {
  return ARTICLES.get(baseLanguage(language))?.split(' ').map(beforeNoun) ?? []
}

function beforeNoun(article: string): string {
  return article.endsWith("'") ? article : `${article} `
}

export function withoutArticle(text: string, language: string): string {
  const article = articlesOf(language).find((each) => text.toLowerCase().startsWith(each))
  return text.slice(article?.length ?? 0)
}

/**
 * A note can be anything, so it gives an article only by a part that is nothing but articles ("der, -e"), or those
 * and the word ("der/die Angestellte"). A later part is the plural. In English, a lone "a" means an adjective.
 */
export function notedArticles({ word, note = '' }: Pick<Entry, 'word' | 'note'>, language: string): string[] {
  if (withoutArticle(word, language) !== word) return []
  const known = articlesOf(language)
  const noun = word.toLowerCase()
  for (const part of note.toLowerCase().split(/ ?[,;()[\]] ?/)) {
    const hasNoun = part.endsWith(` ${noun}`) || part.endsWith(`'${noun}`)
    if (!hasNoun && baseLanguage(language) === 'en') continue
    const articles = (hasNoun ? part.slice(0, -noun.length) : part)
      .split('/')
      .map((each) => beforeNoun(each.trim()))
    if (articles.every((each) => known.includes(each))) return articles
  }
  return []
}

/** The word as it is best learnt: with an article from its note, and with the one in `written` if that is among them. */
export function withArticle(entry: Pick<Entry, 'word' | 'note'>, language: string, written = ''): string {
  const articles = notedArticles(entry, language)
  return (articles.find((each) => written.toLowerCase().startsWith(each)) ?? articles[0] ?? '') + entry.word
}
