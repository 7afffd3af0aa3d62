/** Small statistics. Guesses are made from samples, so that they cost the same for a file of any size. */

/** The shares that count as hardly any, a few, most, and nearly all. */
export const [HARDLY_ANY, FEW, MOSTLY, NEARLY_ALL] = [0.1, 0.25, 0.5, 0.9]

const SAMPLE_SIZE = 400
const MEASURED_LENGTH = 2000
const GOLDEN_RATIO = 0.618

/** Items from all over a list, in order. */
export function sampleOf<T>(items: readonly T[], size = SAMPLE_SIZE): readonly T[] {
  if (items.length <= size) return items
  // The offset keeps a regular stride from falling in step with a pattern in the list.
  const stride = items.length / size
  const placeOf = (index: number): number => Math.floor((index + ((index * GOLDEN_RATIO) % 1)) * stride)
  return Array.from({ length: size }, (_, index) => items[placeOf(index)] as T)
}

/** The part of a text that a guess looks at. */
export const opening = (text: string): string => text.slice(0, MEASURED_LENGTH)
export const wordCount = (text: string): number => opening(text).match(/\S+/g)?.length ?? 0
export const hasLetter = (text: string): boolean => /[\p{Lu}\p{Ll}\p{Lt}\p{Lo}]/u.test(text)
export const hasHan = (text: string): boolean => /\p{Script=Han}/u.test(text)

export const clamp = (value: number): number => Math.min(1, Math.max(0, value))
export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0)
export const mean = (values: readonly number[]): number => sum(values) / (values.length || 1)
export const share = <T>(items: readonly T[], test: (item: T) => unknown): number =>
  items.filter(test).length / (items.length || 1)
export const quantile = (values: readonly number[], fraction: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * fraction)] ?? 0

export function tally<T>(items: Iterable<T>): Map<T, number> {
  const counts = new Map<T, number>()
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1)
  return counts
}

/** The first of the items with the highest score. */
export function best<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let winner: T | undefined
  let highest = -Infinity
  for (const item of items) {
    const points = score(item)
    if (points > highest) [winner, highest] = [item, points]
  }
  return winner
}

export const commonest = <T>(items: Iterable<T>): T | undefined => best(tally(items), ([, n]) => n)?.[0]

/** Remembers a function's results. */
export function cached<Input, T>(compute: (input: Input) => T, keyOf: (input: Input) => string = String) {
  const known = new Map<string, T>()
  return (input: Input): T => {
    const key = keyOf(input)
    if (!known.has(key)) known.set(key, compute(input))
    return known.get(key) as T
  }
}
