import { drawPassing, newDeck } from '../../../src/core/game/deck'
import { alphabetFor } from '../../../src/core/game/letters'
import type { Random } from '../../../src/core/game/random'
import { play } from '../../../src/core/game/round'
import { isOpen, outcomeOf, type Deal } from '../../../src/core/game/session'
import { lettersOf, speller } from '../../../src/core/game/word'
import { testFor } from '../../../src/core/game/word-list'
import { TERMS } from '../../../src/core/journey/levels'
import type { Context } from '../../../src/core/ways/context'
import { dealFrom } from '../../../src/core/ways/dealing'
import { journey } from '../../../src/core/ways/journey'
import { startingFilter } from '../../../src/main/library/filters'
import { packBuiltIn } from '../../../src/main/lists/built-in'
import { entriesOf, openList } from '../../../src/main/lists/packed'
import { LIVES, type JourneyView, type Level } from '../../../src/shared/journey'
import { groupsOf } from '../../../src/shared/groups'
import { builtInId } from '../../../src/shared/lists'
import { DEFAULT_SETTINGS } from '../../../src/shared/settings'
import { mindOf, PLAYERS, type Habit, type Rival } from './players'

export type Start = Parameters<typeof journey.view>[0]

const words = openList(packBuiltIn({ resources: 'resources', english: 'american' }, 'en'))
const label = { id: builtInId('en'), name: '' }
const spell = speller(alphabetFor('en', words.letters))
const blanksOf = (word: string): string => spell(word).replace(/\S/g, '_')
const rivals = groupsOf(
  entriesOf(words).map((entry): Rival => ({ entry, keys: lettersOf(spell(entry.word)) })),
  ({ entry }) => blanksOf(entry.word),
)

const rivalsOf = ({ entry }: Deal): Rival[] => rivals.get(blanksOf(entry.word)) ?? []

/** As much of a context as a journey reads. */
function contextOf(wordLevel: Level, random: Random): Context {
  const test = testFor(words, startingFilter({ label, words }, wordLevel))
  const lists = { open: () => Promise.resolve({ label, words, test, deck: newDeck(words.size) }) }
  const settings = { ...DEFAULT_SETTINGS, wordLevel }
  return { random, settings, lists, player: '', newId: () => '', attemptsAt: () => [] } as unknown as Context
}

export async function setOut(level: Level, random: Random): Promise<Start> {
  const nowhere = { way: { mode: 'solo' }, deal: null } as const
  return (await journey.begin({ mode: 'journey' }, contextOf(level, random), nowhere)) as Start
}

/** Whether the player wins a plain round of the level's words, under Classic rules and with no help. */
export async function winsRound(
  level: Level,
  player: keyof typeof PLAYERS,
  random: Random,
): Promise<boolean> {
  const context = contextOf(level, random)
  const list = await context.lists.open(label.id)
  let deal = dealFrom(list, drawPassing(words.size, list.test, random) ?? 0, context)
  const think = mindOf(PLAYERS[player], 'sensible', deal, { rivals: rivalsOf(deal), isHeard: false }, random)
  while (!outcomeOf(deal)) deal = { ...deal, round: play(deal.round, think(deal, 0)).round }
  return outcomeOf(deal) === 'won'
}

/** Plays a journey to its summary, by the game's own steps. */
export async function travel(
  start: Start,
  player: keyof typeof PLAYERS,
  habit: Habit,
  random: Random,
): Promise<JourneyView> {
  const { level } = start.way
  const context = contextOf(level, random)
  for (let { way, deal } = start; ;) {
    const view = journey.view({ way, deal }, context)
    if (view.summary) return view
    if (!deal) {
      // A sensible player takes the risk until a life is lost.
      const dares = habit === 'always steep' || (habit !== 'always gentle' && view.lives === LIVES)
      ;({ way, deal } = await journey.requests['journey:choose'].handle(
        { way, deal },
        dares ? 'steep' : 'gentle',
        context,
      ))
      continue
    }
    const given = { rivals: rivalsOf(deal), isHeard: TERMS[level].hints.voice === 'start' }
    const think = mindOf(PLAYERS[player], habit, deal, given, random)
    for (let { tokens } = view; isOpen(deal);) {
      const move = think(deal, tokens)
      deal = { ...deal, round: play(deal.round, move).round }
      if (move.kind === 'buy' || move.kind === 'clue') ({ tokens } = journey.view({ way, deal }, context))
    }
    ;({ way, deal } = (await journey.next({ way, deal }, context)) as Start)
  }
}
