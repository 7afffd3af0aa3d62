import type { Messages } from '../shape'
import { count } from './common'

export const homework: Messages['homework'] = {
  share: {
    title: 'Lo que recibirá tu alumnado',
    task: 'Deberes',
    drawn: (words) => `Cada prueba pide ${words} de estas palabras, al azar.`,
    unclued: (words) => count(words, '# palabra no tiene pista.', '# palabras no tienen pista.'),
    withoutVoice: {
      practice: 'En un dispositivo sin voz, esas palabras solo se copian.',
      test: 'En un dispositivo sin voz, esas palabras no se pueden preguntar.',
    },
    settings: 'Según tus ajustes',
    language: 'Instrucciones',
    on: 'Activado',
    off: 'Desactivado',
    more: (words) => `y ${count(words, '# más', '# más')}`,
    save: 'Guardar la página…',
  },
  open: 'Recoger resultados…',
  title: 'Resultados de casa',
  paste: 'Pega aquí los mensajes de tu alumnado, con saludos y todo, o suelta sus archivos.',
  files: 'Abrir archivos…',
  from: 'De',
  work: 'Respuestas nuevas',
  pupil: 'Para',
  pupilFor: (name) => `¿Quién es ${name}?`,
  choose: 'Elige quién…',
  leaveOut: 'Dejar fuera',
  newIn: (className) => `Alguien nuevo en ${className}`,
  newPlayer: 'Un jugador nuevo',
  nothingNew: 'Ya recogido',
  take: (results) => count(results, 'Recoger # resultado', 'Recoger # resultados'),
  taken: (answers, pupils) =>
    `${count(answers, 'Se ha recogido # respuesta', 'Se han recogido # respuestas')} de ${count(pupils, '# estudiante', '# estudiantes')}.`,
  problems: {
    damaged: 'El código está dañado o cortado. Pídelo de nuevo.',
    newer: 'El código necesita una versión más reciente de Hangman.',
    'no-list': 'Su lista no está en esta biblioteca. Si la eliminaste, recupérala primero.',
    'no-code': 'En este texto no hay ningún resultado.',
    'too-large': 'Pasa de 16 MB. Recógelo por partes.',
    unreadable: 'No se ha podido leer el archivo.',
  },
}
