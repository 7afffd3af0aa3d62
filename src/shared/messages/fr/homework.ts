import type { Messages } from '../shape'
import { count } from './common'

export const homework: Messages['homework'] = {
  share: {
    title: 'Ce que vos élèves recevront',
    task: 'Devoir',
    drawn: (words) => `Chaque test demande ${words} de ces mots, tirés au hasard.`,
    unclued: (words) => count(words, '# mot n’a pas d’indice.', '# mots n’ont pas d’indice.'),
    withoutVoice: {
      practice: 'Sur un appareil sans voix, ces mots sont seulement copiés.',
      test: 'Sur un appareil sans voix, ces mots ne peuvent pas être demandés.',
    },
    settings: 'D’après vos réglages',
    language: 'Consignes',
    on: 'Activé',
    off: 'Désactivé',
    more: (words) => `et ${count(words, '# autre', '# autres')}`,
    save: 'Enregistrer la page…',
  },
  open: 'Relever les résultats…',
  title: 'Résultats des devoirs',
  paste: 'Collez ici les messages de vos élèves, salutations comprises, ou déposez leurs fichiers.',
  files: 'Ouvrir des fichiers…',
  from: 'De',
  work: 'Nouvelles réponses',
  pupil: 'Pour',
  pupilFor: (name) => `Qui est ${name}\u00a0?`,
  choose: 'Choisissez qui…',
  leaveOut: 'Laisser de côté',
  newIn: (className) => `Un nouvel élève de ${className}`,
  newPlayer: 'Un nouveau joueur',
  nothingNew: 'Déjà relevé',
  take: (results) => count(results, 'Relever # résultat', 'Relever # résultats'),
  taken: (answers, pupils) =>
    `${count(answers, '# réponse relevée', '# réponses relevées')} pour ${count(pupils, '# élève', '# élèves')}.`,
  problems: {
    damaged: 'Le code est abîmé ou coupé. Redemandez-le.',
    newer: 'Le code demande une version plus récente de Hangman.',
    'no-list':
      'Sa liste n’est pas dans cette bibliothèque. Si vous l’avez supprimée, rétablissez-la d’abord.',
    'no-code': 'Ce texte ne contient aucun résultat.',
    'too-large': 'Il dépasse 16 Mo. Relevez-le en plusieurs fois.',
    unreadable: 'Le fichier n’a pas pu être lu.',
  },
}
