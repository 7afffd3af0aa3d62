import type { Messages } from '../shape'
import { count } from './common'

const places = (list: number[]): string =>
  list.length === 0 ? 'nirgends' : `${list.length === 1 ? 'an Stelle' : 'an den Stellen'} ${list.join(', ')}`

export const ways: Messages['ways'] = {
  title: 'Spielarten',
  modes: {
    solo: { name: 'Wort für Wort', about: 'Errate Wörter aus deiner Liste.' },
    journey: { name: 'Reise', about: 'Fünfzehn Wörter, drei Leben. Wie weit kommst du?' },
    practice: { name: 'Üben', about: 'Schreib Wörter über mehrere Tage, bis du sie kannst.' },
    test: { name: 'Rechtschreibtest', about: 'Schreib jedes Wort einmal und sieh dein Ergebnis.' },
    daily: { name: 'Wort des Tages', about: 'Jeden Tag ein Wort, für alle dasselbe.' },
    evil: { name: 'Fies', about: 'Der Computer wechselt ständig sein Wort.' },
    duel: { name: 'Zu zweit', about: 'Denkt euch abwechselnd ein geheimes Wort aus.' },
    teams: { name: 'Teams', about: 'Zwei bis sechs Teams spielen eine Liste durch.' },
    computer: { name: 'Der Computer rät', about: 'Denk dir ein Wort aus und versuche, ihn zu schlagen.' },
  },
  back: 'Zurück',
  wordsFrom: 'Wörter aus',
  fewer: 'Weniger',
  more: 'Mehr',
  space: 'Leerzeichen',
  erase: 'Löschen',
  keys: 'Buchstabentasten',
  nameTwice: (name) => `„${name}“ kommt zweimal vor. Wähle verschiedene Namen.`,

  practice: {
    due: (words) => `${count(words, '# für heute', '# für heute')}`,
    dueReversed: (words) => `${count(words, '# andersherum', '# andersherum')}`,
    progress: (done, total) => `${done} von ${total} Wörtern geschafft`,
    answerIn: (language) => `Auf ${language} antworten`,
    turnRound: 'Umdrehen',
    stars: (stars, most) => `${stars} von ${most} Sternen`,
    praise: ['Guter Anfang!', 'Gut gemacht!', 'Spitze!'],
    score: (known, total) => `Beim ersten Mal richtig geschrieben: ${known} von ${total}.`,
    lookAgain: 'Sieh dir diese noch einmal an',
    stillDue: (words) => count(words, '# Wort ist heute noch dran.', '# Wörter sind heute noch dran.'),
    nextDue: (words, days) =>
      `${count(words, '# Wort ist', '# Wörter sind')} ${days === 1 ? 'morgen' : count(days, 'in # Tag', 'in # Tagen')} wieder dran.`,
    unseen: (words) => count(words, '# neues Wort wartet.', '# neue Wörter warten.'),
    finish: 'Fertig',
    another: 'Noch ein Durchgang',
    mastered: (mastered, total) =>
      `${count(mastered, '#', '#')} von ${count(total, '# Wort', '# Wörtern')} gemeistert`,
  },

  daily: {
    streak: (days) => count(days, 'Serie: # Tag', 'Serie: # Tage'),
    solved: (misses) => count(misses, 'Mit # Fehler gelöst', 'Mit # Fehlern gelöst'),
    notSolved: 'Nicht gelöst',
    done: 'Du hast das heutige Wort gespielt',
    tomorrow: 'Um Mitternacht gibt es ein neues.',
    copy: 'Ergebnis kopieren',
    playOn: 'Andere Wörter',
  },

  evil: {
    warning: 'Der Computer hat kein festes Wort. Er weicht auf alle passenden aus, lügt aber nie.',
    tooSmall: (words) =>
      `Mit nur ${count(words, '# Wort', '# Wörtern')} kann er kaum ausweichen. Das große Wörterbuch ist viel schwerer.`,
  },

  duel: {
    player: (number) => `Spieler ${number}`,
    ask: (setter, guesser) => `${setter}, tippe ein geheimes Wort für ${guesser}`,
    secret: 'Geheimes Wort oder Wendung',
    reveal: 'Eingabe anzeigen',
    clue: 'Hinweis (optional)',
    begin: (guesser) => `${guesser} raten lassen`,
    noLetter: 'Das geheime Wort braucht mindestens einen Buchstaben.',
    tooLong: (limit) => `Das geheime Wort darf höchstens ${limit} Zeichen haben.`,
    foreignLetters:
      'Das geheime Wort hat einen Buchstaben, für den es keine Taste gibt. Ändere es oder beginne neu in einer anderen Sprache.',
    swap: 'Tauschen',
    guessing: 'rät gerade',
  },

  teams: {
    team: (number) => `Team ${number}`,
    add: 'Team hinzufügen',
    remove: (name) => `${name} entfernen`,
    dealOut: 'Kinder auf die Teams verteilen',
    pasteNames: 'Namen einfügen oder eintippen',
    usePlayers: (players) => `Die ${players} Spieler nehmen`,
    tooManyNames: (limit) => `Das sind mehr als ${limit} Namen.`,
    called: 'Erraten!',
    takeBack: 'Zurücknehmen',
    saveHard: 'Daraus eine Liste machen',
    saved: (list) => `Gespeichert als „${list}“.`,
    listHas: (words) => `Die Liste hat nur ${count(words, '# Wort', '# Wörter')}.`,
    turns: (words, turns) => `${count(words, '# Wort', '# Wörter')}: Jedes Team ist ${turns}-mal dran.`,
    tooFew: (words, teams) =>
      `Diese Liste hat nur ${count(words, '# Wort', '# Wörter')}, zu wenig, um alle ${teams} Teams an die Reihe kommen zu lassen.`,
    howMany: 'Anzahl der Wörter',
    progress: (number, total) => `Wort ${number} von ${total}`,
    nextWord: 'Nächstes Wort',
    toSummary: 'Zum Ergebnis',
    winner: (name) => `Sieg für ${name}!`,
    draw: (names) => `Unentschieden: ${names}`,
    hard: 'Die schweren Wörter',
    noneHard: 'Kein Wort hat Mühe gemacht.',
    notSolved: 'nicht gelöst',
  },

  computer: {
    think: 'Denk dir ein Wort aus und verrate es nicht',
    length: 'Wie viele Buchstaben hat es?',
    knows: (list) => `Der Computer kennt die Wörter aus: ${list}`,
    question: (letter) => `Gibt es ein ${letter}?`,
    how: (letter) => `Markiere jede Stelle, an der ein ${letter} steht.`,
    place: (number) => `Stelle ${number}`,
    yes: 'Das sind alle',
    no: (letter) => `Kein ${letter}`,
    fitting: (amount) => count(amount, '# Wort passt noch', '# Wörter passen noch'),
    noneFitting: 'Ich kenne kein passendes Wort und rate nach Schreibweise.',
    won: 'Ich hab’s!',
    lost: 'Du gewinnst!',
    askWord: 'Was war dein Wort?',
    change: 'Wort ändern',
    tell: 'Verraten',
    fair: (word) => `„${word}“! Das kannte ich, aber mir gingen die Versuche aus.`,
    unknown: (word) => `„${word}“ steht nicht in meiner Liste. Gut gespielt!`,
    wrongLength: (word, length, said) =>
      `„${word}“ hat ${count(length, '# Buchstaben', '# Buchstaben')}, aber du hast ${said} gesagt.`,
    wrongAnswer: (word, letter, said, actual) =>
      `Laut dir steht ${letter} ${places(said)}, aber in „${word}“ steht es ${places(actual)}.`,
  },

  review: {
    title: 'Deine Versuche im Rückblick',
    from: (list) => `Grundlage: ${list}`,
    useDictionary: 'Mit dem großen Wörterbuch auswerten (seine Wörter bleiben verborgen)',
    step: (number, total) => `Versuch ${number} von ${total}`,
    fitting: (amount) => count(amount, 'Wort passte noch', 'Wörter passten noch'),
    yours: (letter) => `Chance für dein ${letter}`,
    best: (letter) => `Chance für das ${letter} des Computers`,
    hit: (letter) => `Du hast ${letter} versucht: ein Treffer.`,
    miss: (letter) => `Du hast ${letter} versucht: daneben.`,
    bought: (letter) => `Du hast ${letter} gekauft.`,
    same: 'Das hätte der Computer auch versucht.',
    other: (letter) => `Der Computer hätte ${letter} versucht.`,
    examples: (words) => `Zum Beispiel: ${words}`,
    empty: 'Du hast in dieser Runde keine Buchstaben geraten, darum gibt es keinen Rückblick.',
    gone: 'Die Liste dieser Runde ist nicht mehr da, darum gibt es keinen Rückblick.',
  },
}
