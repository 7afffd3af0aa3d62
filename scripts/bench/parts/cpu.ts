import type { Counts } from '../options'
import { withPlayer } from '../page/player'
import type { Programs } from '../programs'
import { ifItStarts } from '../programs/khangman'
import { printHeading, spread, table, type Verdict } from '../report'
import { median } from '../statistics'
import { type Launch, leaveAlone, type Program, withLaunch } from '../system/launch'
import { cpuPercent } from '../system/processes'
import { takeTurns } from '../turns'

const SETTLE_MS = 10_000
const WATCH_MS = 10_000
const GUESSES = 4
const UNDER_PERCENT = 1

interface Sample {
  untouched: number
  afterGuesses?: number
}

async function cpuAtRest(launch: Launch): Promise<number> {
  await leaveAlone(launch, SETTLE_MS)
  return cpuPercent(launch.pid, WATCH_MS)
}

/** Sound is on in a fresh profile. */
function guessAFew(launch: Launch): Promise<void> {
  return withPlayer(launch, async (player) => {
    const guesses = player.planNextRound().filter(({ kind }) => kind === 'hit' || kind === 'miss')
    for (const guess of guesses.slice(0, GUESSES)) await player.pressAtHumanPace(guess)
  })
}

export async function measureCpu(
  { empty, fresh, khangman }: Programs,
  { rests }: Counts,
): Promise<Verdict[]> {
  printHeading(`CPU at rest, as a share of one core: medians (and quartiles) of ${rests} launches each`)
  const programs = [empty, fresh, ...(await ifItStarts(khangman))]
  const samples = await takeTurns(programs, rests, (program) =>
    withLaunch(program, async (launch): Promise<Sample> => {
      const untouched = await cpuAtRest(launch)
      if (program !== fresh) return { untouched }
      await guessAFew(launch)
      return { untouched, afterGuesses: await cpuAtRest(launch) }
    }),
  )

  const values = (program: Program, moment: keyof Sample): number[] =>
    samples.get(program)?.flatMap((sample) => sample[moment] ?? []) ?? []
  const rows = programs.map((program) => [
    program.name,
    spread(values(program, 'untouched'), '%', 1),
    program === fresh ? spread(values(program, 'afterGuesses'), '%', 1) : '',
  ])
  console.log(table(['Program', 'Untouched', 'After guesses with sound'], rows))

  const verdict = (measure: string, moment: keyof Sample): Verdict => {
    const percent = median(values(fresh, moment))
    return {
      measure,
      measured: `${percent.toFixed(1)}%`,
      required: `under ${UNDER_PERCENT}% of a core`,
      isMet: percent < UNDER_PERCENT,
    }
  }
  return [verdict('CPU at rest', 'untouched'), verdict('The same, after guesses', 'afterGuesses')]
}
