import type { Columns, Split } from '../../../../shared/reading'

/**
 * Ways in which several lines make one entry, by what marks the first of them. That may also be the number of lines
 * in each. With `label`, each line names its field: "Word: cat", then "Hint: it purrs".
 */
export type Stack = 'separator' | 'heading' | 'item' | 'paragraph' | 'label' | number

/** One complete way to read a block. The preview's corrections are a part of one. */
export interface Plan extends Columns {
  split: Split
  separator: string | null
  /** What ends a row, where that is not the end of a line. */
  cards: string | null
  stack: Stack | null
  /** The rows above the header, and those of the header. */
  titleRows: number
  headerRows: number
  notes: boolean
}

/** Where the proposers start: each line is an entry. */
export const BY_LINE: Plan = {
  ...{ split: 'lines', separator: null, cards: null, stack: null, titleRows: 0, headerRows: 0 },
  ...{ wordColumn: 0, clueColumn: null, categoryColumn: null, noteColumn: null, moreWords: [], notes: true },
}

export const isScattered = ({ split }: Plan): boolean => split === 'items' || split === 'words'
