const SCRIPTS = `Latin Cyrillic Greek Hebrew Arabic Hangul Hiragana Katakana Han Devanagari Bengali Gurmukhi Gujarati
  Oriya Tamil Telugu Kannada Malayalam Sinhala Thai Lao Khmer Myanmar Armenian Georgian Ethiopic Tibetan`
const PATTERNS = SCRIPTS.split(/\s+/).map((name) => [name, new RegExp(`\\p{Script=${name}}`, 'u')] as const)

/** Unicode's name for the script of the first letter. The two of Japanese count as one. */
export function scriptOf(text: string): string | undefined {
  const letter = /\p{L}/u.exec(text)?.[0] ?? ''
  return PATTERNS.find(([, pattern]) => pattern.test(letter))?.[0].replace('Katakana', 'Hiragana')
}
