import { LIMITS, type Refusal, type RefusalCause } from '../../reading'
import type { reading as english } from '../en/reading'

const MEGABYTES = LIMITS.fileBytes / 2 ** 20

const at = (line?: number): string => (line ? ` (Zeile ${line})` : '')

const REFUSALS: Record<RefusalCause, (file: string, line?: number) => string> = {
  missing: (file) =>
    `${file} wurde nicht gefunden. Vielleicht wurde die Datei verschoben oder umbenannt: Wähle sie noch einmal aus.`,
  unreadable: (file) =>
    `${file} ließ sich nicht lesen. Schließe die Datei in anderen Programmen, prüfe die Zugriffsrechte und versuche es noch einmal.`,
  folder: (file) => `${file} ist ein Ordner. Wähle eine Wortliste darin aus.`,
  'not-a-file': (file) =>
    `${file} ist ein Gerät oder eine Pipe, keine Datei. Speichere die Wörter in einer Datei und öffne diese.`,
  empty: (file) => `${file} ist leer. Trage Wörter ein, eines pro Zeile, und speichere die Datei erneut.`,
  'too-large': (file) =>
    `${file} ist zu groß: Die Grenze liegt bei ${MEGABYTES} MB. Teile die Datei in kleinere auf.`,
  'too-large-unzipped': (file) =>
    `${file} ist entpackt zu groß: Die Grenze liegt bei ${MEGABYTES} MB. Kopiere nur die Wörter in eine neue Datei.`,
  'too-many-entries': (file) =>
    `${file} hat zu viele Einträge: Die Grenze liegt bei ${LIMITS.entries.toLocaleString('de')}. Teile die Datei in kleinere auf.`,
  'too-complex': (file) =>
    `${file} hat zu viele Zellen oder Absätze. Speichere nur die Wörter als CSV oder reinen Text.`,
  'too-deep': (file) =>
    `${file} ist mehr als ${LIMITS.nestingDepth} Ebenen tief verschachtelt. Speichere die Wörter als einfache Liste oder als CSV.`,
  pdf: (file) =>
    `${file} ist ein PDF aus gescannten Seiten und enthält keinen Text. Führe eine Texterkennung (OCR) aus oder tippe die Wörter in eine neue Liste.`,
  image: (file) =>
    `${file} ist ein Bild, das Hangman nicht lesen kann. Tippe die Wörter in eine neue Liste oder füge sie dort ein.`,
  'old-office': (file) =>
    `${file} hat ein altes Office-Format (.xls oder .doc). Öffne die Datei und speichere sie als .xlsx oder .docx.`,
  'other-document': (file) =>
    `${file} ist eine Art Dokument, die Hangman nicht lesen kann. Speichere oder exportiere es als .docx, .xlsx, CSV oder reinen Text.`,
  archive: (file) => `${file} ist ein Archiv. Entpacke es und öffne die Liste darin.`,
  encrypted: (file) =>
    `${file} ist mit einem Passwort verschlüsselt. Speichere eine Kopie ohne Passwort und öffne diese.`,
  damaged: (file, line) =>
    `${file} ist beschädigt oder unvollständig${at(line)}. Speichere die Datei erneut oder lade sie noch einmal herunter.`,
  'damaged-pdf': (file) =>
    `${file} ist ein beschädigtes oder unvollständiges PDF. Speichere es erneut oder lade es noch einmal herunter.`,
  entities: (file) =>
    `${file} definiert eigene XML-Entitäten, die Hangman nicht auflöst. Speichere die Datei ohne sie oder als CSV.`,
  binary: (file) =>
    `${file} ist keine Textdatei. Wähle eine Liste, die als reiner Text, CSV, .xlsx oder .docx gespeichert ist.`,
  han: (file) =>
    `Die Wörter in ${file} stehen in chinesischen Schriftzeichen, für die zu viele Tasten nötig wären. Ergänze eine Spalte mit Pinyin, Kana oder einer Übersetzung.`,
  'no-words': (file) =>
    `In ${file} stehen keine spielbaren Wörter. Schreibe in jede Zeile ein Wort oder eine Wendung mit höchstens ${LIMITS.entryCharacters} Zeichen.`,
}

export const reading: typeof english = {
  refusal: ({ fileName, cause, line }: Refusal): string => REFUSALS[cause](`„${fileName}“`, line),
  skipReasons: {
    'no-letter': 'Kein Buchstabe zum Raten',
    'no-word': 'Die Wortspalte ist leer',
    'too-long': `Länger als ${LIMITS.entryCharacters} Zeichen`,
    han: 'Für chinesische Schriftzeichen wären zu viele Tasten nötig',
    'too-many-keys': 'Die Buchstaben passen nicht mit den übrigen auf die Tastatur',
    undecodable: 'Enthält Zeichen, die sich nicht dekodieren ließen',
    title: 'Sieht wie ein Titel aus',
    comment: 'Ein Kommentar',
    'page-margin': 'Kopf- oder Fußzeile einer Seite',
    'outside-list': 'Gehört nicht zur Liste oder Tabelle',
    'other-sheet': 'Steht auf einem Blatt, das nicht gelesen wurde',
    'left-out': 'Von dir weggelassen',
    'rest-of-line': 'Steht bei einem Wort, ist aber nicht Hinweis, Notiz oder Kategorie',
    'not-suggested': 'Das Wörterbuch schlägt es nicht als Wort vor',
  },
  doubts: {
    encoding: 'Sehen Umlaute und Buchstaben richtig aus?',
    language: 'Ist das die Sprache der Wörter? Sie bestimmt die Tasten und die Stimme.',
    remembered:
      'Du hast diese oder eine ähnliche Datei schon korrigiert. Diese Korrekturen wurden übernommen.',
    han: 'Die Wortspalte enthält chinesische Schriftzeichen, für die zu viele Tasten nötig wären. Darum wird eine andere Spalte verwendet.',
    shortened: 'Einige sehr lange Hinweise oder Kategorien wurden gekürzt.',
  },
}
