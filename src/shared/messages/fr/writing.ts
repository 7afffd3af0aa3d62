import { count } from './common'

export const writing = {
  field: 'Écrivez le mot',
  write: 'Écrivez le mot, puis appuyez sur Entrée.',
  check: 'Vérifier',
  shift: 'Majuscule',
  showMe: 'Montrer le mot',
  look: 'Regardez le mot…',
  covered: 'Maintenant, écrivez-le.',
  lookAgain: 'Revoir',
  whyCopy: 'Ces mots n’ont pas d’indice. Regardez chacun, puis écrivez-le.',
  copied: (words: number): string => `Vous avez copié ${count(words, '# mot', '# mots')}.`,
  justSeen: (words: number): string =>
    count(
      words,
      'Vous venez de voir # mot. Écrivez-le un autre jour pour montrer que vous le savez.',
      'Vous venez de voir # mots. Écrivez-les un autre jour pour montrer que vous les savez.',
    ),
  muted: 'Le son est coupé. Appuyez sur «\u00a0Écouter le mot\u00a0».',
  capsLock: 'Verr. Maj est activé. Appuyez dessus pour écrire en minuscules.',
  youWrote: 'Vous avez écrit',
  rightSpelling: 'Il s’écrit',
  right: 'Juste',
  wrong: 'Faux',
  capitals: {
    question: 'Tous les mots de cette liste ont une majuscule. Est-ce qu’elle compte\u00a0?',
    count: 'Oui, elle compte',
    style: 'Non, une minuscule suffit',
  },
  test: {
    about: (most: number): string =>
      `Jusqu’à ${most} mots de votre liste, une fois chacun. Rien n’est corrigé avant la fin.`,
    forClass: 'Pour toute la classe',
    aboutClass: 'Les élèves écrivent sur papier, et rien n’est enregistré.',
    last: 'Écrivez le dernier mot, puis appuyez sur Entrée pour finir.',
    finish: 'Rendre',
    skip: 'Passer',
    untestable: 'Ces mots ne peuvent pas être demandés',
    someUntestable: (words: number): string =>
      count(words, '# mot ne peut pas être demandé', '# mots ne peuvent pas être demandés'),
    why: 'Sans indice ni voix, vous ne sauriez pas de quel mot il s’agit.',
    practiseInstead: 'S’entraîner plutôt',
    testOthers: (words: number): string => `Demander ${count(words, '# mot', '# mots')}`,
    mark: (right: number, total: number): string => `${right} sur ${total}`,
    again: 'Refaire la dictée',
    practiseWrong: 'Travailler les erreurs',
    peek: 'Jeter un œil',
    peekHint: 'Affiche le mot sur cet écran, en petit',
    toAnswers: 'Voir les réponses',
    answers: 'Les réponses',
    reveal: (number: number): string => `Montrer le mot ${number}`,
  },
}
