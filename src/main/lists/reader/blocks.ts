/** What a format makes of a file: blocks of rows. A format knows its container, and nothing about words. */
import type { ReadOptions, RowRole, Skipped, SkipReason } from '../../../shared/reading'
import type { LanguageEvidence } from './language/detect'
import type { Plan } from './plans/plan'

/** A line of text, or a row of a table. Empty ones are left out. */
export interface Row {
  line: number
  /** A line without its marker, or the cells with tabs between them. */
  text: string
  cells?: string[] | undefined
  /** Follows an empty line or row. */
  afterGap?: boolean | undefined
  /** What the markup says that the row is. */
  kind?: 'heading' | 'item' | 'comment' | 'header' | undefined
  /** The line with its marker, in case it turns out to lie within a quoted cell. */
  typed?: string
  /** How far an item is indented, or the level of a heading. */
  depth?: number
  isBold?: boolean
  /** The heading or group that the format found the row under. */
  category?: string | undefined
  alternatives?: string[]
  /** What the user says that the row is. */
  mark?: RowRole | undefined
}

/** Rows that one plan reads. */
export interface Block {
  rows: Row[]
  /** Lines still have to be cut. Cells came cut. Records also have no header, title or heading among them. */
  shape: 'lines' | 'cells' | 'records'
  /** Saved as a table, so that a lone "word" at the top is a header. */
  isTable?: boolean
  /** The place of its sheet in `Source.sheets`. */
  sheet?: number
  names?: (string | null)[]
  languages?: (string | undefined)[]
  /** The part of the plan that the file itself states. */
  stated?: Partial<Plan>
  /** It states all that matters: the app wrote it, or the user typed it. */
  isExact?: boolean
  isBuiltIn?: (text: string) => boolean
}

export interface Source {
  format: string
  blocks: Block[]
  skipped?: Skipped[]
  /** A hidden sheet keeps its place, with an empty name. */
  sheets?: string[]
}

export interface Input {
  bytes: Buffer
  fileName: string
  /** In lower case, without the dot. */
  extension: string
  options: ReadOptions & LanguageEvidence
  /** The .aff file beside a Hunspell dictionary. */
  affixes?: Buffer | undefined
}

/** The files in a zip, by path. */
export type Parts = Map<string, Buffer>

/** A format reads bytes, decoded text, or the parts of a zip file. */
export interface Format<Content> {
  matches(content: Content, input: Input): boolean
  read(content: Content, input: Input): Source | Promise<Source>
}

const SKIPPED_TEXT_LENGTH = 200
const HEAD_LENGTH = 5000

/** The part of a file by which its format is known. */
export const headOf = (text: string): string => text.slice(0, HEAD_LENGTH)

export function skip(line: number, text: string, reason: SkipReason, sheet?: string): Skipped {
  const shown = text.length > SKIPPED_TEXT_LENGTH ? `${text.slice(0, SKIPPED_TEXT_LENGTH)}…` : text
  return { line, text: shown.trim().replace(/\t+/g, ' | ').toWellFormed(), reason, ...(sheet && { sheet }) }
}

/** What the user's corrections know a row by. It is the same before and after the row is cut. */
export const nameOf = ({ text }: Row): string =>
  text.slice(0, SKIPPED_TEXT_LENGTH).trim().replace(/\n.*/s, '').replace(/\s+/g, ' ').toWellFormed()

export function rowOf(line: number, cells: string[], category?: string): Row {
  return { line, text: cells.join('\t'), cells, category }
}

export const cellsOf = ({ cells, text }: Row): string[] => cells ?? [text]
export const filledCells = (row: Row): string[] => cellsOf(row).flatMap((cell) => cell.trim() || [])
