import { count } from './common'

export const page = {
  howToOpen:
    'This page is a game, and it cannot run here. Save the file and open it in an up-to-date browser, such as Chrome, Edge, Firefox or Safari. On an iPad or iPhone a preview cannot play it: ask your teacher for a link to the page.',
  name: 'Your name',
  other: 'Someone else',
  change: (name: string): string => `${name}: change who is playing`,
  handIn: 'Hand in to your teacher',
  save: 'Save as a file',
  notKept: 'This browser does not keep your work, so hand it in before you close the page.',
  firstTry: (right: number, total: number): string => `${right} of ${total} right the first time`,
  noVoice: (language: string): string => `This device has no voice for ${language}.`,
  tellTeacher: 'Try another device, or tell your teacher.',
  copying: 'So look at each word, then write it.',
  copy: 'Copy my result',
  copied: 'Copied. Paste it into a message to your teacher.',
  copyByHand: 'Copy this text, and paste it into a message to your teacher.',
  tooLarge: (words: number, megabytes: number): string =>
    `This list is too large for a web page, which holds up to ${count(words, '# word', '# words')} and ${megabytes} MB. Filter it by category or length, and share it again.`,
}
