import type { Messages } from '../shape'

export const help: Messages['help'] = {
  steps: [
    'Devinez le mot caché, lettre par lettre. Cliquez sur une lettre ou tapez-la.',
    'Une bonne lettre apparaît partout où elle se trouve. Une mauvaise est une erreur, et le dessin avance.',
    'Trouvez le mot avant d’avoir épuisé vos erreurs.',
    'Vous séchez\u00a0? Regardez l’indice ou achetez une lettre contre une erreur.',
    'Vous avez trouvé\u00a0? Choisissez «\u00a0Proposer le mot\u00a0» et remplissez les cases, à l’écran ou au clavier.',
    'Le haut-parleur prononce le mot, si l’ordinateur a une voix pour sa langue. Appuyez encore pour l’entendre lentement.',
    'Pour jouer avec vos mots, ouvrez un fichier ou déposez-le sur la fenêtre\u00a0: texte, CSV, Excel, Word, etc.',
  ],
  shortcuts: 'Raccourcis',
  control: 'Ctrl',
  enter: 'Entrée',
  zoom: 'Zoom avant ou arrière',

  about: {
    version: (version, electron) => `Version ${version}, avec Electron ${electron}`,
    summary: 'Logiciel libre sous licence MIT. Il fonctionne hors ligne et n’envoie rien nulle part.',
    credit: 'Les indices en anglais et les traductions ont été écrits par un modèle d’IA.',
    notices: 'Données, polices et bibliothèques',
  },
}
