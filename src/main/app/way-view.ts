import type { WayView } from '../../shared/ways'
import { dailyStreak } from '../game/daily'
import { keyLabel } from '../game/letters'
import { duelGuesser, duelSides, hardWords, teamResults, teamSides, teamTurn } from '../game/match'
import { cardFor } from '../game/practice'
import { outcomeOf, type Session } from '../game/session'
import type { Learning } from './learning'

export function wayView({ way, deal }: Session, learning: Learning, player: string): WayView {
  const outcome = outcomeOf(deal)
  switch (way.mode) {
    case 'solo':
    case 'evil':
      return way
    case 'practice': {
      const card = deal && cardFor(learning.practice(deal.player, deal.list.id), deal.entry.word)
      return { ...way, mastered: way.mastered + (card?.owed === 0 ? 1 : 0) }
    }
    case 'daily': {
      const results = learning.daily(player, way.language)
      const result = results.find(({ date }) => date === way.date) ?? null
      return { ...way, streak: dailyStreak(results, way.date), result }
    }
    case 'duel': {
      const guesser = duelGuesser(way.results.length)
      const sides = duelSides(way.names, outcome ? [...way.results, outcome] : way.results)
      return { mode: way.mode, language: way.language, sides, guesser, setter: 1 - guesser }
    }
    case 'teams': {
      const results = teamResults(way, deal)
      return {
        mode: way.mode,
        sides: teamSides(way.names, results),
        turn: teamTurn(way),
        number: Math.min(way.results.length + 1, way.words.length),
        total: way.words.length,
        hard: deal ? [] : hardWords(results),
      }
    }
    case 'computer': {
      const { mode, list, question, verdict } = way
      const letter = question && deal ? keyLabel(question.key, deal.alphabet.language) : ''
      const canUndo = deal !== null && deal.round.moves.length > 0
      return { mode, list, verdict, canUndo, question: question && { letter, fitting: question.fitting } }
    }
  }
}
