import type { Messages } from '../shape'
import { count } from './common'

const places = (list: number[]): string =>
  list.length === 0
    ? 'no está'
    : `está en ${list.length === 1 ? 'la posición' : 'las posiciones'} ${list.join(', ')}`

export const ways: Messages['ways'] = {
  title: 'Modos de juego',
  modes: {
    solo: { name: 'Palabra a palabra', about: 'Adivina palabras de tu lista.' },
    journey: { name: 'Viaje', about: 'Quince palabras, tres vidas. ¿Hasta dónde llegarás?' },
    practice: { name: 'Práctica', about: 'Escribe palabras, día tras día, hasta saber escribirlas.' },
    test: { name: 'Prueba de ortografía', about: 'Escribe cada palabra una vez y mira tu nota.' },
    daily: { name: 'Palabra del día', about: 'Una palabra al día, la misma para todos.' },
    evil: { name: 'Diabólico', about: 'La máquina no para de cambiar de palabra.' },
    duel: { name: 'Dos jugadores', about: 'Por turnos, cada uno elige una palabra secreta.' },
    teams: { name: 'Equipos', about: 'De dos a seis equipos juegan con una lista.' },
    computer: { name: 'La máquina adivina', about: 'Piensa una palabra e intenta ganarle.' },
  },
  back: 'Atrás',
  wordsFrom: 'Palabras de',
  fewer: 'Menos',
  more: 'Más',
  space: 'Espacio',
  erase: 'Borrar',
  keys: 'Teclas de letras',
  nameTwice: (name) => `«${name}» aparece dos veces. Elige nombres distintos.`,

  practice: {
    due: (words) => `${count(words, '# para hoy', '# para hoy')}`,
    dueReversed: (words) => `${count(words, '# al revés', '# al revés')}`,
    progress: (done, total) => `${done} de ${total} palabras hechas`,
    answerIn: (language) => `Responder en ${language}`,
    turnRound: 'Dar la vuelta',
    stars: (stars, most) => `${stars} de ${most} estrellas`,
    praise: ['¡Buen comienzo!', '¡Muy bien!', '¡Genial!'],
    score: (known, total) => `Palabras bien escritas a la primera: ${known} de ${total}.`,
    lookAgain: 'Vuelve a mirar estas',
    stillDue: (words) => count(words, 'Aún queda # palabra para hoy.', 'Aún quedan # palabras para hoy.'),
    nextDue: (words, days) =>
      `${days === 1 ? 'Mañana' : count(days, 'Dentro de # día', 'Dentro de # días')} toca repasar ${count(words, '# palabra', '# palabras')}.`,
    unseen: (words) => count(words, 'Te espera # palabra nueva.', 'Te esperan # palabras nuevas.'),
    finish: 'Terminar',
    another: 'Otra tanda',
    mastered: (mastered, total) =>
      `Dominas ${count(mastered, '#', '#')} de ${count(total, '# palabra', '# palabras')}`,
  },

  daily: {
    streak: (days) => count(days, 'Racha: # día', 'Racha: # días'),
    solved: (misses) => count(misses, 'Resuelta con # fallo', 'Resuelta con # fallos'),
    notSolved: 'Sin resolver',
    done: 'Ya jugaste la palabra de hoy',
    tomorrow: 'Habrá una nueva a medianoche.',
    copy: 'Copiar resultado',
    playOn: 'Otras palabras',
  },

  evil: {
    warning: 'La máquina no ha elegido palabra: salta entre las que encajan, pero nunca miente.',
    tooSmall: (words) =>
      `Con solo ${count(words, '# palabra', '# palabras')} tiene poca escapatoria. El gran diccionario es mucho más difícil.`,
  },

  duel: {
    player: (number) => `Jugador ${number}`,
    ask: (setter, guesser) => `${setter}, escribe una palabra secreta para ${guesser}`,
    secret: 'Palabra o frase secreta',
    reveal: 'Mostrar lo que escribo',
    clue: 'Pista (opcional)',
    begin: (guesser) => `Le toca a ${guesser}`,
    noLetter: 'El secreto necesita al menos una letra.',
    tooLong: (limit) => `El secreto puede tener ${limit} caracteres como máximo.`,
    foreignLetters:
      'El secreto tiene una letra que no está en estas teclas. Cámbialo o empieza de nuevo en otro idioma.',
    swap: 'Cambiar turno',
    guessing: 'adivinando',
  },

  teams: {
    team: (number) => `Equipo ${number}`,
    add: 'Añadir equipo',
    remove: (name) => `Quitar ${name}`,
    dealOut: 'Repartir a los alumnos en los equipos',
    pasteNames: 'Pega o escribe sus nombres',
    usePlayers: (players) => `Usar los ${players} jugadores`,
    tooManyNames: (limit) => `Son más de ${limit} nombres.`,
    called: '¡Acertaron!',
    takeBack: 'Deshacer jugada',
    saveHard: 'Hacer una lista con ellas',
    saved: (list) => `Guardada como «${list}».`,
    listHas: (words) => `La lista solo tiene ${count(words, '# palabra', '# palabras')}.`,
    turns: (words, turns) =>
      `${count(words, '# palabra', '# palabras')}: ${count(turns, '# turno', '# turnos')} por equipo.`,
    tooFew: (words, teams) =>
      `Esta lista solo tiene ${count(words, '# palabra', '# palabras')}: no bastan para que jueguen los ${teams} equipos.`,
    howMany: 'Número de palabras',
    progress: (number, total) => `Palabra ${number} de ${total}`,
    nextWord: 'Otra palabra',
    toSummary: 'Ver resultado',
    winner: (name) => `¡Victoria para ${name}!`,
    draw: (names) => `Empate: ${names}`,
    hard: 'Las palabras difíciles',
    noneHard: 'Ninguna palabra dio problemas.',
    notSolved: 'sin resolver',
  },

  computer: {
    think: 'Piensa una palabra y no la digas',
    length: '¿Cuántas letras tiene?',
    knows: (list) => `La máquina conoce las palabras de: ${list}`,
    question: (letter) => `¿Tiene la ${letter}?`,
    how: (letter) => `Marca todas las posiciones donde está la ${letter}.`,
    place: (number) => `Posición ${number}`,
    yes: 'Ya está',
    no: (letter) => `No hay ${letter}`,
    fitting: (amount) => count(amount, 'Aún encaja # palabra', 'Aún encajan # palabras'),
    noneFitting: 'No conozco ninguna que encaje. Me guío por la ortografía.',
    won: '¡La tengo!',
    lost: '¡Me ganaste!',
    askWord: '¿Cuál era tu palabra?',
    change: 'Cambiar la palabra',
    tell: 'Revelar',
    fair: (word) => `¡«${word}»! La conocía, pero me quedé sin intentos.`,
    unknown: (word) => `«${word}» no está en mi lista. ¡Bien jugado!`,
    wrongLength: (word, length, said) =>
      `«${word}» tiene ${count(length, '# letra', '# letras')}, pero dijiste ${said}.`,
    wrongAnswer: (word, letter, said, actual) =>
      `Dijiste que la ${letter} ${places(said)}, pero en «${word}» ${places(actual)}.`,
  },

  review: {
    title: 'Repasa tus intentos',
    from: (list) => `Análisis basado en: ${list}`,
    useDictionary: 'Analizar con el gran diccionario (sus palabras quedan ocultas)',
    step: (number, total) => `Intento ${number} de ${total}`,
    fitting: (amount) => count(amount, 'palabra aún encajaba', 'palabras aún encajaban'),
    yours: (letter) => `de probabilidad para tu ${letter}`,
    best: (letter) => `de probabilidad para la ${letter} de la máquina`,
    hit: (letter) => `Probaste la ${letter}: acierto.`,
    miss: (letter) => `Probaste la ${letter}: fallo.`,
    bought: (letter) => `Compraste la ${letter}.`,
    same: 'La máquina también la habría probado.',
    other: (letter) => `La máquina habría probado la ${letter}.`,
    examples: (words) => `Por ejemplo: ${words}`,
    empty: 'No probaste ninguna letra en esta partida, así que no hay nada que repasar.',
    gone: 'La lista de esta partida ya no existe, así que no se puede repasar.',
  },
}
