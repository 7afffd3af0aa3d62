import type { Messages } from '../shape'
import { count } from './common'

export const updates: Messages['updates'] = {
  title: (list) => `„${list}“ aktualisieren?`,
  differs: (file) => `${file} bringt diese Änderungen.`,
  nothingNew: (file) => `${file} unterscheidet sich von der Liste nur durch deine eigenen Änderungen.`,
  added: (amount) => count(amount, '# Wort hinzugefügt', '# Wörter hinzugefügt'),
  removed: (amount) => count(amount, '# Wort entfernt', '# Wörter entfernt'),
  mended: 'Schreibweise korrigiert?',
  tickMends:
    'Ein angehaktes Wort ist dasselbe Wort und behält seinen Fortschritt. Alle anderen beginnen neu.',
  tickEdits:
    'Eine frühere Version hat sich das nicht gemerkt. Lass nur die Wörter angehakt, die du im Spiel ergänzt oder geändert hast.',
  deleted: 'Du hast diese Liste gelöscht. Das Aktualisieren holt sie zurück.',
  changed: (amount) =>
    count(
      amount,
      '# Wort mit Änderung an Hinweis, Kategorie, Notiz oder Großschreibung',
      '# Wörter mit Änderung an Hinweis, Kategorie, Notiz oder Großschreibung',
    ),
  overruled: (amount) =>
    count(
      amount,
      '# Wort behält deine Änderung, obwohl die Datei etwas anderes sagt',
      '# Wörter behalten deine Änderungen, obwohl die Datei etwas anderes sagt',
    ),
  language: (language) => `Die Sprache der Liste wird: ${language}.`,
  keepEdits: 'Behalten, was ich im Spiel an dieser Liste geändert habe',
  explanation: (name) =>
    `Beim Aktualisieren bleibt der Fortschritt jedes Wortes, das bleibt. „Beide behalten“ beginnt neu mit einer zweiten Liste, „${name}“.`,
  update: 'Liste aktualisieren',
  keepBoth: 'Beide behalten',
  newTitle: 'Neue Liste anlegen?',
  otherWords: (file, list) =>
    `${file} enthält jetzt andere Wörter. „${list}“ bleibt samt Fortschritt, wie sie ist.`,
  makeNew: 'Neue Liste anlegen',
  replace: (list) => `Stattdessen die Wörter von „${list}“ ersetzen`,
}
