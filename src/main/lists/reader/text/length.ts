import { LIMITS } from '../../../../shared/reading'
import { opening } from '../measure'
import { checkEntryCount } from '../refused'
import { isExact, meaningOf } from '../table/column-names'

/** In XML and JSON, lines say nothing of the number of entries. */
const NESTED = /^\s*(?:[<{]|\[\s*["'[{])/

/** Counts, without building anything, the lines that are neither empty nor start like a comment or heading. */
function contentLineCount(text: string): number {
  let count = 0
  for (let start = 0; start < text.length;) {
    const first = text.charAt(start)
    if (first > ' ' && first !== '#' && first !== '[') count++
    start = first === '\n' ? start + 1 : text.indexOf('\n', start) + 1 || text.length
  }
  return count
}

/** Cutting up millions of lines takes seconds, which a refusal should not. */
export function refuseIfTooLong(text: string): void {
  if (text.length <= LIMITS.entries * 2 || NESTED.test(opening(text))) return
  const [firstCell = ''] = opening(text).split(/[\n,;\t|]/, 1)
  checkEntryCount(contentLineCount(text) - (isExact(meaningOf(firstCell)) ? 1 : 0))
}
