import type { Messages } from '../shape'
import { count } from './common'

export const journey: Messages['journey'] = {
  lives: (lives) => count(lives, '# vida', '# vidas'),
  livesLeft: (lives) => (lives > 0 ? count(lives, 'Queda # vida.', 'Quedan # vidas.') : 'No quedan vidas.'),
  tokens: (tokens) => count(tokens, '# estrella', '# estrellas'),
  aboutTokens:
    'Una estrella compra una pista o una letra. Ganas una al acertar sin ayuda y con un fallo como mucho.',
  price: 'Cuesta una estrella',
  costsLife: 'Cuesta una vida',
  earned: '+1 estrella',
  points: (points) => count(points, 'punto', 'puntos'),
  worth: (points) => count(points, 'Ahora, # punto', 'Ahora, # puntos'),
  streak: 'Aciertos seguidos',
  parts: { word: 'palabra', spare: 'fallos de sobra', early: 'rapidez', streak: 'racha', path: 'cuesta' },
  fork: '¿Por dónde?',
  paths: { gentle: 'El camino llano', steep: 'La cuesta' },
  terms: (words, misses) =>
    `${count(words, '# palabra', '# palabras')} · ${count(misses, '# fallo en cada una', '# fallos en cada una')}`,
  pay: { gentle: 'Más seguro', steep: 'Puntos dobles' },
  medals: {
    gold: '¡Medalla de oro!',
    silver: '¡Medalla de plata!',
    bronze: '¡Medalla de bronce!',
    wood: 'Medalla de madera',
  },
  found: (won, total) => `Adivinaste ${won} de ${count(total, '# palabra', '# palabras')}.`,
  bonus: (lives, points) => `${count(lives, '# vida suma', '# vidas suman')} ${points}.`,
  best: (score) => `Tu récord: ${score}`,
  newBest: (score) => `¡Nuevo récord! Antes: ${score}.`,
  firstBest: 'Tu marca para superar',
  wordsMet: 'Las palabras del viaje',
  notFound: 'sin adivinar',
  again: 'Otro viaje',
}
