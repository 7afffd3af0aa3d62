/** What the list reader takes and gives. */

export interface Entry {
  word: string
  clue?: string
  category?: string
  /** What stands beside the word but is not spelt, such as its plural. It is shown after the round. */
  note?: string
  /** Other forms that count when the whole word is guessed. */
  alternatives?: string[]
  /** 1 (easy) to 3 (hard). Built-in lists only. */
  level?: number
  /** The name of a bundled picture. Built-in lists only. */
  picture?: string
}

export const LIMITS = {
  fileBytes: 64 * 1024 * 1024,
  entries: 2_000_000,
  entryCharacters: 120,
  clueCharacters: 1000,
  categoryCharacters: 120,
  noteCharacters: 300,
  nestingDepth: 64,
  columns: 200,
  pages: 2000,
} as const

/** The encodings on offer in the preview. The labels are names, the same in every language. */
export const ENCODINGS: readonly { id: string; label: string }[] = [
  { id: 'utf-8', label: 'Unicode (UTF-8)' },
  { id: 'utf-16le', label: 'Unicode (UTF-16 LE)' },
  { id: 'utf-16be', label: 'Unicode (UTF-16 BE)' },
  { id: 'utf-32le', label: 'Unicode (UTF-32 LE)' },
  { id: 'utf-32be', label: 'Unicode (UTF-32 BE)' },
  { id: 'windows-1252', label: 'Windows-1252 (é ñ ü)' },
  { id: 'windows-1250', label: 'Windows-1250 (č ł ő)' },
  { id: 'windows-1251', label: 'Windows-1251 (Кириллица)' },
  { id: 'windows-1253', label: 'Windows-1253 (Ελληνικά)' },
  { id: 'windows-1254', label: 'Windows-1254 (Türkçe)' },
  { id: 'windows-1255', label: 'Windows-1255 (עברית)' },
  { id: 'windows-1256', label: 'Windows-1256 (العربية)' },
  { id: 'windows-1257', label: 'Windows-1257 (ā ė ų)' },
  { id: 'windows-1258', label: 'Windows-1258 (Tiếng Việt)' },
  { id: 'windows-874', label: 'Windows-874 (ไทย)' },
  { id: 'iso-8859-2', label: 'ISO 8859-2 (č ł ő)' },
  { id: 'iso-8859-15', label: 'ISO 8859-15 (é ñ œ)' },
  { id: 'macintosh', label: 'Mac Roman (é ñ ü)' },
  { id: 'cp850', label: 'DOS 850 (é ñ ü)' },
  { id: 'cp866', label: 'DOS 866 (Кириллица)' },
  { id: 'koi8-u', label: 'KOI8 (Кириллица)' },
  { id: 'euc-kr', label: 'EUC-KR (한국어)' },
  { id: 'shift_jis', label: 'Shift JIS (日本語)' },
  { id: 'gbk', label: 'GBK (简体中文)' },
  { id: 'big5', label: 'Big5 (繁體中文)' },
]

/** How text is cut up: an entry a line, at spaces, at commas and semicolons, or into columns. */
export const SPLITS = ['lines', 'words', 'items', 'columns'] as const
export type Split = (typeof SPLITS)[number]

export const COLUMN_USES = ['wordColumn', 'clueColumn', 'categoryColumn', 'noteColumn'] as const

/** What each column of a table is for. `null` means "none". */
export interface Columns {
  wordColumn: number
  clueColumn: number | null
  categoryColumn: number | null
  noteColumn: number | null
  /** Further columns of words. Each has its clue where the first one has its own, if that column is free. */
  moreWords: number[]
}

export const ROW_ROLES = ['entry', 'header', 'heading', 'left-out'] as const
export type RowRole = (typeof ROW_ROLES)[number]

/** Corrections to one sheet, table or run of lines. */
export interface PartOptions extends Partial<Columns> {
  name: string
  isUsed?: boolean
  split?: Split
}

/**
 * The user's corrections. What is absent is worked out from the file. Rows and parts are named by their text, so
 * that a correction outlives the adding of a line.
 */
export interface ReadOptions extends Partial<Columns> {
  encoding?: string
  split?: Split
  separator?: string
  /** Null for all sheets. */
  sheet?: number | null
  header?: boolean
  /** False keeps "der Hund, -e" whole, instead of making a note of all but its first form. */
  notes?: boolean
  language?: string
  rows?: { name: string; role: RowRole }[]
  parts?: PartOptions[]
}

/** The choices that the reader made for the main part of the file. */
export interface Layout {
  /** False for a format that fixes its own encoding. */
  encodingApplies: boolean
  /** Null for a format that is not cut up as text. */
  split: Split | null
  separator: string | null
  /** A hidden sheet keeps its place, with an empty name, and is not on offer. */
  sheets: string[]
  sheet: number | null
  header: boolean
  columns: (string | null)[]
  /** Whether notes are taken off the words. Null when no word has any, so that there is nothing to choose. */
  notes: boolean | null
}

export type Use = 'word' | 'clue' | 'category' | 'note' | 'header' | 'unused'
export type Piece = [text: string, use: Use]

/** A sheet, a table or a run of lines. */
export interface ShownPart {
  name: string
  sheet?: string
  isMain: boolean
  isUsed: boolean
  columns: Columns
  /** What each column is for. Empty where lines are shown whole. */
  uses: Use[]
  /** The names of the columns, where the file keeps them outside its rows. */
  names: (string | null)[]
}

/** A row of the file, with what became of each piece of its text. */
export interface ShownRow {
  part: number
  line: number
  /** Null for a row that the format itself has set aside, such as a page number. */
  name: string | null
  role: RowRole
  reason?: SkipReason
  cells: Piece[][]
}

/** So many rows of each part are marked up in one reading, whatever the size of the file. */
export const SHOWN_ROWS = 500

/** A page of the preview starts at a row, or at the next one with some text or line number, or a sheet's first such. */
export interface Place {
  offset: number
  find?: string
  sheet?: string
}

export interface FilePage {
  rows: ShownRow[]
  offset: number
  total: number
  isFound: boolean
}

export type SkipReason =
  | 'no-letter'
  | 'no-word'
  | 'too-long'
  | 'han'
  | 'too-many-keys'
  | 'undecodable'
  | 'title'
  | 'comment'
  | 'page-margin'
  | 'outside-list'
  | 'other-sheet'
  | 'not-suggested'
  | 'left-out'
  | 'rest-of-line'

export interface Skipped {
  line: number
  text: string
  reason: SkipReason
  /** The sheet that `line` counts in, when a workbook has several. */
  sheet?: string
}

/** How an entry differs from what its line held. A word that `conflicts` came before with another category or note. */
export type Alteration = 'merged' | 'conflicts' | 'long-clue' | 'long-category' | 'long-note'

interface Altered {
  line: number
  text: string
  reason: Alteration
}

/** `layout` is the want of a proof that the file is plain. `remembered` corrections were made to other text. */
export type Doubt = 'layout' | 'encoding' | 'language' | 'han' | 'shortened' | 'remembered'

export interface Reading {
  entries: Entry[]
  /** The lines that gave nothing, and the words that cannot be played. */
  skipped: Skipped[]
  /** The text that is left of the other lines. */
  unused: Skipped[]
  altered: Altered[]
  /** How many duplicates were merged. */
  merged: number
  format: string
  encoding: string
  language: string
  /** The distinct letters of the words, from which the keys are made. */
  letters: string
  /** When there are any, the user sees the preview before playing. */
  doubts: Doubt[]
  layout: Layout
  parts: ShownPart[]
  rows: ShownRow[]
  page: FilePage
}

/** Entries that needed no reading. */
export type Checked = Pick<Reading, 'entries' | 'skipped' | 'altered' | 'merged' | 'letters' | 'language'>

export type RefusalCause =
  | 'missing'
  | 'unreadable'
  | 'folder'
  | 'not-a-file'
  | 'empty'
  | 'too-large'
  | 'too-large-unzipped'
  | 'too-many-entries'
  | 'too-complex'
  | 'too-deep'
  | 'pdf'
  | 'image'
  | 'old-office'
  | 'other-document'
  | 'archive'
  | 'encrypted'
  | 'damaged'
  | 'damaged-pdf'
  | 'entities'
  | 'binary'
  | 'han'
  | 'no-words'

export interface Refusal {
  fileName: string
  cause: RefusalCause
  /** Where the fault is, when that is known. */
  line?: number
}

export type ReadResult<T = Reading> = { ok: true; reading: T } | { ok: false; refusal: Refusal }
