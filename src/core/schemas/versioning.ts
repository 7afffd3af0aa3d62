import * as v from 'valibot'
import type { DataKind } from '../../shared/notices'

type Fields = Record<string, unknown>

/** Turns a document of one version into the next. If it throws, the document is damaged. */
type Migration = (older: Fields) => Fields

export interface DocumentFormat<T> {
  name: string
  data: DataKind
  /** The first turns version 1 into 2, the second 2 into 3, and so on. Their number sets the version. */
  migrations: Migration[]
  /** How many ways, settings or values it can name. Adding one needs no step: the count tells an older release. */
  choices?: number
  /** The newest version's shape. */
  schema: v.GenericSchema<unknown, T>
  initial: T
}

export type Checked<T> = { state: 'good'; value: T } | { state: 'missing' | 'damaged' | 'newer' }

const VERSIONED = v.looseObject({
  format: v.pipe(v.number(), v.integer(), v.minValue(1)),
  choices: v.optional(v.number()),
})

function versionOf(format: Pick<DocumentFormat<unknown>, 'migrations'>): number {
  return format.migrations.length + 1
}

export function storedForm<T extends object>(format: DocumentFormat<T>, value: T): Fields {
  return { format: versionOf(format), ...(format.choices && { choices: format.choices }), ...value }
}

/** An object whose missing fields take their defaults, except the `required` ones. */
export function withDefaults<T extends object>(
  schema: v.GenericSchema<unknown, T>,
  defaults: Partial<NoInfer<T>>,
  required: string[] = [],
): v.GenericSchema<unknown, T> {
  const optional = Object.fromEntries(Object.entries(defaults).filter(([name]) => !required.includes(name)))
  return v.pipe(
    v.looseObject({}),
    v.transform((stored): unknown => ({ ...optional, ...stored })),
    schema,
  )
}

/** Brings stored data up to the newest version, and checks it whole. */
export function check<T>(
  format: Pick<DocumentFormat<T>, 'schema' | 'migrations' | 'choices'>,
  stored: unknown,
): Checked<T> {
  if (!v.is(VERSIONED, stored)) return { state: 'damaged' }
  const lead = stored.format - versionOf(format) || (stored.choices ?? 0) - (format.choices ?? 0)
  if (lead > 0) return { state: 'newer' }
  try {
    const migrated = format.migrations
      .slice(stored.format - 1)
      .reduce<Fields>((older, step) => step(older), stored)
    return { state: 'good', value: v.parse(format.schema, migrated) }
  } catch {
    return { state: 'damaged' }
  }
}
