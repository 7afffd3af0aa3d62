import type { Messages } from '../shape'
import { count } from './common'

export const stats: Messages['stats'] = {
  title: 'Estadísticas',
  played: 'Jugadas',
  won: 'Ganadas',
  lost: 'Perdidas',
  winRate: '% de victorias',
  streak: 'Racha',
  bestStreak: 'Mejor racha',
  empty: 'Aún no hay partidas. Lo que escribes al practicar está en «Mis palabras».',
  more: 'Más cifras',
  missesPerWin: 'Fallos por victoria',
  misses: 'Fallos',
  noWins: 'Tu primera victoria aparecerá aquí.',
  trend: 'Evolución de las victorias',
  dates: 'Fechas',
  calendar: 'Días de juego',
  daysPlayed: (days) =>
    `${count(days, '# día', '# días')} en total. El gráfico muestra los últimos seis meses.`,
  date: 'Fecha',
  byList: 'Por lista',
  byRuleSet: 'Por reglas',
  byMode: 'Por modo de juego',
  recent: 'Últimas partidas',
  outcomes: { won: 'Ganada', lost: 'Perdida' },
  result: 'Resultado',
  toughest: 'Palabras que se te resistieron',
  times: (amount) => count(amount, '# vez', '# veces'),
  tally: (won, lost) =>
    `${count(won, '# victoria', '# victorias')} y ${count(lost, '# derrota', '# derrotas')}`,

  players: {
    player: 'Jugador',
    unnamed: 'Yo',
    add: 'Añadir jugador',
    rename: 'Renombrar',
    manage: 'Otros jugadores',
    remove: (name) => `Quitar a ${name}`,
    removeTitle: (name) => `¿Quitar a «${name}»?`,
    removeText:
      'Se conservan su historial, su álbum, su práctica y sus ajustes. Puedes recuperarlo todo desde esta pantalla cuando quieras.',
    removeYes: 'Quitar',
    bringBack: (name) => `Recuperar a ${name}`,
    taken: (name) => `Ya hay alguien que se llama «${name}». Elige otro nombre.`,
    renamed: (taken, name) =>
      `Ahora hay otra persona que se llama «${taken}», así que vuelve como «${name}».`,
    paste: {
      label: 'Nombres',
      hint: 'Pega o escribe los nombres: uno por línea, separados por comas o directamente de una hoja de cálculo.',
      oneALine: 'Cada línea es una persona',
      newPlayers: 'Alumnos nuevos',
      known: (names) => `Ya están: ${names}.`,
      twice: (names) =>
        `Se repiten y se añaden una sola vez: ${names}. Si son dos personas, ponle una inicial a una.`,
      shortened: (names) => `Acortados para que quepan: ${names}.`,
      tooMany: (most) => `Son más de ${most} nombres. Pega las clases de una en una.`,
      add: (players) => count(players, 'Añadir # alumno', 'Añadir # alumnos'),
    },
  },

  data: {
    title: 'Tus datos',
    export: 'Exportar historial…',
    reset: 'Reiniciar estadísticas',
    resetTitle: (name) => `¿Reiniciar las estadísticas de «${name}»?`,
    resetText: (tally) =>
      `Esto oculta ${tally}. Las rachas y el historial empiezan de cero, y los cromos ganados adivinando salen del álbum. Puedes deshacerlo.`,
    undoBrings: (tally) =>
      `Recupera ${tally}, con sus rachas e imágenes. Las partidas posteriores se conservan.`,
    earlierResets: (resets) =>
      count(
        resets,
        'Después se puede deshacer # reinicio anterior.',
        'Después se pueden deshacer # reinicios anteriores.',
      ),
    undoReset: 'Deshacer el reinicio',
  },

  album: {
    title: 'Álbum',
    of: (name) => `El álbum de ${name}`,
    found: (found, total) => `Tienes ${found} de ${count(total, '# cromo', '# cromos')}`,
    how: 'Gana un cromo: escribe su palabra al practicar, o adivínala sin ayuda y con dos fallos como mucho.',
    full: '¡Los tienes todos! ¡Muy bien!',
    others: 'Más cromos',
    toFind: 'Por encontrar',
    added: 'En tu álbum',
    isNew: '¡Nuevo!',
  },
}
