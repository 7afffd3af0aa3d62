import type { Counts } from '../options'
import { checkFirstPaintHoldsWord } from '../page/first-paint-check'
import type { Programs } from '../programs'
import { ifItStarts, KHANGMAN_NOTE } from '../programs/khangman'
import { printHeading, ratioVerdict, spread, table, type Verdict } from '../report'
import { median } from '../statistics'
import { leaveAlone, type Program, withLaunch } from '../system/launch'
import { memoryMebibytes } from '../system/processes'
import { takeTurns } from '../turns'

const REST_MS = 5000
const MOST = { start: 1.3, largeStart: 1.15, memory: 1.2 }

interface Sample {
  ms: number
  mebibytes: number
}

function launchOnce(program: Program): Promise<Sample> {
  return withLaunch(program, async (launch) => {
    await leaveAlone(launch, REST_MS)
    // Before the debugger attaches, which takes memory.
    const mebibytes = memoryMebibytes(launch.pid)
    return { mebibytes, ms: await program.timeToPaint(launch) }
  })
}

export async function measureStart(
  { empty, fresh, large, khangman }: Programs,
  { launches }: Counts,
): Promise<Verdict[]> {
  printHeading(`Start and memory at rest: medians (and quartiles) of ${launches} launches each`)
  const programs = [empty, fresh, large, ...(await ifItStarts(khangman))]
  for (const game of [fresh, large]) {
    console.log(
      `${game.name}: the first paint holds a playable word (seen on a ${await checkFirstPaintHoldsWord(game)}).`,
    )
  }
  // Not counted: it fills the system's caches.
  await takeTurns(programs, 1, launchOnce)
  const samples = await takeTurns(programs, launches, launchOnce)

  const values = (program: Program, unit: keyof Sample): number[] =>
    samples.get(program)?.map((sample) => sample[unit]) ?? []
  const ratio = (program: Program, baseline: Program, unit: keyof Sample): number =>
    median(values(program, unit)) / median(values(baseline, unit))
  const rows = programs.map((program) => [
    program.name,
    spread(values(program, 'ms'), ' ms'),
    ratio(program, empty, 'ms').toFixed(2),
    spread(values(program, 'mebibytes'), ' MiB'),
    ratio(program, empty, 'mebibytes').toFixed(2),
  ])
  console.log(`\n${table(['Program', 'Launch to paint', 'Ratio', 'Memory (PSS)', 'Ratio'], rows)}`)
  if (khangman && samples.has(khangman)) console.log(`\n${KHANGMAN_NOTE}`)

  return [
    ratioVerdict(
      'Launch to a painted word',
      ratio(fresh, empty, 'ms'),
      MOST.start,
      'the empty window (aim for 1.15)',
    ),
    ratioVerdict('The same, large profile', ratio(large, fresh, 'ms'), MOST.largeStart, 'a fresh profile'),
    ratioVerdict('Memory at rest', ratio(fresh, empty, 'mebibytes'), MOST.memory, 'the empty window'),
  ]
}
