/** Writes a count with the right form of its noun: `count(2, '# word', '# words')` gives "2 words". */
export type Counter = (amount: number, one: string, other: string) => string

/** The first screen needs only small counts, and loading Intl's data for them would delay it. */
export function counter(language: string): Counter {
  return (amount, one, other) => {
    const isSingular = amount === 1 || (amount === 0 && language === 'fr')
    return (isSingular ? one : other).replace(
      '#',
      amount < 1000 ? String(amount) : amount.toLocaleString(language),
    )
  }
}
