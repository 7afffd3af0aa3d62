import type { Messages } from '../shape'
import { count } from './common'

export const journey: Messages['journey'] = {
  lives: (lives) => count(lives, '# vie', '# vies'),
  livesLeft: (lives) => (lives > 0 ? count(lives, 'Il reste # vie.', 'Il reste # vies.') : 'Plus de vie.'),
  tokens: (tokens) => count(tokens, '# étoile', '# étoiles'),
  aboutTokens:
    'Une étoile achète un indice ou une lettre. Un mot trouvé sans aide, avec une erreur au plus, en rapporte une.',
  price: 'Coûte une étoile',
  costsLife: 'Coûte une vie',
  earned: '+1 étoile',
  points: (points) => count(points, 'point', 'points'),
  worth: (points) => count(points, 'Pour # point', 'Pour # points'),
  streak: 'Victoires de suite',
  parts: {
    word: 'mot',
    spare: 'erreurs évitées',
    early: 'deviné tôt',
    streak: 'série',
    path: 'sentier raide',
  },
  fork: 'Par où aller\u00a0?',
  paths: { gentle: 'Le chemin tranquille', steep: 'Le sentier raide' },
  terms: (words, misses) =>
    `${count(words, '# mot', '# mots')} · ${count(misses, '# erreur par mot', '# erreurs par mot')}`,
  pay: { gentle: 'Plus sûr', steep: 'Points doublés' },
  medals: {
    gold: 'Médaille d’or\u00a0!',
    silver: 'Médaille d’argent\u00a0!',
    bronze: 'Médaille de bronze\u00a0!',
    wood: 'Médaille de bois',
  },
  found: (won, total) => `Vous avez trouvé ${count(won, '# mot', '# mots')} sur ${total}.`,
  bonus: (lives, points) => `${count(lives, '# vie ajoute', '# vies ajoutent')} ${points}.`,
  best: (score) => `Votre record\u00a0: ${score}`,
  newBest: (score) => `Nouveau record\u00a0! Avant\u00a0: ${score}.`,
  firstBest: 'Votre score à battre',
  wordsMet: 'Les mots rencontrés',
  notFound: 'pas trouvé',
  again: 'Nouveau voyage',
}
