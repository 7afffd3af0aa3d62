import type { Messages } from '../shape'
import { count } from './common'

export const stats: Messages['stats'] = {
  title: 'Statistik',
  played: 'Gespielt',
  won: 'Gewonnen',
  lost: 'Verloren',
  winRate: 'Siegquote',
  streak: 'Serie',
  bestStreak: 'Beste Serie',
  empty: 'Noch keine Runden. Was du beim Üben schreibst, steht unter „Meine Wörter“.',
  more: 'Mehr Zahlen',
  missesPerWin: 'Fehler pro Sieg',
  misses: 'Fehler',
  noWins: 'Hier erscheint dein erster Sieg.',
  trend: 'Siegquote im Verlauf',
  dates: 'Zeitraum',
  calendar: 'Spieltage',
  daysPlayed: (days) =>
    `Insgesamt ${count(days, '# Tag', '# Tage')}. Das Diagramm zeigt das letzte halbe Jahr.`,
  date: 'Datum',
  byList: 'Nach Liste',
  byRuleSet: 'Nach Regeln',
  byMode: 'Nach Spielart',
  recent: 'Letzte Runden',
  outcomes: { won: 'Gewonnen', lost: 'Verloren' },
  result: 'Ergebnis',
  toughest: 'Wörter, die dich besiegt haben',
  times: (amount) => count(amount, '#-mal', '#-mal'),
  tally: (won, lost) =>
    `${count(won, '# Sieg', '# Siege')} und ${count(lost, '# Niederlage', '# Niederlagen')}`,

  players: {
    player: 'Spieler',
    unnamed: 'Ich',
    add: 'Spieler hinzufügen',
    rename: 'Umbenennen',
    manage: 'Andere Spieler',
    remove: (name) => `${name} entfernen`,
    removeTitle: (name) => `„${name}“ entfernen?`,
    removeText:
      'Bilanz, Album, Übungsstand und Einstellungen bleiben erhalten. Du kannst alles jederzeit hier zurückholen.',
    removeYes: 'Entfernen',
    bringBack: (name) => `${name} zurückholen`,
    taken: (name) => `Es heißt schon jemand „${name}“. Wähle einen anderen Namen.`,
    renamed: (taken, name) =>
      `Inzwischen heißt jemand anderes „${taken}“. Der zurückgeholte Spieler heißt deshalb „${name}“.`,
    paste: {
      label: 'Namen',
      hint: 'Füge die Namen ein oder tippe sie: einen pro Zeile, mit Kommas dazwischen oder direkt aus einer Tabelle.',
      oneALine: 'Jede Zeile ist eine Person',
      newPlayers: 'Neue Kinder',
      known: (names) => `Schon da: ${names}.`,
      twice: (names) =>
        `Doppelt genannt und einmal hinzugefügt: ${names}. Sind es zwei Personen, ergänze einen Anfangsbuchstaben.`,
      shortened: (names) => `Gekürzt, damit sie passen: ${names}.`,
      tooMany: (most) => `Das sind mehr als ${most} Namen. Füge jede Klasse einzeln ein.`,
      add: (players) => count(players, '# Kind hinzufügen', '# Kinder hinzufügen'),
    },
  },

  data: {
    title: 'Deine Daten',
    export: 'Verlauf exportieren…',
    reset: 'Statistik zurücksetzen',
    resetTitle: (name) => `Statistik von „${name}“ zurücksetzen?`,
    resetText: (tally) =>
      `Das blendet ${tally} aus. Serien und Verlauf beginnen wieder bei null, und erratene Bilder verlassen das Album. Du kannst das rückgängig machen.`,
    undoBrings: (tally) => `Holt ${tally} zurück, samt Serien und Bildern. Seitdem gespielte Runden bleiben.`,
    earlierResets: (resets) =>
      count(
        resets,
        'Danach geht es noch # Schritt weiter zurück.',
        'Danach geht es noch # Schritte weiter zurück.',
      ),
    undoReset: 'Zurücksetzen rückgängig machen',
  },

  album: {
    title: 'Album',
    of: (name) => `Album von ${name}`,
    found: (found, total) => `${found} von ${count(total, '# Bild', '# Bildern')} gefunden`,
    how: 'So gewinnst du ein Bild: Schreib sein Wort beim Üben, oder errate es ohne Hilfe und mit höchstens zwei Fehlern.',
    full: 'Du hast alle gefunden. Super!',
    others: 'Weitere Bilder',
    toFind: 'Noch zu finden',
    added: 'In deinem Album',
    isNew: 'Neu!',
  },
}
