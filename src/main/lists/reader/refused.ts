import { LIMITS, type RefusalCause } from '../../../shared/reading'

/** Thrown from anywhere in the reader, and turned into a refusal at its edge. */
export class Refused extends Error {
  constructor(
    readonly reason: RefusalCause,
    readonly line?: number,
  ) {
    super(reason)
  }
}

/** Headers, headings and comments may come on top of the entries. */
const OTHER_LINES = 10_000

export function checkEntryCount(count: number): void {
  if (count > LIMITS.entries) throw new Refused('too-many-entries')
}

/** Stops a parser early, before it is known which lines are entries. */
export function checkLineCount(count: number): void {
  checkEntryCount(count - OTHER_LINES)
}

export function checkDepth(depth: number): void {
  if (depth > LIMITS.nestingDepth) throw new Refused('too-deep')
}
