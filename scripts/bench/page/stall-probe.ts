import type { Bridge } from '../../../src/shared/contract'

export interface Stalls {
  totalMs: number
  /** The longest gap between two ticks of a timer in the page. */
  windowMs: number
  /** The slowest answer from the main process. A stall of the page can add to it. */
  mainMs: number
}

/** Opens the file in the page's last input. It is sent to the page as text, so it can use nothing from this file. */
export async function watchWhileOpening(): Promise<Stalls> {
  const { hangman } = window as typeof window & { hangman: Bridge }
  const file = (document.body.lastElementChild as HTMLInputElement).files?.[0]
  if (!file) throw new Error('The input holds no file.')

  const stalls: Stalls = { totalMs: 0, windowMs: 0, mainMs: 0 }
  const startedAt = performance.now()
  let tickedAt = startedAt
  const ticker = setInterval(() => {
    stalls.windowMs = Math.max(stalls.windowMs, performance.now() - tickedAt)
    tickedAt = performance.now()
  }, 4)

  // Watches a little longer, while the list is saved and its first word is drawn.
  let endsAt = Infinity
  const opening = hangman.openDropped(file).finally(() => {
    stalls.totalMs = performance.now() - startedAt
    endsAt = performance.now() + 1000
  })
  while (performance.now() < endsAt) {
    const askedAt = performance.now()
    await hangman.invoke('app:view')
    stalls.mainMs = Math.max(stalls.mainMs, performance.now() - askedAt)
    await new Promise((resolve) => setTimeout(resolve, 5))
  }
  clearInterval(ticker)
  await opening
  if (!document.body.textContent.includes('words loaded')) throw new Error('The list did not go into play.')
  return stalls
}
