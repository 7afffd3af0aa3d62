const ENDINGS = ['es', 'ed', 'ing', 'ings', 'er', 'ers']

/** The word with its regular English inflections. Most are not words, which does no harm in a block list. */
export function withInflections(word: string): string[] {
  const stems = [word]
  if (word.endsWith('e')) stems.push(word.slice(0, -1))
  if (/[^aeiou]y$/.test(word)) stems.push(`${word.slice(0, -1)}i`)
  if (/[^aeiou][aeiou][^aeiouwxy]$/.test(word)) stems.push(word + word.slice(-1))

  const forms = [word, `${word}s`]
  for (const stem of stems) {
    for (const ending of ENDINGS) forms.push(stem + ending)
  }
  if (word.endsWith('y')) forms.push(`${word.slice(0, -1)}iest`, `${word.slice(0, -1)}iness`)
  return forms
}
