import * as v from 'valibot'
import type { DailySet } from '../../../core/game/daily'
import { count, date, outcome, language, text } from '../../../core/schemas/fields'
import type { DocumentFormat } from '../../../core/schemas/versioning'

export const DAILY: DocumentFormat<{ sets: DailySet[] }> = {
  name: 'daily',
  data: 'progress',
  migrations: [(first) => first],
  initial: { sets: [] },
  schema: v.object({
    sets: v.array(
      v.object({
        player: text,
        language,
        results: v.array(v.object({ date, outcome, misses: count, serial: v.optional(count) })),
      }),
    ),
  }),
}
