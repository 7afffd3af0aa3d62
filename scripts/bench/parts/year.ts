import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Page } from '@playwright/test'
import type { Bridge } from '../../../src/shared/contract'
import { withPage } from '../page/attach'
import type { Programs } from '../programs'
import { buildSchoolProfile } from '../programs/large-profile'
import { ratioVerdict, table, type Verdict } from '../report'
import { median } from '../statistics'
import { leaveAlone, withLaunch, type Launch, type Program } from '../system/launch'
import { bytesWritten, memoryMebibytes } from '../system/processes'
import { takeTurns } from '../turns'
import { launchInTurns } from './start'

const FRESH = { name: 'Fresh', pupils: 1, lists: 1, attempts: 0 }
const SCHOOLS = [
  { name: 'A year', pupils: 35, lists: 40, attempts: 100_000, most: { round: 2, launch: 1.15, memory: 1.5 } },
  {
    name: 'Ten years',
    pupils: 35,
    lists: 400,
    attempts: 1_000_000,
    most: { round: 3, launch: 1.3, memory: 2 },
  },
]
const MEASURES = [
  ['solo bytes', 'Bytes written by a round', 'round'],
  ['solo ms', 'Time to end it (ms)', 'round'],
  ['practice bytes', 'Bytes written by a Practice word', 'round'],
  ['practice ms', 'Time to mark its answer (ms)', 'round'],
  ['launch', 'Launch to the whole picture (ms)', 'launch'],
  ['memory', 'Memory after opening Stats (MiB)', 'memory'],
] as const
type Figures = Partial<Record<(typeof MEASURES)[number][0], number>>

const ROUNDS = 6
const REST_MS = 2000
/** Long enough for the spare copies to follow. */
const COPIES_MS = 700

function invoke(page: Page, channel: string, payload?: unknown): Promise<number> {
  return page.evaluate(
    async ([channel, payload]) => {
      const asked = performance.now()
      const { hangman } = window as unknown as { hangman: Bridge }
      const { ok } = await hangman.invoke(channel as 'round:guess', payload as string)
      if (!ok) throw new Error(`${channel} failed.`)
      return performance.now() - asked
    },
    [channel, payload] as const,
  )
}

/** A Practice word is written wrongly, which records the answer and then a round. */
async function playWord(page: Page, mode: 'solo' | 'practice'): Promise<number> {
  // A set of the few words that are due ends early.
  if (mode === 'practice' && !(await page.getByTestId('writing').isVisible()))
    await invoke(page, 'round:next')
  const marking = mode === 'practice' ? await invoke(page, 'practice:write', 'x') : null
  const ending = await invoke(page, 'round:give-up')
  await page.getByTestId('result').waitFor()
  await invoke(page, 'round:next')
  await sleep(COPIES_MS)
  return marking ?? ending
}

async function playOnce(launch: Launch): Promise<Figures> {
  const figures: Figures = {}
  await leaveAlone(launch, REST_MS)
  await withPage(launch, async (page) => {
    for (const mode of ['solo', 'practice'] as const) {
      await invoke(page, 'way:start', { mode })
      await sleep(COPIES_MS)
      const before = bytesWritten(launch.pid)
      const times: number[] = []
      while (times.length < ROUNDS) times.push(await playWord(page, mode))
      figures[`${mode} bytes`] = (bytesWritten(launch.pid) - before) / ROUNDS
      figures[`${mode} ms`] = median(times)
    }
    await invoke(page, 'way:start', { mode: 'solo' })
    await invoke(page, 'round:leave', true)
    await page.getByRole('button', { name: 'Stats' }).first().click()
    await page.getByRole('dialog').getByRole('table').first().waitFor({ state: 'attached' })
  })
  // At once, while the worker that summed up the history is still there.
  return { ...figures, memory: memoryMebibytes(launch.pid) }
}

export async function measureYear(
  { fresh }: Programs,
  { launches }: { launches: number },
): Promise<Verdict[]> {
  const programs: Program[] = []
  for (const size of [FRESH, ...SCHOOLS]) {
    const profileTemplate = join(fresh.home, `school-${size.attempts}`)
    await buildSchoolProfile(profileTemplate, size)
    programs.push({ ...fresh, name: size.name, profileTemplate })
  }
  const starts = await launchInTurns(programs, launches)
  const plays = await takeTurns(programs, Math.ceil(launches / 4), (program) => withLaunch(program, playOnce))
  const figuresOf = (key: keyof Figures): number[] =>
    [...plays.values()].map((runs, index) =>
      key === 'launch' ? Number(starts[index]?.ms) : median(runs.map((figures) => Number(figures[key]))),
    )

  const rows = MEASURES.map(([key, label]) => [label, ...figuresOf(key).map((figure) => figure.toFixed(1))])
  console.log(`\n${table(['Median', ...programs.map(({ name }) => name)], rows)}`)
  return SCHOOLS.flatMap(({ name, most }, index) =>
    MEASURES.map(([key, label, target]) => {
      const [base, ...large] = figuresOf(key)
      return ratioVerdict(
        `${name}: ${label}`,
        Number(large[index]) / Number(base),
        most[target],
        'a fresh profile',
      )
    }),
  )
}
