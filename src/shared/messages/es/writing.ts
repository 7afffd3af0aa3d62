import { count } from './common'

export const writing = {
  field: 'Escribe la palabra',
  write: 'Escribe la palabra y pulsa Intro.',
  check: 'Comprobar',
  shift: 'Mayúscula',
  showMe: 'Enséñamela',
  look: 'Mira la palabra…',
  covered: 'Ahora escríbela.',
  lookAgain: 'Mirar otra vez',
  whyCopy: 'Estas palabras no tienen pista: mira cada una y luego escríbela.',
  copied: (words: number): string => count(words, '# palabra copiada.', '# palabras copiadas.'),
  justSeen: (words: number): string =>
    count(
      words,
      'Has visto # palabra en la última hora. Escríbela otro día para demostrar que la sabes.',
      'Has visto # palabras en la última hora. Escríbelas otro día para demostrar que las sabes.',
    ),
  muted: 'El sonido está apagado. Pulsa «Oír la palabra».',
  capsLock: 'Bloq Mayús está activado. Púlsalo para escribir en minúsculas.',
  youWrote: 'Escribiste',
  rightSpelling: 'Se escribe',
  right: 'Bien',
  wrong: 'Mal',
  capitals: {
    question: 'Todas las palabras de esta lista empiezan por mayúscula. ¿Eso cuenta?',
    count: 'Sí, cuenta',
    style: 'No, vale la minúscula',
  },
  test: {
    about: (most: number): string =>
      `Hasta ${most} palabras de tu lista, una vez cada una. No se corrige hasta el final.`,
    forClass: 'Para toda la clase',
    aboutClass: 'Los alumnos escriben en papel y no se guarda nada.',
    last: 'Escribe la última palabra y pulsa Intro para terminar.',
    finish: 'Entregar',
    skip: 'Saltar',
    untestable: 'Estas palabras no se pueden preguntar',
    someUntestable: (words: number): string =>
      count(words, '# palabra no se puede preguntar', '# palabras no se pueden preguntar'),
    why: 'Sin pista ni voz no sabrías qué palabra es.',
    practiseInstead: 'Mejor practicar',
    testOthers: (words: number): string => `Preguntar ${count(words, '# palabra', '# palabras')}`,
    mark: (right: number, total: number): string => `${right} de ${total}`,
    again: 'Repetir la prueba',
    practiseWrong: 'Practicar los fallos',
    peek: 'Echar un vistazo',
    peekHint: 'Muestra la palabra en esta pantalla, en letra pequeña',
    toAnswers: 'Ver las respuestas',
    answers: 'Las respuestas',
    reveal: (number: number): string => `Mostrar la palabra ${number}`,
  },
}
