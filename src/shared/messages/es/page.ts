import type { Messages } from '../shape'
import { count } from './common'

export const page: Messages['page'] = {
  howToOpen:
    'Esta página es un juego y aquí no puede funcionar. Guarda el archivo y ábrelo en un navegador actualizado, como Chrome, Edge, Firefox o Safari. En un iPad o iPhone la vista previa no sirve: pide a tu profe un enlace a la página.',
  name: 'Tu nombre',
  other: 'Otra persona',
  change: (name) => `${name}: cambiar de jugador`,
  handIn: 'Entrégalo a tu profe',
  save: 'Guardar como archivo',
  notKept: 'Este navegador no guarda tu trabajo: entrégalo antes de cerrar la página.',
  firstTry: (right, total) => `${right} de ${total} bien a la primera`,
  noVoice: (language) => `Este dispositivo no tiene voz para este idioma: ${language}.`,
  tellTeacher: 'Prueba con otro dispositivo o avisa a tu profe.',
  copying: 'Mira cada palabra y luego escríbela.',
  copy: 'Copiar mi resultado',
  copied: 'Copiado. Pégalo en un mensaje para tu profe.',
  copyByHand: 'Copia este texto y pégalo en un mensaje para tu profe.',
  tooLarge: (words, megabytes) =>
    `Esta lista es demasiado grande para una página web, que admite hasta ${count(words, '# palabra', '# palabras')} y ${megabytes} MB. Fíltrala por categoría o longitud y vuelve a compartirla.`,
}
