import { count } from './common'

export const updates = {
  title: (list: string): string => `Update “${list}”?`,
  differs: (file: string): string => `${file} brings these changes.`,
  nothingNew: (file: string): string => `${file} differs from the list only by your own edits.`,
  added: (amount: number): string => count(amount, '# word added', '# words added'),
  removed: (amount: number): string => count(amount, '# word removed', '# words removed'),
  mended: 'Spelling mended?',
  tickMends: 'A ticked word is the same word, and keeps its progress. Any other starts afresh.',
  tickEdits:
    'An earlier version did not record them. Leave ticked only the words that you added or changed in the game.',
  deleted: 'You deleted this list. An update brings it back.',
  changed: (amount: number): string =>
    count(
      amount,
      '# word with another clue, category, note or capital',
      '# words with another clue, category, note or capital',
    ),
  overruled: (amount: number): string =>
    count(
      amount,
      '# word keeps your edit, though the file says otherwise',
      '# words keep your edits, though the file says otherwise',
    ),
  language: (language: string): string => `The list’s language becomes: ${language}.`,
  keepEdits: 'Keep the edits that I made to this list in the game',
  explanation: (name: string): string =>
    `An update keeps the progress on every word that stays. “Keep both” starts afresh with a second list, “${name}”.`,
  update: 'Update the list',
  keepBoth: 'Keep both',
  newTitle: 'Make a new list?',
  otherWords: (file: string, list: string): string =>
    `${file} now has other words. “${list}” stays as it is, with its progress.`,
  makeNew: 'Make a new list',
  replace: (list: string): string => `Replace the words of “${list}” instead`,
}
