import type { Messages } from '../shape'

export const paper: Messages['paper'] = {
  title: 'Drucken',
  print: 'Drucken…',
  savePdf: 'Als PDF speichern…',
  kind: 'Blatt',
  kinds: {
    look: 'Anschauen, abdecken, schreiben, prüfen',
    hangman: 'Galgenmännchen auf Papier',
    table: 'Die Klassentabelle',
    own: 'Wörter zum Üben für jedes Kind',
  },
  size: 'Papier für ein PDF',
  preview: 'Was gedruckt wird',
  failed: 'Das System konnte nicht drucken. Prüfe den Drucker, oder speichere ein PDF.',
  drawn: (words, total) => `Das sind ${words} von ${total} Wörtern, zufällig gezogen.`,
  firstRows: (words, total) => `Das sind die ersten ${words} von ${total} Wörtern.`,
  latest: (words) => `Ein Blatt hat höchstens ${words} Wörter: die zuletzt geübten.`,
  nobody: 'Niemand hat Wörter zum Üben.',
  date: 'Datum',
  steps: 'Schau das Wort an und sprich es. Decke es ab. Schreibe es. Prüfe es, und hake ab, wenn es stimmt.',
  look: 'Anschauen, abdecken',
  tries: ['Erster Versuch', 'Zweiter Versuch', 'Dritter Versuch'],
  rules:
    'Rate einen Buchstaben nach dem anderen. Wer die Lösungen hat, sagt dir, wohin er gehört. Schreibe jeden falschen in einen Kreis. Findest du das Wort, bevor alle voll sind?',
  answers: 'Lösungen',
}
