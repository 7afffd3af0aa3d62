import type { Messages } from '../shape'
import { count } from './common'

const places = (list: number[]): string =>
  list.length === 0
    ? 'n’est nulle part'
    : `est ${list.length === 1 ? 'en position' : 'aux positions'} ${list.join(', ')}`

export const ways: Messages['ways'] = {
  title: 'Modes de jeu',
  modes: {
    solo: { name: 'Un mot à la fois', about: 'Devinez les mots de votre liste.' },
    journey: { name: 'Voyage', about: 'Quinze mots, trois vies. Jusqu’où irez-vous\u00a0?' },
    practice: {
      name: 'Entraînement',
      about: 'Écrivez des mots, jour après jour, jusqu’à savoir les écrire.',
    },
    test: { name: 'Dictée de mots', about: 'Écrivez chaque mot une fois, puis voyez votre note.' },
    daily: { name: 'Mot du jour', about: 'Un mot par jour, le même pour tout le monde.' },
    evil: { name: 'Diabolique', about: 'L’ordinateur change sans cesse de mot.' },
    duel: { name: 'Deux joueurs', about: 'Choisissez un mot secret à tour de rôle.' },
    teams: { name: 'Équipes', about: 'Deux à six équipes s’affrontent sur une liste.' },
    computer: { name: 'L’ordinateur devine', about: 'Pensez à un mot et essayez de le battre.' },
  },
  back: 'Retour',
  wordsFrom: 'Source des mots',
  fewer: 'Moins',
  more: 'Plus',
  space: 'Espace',
  erase: 'Effacer',
  keys: 'Touches de lettres',
  nameTwice: (name) => `«\u00a0${name}\u00a0» apparaît deux fois. Choisissez des noms différents.`,

  practice: {
    due: (words) => `${count(words, '# pour aujourd’hui', '# pour aujourd’hui')}`,
    dueReversed: (words) => `${count(words, '# dans l’autre sens', '# dans l’autre sens')}`,
    progress: (done, total) => `Mots faits\u00a0: ${done} sur ${total}`,
    answerIn: (language) => `Répondre en ${language}`,
    turnRound: 'Inverser',
    stars: (stars, most) => `Étoiles\u00a0: ${stars} sur ${most}`,
    praise: ['Bon début\u00a0!', 'Bien joué\u00a0!', 'Magnifique\u00a0!'],
    score: (known, total) => `Mots bien écrits du premier coup\u00a0: ${known} sur ${total}.`,
    lookAgain: 'À revoir',
    stillDue: (words) =>
      count(words, 'Il reste # mot pour aujourd’hui.', 'Il reste # mots pour aujourd’hui.'),
    nextDue: (words, days) =>
      `${count(words, '# mot', '# mots')} à revoir ${days === 1 ? 'demain' : count(days, 'dans # jour', 'dans # jours')}.`,
    unseen: (words) => count(words, '# nouveau mot vous attend.', '# nouveaux mots vous attendent.'),
    finish: 'Terminer',
    another: 'Autre série',
    mastered: (mastered, total) =>
      `${count(mastered, '# mot maîtrisé', '# mots maîtrisés')} sur ${count(total, '#', '#')}`,
  },

  daily: {
    streak: (days) => count(days, 'Série\u00a0: # jour', 'Série\u00a0: # jours'),
    solved: (misses) => count(misses, 'Trouvé avec # erreur', 'Trouvé avec # erreurs'),
    notSolved: 'Non trouvé',
    done: 'Vous avez joué le mot du jour',
    tomorrow: 'Un nouveau mot arrive à minuit.',
    copy: 'Copier le résultat',
    playOn: 'Autres mots',
  },

  evil: {
    warning: 'L’ordinateur n’a pas choisi de mot\u00a0: il jongle avec tous les possibles, sans mentir.',
    tooSmall: (words) =>
      `Avec seulement ${count(words, '# mot', '# mots')}, il a peu de marge. Le grand dictionnaire est bien plus difficile.`,
  },

  duel: {
    player: (number) => `Joueur ${number}`,
    ask: (setter, guesser) => `${setter}, tapez un mot secret pour ${guesser}`,
    secret: 'Mot secret ou expression',
    reveal: 'Afficher ce que je tape',
    clue: 'Indice (facultatif)',
    begin: (guesser) => `Faire deviner ${guesser}`,
    noLetter: 'Le secret doit contenir au moins une lettre.',
    tooLong: (limit) => `Le secret peut compter ${limit} caractères au plus.`,
    foreignLetters:
      'Le secret contient une lettre absente de ces touches. Changez-le ou recommencez dans une autre langue.',
    swap: 'Changer de rôle',
    guessing: 'devine',
  },

  teams: {
    team: (number) => `Équipe ${number}`,
    add: 'Ajouter une équipe',
    remove: (name) => `Retirer ${name}`,
    dealOut: 'Répartir les élèves dans les équipes',
    pasteNames: 'Collez ou tapez leurs noms',
    usePlayers: (players) => `Prendre les ${players} joueurs`,
    tooManyNames: (limit) => `Cela fait plus de ${limit} noms.`,
    called: 'Trouvé\u00a0!',
    takeBack: 'Annuler le coup',
    saveHard: 'En faire une liste',
    saved: (list) => `Enregistrée sous «\u00a0${list}\u00a0».`,
    listHas: (words) => `La liste n’a que ${count(words, '# mot', '# mots')}.`,
    turns: (words, turns) =>
      `${count(words, '# mot', '# mots')}\u00a0: ${count(turns, '# tour', '# tours')} par équipe.`,
    tooFew: (words, teams) =>
      `Cette liste n’a que ${count(words, '# mot', '# mots')}, trop peu pour faire jouer les ${teams} équipes.`,
    howMany: 'Nombre de mots',
    progress: (number, total) => `Mot ${number} sur ${total}`,
    nextWord: 'Mot suivant',
    toSummary: 'Voir le résultat',
    winner: (name) => `Victoire pour ${name}\u00a0!`,
    draw: (names) => `Égalité\u00a0: ${names}`,
    hard: 'Les mots difficiles',
    noneHard: 'Aucun mot n’a posé de problème.',
    notSolved: 'non trouvé',
  },

  computer: {
    think: 'Pensez à un mot et gardez-le pour vous',
    length: 'Combien de lettres a-t-il\u00a0?',
    knows: (list) => `L’ordinateur connaît les mots de\u00a0: ${list}`,
    question: (letter) => `Y a-t-il un ${letter}\u00a0?`,
    how: (letter) => `Marquez toutes les positions de la lettre ${letter}.`,
    place: (number) => `Position ${number}`,
    yes: 'C’est tout',
    no: (letter) => `Pas de ${letter}`,
    fitting: (amount) => count(amount, 'Encore # mot possible', 'Encore # mots possibles'),
    noneFitting: 'Aucun mot connu ne convient. Je me fie à l’orthographe.',
    won: 'J’ai trouvé\u00a0!',
    lost: 'Vous gagnez\u00a0!',
    askWord: 'Quel était votre mot\u00a0?',
    change: 'Changer le mot',
    tell: 'Révéler',
    fair: (word) => `«\u00a0${word}\u00a0»\u00a0! Je le connaissais, mais je n’avais plus d’essais.`,
    unknown: (word) => `«\u00a0${word}\u00a0» n’est pas dans ma liste. Bien joué\u00a0!`,
    wrongLength: (word, length, said) =>
      `«\u00a0${word}\u00a0» a ${count(length, '# lettre', '# lettres')}, mais vous avez dit ${said}.`,
    wrongAnswer: (word, letter, said, actual) =>
      `Selon vous, le ${letter} ${places(said)}, mais dans «\u00a0${word}\u00a0» il ${places(actual)}.`,
  },

  review: {
    title: 'Revoir vos essais',
    from: (list) => `Analyse d’après\u00a0: ${list}`,
    useDictionary: 'Analyser avec le grand dictionnaire (ses mots restent cachés)',
    step: (number, total) => `Essai ${number} sur ${total}`,
    fitting: (amount) => count(amount, 'mot encore possible', 'mots encore possibles'),
    yours: (letter) => `de chances pour votre ${letter}`,
    best: (letter) => `de chances pour le ${letter} de l’ordinateur`,
    hit: (letter) => `Vous avez essayé ${letter}\u00a0: bien vu.`,
    miss: (letter) => `Vous avez essayé ${letter}\u00a0: raté.`,
    bought: (letter) => `Vous avez acheté ${letter}.`,
    same: 'L’ordinateur aurait fait de même.',
    other: (letter) => `L’ordinateur aurait essayé ${letter}.`,
    examples: (words) => `Par exemple\u00a0: ${words}`,
    empty: 'Vous n’avez essayé aucune lettre dans cette partie\u00a0: il n’y a rien à revoir.',
    gone: 'La liste de cette partie n’existe plus\u00a0: impossible de revoir vos essais.',
  },
}
