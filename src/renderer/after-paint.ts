/** Runs work once the coming frame is on its way to the screen, so as not to hold that up. Gives a canceller. */
export function afterPaint(work: () => void): () => void {
  let frame = requestAnimationFrame(() => (frame = requestAnimationFrame(work)))
  return () => cancelAnimationFrame(frame)
}
