import type { Messages } from '../shape'
import { count } from './common'

export const page: Messages['page'] = {
  howToOpen:
    'Diese Seite ist ein Spiel und kann hier nicht laufen. Speichere die Datei und öffne sie in einem aktuellen Browser wie Chrome, Edge, Firefox oder Safari. Auf dem iPad oder iPhone läuft sie nicht in der Vorschau: Bitte deine Lehrkraft um einen Link zur Seite.',
  name: 'Dein Name',
  other: 'Jemand anderes',
  change: (name) => `${name}: Person wechseln`,
  handIn: 'Bei deiner Lehrkraft abgeben',
  save: 'Als Datei speichern',
  notKept: 'Dieser Browser speichert deine Arbeit nicht. Gib sie ab, bevor du die Seite schließt.',
  firstTry: (right, total) => `${right} von ${total} beim ersten Versuch richtig`,
  noVoice: (language) => `Dieses Gerät hat keine Stimme für ${language}.`,
  tellTeacher: 'Versuch es mit einem anderen Gerät oder sag deiner Lehrkraft Bescheid.',
  copying: 'Sieh dir also jedes Wort an und schreib es dann.',
  copy: 'Mein Ergebnis kopieren',
  copied: 'Kopiert. Füge es in eine Nachricht an deine Lehrkraft ein.',
  copyByHand: 'Kopiere diesen Text und füge ihn in eine Nachricht an deine Lehrkraft ein.',
  tooLarge: (words, megabytes) =>
    `Diese Liste ist zu groß für eine Webseite, die bis zu ${count(words, '# Wort', '# Wörter')} und ${megabytes} MB fasst. Filtere sie nach Kategorie oder Länge und teile sie dann noch einmal.`,
}
