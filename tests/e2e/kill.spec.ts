import { once } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { parseLines, wholeLines } from '../../src/main/storage/log-lines'
import type { Bridge } from '../../src/shared/contract'
import type { AppView } from '../../src/shared/view'
import { seeded } from '../unit/core/game/support'
import { expect, test, type Game } from './game'

const KILLS = Number(process.env.KILLS ?? 8)
const LONGEST_LIFE_MS = 1000

type Seen = { id: string; outcome: string | null; used: string[] }

/** Notes each round in a file before it is sent to the window, so that nothing seen can go unnoted. */
function noteWhatIsSeen(game: Game, path: string) {
  return game.app.evaluate(({ BrowserWindow }, notes) => {
    const { appendFileSync } = process.getBuiltinModule('node:fs')
    const { webContents } = BrowserWindow.getAllWindows()[0]!
    const send = webContents.send.bind(webContents)
    webContents.send = (event, json: string) => {
      const view: AppView = JSON.parse(json)
      if (view.round) {
        const { id, outcome, keyRows } = view.round
        const used = keyRows.flat().flatMap(({ key, state }) => (state === 'unused' ? [] : key))
        appendFileSync(notes, `${JSON.stringify({ id, outcome, used })}\n`)
      }
      send(event, json)
    }
    return process.pid
  }, path)
}

/** Plays until it is killed. Given a time, it stops after that on the first move of a round, and only then returns. */
function play(game: Game, forMs: number | null) {
  return game.page.evaluate(async (forMs) => {
    const { hangman } = window as never as { hangman: Bridge }
    const end = performance.now() + (forMs ?? Infinity)
    const rounds = async () => {
      do {
        for (const letter of 'no') await hangman.invoke('round:guess', letter)
        await hangman.invoke('round:give-up')
        await hangman.invoke('round:next')
      } while (performance.now() < end)
      await hangman.invoke('round:guess', 'q')
    }
    if (forMs === null) void rounds()
    else await rounds()
  }, forMs)
}

/** Line by line, since the app's own reading would hide a round that is stored twice. */
function storedRounds(game: Game) {
  const path = join(game.profile, 'attempts', 'first')
  const { lines } = wholeLines(existsSync(path) ? readFileSync(path) : new Uint8Array())
  return lines.flatMap((line) => parseLines([line])).filter((attempt) => attempt.kind === 'round')
}

test(`${KILLS} kills lose no round, count none twice, and resume the round in progress`, async ({ game }) => {
  test.setTimeout(60_000 + KILLS * 30_000)
  const random = seeded(6)
  const notes = game.file('seen.jsonl', '')
  let resumed = 0
  await game.launchWith(['no', 'on', 'noon', 'zoo', 'run', 'sky'])

  for (let kill = 0; kill < KILLS; kill++) {
    const pid = await noteWhatIsSeen(game, notes)
    const closed = once(game.app.process(), 'exit')
    // A kill at a chance moment may always fall between rounds, so every other one waits for a round in progress.
    const lifeMs = random() * LONGEST_LIFE_MS
    await (kill % 2 === 0 ? play(game, lifeMs) : play(game, null).then(() => setTimeout(lifeMs)))
    process.kill(pid, 'SIGKILL')
    await closed
    await game.restart()

    const lines = readFileSync(notes, 'utf8').split('\n').slice(0, -1)
    const seen = lines.map((line): Seen => JSON.parse(line))
    const rounds = storedRounds(game)
    const outcomes = new Map(rounds.map(({ id, outcome }) => [id, outcome]))
    expect(outcomes.size, 'each round is stored once').toBe(rounds.length)
    expect(seen.filter(({ id, outcome }) => outcome && outcomes.get(id) !== outcome)).toEqual([])
    const won = rounds.filter(({ outcome }) => outcome === 'won').length
    await game.expectTally('lifetime', won, rounds.length - won)
    await expect(game.id('notice')).toHaveCount(0)

    const last = seen.at(-1)
    if (!last || outcomes.has(last.id)) continue
    const round = ((await game.invoke('app:view')).value as AppView | undefined)!.round!
    expect(round.id).toBe(last.id)
    const unused = round.keyRows.flat().filter(({ state }) => state === 'unused')
    expect(unused.filter(({ key }) => last.used.includes(key))).toEqual([])
    resumed++
  }

  const { length } = storedRounds(game)
  expect(length).toBeGreaterThan(0)
  expect(resumed).toBeGreaterThanOrEqual(KILLS / 2)
  console.log(`${KILLS} kills, ${length} rounds on record, ${resumed} resumed`)
})
