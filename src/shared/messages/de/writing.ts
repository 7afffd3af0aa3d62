import { count } from './common'

export const writing = {
  field: 'Schreib das Wort',
  write: 'Schreib das Wort und drück Enter.',
  check: 'Prüfen',
  shift: 'Großbuchstabe',
  showMe: 'Zeig es mir',
  look: 'Sieh dir das Wort an …',
  covered: 'Jetzt schreib es.',
  lookAgain: 'Noch mal ansehen',
  whyCopy: 'Diese Wörter haben keinen Hinweis. Sieh dir jedes an und schreib es dann.',
  copied: (words: number): string => `Du hast ${count(words, '# Wort', '# Wörter')} abgeschrieben.`,
  justSeen: (words: number): string =>
    count(
      words,
      '# Wort hast du in der letzten Stunde gesehen. Zeig an einem anderen Tag, dass du es kannst.',
      '# Wörter hast du in der letzten Stunde gesehen. Zeig an einem anderen Tag, dass du sie kannst.',
    ),
  muted: 'Der Ton ist aus. Drück „Wort anhören“.',
  capsLock: 'Die Feststelltaste ist an. Drück sie für kleine Buchstaben.',
  youWrote: 'Dein Wort',
  rightSpelling: 'Richtig ist',
  right: 'Richtig',
  wrong: 'Falsch',
  capitals: {
    question: 'Alle Wörter dieser Liste beginnen groß. Zählt das?',
    count: 'Ja, das zählt',
    style: 'Nein, klein geht auch',
  },
  test: {
    about: (most: number): string =>
      `Bis zu ${most} Wörter deiner Liste, jedes einmal. Bewertet wird erst am Ende.`,
    forClass: 'Für die ganze Klasse',
    aboutClass: 'Die Kinder schreiben auf Papier, und nichts wird gespeichert.',
    last: 'Das letzte Wort. Mit Enter gibst du ab.',
    finish: 'Abgeben',
    skip: 'Auslassen',
    untestable: 'Diese Wörter lassen sich nicht abfragen',
    someUntestable: (words: number): string =>
      count(words, '# Wort lässt sich nicht abfragen', '# Wörter lassen sich nicht abfragen'),
    why: 'Ohne Hinweis oder Stimme wüsstest du nicht, welches Wort gemeint ist.',
    practiseInstead: 'Lieber üben',
    testOthers: (words: number): string => `${count(words, '# Wort', '# Wörter')} abfragen`,
    mark: (right: number, total: number): string => `${right} von ${total}`,
    again: 'Test wiederholen',
    practiseWrong: 'Die Fehler üben',
    peek: 'Spicken',
    peekHint: 'Zeigt das Wort klein auf diesem Bildschirm',
    toAnswers: 'Zu den Lösungen',
    answers: 'Die Lösungen',
    reveal: (number: number): string => `Wort ${number} zeigen`,
  },
}
