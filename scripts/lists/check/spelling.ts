import { readFileSync } from 'node:fs'
import { filterLines, readFreeDict } from './sources'

/** Returns the words that its dictionary does not know. */
type Speller = (words: string[]) => string[]

function hunspell(name: string): Speller {
  // Its -l and -L pass over text in letters that the dictionary lacks, so each word must be found by -G.
  return (words: string[]): string[] => {
    const partsOf = (word: string): string[] => word.split(/[ -]/)
    const asked = words.flatMap((word): string[] => [word, ...partsOf(word)])
    const known = new Set(filterLines('hunspell', ['-i', 'UTF-8', '-d', name, '-G'], asked))
    return words.filter(
      (word): boolean => !known.has(word) && !partsOf(word).every((part): boolean => known.has(part)),
    )
  }
}

function voikko(words: string[]): string[] {
  const verdicts = new Set(
    filterLines(
      'voikkospell',
      [],
      words.flatMap((word): string[] => word.split(' ')),
    ),
  )
  return words.filter(
    (word): boolean => !word.split(' ').every((part): boolean => verdicts.has(`C: ${part}`)),
  )
}

function japaneseReadings(words: string[]): string[] {
  const readings = new Set(readFreeDict('jpn-eng').match(/[ぁ-ヶー]+(?= \/)/g))
  return words.filter((word): boolean => !readings.has(word))
}

/** Hunspell's program cuts words at Devanagari's vowel signs, but its dictionary is a plain list, and a short one. */
function hindiWords(words: string[]): string[] {
  const text = readFileSync('/usr/share/hunspell/hi_IN.dic', 'utf8') + readFreeDict('eng-hin')
  const known = new Set(text.normalize().match(/\p{Script=Devanagari}+/gu))
  return words.filter((word): boolean => !word.split(/[ -]/).every((part): boolean => known.has(part)))
}

/** Finnish and Japanese have no Hunspell dictionary. */
const OTHER_SPELLERS: Record<string, Speller> = { fi: voikko, hi: hindiWords, ja: japaneseReadings }

export function unknownWords(language: string, words: string[]): string[] {
  const name = language === 'ar' ? language : `${language}_${new Intl.Locale(language).maximize().region}`
  return (OTHER_SPELLERS[language] ?? hunspell(name))(words)
}
