import { splitSyllables } from './hangul'
import { isLetter, keyOf, type Alphabet } from './letters'

/** A cell with no key is shown from the start. */
export interface Cell {
  text: string
  key: string | null
}

/** In a spelling, a cell that is shown from the start. */
export const SHOWN = ' '

// Accents, vowel signs and joiners ride on the character before them.
const CELL = /.[\p{M}\p{Join_Control}]*/gsu
const PLAIN_LETTERS = /^[a-zA-Z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u024f\u0400-\u045f]*$/

function cellTexts(word: string): string[] {
  return splitSyllables(word.normalize()).match(CELL) ?? []
}

function cellKey(text: string, alphabet: Alphabet): string | null {
  const [first = ''] = text
  return isLetter(first) ? keyOf(first, alphabet) : null
}

export function cellsOf(word: string, alphabet: Alphabet): Cell[] {
  return cellTexts(word).map((text) => ({ text, key: cellKey(text, alphabet) }))
}

/** How many blanks a word starts with. */
export function letterCount(word: string): number {
  return PLAIN_LETTERS.test(word) ? word.length : cellTexts(word).filter(isLetter).length
}

/** Makes a function that spells a word as its keys, one code point a cell, with `SHOWN` for the other cells. */
export function speller(alphabet: Alphabet): (word: string) => string {
  const keys = new Map<string, string>()
  return (word) => {
    let spelling = ''
    for (const text of PLAIN_LETTERS.test(word) ? word : cellTexts(word)) {
      let key = keys.get(text)
      if (key === undefined) keys.set(text, (key = cellKey(text, alphabet) ?? SHOWN))
      spelling += key
    }
    return spelling
  }
}
