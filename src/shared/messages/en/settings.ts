import type { SceneName } from '../../scenes'
import type { RuleSet } from '../../settings'
import { count } from './common'

export const settings = {
  title: 'Settings',
  level: 'Level',
  levelOf: (name: string): string => `Level for ${name}`,
  presets: {
    beginner: {
      name: 'Beginning reader',
      about: 'Short easy words, with picture and voice',
    },
    everyone: {
      name: 'Everyday player',
      about: 'All sorts of words, and clues on request',
    },
    expert: { name: 'Expert', about: 'Hard words and no clues' },
  },
  details: 'More settings',
  machine: 'This computer',
  scene: 'Scene',
  scenes: {
    gallows: 'Gallows',
    sunset: 'Sunset',
    garden: 'Garden',
    snowman: 'Snowman',
  } satisfies Record<SceneName, string>,
  rules: 'Rules',
  ruleSets: {
    classic: 'Classic',
    relaxed: 'Relaxed',
    strict: 'Strict',
    custom: 'Custom',
  } satisfies Record<RuleSet, string>,
  describeRules: (missLimit: number, repeatCosts: boolean): string =>
    `You lose on miss number ${missLimit}. ${repeatCosts ? 'A repeated letter costs a miss.' : 'A repeated letter is free.'}`,
  fromNextWord: 'A word that you have started keeps its rules, timer and keys.',
  missLimit: 'Lose on miss number',
  repeatCosts: 'A repeated letter costs a miss',
  clues: 'Clues',
  clueChoices: { always: 'Always', request: 'On request', never: 'Never' },
  wordLevel: 'Words',
  wordLevels: { easy: 'Easy', mixed: 'Mixed', hard: 'Hard' },
  clueLanguage: 'Language of the meanings',
  interfaceLanguage: 'Same as the interface',
  voice: 'Hear the word',
  voiceChoices: { start: 'From the start', request: 'On request', never: 'Never' },
  timer: 'Timer for each word',
  noTimer: 'No timer',
  seconds: (amount: number): string => count(amount, '# second', '# seconds'),
  minutes: (amount: number): string => count(amount, '# minute', '# minutes'),
  keyOrder: 'Order of the keys',
  keyOrders: { alphabet: 'Alphabet', keyboard: 'Keyboard' },
  keyCase: 'Letters on the keys',
  keyCases: { upper: 'CAPITALS', lower: 'lower case' },
  accentsAreKeys: 'Accented letters are keys of their own',
  theme: 'Theme',
  themes: { system: 'System', light: 'Light', dark: 'Dark' },
  sound: 'Sound',
  language: 'Language of the interface',
  systemLanguage: 'Same as the system',
  english: 'English words',
  englishes: { system: 'Same as the system', british: 'British (colour)', american: 'American (color)' },

  lock: {
    pupils: 'Pupils use this computer',
    isOn: 'Pupils use this computer.',
    hides:
      'Pupils can only choose a name, play, and see their stars and album. The rest takes a sum. It is no password.',
    title: 'For the teacher',
    why: 'This part is for your teacher. It locks again when the game goes on.',
    sum: (a: number, b: number): string => `What is ${a} × ${b}?`,
    wrong: 'That is not it. Try this one, or ask your teacher.',
    erase: 'Erase a digit',
    unlock: 'Unlock',
  },
}
