export const help = {
  steps: [
    'Guess the hidden word one letter at a time. Click a letter, or type it.',
    'A right letter shows wherever it stands. A wrong one is a miss, and the picture moves on.',
    'Find the word before your misses run out.',
    'Stuck? Look at the clue, or buy a letter for a miss.',
    'Know it already? Press “Guess the word” and fill in the blanks, with the keys on screen or the keyboard.',
    'The speaker says the word, if this computer has a voice for it. Press it again to hear it slowly.',
    'To play your own words, open a file or drop it on the window: text, CSV, Excel, Word and more.',
  ],
  shortcuts: 'Shortcuts',
  control: 'Ctrl',
  enter: 'Enter',
  zoom: 'Zoom in or out',

  about: {
    version: (version: string, electron: string): string => `Version ${version}, on Electron ${electron}`,
    summary: 'Free software under the MIT licence. It works offline and sends nothing anywhere.',
    credit: 'The English clues and the translations are model-written.',
    notices: 'Data, fonts and libraries',
  },
}
