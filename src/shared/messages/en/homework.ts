import type { HomeworkProblem } from '../../homework'
import { count } from './common'

export const homework = {
  share: {
    title: 'What your pupils will get',
    task: 'Homework',
    drawn: (words: number): string => `Each test asks ${words} of these words, drawn at random.`,
    unclued: (words: number): string => count(words, '# word has no clue.', '# words have no clue.'),
    withoutVoice: {
      practice: 'On a device with no voice, such words are only copied.',
      test: 'On a device with no voice, such words cannot be tested.',
    },
    settings: 'From your settings',
    language: 'Instructions',
    on: 'On',
    off: 'Off',
    more: (words: number): string => `and ${count(words, '# more', '# more')}`,
    save: 'Save the page…',
  },
  open: 'Take in results…',
  title: 'Results from home',
  paste: 'Paste your pupils’ messages here, greetings and all, or drop their files.',
  files: 'Open files…',
  from: 'From',
  work: 'New answers',
  pupil: 'Goes to',
  pupilFor: (name: string): string => `Who is ${name}?`,
  choose: 'Choose who…',
  leaveOut: 'Leave out',
  newIn: (className: string): string => `A new pupil in ${className}`,
  newPlayer: 'A new player',
  nothingNew: 'Already taken in',
  take: (results: number): string => count(results, 'Take in # result', 'Take in # results'),
  taken: (answers: number, pupils: number): string =>
    `Took in ${count(answers, '# answer', '# answers')} from ${count(pupils, '# pupil', '# pupils')}.`,
  problems: {
    damaged: 'The code is damaged or cut off. Ask for it again.',
    newer: 'The code needs a newer version of Hangman.',
    'no-list': 'Its list is not in this library. If you deleted it, bring it back first.',
    'no-code': 'There is no result in this text.',
    'too-large': 'It is over 16 MB. Take it in a part at a time.',
    unreadable: 'The file could not be read.',
  } satisfies Record<HomeworkProblem['kind'], string>,
}
