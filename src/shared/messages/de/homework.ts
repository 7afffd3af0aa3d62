import type { Messages } from '../shape'
import { count } from './common'

export const homework: Messages['homework'] = {
  share: {
    title: 'Das bekommt deine Klasse',
    task: 'Hausaufgabe',
    drawn: (words) => `Jeder Test fragt ${words} dieser Wörter ab, zufällig gezogen.`,
    unclued: (words) => count(words, '# Wort hat keinen Hinweis.', '# Wörter haben keinen Hinweis.'),
    withoutVoice: {
      practice: 'Auf einem Gerät ohne Stimme werden solche Wörter nur abgeschrieben.',
      test: 'Auf einem Gerät ohne Stimme können solche Wörter nicht abgefragt werden.',
    },
    settings: 'Aus deinen Einstellungen',
    language: 'Anweisungen',
    on: 'An',
    off: 'Aus',
    more: (words) => `und ${count(words, '# weiteres', '# weitere')}`,
    save: 'Seite speichern…',
  },
  open: 'Ergebnisse einsammeln…',
  title: 'Ergebnisse von zu Hause',
  paste: 'Füge hier die Nachrichten deiner Klasse ein, samt Grüßen, oder zieh ihre Dateien hierher.',
  files: 'Dateien öffnen…',
  from: 'Von',
  work: 'Neue Antworten',
  pupil: 'Geht an',
  pupilFor: (name) => `Wer ist ${name}?`,
  choose: 'Person wählen…',
  leaveOut: 'Weglassen',
  newIn: (className) => `Neu in ${className}`,
  newPlayer: 'Eine neue Person',
  nothingNew: 'Schon übernommen',
  take: (results) => count(results, '# Ergebnis übernehmen', '# Ergebnisse übernehmen'),
  taken: (answers, pupils) =>
    `${count(answers, '# Antwort', '# Antworten')} von ${count(pupils, '# Person', '# Personen')} übernommen.`,
  problems: {
    damaged: 'Der Code ist beschädigt oder abgeschnitten. Lass ihn dir noch einmal schicken.',
    newer: 'Der Code braucht eine neuere Version von Hangman.',
    'no-list':
      'Die Liste dazu ist nicht in dieser Bibliothek. Falls du sie gelöscht hast, hol sie erst zurück.',
    'no-code': 'In diesem Text steht kein Ergebnis.',
    'too-large': 'Das sind über 16 MB. Übernimm es in Teilen.',
    unreadable: 'Die Datei konnte nicht gelesen werden.',
  },
}
