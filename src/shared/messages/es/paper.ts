import type { Messages } from '../shape'

export const paper: Messages['paper'] = {
  title: 'Imprimir',
  print: 'Imprimir…',
  savePdf: 'Guardar como PDF…',
  kind: 'Ficha',
  kinds: {
    look: 'Mira, tapa, escribe y comprueba',
    hangman: 'El ahorcado en papel',
    table: 'La tabla de la clase',
    own: 'Las palabras por trabajar de cada alumno',
  },
  size: 'Papel del PDF',
  preview: 'Lo que se imprimirá',
  failed: 'El sistema no ha podido imprimir. Revisa la impresora o guarda un PDF.',
  drawn: (words, total) => `Son ${words} de ${total} palabras, elegidas al azar.`,
  firstRows: (words, total) => `Son las primeras ${words} de ${total} palabras.`,
  latest: (words) => `Una ficha lleva como mucho ${words} palabras: las últimas practicadas.`,
  nobody: 'Nadie tiene palabras por trabajar.',
  date: 'Fecha',
  steps: 'Mira la palabra y dila. Tápala. Escríbela. Compruébala y marca la casilla si está bien.',
  look: 'Mira y tapa',
  tries: ['Primer intento', 'Segundo intento', 'Tercer intento'],
  rules:
    'Di una letra cada vez. Quien tenga las soluciones te dirá dónde va. Escribe cada letra fallada en un círculo. ¿Encontrarás la palabra antes de llenarlos todos?',
  answers: 'Soluciones',
}
