import { join } from 'node:path'
import type { Bridge } from '../../../src/shared/contract'
import { withPage } from '../page/attach'
import type { Programs } from '../programs'
import { buildLargeProfile } from '../programs/large-profile'
import { ratioVerdict, spread, table, type Verdict } from '../report'
import { median } from '../statistics'
import { leaveAlone, withLaunch } from '../system/launch'
import { takeTurns } from '../turns'

const REST_MS = 2000
const LATER_ROUNDS = 3
const MOST = 2
const WAYS = ['evil', 'computer'] as const
/** For the computer to guess. Nine in ten of the words of `ngerman` have one of these lengths. */
const LENGTHS = [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17]

/** Runs in the page. Times each round from asking for it to its opening answer, so the wait for the index counts. */
async function timeOpenings([mode, lengths]: readonly [(typeof WAYS)[number], number[]]): Promise<number[]> {
  const { hangman } = window as unknown as { hangman: Bridge }
  const times: number[] = []
  for (const length of lengths) {
    const asked = performance.now()
    await (times.length === 0
      ? hangman.invoke('way:start', { mode, dictionary: false })
      : hangman.invoke('round:next'))
    if (times.length > 0) await hangman.invoke('round:leave', true)
    await (mode === 'evil' ? hangman.invoke('round:guess', 'e') : hangman.invoke('computer:begin', length))
    times.push(performance.now() - asked)

    const view = await hangman.invoke('app:view')
    const { way, round } = view.ok ? view.value : { way: null, round: null }
    const tried = round?.keyRows.flat().filter(({ state }) => state !== 'unused')
    if (way?.mode !== mode || (way.mode === 'computer' ? !way.question : tried?.length !== 1))
      throw new Error(`${mode} gave no answer.`)
    await new Promise((resolve) => setTimeout(resolve, 500))
  }
  return times
}

export async function measureAnswers({ fresh }: Programs): Promise<Verdict[]> {
  const large = { ...fresh, profileTemplate: join(fresh.home, 'ngerman') }
  await buildLargeProfile(large.profileTemplate)
  let launch = 0
  // Some lengths take three times as long as others, so each is as often among the first as among the later.
  const samples = await takeTurns(WAYS, LENGTHS.length, (mode) => {
    const first = Math.floor(launch++ / WAYS.length)
    const lengths = [...LENGTHS, ...LENGTHS].slice(first, first + 1 + LATER_ROUNDS)
    return withLaunch(large, async (running) => {
      await leaveAlone(running, REST_MS)
      return withPage(running, (page) => page.evaluate(timeOpenings, [mode, lengths] as const))
    })
  })

  const results = [...samples].map(([name, runs]) => ({
    name,
    first: runs.flatMap((times) => times.slice(0, 1)),
    later: runs.flatMap((times) => times.slice(1)),
  }))
  const rows = results.map(({ name, first, later }) => [name, spread(first, ' ms'), spread(later, ' ms')])
  console.log(table(['Median (and quartiles)', 'First round', 'Later rounds'], rows))
  return results.map(({ name, first, later }) =>
    ratioVerdict(`First answer of ${name}`, median(first) / median(later), MOST, 'a later one'),
  )
}
