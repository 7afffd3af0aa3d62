import type { AlbumPage, Sticker } from '../../shared/album'
import type { Recorded } from '../../shared/attempts'
import type { Entry } from '../../shared/reading'
import { isUnaided } from '../game/round'
import { identityOf } from '../game/word-list'

/** A word as it was first solved without help, or written rightly. */
export interface Find {
  list: string
  word: string
  picture: string | undefined
  day: string
  serial: number
}

export function earnsPicture(attempt: Recorded): boolean {
  if (attempt.kind === 'written') return attempt.isRight && !attempt.copied
  if (attempt.kind !== 'round') return false
  return attempt.counts && attempt.outcome === 'won' && !attempt.heard && isUnaided(attempt)
}

/** Takes one player's attempts, oldest first. A reset, at the serial `since`, takes back only the rounds. */
export function findsIn(attempts: readonly Recorded[], since: number): Find[] {
  const finds = new Map<string, Find>()
  for (const attempt of attempts.filter(earnsPicture)) {
    const { list, word, picture, day, serial } = attempt
    const key = `${list.id} ${picture} ${identityOf(word)}`
    if (finds.has(key) || (attempt.kind === 'round' && serial < since)) continue
    finds.set(key, { list: list.id, word, picture, day, serial })
  }
  return [...finds.values()]
}

/** A place for each picture of `entries`, by category. A picture is found once, in whichever language. */
export function albumOf(
  entries: readonly Entry[],
  finds: readonly (Find & { language: string })[],
  today: string,
): AlbumPage[] {
  const pages = new Map<string, Sticker[]>()
  const stickers = new Map<string, Sticker>()
  const placeOf = (picture: string, category = ''): Sticker => {
    const known = stickers.get(picture)
    if (known) return known
    const sticker: Sticker = { picture, words: [], order: 0, isNew: false }
    stickers.set(picture, sticker)
    pages.set(category, [...(pages.get(category) ?? []), sticker])
    return sticker
  }
  for (const { picture, category } of entries) if (picture) placeOf(picture, category)
  for (const { picture, word, language, day, serial } of finds.toSorted((a, b) => a.serial - b.serial)) {
    if (!picture) continue
    const sticker = placeOf(picture)
    if (sticker.words.length === 0) Object.assign(sticker, { order: serial + 1, isNew: day === today })
    if (!sticker.words.some((other) => identityOf(other.word) === identityOf(word)))
      sticker.words.push({ word, language })
  }
  return [...pages].map(([category, inPage]) => ({ category, stickers: inPage }))
}
