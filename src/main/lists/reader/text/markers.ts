/** The bullets and numbers in front of list items. */
import { sampleOf, share } from '../measure'

/** These are markers wherever they stand. */
const SURE =
  /^(?:[-*+–—]\s+(?:\[[ xX]\]\s+)?|[•◦▪▫■□●○‣⁃·☐☑✓✔➢➤►→\uf0a7\uf0b7]\s*|\(?\d{1,5}(?:\.?\)\s*|\.\s+))(?=\S)/
/** These also begin real entries ("3-D", "12 Monkeys", "-ing"), so they count only when most lines have them. */
const NUMBER = /^#?(\d{1,12})(?:\s*[.:\-–—]\s*|\s+)(?=[^\d\s])/
const LETTER = /^\(?([a-zA-Z]|[ivxIVX]{2,5})[.)]\s+/
const TIGHT_BULLET = /^[-*](?=\p{L})/u

const MOST = 0.6

function isSeries(texts: readonly string[], pattern: RegExp, valueOf: (label: string) => number): boolean {
  if (share(texts, (text) => pattern.test(text)) < MOST) return false
  const values = texts.flatMap((text) => pattern.exec(text)?.[1] ?? []).map(valueOf)
  const steps = values.slice(1).map((value, index) => value - (values[index] ?? 0))
  // Counts in front of words go down instead.
  return (
    share(steps, (step) => step === 1) >= 0.5 ||
    (pattern === NUMBER && steps.length > 3 && steps.every((step) => step <= 0))
  )
}

/** Makes a function that takes the marker off a trimmed line, given the lines of the whole list. */
export function markerStripper(texts: readonly string[]): (text: string) => string {
  const start = texts.slice(0, 60)
  const loose = [
    isSeries(start, NUMBER, Number) && NUMBER,
    isSeries(start, LETTER, (label) => label.charCodeAt(0)) && LETTER,
    share(sampleOf(texts), (text) => TIGHT_BULLET.test(text)) >= MOST && TIGHT_BULLET,
  ].find(Boolean)
  return (text) => {
    const marker = SURE.exec(text) ?? (loose ? loose.exec(text) : null)
    return marker ? text.slice(marker[0].length) : text
  }
}

/** Takes the quotes off an item in a run of them: 'cat', 'dog'. */
export function unquoted(item: string): string {
  return /^(["']).+\1$/.test(item) ? item.slice(1, -1) : item
}

const NEXT_NUMBER = /\s(?=\d{1,3}[.)]\s?\p{L})/u

/** Worksheets set numbered words side by side: "1. cat   11. dog". */
export function numberedItemsOf(text: string): string[] {
  return /^\d{1,3}[.)]/.test(text) ? text.split(NEXT_NUMBER).map((item) => item.trim()) : [text]
}

/** Whether a line is the first of a numbered list. */
export function isFirstNumber(text: string): boolean {
  return /^\s*\(?0*1\b/.test(text)
}
