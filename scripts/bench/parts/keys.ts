import type { Counts } from '../options'
import type { Latency } from '../page/answer-probe'
import { withPlayer } from '../page/player'
import { type Press, PRESS_KINDS } from '../page/round-plan'
import type { Programs } from '../programs'
import { printHeading, table, type Verdict } from '../report'
import { percentile } from '../statistics'
import { leaveAlone, type Program, withLaunch } from '../system/launch'
import { takeTurns } from '../turns'

/** Several launches, so that the profiles take turns and the first keys after a launch count too. */
const PRESSES_A_LAUNCH = 100
const FIRST_KEY_AFTER_MS = 2000
const MOST_MS = 33

type Sample = Latency & Press

/** Whole rounds, so that every kind of key has its share. */
function playOnce(program: Program, leastPresses: number): Promise<Sample[]> {
  return withLaunch(program, async (launch) => {
    await leaveAlone(launch, FIRST_KEY_AFTER_MS)
    return withPlayer(launch, async (player) => {
      const samples: Sample[] = []
      while (samples.length < leastPresses) {
        for (const press of player.planNextRound())
          samples.push({ ...press, ...(await player.pressAtHumanPace(press)) })
      }
      return samples
    })
  })
}

function timeAt(percent: number, samples: Sample[], until: keyof Latency = 'presentedMs'): number {
  return percentile(
    samples.map((sample) => sample[until]),
    percent,
  )
}

function breakdown(name: string, all: Sample[]): string {
  const byKind = PRESS_KINDS.map((kind) => [kind, all.filter((sample) => sample.kind === kind)] as const)
  const rows = [['all keys', all] as const, ...byKind]
    .filter(([, samples]) => samples.length > 0)
    .map(([kind, samples]) => {
      const times = [
        timeAt(50, samples),
        timeAt(95, samples),
        timeAt(100, samples),
        timeAt(50, samples, 'answeredMs'),
      ]
      return [kind, String(samples.length), ...times.map((ms) => `${ms.toFixed(0)} ms`)]
    })
  return table(
    [name, 'Presses', 'Median', '95th percentile', 'Slowest', 'Median until in the document'],
    rows,
  )
}

export async function measureKeys({ fresh, large }: Programs, { presses }: Counts): Promise<Verdict[]> {
  printHeading('Key press to the presented frame that answers it')
  const launches = Math.ceil(presses / PRESSES_A_LAUNCH)
  const samples = await takeTurns([fresh, large], launches, (program) =>
    playOnce(program, presses / launches),
  )
  console.log([...samples].map(([{ name }, runs]) => breakdown(name, runs.flat())).join('\n\n'))

  const verdict = (measure: string, program: Program): Verdict => {
    const ms = timeAt(95, samples.get(program)?.flat() ?? [])
    return {
      measure,
      measured: `${ms.toFixed(1)} ms`,
      required: `at most ${MOST_MS} ms`,
      isMet: ms <= MOST_MS,
    }
  }
  return [verdict('Key press to frame, 95th percentile', fresh), verdict('The same, large profile', large)]
}
