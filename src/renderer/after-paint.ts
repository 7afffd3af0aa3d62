/** About how long a frame takes to reach the screen on a slow machine, once the page has made it. */
const HEAD_START_MS = 40

/** Runs work once the coming frame is on screen, so as not to hold that up. Gives a function that cancels it. */
export function afterPaint(work: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined
  const frame = requestAnimationFrame(() => (timer = setTimeout(work, HEAD_START_MS)))
  return () => {
    cancelAnimationFrame(frame)
    clearTimeout(timer)
  }
}
