import type { Messages } from '../shape'
import { count } from './common'

export const stats: Messages['stats'] = {
  title: 'Statistiques',
  played: 'Jouées',
  won: 'Gagnées',
  lost: 'Perdues',
  winRate: 'Réussite',
  streak: 'Série',
  bestStreak: 'Meilleure série',
  empty: 'Pas encore de partie. Ce que vous écrivez à l’entraînement est dans «\u00a0Mes mots\u00a0».',
  more: 'Plus de chiffres',
  missesPerWin: 'Erreurs par victoire',
  misses: 'Erreurs',
  noWins: 'Votre première victoire s’affichera ici.',
  trend: 'Réussite au fil du temps',
  dates: 'Dates',
  calendar: 'Jours de jeu',
  daysPlayed: (days) =>
    `${count(days, '# jour', '# jours')} en tout. Le graphique montre les six derniers mois.`,
  date: 'Date',
  byList: 'Par liste',
  byRuleSet: 'Par règles',
  byMode: 'Par mode de jeu',
  recent: 'Dernières parties',
  outcomes: { won: 'Gagnée', lost: 'Perdue' },
  result: 'Résultat',
  toughest: 'Les mots qui vous ont résisté',
  times: (amount) => count(amount, '# fois', '# fois'),
  tally: (won, lost) =>
    `${count(won, '# victoire', '# victoires')} et ${count(lost, '# défaite', '# défaites')}`,

  players: {
    player: 'Joueur',
    unnamed: 'Moi',
    add: 'Ajouter un joueur',
    rename: 'Renommer',
    manage: 'Autres joueurs',
    remove: (name) => `Supprimer ${name}`,
    removeTitle: (name) => `Supprimer «\u00a0${name}\u00a0»\u00a0?`,
    removeText:
      'Son palmarès, son album, son entraînement et ses réglages sont conservés. Vous pourrez tout rétablir depuis cet écran.',
    removeYes: 'Supprimer',
    bringBack: (name) => `Rétablir ${name}`,
    taken: (name) => `Quelqu’un s’appelle déjà «\u00a0${name}\u00a0». Choisissez un autre nom.`,
    renamed: (taken, name) =>
      `Quelqu’un d’autre s’appelle maintenant «\u00a0${taken}\u00a0». Ce joueur revient donc sous le nom «\u00a0${name}\u00a0».`,
    paste: {
      label: 'Noms',
      hint: 'Collez ou tapez les noms\u00a0: un par ligne, séparés par des virgules, ou tels quels depuis un tableur.',
      oneALine: 'Chaque ligne est une personne',
      newPlayers: 'Nouveaux élèves',
      known: (names) => `Déjà là\u00a0: ${names}.`,
      twice: (names) =>
        `En double, et ajoutés une seule fois\u00a0: ${names}. S’il s’agit de deux personnes, ajoutez une initiale.`,
      shortened: (names) => `Raccourcis faute de place\u00a0: ${names}.`,
      tooMany: (most) => `Cela fait plus de ${most} noms. Collez une classe à la fois.`,
      add: (players) => count(players, 'Ajouter # élève', 'Ajouter # élèves'),
    },
  },

  data: {
    title: 'Vos données',
    export: 'Exporter l’historique…',
    reset: 'Remettre à zéro',
    resetTitle: (name) => `Remettre à zéro les statistiques de «\u00a0${name}\u00a0»\u00a0?`,
    resetText: (tally) =>
      `Cela masque ${tally}. Les séries et l’historique repartent de zéro, et les images gagnées en devinant quittent l’album. Vous pourrez annuler.`,
    undoBrings: (tally) =>
      `Rétablit ${tally}, avec leurs séries et leurs images. Les parties jouées depuis sont conservées.`,
    earlierResets: (resets) =>
      count(
        resets,
        '# remise à zéro plus ancienne pourra être annulée ensuite.',
        '# remises à zéro plus anciennes pourront être annulées ensuite.',
      ),
    undoReset: 'Annuler la remise à zéro',
  },

  album: {
    title: 'Album',
    of: (name) => `Album – ${name}`,
    found: (found, total) => `${count(found, '# image trouvée', '# images trouvées')} sur ${total}`,
    how: 'Pour gagner une image, écrivez son mot à l’entraînement, ou devinez-le sans aide, avec deux erreurs au plus.',
    full: 'Vous les avez toutes trouvées. Bravo\u00a0!',
    others: 'Autres images',
    toFind: 'Encore à trouver',
    added: 'Dans votre album',
    isNew: 'Nouveau\u00a0!',
  },
}
