import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { LIMITS } from '../../../src/shared/reading'
import type { Counts } from '../options'
import { withPage } from '../page/attach'
import { type Stalls, watchWhileOpening } from '../page/stall-probe'
import type { Programs } from '../programs'
import { printHeading, spread, table, type Verdict } from '../report'
import { median } from '../statistics'
import { leaveAlone, withLaunch } from '../system/launch'
import { takeTurns } from '../turns'
import { GERMAN, words } from '../word-lists'

const OPEN_AFTER_MS = 2000
const MOST_MS = 50

async function open(page: Page, path: string): Promise<Stalls> {
  // Only an input gives the page a file with a real path, as a drop does.
  await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement('input'), { type: 'file', hidden: true }))
  })
  const debug = await page.context().newCDPSession(page)
  const { result } = await debug.send('Runtime.evaluate', { expression: 'document.body.lastElementChild' })
  await debug.send('DOM.setFileInputFiles', { objectId: result.objectId, files: [path] })
  return page.evaluate(watchWhileOpening)
}

export async function measureStalls({ fresh }: Programs, { opens }: Counts): Promise<Verdict[]> {
  printHeading(`Opening a large list: medians (and quartiles) of ${opens} launches each`)
  const longest = {
    name: `${LIMITS.entries.toLocaleString('en')} words`,
    path: join(fresh.home, 'longest.txt'),
  }
  writeFileSync(longest.path, words(LIMITS.entries).join('\n'))
  const samples = await takeTurns([{ name: 'ngerman', path: GERMAN }, longest], opens, ({ path }) =>
    withLaunch(fresh, async (launch) => {
      await leaveAlone(launch, OPEN_AFTER_MS)
      return withPage(launch, (page) => open(page, path))
    }),
  )

  const columns = ['totalMs', 'windowMs', 'mainMs'] as const
  const rows = [...samples].map(([{ name }, runs]) => [
    name,
    ...columns.map((column) =>
      spread(
        runs.map((run) => run[column]),
        ' ms',
      ),
    ),
  ])
  console.log(table(['List', 'Until read', 'Longest stall, window', 'Longest stall, main process'], rows))

  return [...samples].map(([{ name }, runs]) => {
    const ms = median(runs.map(({ windowMs, mainMs }) => Math.max(windowMs, mainMs)))
    return {
      measure: `Longest stall while opening ${name}`,
      measured: `${ms.toFixed(0)} ms`,
      required: `at most ${MOST_MS} ms`,
      isMet: ms <= MOST_MS,
    }
  })
}
