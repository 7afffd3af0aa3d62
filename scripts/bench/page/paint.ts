import type { Page } from '@playwright/test'

/**
 * When the first frame with text was presented, in milliseconds since 1970. The page keeps its paint entries,
 * so this can be read long after. The first contentful paint alone could be icons that wait for a typeface.
 */
export async function firstPaintAt(page: Page): Promise<number> {
  await page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length > 0)
  return page.evaluate(
    () =>
      new Promise<number>((resolve, reject) => {
        setTimeout(() => reject(new Error('The page painted no text.')), 30_000)
        new PerformanceObserver((largest) => {
          const paints = [...performance.getEntriesByType('paint'), ...largest.getEntries().slice(0, 1)]
          resolve(performance.timeOrigin + Math.max(...paints.map(({ startTime }) => startTime)))
        }).observe({ type: 'largest-contentful-paint', buffered: true })
      }),
  )
}
