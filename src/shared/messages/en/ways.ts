import type { Mode } from '../../ways'
import { count } from './common'

const places = (list: number[]): string =>
  list.length === 0 ? 'nowhere' : `${list.length === 1 ? 'in place' : 'in places'} ${list.join(', ')}`

export const ways = {
  title: 'Ways to play',
  modes: {
    solo: { name: 'One word at a time', about: 'Guess words from your list.' },
    journey: { name: 'Journey', about: 'Fifteen words, three lives. How far can you get?' },
    practice: { name: 'Practice', about: 'Write words over the days, until you can spell them.' },
    test: { name: 'Spelling test', about: 'Write each word once, then see your mark.' },
    daily: { name: 'Daily word', about: 'One word a day, the same for everyone.' },
    evil: { name: 'Evil', about: 'The computer keeps changing its word.' },
    duel: { name: 'Two players', about: 'Take turns to set a secret word.' },
    teams: { name: 'Teams', about: 'Two to six teams play through a list.' },
    computer: { name: 'The computer guesses', about: 'Think of a word, and try to beat it.' },
  } satisfies Record<Mode, { name: string; about: string }>,
  back: 'Back',
  wordsFrom: 'Words from',
  fewer: 'Fewer',
  more: 'More',
  space: 'Space',
  erase: 'Rub out',
  keys: 'Letter keys',
  nameTwice: (name: string): string => `“${name}” is there twice. Give each a name of its own.`,

  practice: {
    due: (words: number): string => `${count(words, '# to repeat today', '# to repeat today')}`,
    dueReversed: (words: number): string => `${count(words, '# the other way', '# the other way')}`,
    progress: (done: number, total: number): string => `${done} of ${total} words done`,
    answerIn: (language: string): string => `Answer in ${language}`,
    turnRound: 'Turn round',
    stars: (stars: number, most: number): string => `${stars} of ${most} stars`,
    praise: ['Good start!', 'Well done!', 'Brilliant!'],
    score: (known: number, total: number): string =>
      `You wrote ${known} of ${count(total, '# word', '# words')} right the first time.`,
    lookAgain: 'Look at these again',
    stillDue: (words: number): string =>
      count(words, '# word is left for today.', '# words are left for today.'),
    nextDue: (words: number, days: number): string =>
      `${count(words, '# word comes', '# words come')} back ${days === 1 ? 'tomorrow' : count(days, 'in # day', 'in # days')}.`,
    unseen: (words: number): string => count(words, '# new word is waiting.', '# new words are waiting.'),
    finish: 'Finish',
    another: 'Another set',
    mastered: (mastered: number, total: number): string =>
      `${count(mastered, '#', '#')} of ${count(total, '# word', '# words')} mastered`,
  },

  daily: {
    streak: (days: number): string => count(days, 'Streak: # day', 'Streak: # days'),
    solved: (misses: number): string => count(misses, 'Solved with # miss', 'Solved with # misses'),
    notSolved: 'Not solved',
    done: 'You have played today’s word',
    tomorrow: 'There is a new one at midnight.',
    copy: 'Copy result',
    playOn: 'Play other words',
  },

  evil: {
    warning: 'The computer keeps swapping its word for another that fits, but it never lies.',
    tooSmall: (words: number): string =>
      `With only ${count(words, '# word', '# words')} it has little room to dodge. The large dictionary is far harder.`,
  },

  duel: {
    player: (number: number): string => `Player ${number}`,
    ask: (setter: string, guesser: string): string => `${setter}, type a secret word for ${guesser}`,
    secret: 'Secret word or phrase',
    reveal: 'Show what I type',
    clue: 'Clue (optional)',
    begin: (guesser: string): string => `Let ${guesser} guess`,
    noLetter: 'The secret needs at least one letter.',
    tooLong: (limit: number): string => `The secret can have at most ${limit} characters.`,
    foreignLetters:
      'The secret has a letter that these keys lack. Change it, or start again in another language.',
    swap: 'Swap',
    guessing: 'guessing',
  },

  teams: {
    team: (number: number): string => `Team ${number}`,
    add: 'Add a team',
    remove: (name: string): string => `Remove ${name}`,
    dealOut: 'Deal pupils into the teams',
    pasteNames: 'Paste or type their names',
    usePlayers: (players: number): string => `Use the ${players} players`,
    tooManyNames: (limit: number): string => `That is more than ${limit} names.`,
    called: 'They got it',
    takeBack: 'Take back',
    saveHard: 'Make a list of these',
    saved: (list: string): string => `Saved as “${list}”.`,
    listHas: (words: number): string => `The list has only ${count(words, '# word', '# words')}.`,
    turns: (words: number, turns: number): string =>
      `${count(words, '# word', '# words')}: ${count(turns, '# turn', '# turns')} for each team.`,
    tooFew: (words: number, teams: number): string =>
      `This list has only ${count(words, '# word', '# words')}, too few to give each of ${teams} teams a turn.`,
    howMany: 'Number of words',
    progress: (number: number, total: number): string => `Word ${number} of ${total}`,
    nextWord: 'Next word',
    toSummary: 'See the result',
    winner: (name: string): string => `The winner: ${name}`,
    draw: (names: string): string => `A draw: ${names}`,
    hard: 'The hard words',
    noneHard: 'No word gave any trouble.',
    notSolved: 'not solved',
  },

  computer: {
    think: 'Think of a word, and keep it to yourself',
    length: 'How many letters does it have?',
    knows: (list: string): string => `The computer knows the words of: ${list}`,
    question: (letter: string): string => `Is there any ${letter}?`,
    how: (letter: string): string => `Mark every place where ${letter} stands.`,
    place: (number: number): string => `Place ${number}`,
    yes: 'That is all',
    no: (letter: string): string => `No ${letter}`,
    fitting: (amount: number): string => count(amount, '# word still fits', '# words still fit'),
    noneFitting: 'No word that I know fits. I am going by spelling.',
    won: 'I got it!',
    lost: 'You beat me!',
    askWord: 'What was your word?',
    change: 'Change the word',
    tell: 'Tell',
    fair: (word: string): string => `“${word}”! I knew it, but I ran out of guesses.`,
    unknown: (word: string): string => `“${word}” is not in my list. Well played!`,
    wrongLength: (word: string, length: number, said: number): string =>
      `“${word}” has ${count(length, '# letter', '# letters')}, but you said ${said}.`,
    wrongAnswer: (word: string, letter: string, said: number[], actual: number[]): string =>
      `You said that ${letter} stands ${places(said)}, but in “${word}” it stands ${places(actual)}.`,
  },

  review: {
    title: 'Review your guesses',
    from: (list: string): string => `Reasoning from: ${list}`,
    useDictionary: 'Reason from the large dictionary (its words stay hidden)',
    step: (number: number, total: number): string => `Guess ${number} of ${total}`,
    fitting: (amount: number): string => count(amount, 'word still fitted', 'words still fitted'),
    yours: (letter: string): string => `chance for your ${letter}`,
    best: (letter: string): string => `chance for the computer’s choice, ${letter}`,
    hit: (letter: string): string => `You tried ${letter}: a hit.`,
    miss: (letter: string): string => `You tried ${letter}: a miss.`,
    bought: (letter: string): string => `You bought ${letter}.`,
    same: 'The computer would have tried it too.',
    other: (letter: string): string => `The computer would have tried ${letter}.`,
    examples: (words: string): string => `Such as: ${words}`,
    empty: 'You guessed no letters in this round, so there is nothing to review.',
    gone: 'The list of this round is gone, so it cannot be reviewed.',
  },
}
