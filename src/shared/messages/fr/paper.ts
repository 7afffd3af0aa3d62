import type { Messages } from '../shape'

export const paper: Messages['paper'] = {
  title: 'Imprimer',
  print: 'Imprimer…',
  savePdf: 'Enregistrer en PDF…',
  kind: 'Fiche',
  kinds: {
    look: 'Regarde, cache, écris, vérifie',
    hangman: 'Le pendu sur papier',
    table: 'Le tableau de la classe',
    own: 'Les mots à travailler de chaque élève',
  },
  size: 'Papier du PDF',
  preview: 'Ce qui sera imprimé',
  failed: 'Le système n’a pas pu imprimer. Vérifiez l’imprimante, ou enregistrez un PDF.',
  drawn: (words, total) => `Voici ${words} mots sur ${total}, tirés au hasard.`,
  firstRows: (words, total) => `Voici les ${words} premiers mots sur ${total}.`,
  latest: (words) => `Une fiche a au plus ${words} mots, les derniers travaillés.`,
  nobody: 'Personne n’a de mots à travailler.',
  date: 'Date',
  steps: 'Regarde le mot et dis-le. Cache-le. Écris-le. Vérifie, et coche la case s’il est juste.',
  look: 'Regarde, puis cache',
  tries: ['Premier essai', 'Deuxième essai', 'Troisième essai'],
  rules:
    'Propose une lettre à la fois. La personne qui a les réponses te dit où elle va. Écris chaque mauvaise lettre dans un rond. Trouve le mot avant de les avoir tous remplis.',
  answers: 'Réponses',
}
