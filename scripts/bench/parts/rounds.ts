import type { Counts } from '../options'
import { withPlayer } from '../page/player'
import type { Programs } from '../programs'
import { printHeading, ratioVerdict, type Verdict } from '../report'
import { type Launch, leaveAlone, withLaunch } from '../system/launch'
import { memoryMebibytes } from '../system/processes'

/** No collection is forced. This is long enough for V8 to start one of its own. */
const REST_MS = 30_000
const MOST_GROWTH = 1.1

async function memoryAfterPlaying(launch: Launch, rounds: number): Promise<number> {
  await withPlayer(launch, async (player) => {
    for (let round = 0; round < rounds; round++) await player.rushRound()
  })
  await leaveAlone(launch, REST_MS)
  return memoryMebibytes(launch.pid)
}

export function measureRounds({ fresh }: Programs, { rounds }: Counts): Promise<Verdict[]> {
  printHeading('Memory (PSS) over one long sitting')
  const few = Math.round(rounds / 10)
  return withLaunch(fresh, async (launch) => {
    const early = await memoryAfterPlaying(launch, few)
    console.log(`After ${few} rounds: ${early.toFixed(0)} MiB`)
    const late = await memoryAfterPlaying(launch, rounds - few)
    console.log(`After ${rounds} rounds: ${late.toFixed(0)} MiB`)
    return [ratioVerdict(`Memory after ${rounds} rounds`, late / early, MOST_GROWTH, `that after ${few}`)]
  })
}
