// These functions are sent to the page as text, so they can use nothing else from this file.

export interface Latency {
  /** From the key press until the answer is in the document. */
  answeredMs: number
  /** From the key press until the frame with the answer is presented. */
  presentedMs: number
}

type ProbedWindow = typeof window & { latency?: Promise<Latency> }

/**
 * Event Timing would stop at the first frame after the key, but the answer comes later, from the main process.
 * So a dot is added in the same frame as the answer, and Element Timing says when that was presented.
 */
export function armProbe(answerSelector: string): void {
  // Beside the word, where the frame changes anyway: a far corner would widen the area to redraw.
  const { x = 0, y = 0 } = document.querySelector('[data-testid="word"]')?.getBoundingClientRect() ?? {}
  const dot = Object.assign(document.createElement('div'), { textContent: '.' })
  dot.setAttribute('elementtiming', 'answer')
  dot.style.cssText = `position: fixed; left: ${x}px; top: ${y}px; width: 1em; height: 2em; contain: strict`

  let pressedAt = NaN
  let answeredAt = NaN
  addEventListener('keydown', (event) => (pressedAt = event.timeStamp), { capture: true, once: true })
  new MutationObserver((_, observer) => {
    if (!document.querySelector(answerSelector)) return
    answeredAt = performance.now()
    observer.disconnect()
    document.body.append(dot)
  }).observe(document.body, { subtree: true, childList: true, attributes: true })
  ;(window as ProbedWindow).latency = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`No frame showed ${answerSelector}. Is the window in sight?`)), 30_000)
    new PerformanceObserver((entries, observer) => {
      observer.disconnect()
      dot.remove()
      const presentedAt = entries.getEntries()[0]?.startTime ?? NaN
      resolve({ answeredMs: answeredAt - pressedAt, presentedMs: presentedAt - pressedAt })
    }).observe({ type: 'element' })
  })
}

export function readProbe(): Promise<Latency> {
  return (window as ProbedWindow).latency ?? Promise.reject(new Error('The probe was not armed.'))
}

/** Leaves nothing behind in the page, unlike Playwright's own waiting, so it suits measuring memory. */
export async function untilDrawn(selector: string): Promise<void> {
  const deadline = performance.now() + 30_000
  do {
    if (performance.now() > deadline) throw new Error(`No frame showed ${selector}.`)
    await new Promise(requestAnimationFrame)
  } while (!document.querySelector(selector))
}
