import { LIMITS, type Refusal, type RefusalCause } from '../../reading'
import type { reading as english } from '../en/reading'

const MEGABYTES = LIMITS.fileBytes / 2 ** 20

const at = (line?: number): string => (line ? ` (línea ${line})` : '')

const REFUSALS: Record<RefusalCause, (file: string, line?: number) => string> = {
  missing: (file) =>
    `No se encuentra ${file}. Puede que se haya movido o cambiado de nombre: vuelve a elegirlo.`,
  unreadable: (file) =>
    `No se pudo leer ${file}. Ciérralo en otros programas, comprueba que tienes permiso e inténtalo de nuevo.`,
  folder: (file) => `${file} es una carpeta. Elige una lista de palabras dentro de ella.`,
  'not-a-file': (file) =>
    `${file} es un dispositivo o una tubería, no un archivo. Guarda las palabras en un archivo y ábrelo.`,
  empty: (file) => `${file} está vacío. Añade palabras, una por línea, y vuelve a guardarlo.`,
  'too-large': (file) =>
    `${file} es demasiado grande: el límite es de ${MEGABYTES} MB. Divídelo en archivos más pequeños.`,
  'too-large-unzipped': (file) =>
    `${file} es demasiado grande al descomprimirlo: el límite es de ${MEGABYTES} MB. Copia solo las palabras en un archivo nuevo.`,
  'too-many-entries': (file) =>
    `${file} tiene demasiadas entradas: el límite es ${LIMITS.entries.toLocaleString('es')}. Divídelo en archivos más pequeños.`,
  'too-complex': (file) =>
    `${file} tiene demasiadas celdas o párrafos. Guarda solo las palabras como CSV o texto sin formato.`,
  'too-deep': (file) =>
    `${file} tiene más de ${LIMITS.nestingDepth} niveles de anidación. Guarda las palabras como lista simple o como CSV.`,
  pdf: (file) =>
    `${file} es un PDF de páginas escaneadas, sin texto. Aplícale el reconocimiento de texto (OCR) o escribe las palabras en una lista nueva.`,
  image: (file) =>
    `${file} es una imagen y Hangman no puede leerla. Escribe o pega las palabras en una lista nueva.`,
  'old-office': (file) =>
    `${file} tiene un formato antiguo de Office (.xls o .doc). Ábrelo y guárdalo como .xlsx o .docx.`,
  'other-document': (file) =>
    `${file} es un tipo de documento que Hangman no puede leer. Guárdalo o expórtalo como .docx, .xlsx, CSV o texto sin formato.`,
  archive: (file) => `${file} es un archivo comprimido. Descomprímelo y abre la lista que contiene.`,
  encrypted: (file) => `${file} está cifrado con contraseña. Guarda una copia sin contraseña y ábrela.`,
  damaged: (file, line) => `${file} está dañado o incompleto${at(line)}. Vuelve a guardarlo o a descargarlo.`,
  'damaged-pdf': (file) => `${file} es un PDF dañado o incompleto. Vuelve a guardarlo o a descargarlo.`,
  entities: (file) =>
    `${file} define sus propias entidades XML, que Hangman no expande. Guárdalo sin ellas o como CSV.`,
  binary: (file) =>
    `${file} no es un archivo de texto. Elige una lista guardada como texto sin formato, CSV, .xlsx o .docx.`,
  han: (file) =>
    `Las palabras de ${file} están en caracteres chinos, que necesitarían demasiadas teclas. Añade una columna con pinyin, kana o una traducción.`,
  'no-words': (file) =>
    `No hay palabras para jugar en ${file}. Escribe una palabra o frase por línea, de hasta ${LIMITS.entryCharacters} caracteres.`,
}

export const reading: typeof english = {
  refusal: ({ fileName, cause, line }: Refusal): string => REFUSALS[cause](`«${fileName}»`, line),
  skipReasons: {
    'no-letter': 'No hay letras que adivinar',
    'no-word': 'La columna de la palabra está vacía',
    'too-long': `Tiene más de ${LIMITS.entryCharacters} caracteres`,
    han: 'Los caracteres chinos necesitarían demasiadas teclas',
    'too-many-keys': 'Sus letras no caben en el teclado junto a las demás',
    undecodable: 'Tiene caracteres que no se pudieron descodificar',
    title: 'Parece un título',
    comment: 'Un comentario',
    'page-margin': 'Encabezado o pie de página',
    'outside-list': 'No forma parte de la lista ni de la tabla',
    'other-sheet': 'Está en una hoja que no se leyó',
    'left-out': 'La has omitido tú',
    'rest-of-line': 'Junto a una palabra, pero no es su pista, nota ni categoría',
    'not-suggested': 'El diccionario no la sugiere como palabra',
  },
  doubts: {
    encoding: '¿Se ven bien los acentos y las letras?',
    language: '¿Es este el idioma de las palabras? De él dependen las teclas y la voz.',
    remembered: 'Ya corregiste este archivo o uno parecido. Se han aplicado esas correcciones.',
    han: 'La columna de palabras está en caracteres chinos, que necesitarían demasiadas teclas, así que se usa otra columna.',
    shortened: 'Se acortaron algunas pistas o categorías muy largas.',
  },
}
