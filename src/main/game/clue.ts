import type { Alphabet } from './letters'
import { cellsOf, type Cell } from './word'

/** A shorter answer turns up inside other words by chance, and blanking it there would give it away. */
const SHORTEST_BLANKED_INSIDE_WORDS = 4

/** Blanks the answer wherever a clue has it, whatever the case, accents and punctuation. */
export function blankAnswer(clue: string, answer: string, { language, keys }: Alphabet): string {
  const folding: Alphabet = { language, keys, accentsAreKeys: false }
  const wanted = cellsOf(answer, folding).flatMap((cell) => cell.key ?? [])
  const isPhrase = /\P{L}/u.test(answer.replace(/\p{M}/gu, ''))
  const characters = clue.normalize().match(/.\p{M}*/gsu) ?? []
  // A Korean syllable is one character and several cells.
  const letters = characters.flatMap((character, place) =>
    cellsOf(character, folding).flatMap((cell: Cell) => (cell.key === null ? [] : { key: cell.key, place })),
  )

  letters.forEach((first, start) => {
    const run = letters.slice(start, start + wanted.length)
    const last = run.at(-1)
    if (!last || run.length < wanted.length || run.some((letter, index) => letter.key !== wanted[index]))
      return
    const startsWord = (letters[start - 1]?.place ?? -2) < first.place - 1
    const places = new Set(run.map((letter) => letter.place))
    const crossesGap = places.size <= last.place - first.place
    if (crossesGap && !(isPhrase && startsWord)) return
    if (!startsWord && wanted.length < SHORTEST_BLANKED_INSIDE_WORDS) return
    for (const place of places) characters[place] = '_'
  })
  return characters.join('')
}
