import { LIMITS, type Refusal, type RefusalCause } from '../../reading'
import type { reading as english } from '../en/reading'

const MEGABYTES = LIMITS.fileBytes / 2 ** 20

const at = (line?: number): string => (line ? ` (ligne ${line})` : '')

const REFUSALS: Record<RefusalCause, (file: string, line?: number) => string> = {
  missing: (file) =>
    `${file} est introuvable. Il a peut-être été déplacé ou renommé\u00a0: choisissez-le à nouveau.`,
  unreadable: (file) =>
    `Impossible de lire ${file}. Fermez-le dans les autres programmes, vérifiez vos droits d’accès, puis réessayez.`,
  folder: (file) => `${file} est un dossier. Choisissez une liste de mots à l’intérieur.`,
  'not-a-file': (file) =>
    `${file} est un périphérique ou un tube, pas un fichier. Enregistrez les mots dans un fichier et ouvrez-le.`,
  empty: (file) => `${file} est vide. Ajoutez des mots, un par ligne, puis enregistrez-le.`,
  'too-large': (file) =>
    `${file} est trop volumineux\u00a0: la limite est de ${MEGABYTES} Mo. Divisez-le en fichiers plus petits.`,
  'too-large-unzipped': (file) =>
    `${file} est trop volumineux une fois décompressé\u00a0: la limite est de ${MEGABYTES} Mo. Copiez seulement les mots dans un nouveau fichier.`,
  'too-many-entries': (file) =>
    `${file} contient trop d’entrées\u00a0: la limite est de ${LIMITS.entries.toLocaleString('fr')}. Divisez-le en fichiers plus petits.`,
  'too-complex': (file) =>
    `${file} contient trop de cellules ou de paragraphes. Enregistrez seulement les mots en CSV ou en texte brut.`,
  'too-deep': (file) =>
    `${file} a plus de ${LIMITS.nestingDepth} niveaux d’imbrication. Enregistrez les mots en liste simple ou en CSV.`,
  pdf: (file) =>
    `${file} est un PDF de pages numérisées, sans texte. Appliquez-lui la reconnaissance de texte (OCR), ou saisissez les mots dans une nouvelle liste.`,
  image: (file) =>
    `${file} est une image, que Hangman ne sait pas lire. Saisissez ou collez les mots dans une nouvelle liste.`,
  'old-office': (file) =>
    `${file} est dans un ancien format Office (.xls ou .doc). Ouvrez-le et enregistrez-le en .xlsx ou .docx.`,
  'other-document': (file) =>
    `${file} est un type de document que Hangman ne sait pas lire. Enregistrez-le ou exportez-le en .docx, .xlsx, CSV ou texte brut.`,
  archive: (file) => `${file} est une archive. Décompressez-la et ouvrez la liste qu’elle contient.`,
  encrypted: (file) =>
    `${file} est chiffré par un mot de passe. Enregistrez une copie sans mot de passe et ouvrez-la.`,
  damaged: (file, line) =>
    `${file} est endommagé ou incomplet${at(line)}. Enregistrez-le ou téléchargez-le à nouveau.`,
  'damaged-pdf': (file) =>
    `${file} est un PDF endommagé ou incomplet. Enregistrez-le ou téléchargez-le à nouveau.`,
  entities: (file) =>
    `${file} définit ses propres entités XML, que Hangman ne développe pas. Enregistrez-le sans elles, ou en CSV.`,
  binary: (file) =>
    `${file} n’est pas un fichier texte. Choisissez une liste enregistrée en texte brut, CSV, .xlsx ou .docx.`,
  han: (file) =>
    `Les mots de ${file} sont en caractères chinois, qui demanderaient trop de touches. Ajoutez une colonne de pinyin, de kana ou de traductions.`,
  'no-words': (file) =>
    `Aucun mot jouable dans ${file}. Mettez un mot ou une expression par ligne, de ${LIMITS.entryCharacters} caractères au plus.`,
}

export const reading: typeof english = {
  refusal: ({ fileName, cause, line }: Refusal): string => REFUSALS[cause](`«\u00a0${fileName}\u00a0»`, line),
  skipReasons: {
    'no-letter': 'Aucune lettre à deviner',
    'no-word': 'La colonne du mot est vide',
    'too-long': `Plus de ${LIMITS.entryCharacters} caractères`,
    han: 'Les caractères chinois demanderaient trop de touches',
    'too-many-keys': 'Ses lettres ne tiennent pas sur le clavier avec les autres',
    undecodable: 'Contient des caractères impossibles à décoder',
    title: 'Ressemble à un titre',
    comment: 'Un commentaire',
    'page-margin': 'En-tête ou pied de page',
    'outside-list': 'Ne fait pas partie de la liste ou du tableau',
    'other-sheet': 'Sur une feuille qui n’a pas été lue',
    'left-out': 'Vous l’avez écartée',
    'rest-of-line': 'À côté d’un mot, mais ni son indice, ni sa note, ni sa catégorie',
    'not-suggested': 'Le dictionnaire ne le propose pas comme mot',
  },
  doubts: {
    encoding: 'Les accents et les lettres sont-ils corrects\u00a0?',
    language: 'Est-ce bien la langue des mots\u00a0? Elle décide des touches et de la voix.',
    remembered:
      'Vous avez déjà corrigé ce fichier ou un fichier semblable. Ces corrections ont été appliquées.',
    han: 'La colonne des mots est en caractères chinois, qui demanderaient trop de touches\u00a0: une autre colonne est utilisée.',
    shortened: 'Des catégories ou des indices très longs ont été raccourcis.',
  },
}
