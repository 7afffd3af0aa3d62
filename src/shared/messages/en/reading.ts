import { LIMITS, type Doubt, type Refusal, type RefusalCause, type SkipReason } from '../../reading'

const MEGABYTES = LIMITS.fileBytes / 2 ** 20

const at = (line?: number): string => (line ? ` (line ${line})` : '')

const REFUSALS: Record<RefusalCause, (file: string, line?: number) => string> = {
  missing: (file) => `${file} was not found. It may have been moved or renamed: choose it again.`,
  unreadable: (file) =>
    `${file} could not be read. Close it in other programs, check that you may open it, and try again.`,
  folder: (file) => `${file} is a folder. Choose a word list inside it.`,
  'not-a-file': (file) =>
    `${file} is a device or a pipe, not a file. Save the words to a file and open that.`,
  empty: (file) => `${file} is empty. Add some words, one on each line, and save it again.`,
  'too-large': (file) => `${file} is too large: the limit is ${MEGABYTES} MB. Split it into smaller files.`,
  'too-large-unzipped': (file) =>
    `${file} is too large when unpacked: the limit is ${MEGABYTES} MB. Copy just the words into a new file.`,
  'too-many-entries': (file) =>
    `${file} has too many entries: the limit is ${LIMITS.entries.toLocaleString('en')}. Split it into smaller files.`,
  'too-complex': (file) =>
    `${file} has too many cells or paragraphs to open. Save just the words as CSV or plain text.`,
  'too-deep': (file) =>
    `${file} is nested more than ${LIMITS.nestingDepth} levels deep. Save the words as a plain list or as CSV.`,
  pdf: (file) =>
    `${file} is a PDF of scanned pages, with no text in it. Run text recognition (OCR) on it, or type the words into a new list.`,
  image: (file) => `${file} is an image, which Hangman cannot read. Type or paste the words into a new list.`,
  'old-office': (file) =>
    `${file} is in an old Office format (.xls or .doc). Open it and save it as .xlsx or .docx.`,
  'other-document': (file) =>
    `${file} is a kind of document that Hangman cannot read. Save or export it as .docx, .xlsx, CSV or plain text.`,
  archive: (file) => `${file} is an archive. Unpack it and open the list inside.`,
  encrypted: (file) =>
    `${file} is encrypted with a password. Save a copy without the password and open that.`,
  damaged: (file, line) => `${file} is damaged or cut off${at(line)}. Save or download it again.`,
  'damaged-pdf': (file) => `${file} is a PDF that is damaged or cut off. Save or download it again.`,
  entities: (file) =>
    `${file} defines its own XML entities, which Hangman does not expand. Save it without them, or as CSV.`,
  binary: (file) => `${file} is not a text file. Choose a list saved as plain text, CSV, .xlsx or .docx.`,
  han: (file) =>
    `The words in ${file} are in Han characters, which would need too many keys. Add a column with pinyin, kana or a translation.`,
  'no-words': (file) =>
    `No playable words were found in ${file}. Put one word or phrase on each line, up to ${LIMITS.entryCharacters} characters long.`,
}

export const reading = {
  refusal: ({ fileName, cause, line }: Refusal): string => REFUSALS[cause](`“${fileName}”`, line),
  skipReasons: {
    'no-letter': 'No letter to guess',
    'no-word': 'The word column is empty',
    'too-long': `Longer than ${LIMITS.entryCharacters} characters`,
    han: 'Han characters would need too many keys',
    'too-many-keys': 'Its letters do not fit on the keyboard with the others',
    undecodable: 'Has characters that could not be decoded',
    title: 'Looks like a title',
    comment: 'A comment',
    'page-margin': 'A page’s header or footer',
    'outside-list': 'Not part of the list or table',
    'other-sheet': 'On a sheet that was not read',
    'left-out': 'You left it out',
    'rest-of-line': 'Beside a word, but not its clue, note or category',
    'not-suggested': 'The dictionary does not suggest it as a word',
  } satisfies Record<SkipReason, string>,
  doubts: {
    encoding: 'Do the accents and letters look right?',
    language: 'Is this the language of the words? It decides the keys and the voice.',
    remembered: 'You corrected this file before, or one like it. Those corrections have been applied.',
    han: 'The word column is in Han characters, which would need too many keys, so another column is used.',
    shortened: 'Some very long clues or categories were shortened.',
  } satisfies Record<Exclude<Doubt, 'layout'>, string>,
}
