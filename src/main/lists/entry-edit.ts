import { isDeepStrictEqual } from 'node:util'
import type { Entry } from '../../shared/reading'

export function changedFields(base: Entry, edited: Entry): (keyof Entry)[] {
  const fields = Object.keys({ ...base, ...edited }) as (keyof Entry)[]
  return fields.filter((field) => !isDeepStrictEqual(base[field], edited[field]))
}

/** `onto`, with each field that was changed from `base` to `edited`. */
export function withEdit(base: Entry, edited: Entry, onto: Entry): Entry {
  return {
    ...onto,
    ...Object.fromEntries(changedFields(base, edited).map((field) => [field, edited[field]])),
  }
}
