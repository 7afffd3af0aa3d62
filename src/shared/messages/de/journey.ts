import type { Messages } from '../shape'
import { count } from './common'

export const journey: Messages['journey'] = {
  lives: (lives) => count(lives, '# Leben', '# Leben'),
  livesLeft: (lives) => (lives > 0 ? count(lives, 'Noch # Leben.', 'Noch # Leben.') : 'Kein Leben mehr.'),
  tokens: (tokens) => count(tokens, '# Stern', '# Sterne'),
  aboutTokens:
    'Für einen Stern gibt es einen Hinweis oder Buchstaben. Ein Wort ohne Hilfe und mit höchstens einem Fehler bringt einen Stern.',
  price: 'Kostet einen Stern',
  costsLife: 'Kostet ein Leben',
  earned: '+1 Stern',
  points: (points) => count(points, 'Punkt', 'Punkte'),
  worth: (points) => count(points, 'Jetzt für # Punkt', 'Jetzt für # Punkte'),
  streak: 'Siege in Folge',
  parts: { word: 'Wort', spare: 'Fehler übrig', early: 'früh erraten', streak: 'Serie', path: 'steiler Weg' },
  fork: 'Wohin jetzt?',
  paths: { gentle: 'Der sanfte Weg', steep: 'Der steile Weg' },
  terms: (words, misses) =>
    `${count(words, '# Wort', '# Wörter')} · ${count(misses, 'je # Fehler', 'je # Fehler')}`,
  pay: { gentle: 'Sicherer', steep: 'Doppelte Punkte' },
  medals: {
    gold: 'Goldmedaille!',
    silver: 'Silbermedaille!',
    bronze: 'Bronzemedaille!',
    wood: 'Holzmedaille',
  },
  found: (won, total) => `Du hast ${won} von ${count(total, '# Wort', '# Wörtern')} erraten.`,
  bonus: (lives, points) => `${count(lives, '# Leben bringt', '# Leben bringen')} ${points} dazu.`,
  best: (score) => `Dein Rekord: ${score}`,
  newBest: (score) => `Neuer Rekord! Bisher: ${score}.`,
  firstBest: 'Dein erster Rekord',
  wordsMet: 'Die Wörter der Reise',
  notFound: 'nicht erraten',
  again: 'Neue Reise',
}
