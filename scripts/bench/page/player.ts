import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { CDPSession, Page } from '@playwright/test'
import type { Session } from '../../../src/main/game/session'
import type { Outcome } from '../../../src/shared/scenes'
import type { Launch } from '../system/launch'
import { armProbe, type Latency, readProbe, untilDrawn } from './answer-probe'
import { withPage } from './attach'
import { NEXT_WORD, planRound, type Press } from './round-plan'

/** A brisk player, who looks at the result for a moment. */
const PAUSE_MS = { guess: 350, result: 1200 }

function isLast({ kind }: Press): boolean {
  return kind === 'won' || kind === 'lost'
}

function answerSelector(press: Press): string {
  if (press.kind === 'next word') return 'body:not(:has([data-testid="result"]))'
  if (isLast(press)) return `[data-testid="result"][data-outcome="${press.kind}"]`
  return `[data-key="${press.key}"][data-state="${press.kind}"]`
}

/** Plays through the keyboard, winning and losing in turn. It reads each word from the saved session. */
class Player {
  private roundsBegun = 0

  constructor(
    private readonly page: Page,
    private readonly input: CDPSession,
    private readonly profile: string,
  ) {}

  /** The keys of the round that has just been dealt, and the one that deals the next. */
  planNextRound(): Press[] {
    const { deal } = JSON.parse(readFileSync(join(this.profile, 'session.json'), 'utf8')) as Session
    if (!deal) throw new Error('No word has been dealt.')
    const outcome: Outcome = this.roundsBegun++ % 2 === 0 ? 'won' : 'lost'
    return [...planRound(deal, outcome), NEXT_WORD]
  }

  async pressAtHumanPace(press: Press): Promise<Latency> {
    await this.page.evaluate(armProbe, answerSelector(press))
    await this.type(press)
    await sleep(isLast(press) ? PAUSE_MS.result : PAUSE_MS.guess)
    return this.page.evaluate(readProbe)
  }

  /** As fast as the game takes the keys, but every result and every new word is drawn. */
  async rushRound(): Promise<void> {
    for (const press of this.planNextRound()) {
      await this.type(press)
      if (isLast(press) || press.kind === 'next word')
        await this.page.evaluate(untilDrawn, answerSelector(press))
    }
  }

  private async type({ key }: Press): Promise<void> {
    // Stamped here, so that any wait for a busy main process counts, as it would for a real key.
    await this.input.send('Input.dispatchKeyEvent', { type: 'keyDown', key, timestamp: Date.now() / 1000 })
    await this.input.send('Input.dispatchKeyEvent', { type: 'keyUp', key })
  }
}

export function withPlayer<Result>(
  launch: Launch,
  work: (player: Player) => Promise<Result>,
): Promise<Result> {
  return withPage(launch, async (page) => {
    await page.evaluate(untilDrawn, '[data-testid="word"]')
    return work(new Player(page, await page.context().newCDPSession(page), launch.profile))
  })
}
