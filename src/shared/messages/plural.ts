/** Writes a count with the right form of its noun: `count(2, '# word', '# words')` gives "2 words". */
export type Counter = (amount: number, one: string, other: string) => string

export function counter(language: string): Counter {
  // Made on first use: loading locale data would slow the start.
  let rules: Intl.PluralRules | undefined
  return (amount, one, other) => {
    rules ??= new Intl.PluralRules(language)
    return (rules.select(amount) === 'one' ? one : other).replace('#', amount.toLocaleString(language))
  }
}
