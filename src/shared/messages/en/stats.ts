import { count } from './common'

export const stats = {
  title: 'Stats',
  played: 'Played',
  won: 'Won',
  lost: 'Lost',
  winRate: 'Win rate',
  streak: 'Streak',
  bestStreak: 'Best streak',
  empty: 'No rounds yet. What you write in Practice is under “My words”.',
  more: 'More figures',
  missesPerWin: 'Misses per win',
  misses: 'Misses',
  noWins: 'Your first win will show here.',
  trend: 'Win rate over time',
  dates: 'Dates',
  calendar: 'Days played',
  daysPlayed: (days: number): string =>
    `${count(days, '# day', '# days')} in all. The chart shows the last half year.`,
  date: 'Date',
  byList: 'By list',
  byRuleSet: 'By rules',
  byMode: 'By way of playing',
  recent: 'Recent rounds',
  outcomes: { won: 'Won', lost: 'Lost' },
  result: 'Result',
  toughest: 'Words that beat you',
  times: (amount: number): string => count(amount, '# time', '# times'),
  tally: (won: number, lost: number): string =>
    `${count(won, '# win', '# wins')} and ${count(lost, '# loss', '# losses')}`,

  players: {
    player: 'Player',
    unnamed: 'Me',
    add: 'Add a player',
    rename: 'Rename',
    manage: 'Other players',
    remove: (name: string): string => `Remove ${name}`,
    removeTitle: (name: string): string => `Remove “${name}”?`,
    removeText:
      'Their record, album, practice and settings are kept. You can bring them back from this screen at any time.',
    removeYes: 'Remove',
    bringBack: (name: string): string => `Bring back ${name}`,
    taken: (name: string): string => `There is a player called “${name}” already. Choose another name.`,
    renamed: (taken: string, name: string): string =>
      `Another player is called “${taken}” now, so this one is back as “${name}”.`,
    paste: {
      label: 'Names',
      hint: 'Paste or type the names: one on each line, with commas between them, or straight from a spreadsheet.',
      oneALine: 'Each line is one person',
      newPlayers: 'New pupils',
      known: (names: string): string => `Already here: ${names}.`,
      twice: (names: string): string =>
        `Listed twice, and added once: ${names}. If these are two people, give one an initial.`,
      shortened: (names: string): string => `Shortened to fit: ${names}.`,
      tooMany: (most: number): string => `That is more than ${most} names. Paste one class at a time.`,
      add: (players: number): string => count(players, 'Add # pupil', 'Add # pupils'),
    },
  },

  data: {
    title: 'Your data',
    export: 'Export history…',
    reset: 'Reset stats',
    resetTitle: (name: string): string => `Reset the stats of “${name}”?`,
    resetText: (tally: string): string =>
      `This hides ${tally}. Streaks and history start again, and pictures won by guessing leave the album. You can undo this.`,
    undoBrings: (tally: string): string =>
      `Brings back ${tally}, with their streaks and pictures. Rounds played since then stay.`,
    earlierResets: (resets: number): string =>
      count(resets, '# earlier reset can be undone after it.', '# earlier resets can be undone after it.'),
    undoReset: 'Undo the reset',
  },

  album: {
    title: 'Album',
    of: (name: string): string => `${name}’s album`,
    found: (found: number, total: number): string =>
      `${found} of ${count(total, '# picture', '# pictures')} found`,
    how: 'Win a picture: write its word in Practice, or guess it without help and with two misses at most.',
    full: 'You found them all. Well done!',
    others: 'More pictures',
    toFind: 'Still to find',
    added: 'In your album',
    isNew: 'New!',
  },
}
