/** What the list reader takes and gives. */

export interface Entry {
  word: string
  clue?: string
  category?: string
  /** 1 (easy) to 3 (hard). Built-in lists only. */
  level?: number
  /** The name of a bundled picture. Built-in lists only. */
  picture?: string
}

export const LIMITS = {
  fileBytes: 64 * 1024 * 1024,
  entries: 2_000_000,
  entryCharacters: 120,
  nestingDepth: 64,
} as const

/** How text is cut up: an entry a line, at spaces, at commas and semicolons, or into columns. */
export const SPLITS = ['lines', 'words', 'items', 'columns'] as const
export type Split = (typeof SPLITS)[number]

/** The user's corrections. What is absent is worked out from the file; `null` means "none" or "all sheets". */
export interface ReadOptions {
  encoding?: string
  split?: Split
  separator?: string
  sheet?: number | null
  header?: boolean
  wordColumn?: number
  clueColumn?: number | null
  categoryColumn?: number | null
  language?: string
}

/** The choices that the reader made, for the preview to show. */
export interface Layout {
  /** False for a format that fixes its own encoding. */
  encodingApplies: boolean
  /** Null for a format that is not cut up as text. */
  split: Split | null
  separator: string | null
  sheets: string[]
  sheet: number | null
  header: boolean
  columns: { name: string | null; sample: string }[]
  wordColumn: number
  clueColumn: number | null
  categoryColumn: number | null
}

export type SkipReason = 'no-letter' | 'too-long'

export interface Skipped {
  line: number
  text: string
  reason: SkipReason
}

export type Doubt = 'encoding' | 'separator' | 'columns' | 'sheet'

export interface Reading {
  entries: Entry[]
  skipped: Skipped[]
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
}

export type RefusalCause = 'empty' | 'binary' | 'unreadable' | 'no-words'

export interface Refusal {
  fileName: string
  cause: RefusalCause
}

export type ReadResult = { ok: true; reading: Reading } | { ok: false; refusal: Refusal }
