import type { Messages } from '../shape'
import { count } from './common'

export const page: Messages['page'] = {
  howToOpen:
    'Cette page est un jeu, qui ne peut pas fonctionner ici. Enregistrez le fichier et ouvrez-le dans un navigateur à jour, comme Chrome, Edge, Firefox ou Safari. Sur iPad ou iPhone, l’aperçu ne suffit pas\u00a0: demandez un lien vers la page à votre professeur.',
  name: 'Votre nom',
  other: 'Quelqu’un d’autre',
  change: (name) => `${name}\u00a0: changer de joueur`,
  handIn: 'À rendre à votre professeur',
  save: 'Enregistrer un fichier',
  notKept: 'Ce navigateur ne garde pas votre travail\u00a0: rendez-le avant de fermer la page.',
  firstTry: (right, total) => `${right} sur ${total} du premier coup`,
  noVoice: (language) => `Cet appareil n’a pas de voix pour cette langue\u00a0: ${language}.`,
  tellTeacher: 'Essayez un autre appareil, ou prévenez votre professeur.',
  copying: 'Regardez donc chaque mot, puis écrivez-le.',
  copy: 'Copier mon résultat',
  copied: 'Copié. Collez-le dans un message à votre professeur.',
  copyByHand: 'Copiez ce texte et collez-le dans un message à votre professeur.',
  tooLarge: (words, megabytes) =>
    `Cette liste est trop grande pour une page web, qui contient au plus ${count(words, '# mot', '# mots')} et ${megabytes} Mo. Filtrez-la par catégorie ou par longueur, puis partagez-la de nouveau.`,
}
