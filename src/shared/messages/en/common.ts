import { counter } from '../plural'

export const count = counter('en')

export const common = {
  close: 'Close',
  cancel: 'Cancel',
  save: 'Save',
  undo: 'Undo',
  start: 'Start',
  none: 'None',
  previous: 'Previous',
  next: 'Next',
  name: 'Name',
  word: 'Word',
  clue: 'Clue',
  category: 'Category',
  wordLanguage: 'Language of the words',
  working: 'One moment…',
  words: (amount: number): string => count(amount, '# word', '# words'),
  misses: (amount: number): string => count(amount, '# miss', '# misses'),
  range: (first: string, last: string, total: string): string => `${first}–${last} of ${total}`,
}
