import type { Messages } from '../shape'

export const help: Messages['help'] = {
  steps: [
    'Errate das versteckte Wort Buchstabe für Buchstabe. Klicke einen Buchstaben an oder tippe ihn.',
    'Ein richtiger Buchstabe erscheint überall, wo er steht. Ein falscher ist ein Fehler, und das Bild verändert sich.',
    'Finde das Wort, bevor deine Fehler aufgebraucht sind.',
    'Du steckst fest? Sieh dir den Hinweis an oder kaufe einen Buchstaben für einen Fehler.',
    'Du weißt es schon? Drücke „Wort raten“ und fülle die Lücken, mit den Tasten im Fenster oder der Tastatur.',
    'Der Lautsprecher sagt das Wort, wenn der Computer eine Stimme dafür hat. Drücke noch einmal, um es langsam zu hören.',
    'Für eigene Wörter öffne eine Datei oder ziehe sie ins Fenster: Text, CSV, Excel, Word und mehr.',
  ],
  shortcuts: 'Tastenkürzel',
  control: 'Strg',
  enter: 'Eingabe',
  zoom: 'Vergrößern oder verkleinern',

  about: {
    version: (version, electron) => `Version ${version}, mit Electron ${electron}`,
    summary: 'Freie Software unter der MIT-Lizenz. Sie läuft offline und sendet keinerlei Daten.',
    credit: 'Die englischen Hinweise und die Übersetzungen hat ein KI-Modell geschrieben.',
    notices: 'Daten, Schriften und Bibliotheken',
  },
}
