import type { Page } from '@playwright/test'
import { SetupError } from '../../setup/report.mjs'
import { type Program, withLaunch } from '../system/launch'
import { withPage } from './attach'
import { firstPaintAt } from './paint'

type WatchedWindow = typeof window & { wordSeenAt?: Promise<number>; isWatchedLate?: boolean }

/** Runs in the page. */
function watchForWord(): void {
  const playable = 'body:has([data-testid="word"] [data-state="hidden"]):has([data-testid="key"]:enabled)'
  const watched = window as WatchedWindow
  watched.isWatchedLate ??= document.querySelector(playable) !== null
  watched.wordSeenAt ??= new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error('The game showed no word.')), 30_000)
    new MutationObserver(() => document.querySelector(playable) && resolve(performance.now())).observe(
      document,
      {
        subtree: true,
        childList: true,
      },
    )
  })
}

/** Runs in the page. `paintTime` is when the frame's content was fixed, well before it was presented. */
async function wasWordInFirstPaint(): Promise<boolean> {
  const [paint] = performance.getEntriesByName('first-contentful-paint') as (PerformanceEntry & {
    paintTime?: number
  })[]
  return ((await (window as WatchedWindow).wordSeenAt) ?? NaN) <= (paint?.paintTime ?? NaN)
}

async function watch(page: Page): Promise<'launch' | 'reload'> {
  await page.addInitScript(watchForWord)
  // The page may navigate meanwhile, and then the line above has seen to it.
  await page.evaluate(watchForWord).catch(() => undefined)
  await page.getByTestId('word').waitFor()
  if (!(await page.evaluate(() => (window as WatchedWindow).isWatchedLate))) return 'launch'
  await page.reload()
  return 'reload'
}

/**
 * The start is timed to the first paint, which is fair only if that holds a playable word. Watching for it
 * slows a launch, so it has one of its own. Gives what was watched: a reload, if the word came before the debugger.
 */
export function checkFirstPaintHoldsWord(program: Program): Promise<'launch' | 'reload'> {
  return withLaunch(program, (launch) =>
    withPage(launch, async (page) => {
      const watched = await watch(page)
      await firstPaintAt(page)
      if (await page.evaluate(wasWordInFirstPaint)) return watched
      throw new SetupError(
        `${program.name}: the first paint holds no playable word, so it cannot time the start.`,
      )
    }),
  )
}
