import { count } from './common'

export const journey = {
  lives: (lives: number): string => count(lives, '# life', '# lives'),
  livesLeft: (lives: number): string =>
    lives > 0 ? count(lives, '# life left.', '# lives left.') : 'No lives left.',
  tokens: (tokens: number): string => count(tokens, '# star', '# stars'),
  aboutTokens: 'A star buys a clue or a letter. Solve a word with no help and at most one miss to earn one.',
  price: 'Costs a star',
  costsLife: 'Costs a life',
  earned: '+1 star',
  /** Stands after the number. */
  points: (points: number): string => count(points, 'point', 'points'),
  worth: (points: number): string => count(points, 'Now for # point', 'Now for # points'),
  streak: 'Wins in a row',
  parts: {
    word: 'word',
    spare: 'misses to spare',
    early: 'early guess',
    streak: 'wins in a row',
    path: 'steep path',
  },
  fork: 'Which way?',
  paths: { gentle: 'The gentle path', steep: 'The steep path' },
  terms: (words: number, misses: number): string =>
    `${count(words, '# word', '# words')} · ${count(misses, '# miss each', '# misses each')}`,
  pay: { gentle: 'Safer', steep: 'Double points' },
  medals: { gold: 'Gold medal!', silver: 'Silver medal!', bronze: 'Bronze medal!', wood: 'Wooden medal' },
  found: (won: number, total: number): string => `You found ${won} of ${count(total, '# word', '# words')}.`,
  bonus: (lives: number, points: string): string =>
    `${count(lives, '# life left adds', '# lives left add')} ${points}.`,
  best: (score: string): string => `Your best: ${score}`,
  newBest: (score: string): string => `New best! It was ${score}.`,
  firstBest: 'Your score to beat',
  wordsMet: 'The words that you met',
  notFound: 'not found',
  again: 'New journey',
}
