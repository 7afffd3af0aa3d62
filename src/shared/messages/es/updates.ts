import type { Messages } from '../shape'
import { count } from './common'

export const updates: Messages['updates'] = {
  title: (list) => `¿Actualizar «${list}»?`,
  differs: (file) => `${file} trae estos cambios.`,
  nothingNew: (file) => `${file} solo se diferencia de la lista en tus propios cambios.`,
  added: (amount) => count(amount, '# palabra añadida', '# palabras añadidas'),
  removed: (amount) => count(amount, '# palabra quitada', '# palabras quitadas'),
  mended: '¿Ortografía corregida?',
  tickMends: 'Una palabra marcada es la misma y conserva su progreso. Las demás empiezan de cero.',
  tickEdits:
    'Una versión anterior no los registró. Deja marcadas solo las palabras que añadiste o cambiaste en el juego.',
  deleted: 'Eliminaste esta lista. Al actualizarla, vuelve.',
  changed: (amount) =>
    count(
      amount,
      '# palabra con otra pista, categoría, nota o mayúscula',
      '# palabras con otra pista, categoría, nota o mayúscula',
    ),
  overruled: (amount) =>
    count(
      amount,
      '# palabra conserva tu cambio, aunque el archivo dice otra cosa',
      '# palabras conservan tus cambios, aunque el archivo dice otra cosa',
    ),
  language: (language) => `El idioma de la lista pasa a ser: ${language}.`,
  keepEdits: 'Conservar los cambios que hice a esta lista en el juego',
  explanation: (name) =>
    `Al actualizar se conserva el progreso de cada palabra que sigue. «Conservar ambas» empieza de cero con otra lista, «${name}».`,
  update: 'Actualizar la lista',
  keepBoth: 'Conservar ambas',
  newTitle: '¿Crear una lista nueva?',
  otherWords: (file, list) =>
    `${file} tiene ahora otras palabras. «${list}» se queda como está, con su progreso.`,
  makeNew: 'Crear lista nueva',
  replace: (list) => `Mejor sustituir las palabras de «${list}»`,
}
