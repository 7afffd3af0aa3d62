import type { Messages } from '../shape'
import { count } from './common'

export const updates: Messages['updates'] = {
  title: (list) => `Mettre à jour «\u00a0${list}\u00a0»\u00a0?`,
  differs: (file) => `${file} apporte ces changements.`,
  nothingNew: (file) => `${file} ne diffère de la liste que par vos propres modifications.`,
  added: (amount) => count(amount, '# mot ajouté', '# mots ajoutés'),
  removed: (amount) => count(amount, '# mot retiré', '# mots retirés'),
  mended: 'Orthographe corrigée\u00a0?',
  tickMends: 'Un mot coché reste le même mot et garde ses progrès. Les autres repartent de zéro.',
  tickEdits:
    'Une version antérieure ne les a pas notées. Ne laissez cochés que les mots ajoutés ou modifiés dans le jeu.',
  deleted: 'Vous avez supprimé cette liste. La mise à jour la rétablit.',
  changed: (amount) =>
    count(
      amount,
      '# mot dont l’indice, la catégorie, la note ou la casse change',
      '# mots dont l’indice, la catégorie, la note ou la casse change',
    ),
  overruled: (amount) =>
    count(
      amount,
      '# mot garde votre modification, bien que le fichier dise autre chose',
      '# mots gardent vos modifications, bien que le fichier dise autre chose',
    ),
  language: (language) => `La langue de la liste devient\u00a0: ${language}.`,
  keepEdits: 'Garder les modifications que j’ai faites à cette liste dans le jeu',
  explanation: (name) =>
    `La mise à jour conserve les progrès sur chaque mot qui reste. «\u00a0Garder les deux\u00a0» repart de zéro avec une seconde liste, «\u00a0${name}\u00a0».`,
  update: 'Mettre à jour la liste',
  keepBoth: 'Garder les deux',
  newTitle: 'Créer une nouvelle liste\u00a0?',
  otherWords: (file, list) =>
    `${file} contient maintenant d’autres mots. «\u00a0${list}\u00a0» reste telle quelle, avec ses progrès.`,
  makeNew: 'Créer la liste',
  replace: (list) => `Remplacer plutôt les mots de «\u00a0${list}\u00a0»`,
}
