import type { Messages } from '../shape'

export const help: Messages['help'] = {
  steps: [
    'Adivina la palabra oculta letra a letra. Haz clic en una letra o escríbela.',
    'Si aciertas, la letra aparece en todas sus posiciones. Si no, es un fallo y el dibujo avanza.',
    'Descubre la palabra antes de agotar tus fallos.',
    '¿Te atascas? Mira la pista o compra una letra por un fallo.',
    '¿Ya la sabes? Pulsa «Resolver» y completa los huecos con las letras de la pantalla o con el teclado.',
    'El altavoz dice la palabra, si el equipo tiene una voz para ella. Púlsalo otra vez para oírla despacio.',
    'Para jugar con tus palabras, abre un archivo o suéltalo en la ventana: texto, CSV, Excel, Word y más.',
  ],
  shortcuts: 'Atajos',
  control: 'Ctrl',
  enter: 'Intro',
  zoom: 'Ampliar o reducir',

  about: {
    version: (version, electron) => `Versión ${version}, con Electron ${electron}`,
    summary: 'Software libre con licencia MIT. Funciona sin conexión y no envía nada a ningún sitio.',
    credit: 'Las pistas en inglés y las traducciones las ha escrito un modelo de IA.',
    notices: 'Datos, fuentes y bibliotecas',
  },
}
