const FIRST_SYLLABLE = 0xac00
const LAST_SYLLABLE = 0xd7a3

// Compound vowels and finals are given as the two keys that type them.
const INITIALS = [...'ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ']
const VOWELS = 'ㅏ ㅐ ㅑ ㅒ ㅓ ㅔ ㅕ ㅖ ㅗ ㅗㅏ ㅗㅐ ㅗㅣ ㅛ ㅜ ㅜㅓ ㅜㅔ ㅜㅣ ㅠ ㅡ ㅡㅣ ㅣ'.split(' ')
const FINALS =
  ' ㄱ ㄲ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ ㅆ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ'.split(
    ' ',
  )

function jamoOf(syllable: string): string {
  const index = syllable.charCodeAt(0) - FIRST_SYLLABLE
  const initial = INITIALS[Math.floor(index / (VOWELS.length * FINALS.length))]
  const vowel = VOWELS[Math.floor(index / FINALS.length) % VOWELS.length]
  return [initial, vowel, FINALS[index % FINALS.length]].join('')
}

const SYLLABLE = new RegExp(
  `[${String.fromCharCode(FIRST_SYLLABLE)}-${String.fromCharCode(LAST_SYLLABLE)}]`,
  'g',
)

/** An input method joins two jamo into one of these even outside a syllable. */
const COMPOUNDS = 'ㅘㅙㅚㅝㅞㅟㅢㄳㄵㄶㄺㄻㄼㄽㄾㄿㅀㅄ'
const COMPOUND = new RegExp(`[${COMPOUNDS}]`, 'g')
const COMPOUND_PARTS = [...VOWELS, ...FINALS].filter((jamo) => jamo.length === 2)

/** Spells Korean syllables as the jamo that type them, and leaves all other text alone. */
export function splitSyllables(text: string): string {
  return text
    .replace(SYLLABLE, jamoOf)
    .replace(COMPOUND, (compound) => COMPOUND_PARTS[COMPOUNDS.indexOf(compound)] ?? compound)
}
