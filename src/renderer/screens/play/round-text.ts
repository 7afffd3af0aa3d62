import type { Messages } from '../../../shared/messages'
import type { CellView, Reply, RoundView } from '../../../shared/view'

export type Tone = 'plain' | 'hit' | 'miss'

const COSTLY: Reply['kind'][] = ['miss', 'wrong-word', 'costly-repeat']

export function toneOf(reply: Reply | null): Tone {
  return !reply ? 'plain' : reply.kind === 'hit' ? 'hit' : COSTLY.includes(reply.kind) ? 'miss' : 'plain'
}

export function replyText(
  round: RoundView,
  reply: Reply | null,
  { play }: Messages,
): { text: string; tone: Tone } {
  const answer = reply && play.replies[reply.kind](reply.text)
  if (round.timer?.paused) return { text: play.paused, tone: 'plain' }
  if (round.outcome === 'won') return { text: play.wonMessage, tone: 'hit' }
  if (round.outcome === 'lost') {
    const cause = round.timedOut ? play.timeUp : round.misses >= round.missLimit ? answer : null
    return { text: `${cause ?? ''} ${play.lostMessage}`.trim(), tone: 'miss' }
  }
  const isBegun = round.misses > 0 || round.cells.some((cell) => cell.state === 'found')
  return { text: answer ?? (isBegun ? play.carryOn : play.start), tone: toneOf(reply) }
}

/** The state of the round for a screen reader. */
export function spokenRound(round: RoundView, { play }: Messages): string {
  if (round.word !== null) return `${play.theWordWas} ${round.word}.`
  if (round.cells.length === 0) return ''
  const say = ({ text }: CellView): string => (text === '' ? play.blank : text.trim() || play.space)
  const letters = round.cells.filter((cell) => cell.state !== 'given').length
  return play.spoken(letters, round.cells.map(say).join(', '), round.missLimit - round.misses)
}
