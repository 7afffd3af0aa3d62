import * as v from 'valibot'
import type { Session } from '../../../core/game/session'
import { SESSION } from '../../../core/play/session-format'
import { text } from '../../../core/schemas/fields'
import type { DocumentFormat } from '../../../core/schemas/versioning'

/** What each pupil was in the middle of when another took the computer. A step for `SESSION` needs one here too. */
export const UNFINISHED: DocumentFormat<{ sessions: { player: string; session: Session }[] }> = {
  name: 'unfinished',
  data: 'progress',
  migrations: [],
  choices: SESSION.choices,
  initial: { sessions: [] },
  schema: v.object({ sessions: v.array(v.object({ player: text, session: SESSION.schema })) }),
}
