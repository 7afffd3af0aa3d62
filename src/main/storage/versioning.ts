import * as v from 'valibot'
import type { DataKind } from '../../shared/notices'

export interface Format<T> {
  name: string
  data: DataKind
  version: number
  schema: v.GenericSchema<unknown, T>
  initial: T
}

export type Checked<T> = { state: 'good'; value: T } | { state: 'missing' | 'damaged' | 'newer' }

/** Checks stored data whole. A later format converts older versions here. */
export function check<T>(format: Format<T>, stored: unknown): Checked<T> {
  if (!v.is(v.object({ format: v.pipe(v.number(), v.integer(), v.minValue(1)) }), stored))
    return { state: 'damaged' }
  if (stored.format > format.version) return { state: 'newer' }
  const result = v.safeParse(format.schema, stored)
  return result.success ? { state: 'good', value: result.output } : { state: 'damaged' }
}
