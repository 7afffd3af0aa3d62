/** What a format makes of a file: tables of text, from which the entries are then picked. */
import type { Doubt, ReadOptions, Skipped, SkipReason, Split } from '../../../shared/reading'

export interface Row {
  line: number
  cells: string[]
  /** From a heading or a group around the row. */
  category?: string | undefined
  /** Follows an empty line. */
  afterGap?: boolean | undefined
}

export interface Table {
  /** A sheet's name. */
  name?: string
  rows: Row[]
  skipped: Skipped[]
  doubts: Doubt[]
  split: Split | null
  separator: string | null
  /** Set when the format itself says what the columns are, so that no row is a header, title or heading. */
  columnNames?: (string | null)[]
  /** The language of each column, where the file states it. */
  columnLanguages?: (string | undefined)[]
  /** The columns to use unless the user chooses others. */
  defaults?: { wordColumn: number; clueColumn: number }
  /** Made as a table, so a first row that says "word" is a header. */
  isSpreadsheet?: boolean
  /** Written by this app: every row after the header is an entry, exactly as it stands. */
  isVerbatim?: boolean
}

export interface Source {
  format: string
  tables: Table[]
}

export interface Input {
  bytes: Uint8Array
  fileName: string
  /** In lower case, without the dot. */
  extension: string
  options: ReadOptions
  /** The .aff file beside a Hunspell dictionary. */
  affixes?: Uint8Array | undefined
}

/** The files in a zip, by path. */
export type Parts = Map<string, Buffer>

/** A format reads decoded text, or the parts of a zip file. */
export interface Format<Content> {
  matches(content: Content, input: Input): boolean
  read(content: Content, input: Input): Promise<Source>
}

const SKIPPED_TEXT_LENGTH = 200

export function skip(line: number, text: string, reason: SkipReason): Skipped {
  const shown = text.length > SKIPPED_TEXT_LENGTH ? `${text.slice(0, SKIPPED_TEXT_LENGTH)}…` : text
  return { line, text: shown.trim().toWellFormed(), reason }
}

export function skipRow(row: Row, reason: SkipReason): Skipped {
  return skip(row.line, filledCells(row).join(' | '), reason)
}

export function filledCells({ cells }: Row): string[] {
  return cells.map((cell) => cell.trim()).filter(Boolean)
}

/** A table whose format names its columns. */
export function namedTable(rows: Row[], columnNames: (string | null)[], skipped: Skipped[] = []): Table {
  return { rows, skipped, doubts: [], split: null, separator: null, columnNames }
}
