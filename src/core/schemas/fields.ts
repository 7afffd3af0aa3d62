import * as v from 'valibot'
import { LIMITS, ROW_ROLES, SPLITS } from '../../shared/reading'
import type { Setting, ValuesOf } from '../../shared/setting'
import { ALL_SETTINGS, MISS_LIMITS, PLAY_SETTINGS } from '../../shared/settings'
import { PLAYER_NAME_LENGTH } from '../../shared/ways'
import { LANGUAGE_CODE } from '../game/alphabets'

/** The shapes that both stored data and IPC payloads use. */

export const text = v.string()
export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0))
export const between = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(count, v.minValue(least), v.maxValue(most))

export const language = v.pipe(text, v.regex(LANGUAGE_CODE))
export const missLimit = between(MISS_LIMITS.least, MISS_LIMITS.most)

export const date = v.pipe(text, v.isoDate())
export const outcome = v.picklist(['won', 'lost'])
export const list = v.object({ id: text, name: text })
export const alphabet = v.object({ language, keys: v.array(text), accentsAreKeys: v.boolean() })

export const nothing = v.undefined()
export const upTo = (length: number): v.GenericSchema<string> =>
  v.pipe(text, v.trim(), v.maxLength(length), v.normalize())
export const name = (length: number): v.GenericSchema<string> => v.pipe(upTo(length), v.nonEmpty())
// Longer than any entry, so that a word that is too long gets a proper answer.
export const typed = upTo(10 * LIMITS.entryCharacters)
export const playerName = name(PLAYER_NAME_LENGTH)

export const entry = v.object({
  word: text,
  clue: v.optional(text),
  category: v.optional(text),
  note: v.optional(text),
  alternatives: v.optional(v.array(text)),
  level: v.optional(count),
  picture: v.optional(text),
})

export const listDraft = v.object({
  id: v.nullable(text),
  name: text,
  language: v.nullable(language),
  changes: v.array(
    v.object({
      index: count,
      entry: v.nullable(entry),
      was: v.optional(entry),
      isSameWord: v.optional(v.boolean()),
    }),
  ),
  added: text,
})

export const filter = v.object({
  categories: v.array(text),
  levels: v.array(count),
  minLength: count,
  maxLength: count,
  pictured: v.optional(v.boolean()),
})

const columns = {
  split: v.picklist(SPLITS),
  wordColumn: count,
  clueColumn: v.nullable(count),
  categoryColumn: v.nullable(count),
  noteColumn: v.nullable(count),
  moreWords: v.array(count),
}

export const readOptions = v.partial(
  v.object({
    ...columns,
    encoding: text,
    separator: text,
    sheet: v.nullable(count),
    header: v.boolean(),
    notes: v.boolean(),
    language,
    rows: v.array(v.object({ name: text, role: v.picklist(ROW_ROLES) })),
    parts: v.array(
      v.object({ ...v.partial(v.object({ ...columns, isUsed: v.boolean() })).entries, name: text }),
    ),
  }),
)

function settingSchema(setting: Setting): v.GenericSchema {
  switch (setting.kind) {
    case 'flag':
      return v.boolean()
    case 'choice':
      return v.picklist(setting.values)
    case 'number':
      return between(setting.least, setting.most)
    case 'language':
      return v.nullable(language)
  }
}

function settingSchemas<Table extends Record<string, Setting>>(
  table: Table,
): { [Name in keyof Table]: v.GenericSchema<ValuesOf<Table>[Name]> } {
  const schemas = Object.entries(table).map(([name, setting]) => [name, settingSchema(setting)])
  return Object.fromEntries(schemas) as ReturnType<typeof settingSchemas<Table>>
}

export const playSettings = v.object(settingSchemas(PLAY_SETTINGS))
export const settings = v.object(settingSchemas(ALL_SETTINGS))
