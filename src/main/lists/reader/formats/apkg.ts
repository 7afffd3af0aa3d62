/** Anki's decks: a zip that holds an SQLite database of notes. */
import type { Database } from 'sql.js'
import { LIMITS, type Skipped } from '../../../../shared/reading'
import type { Format, Parts } from '../blocks'
import { meaningOf } from '../language/column-names'
import { noteRows, textsOf } from '../markup/cards'
import { Records } from '../markup/records'
import { cached, commonest } from '../measure'
import { checkEntryCount, checkUnpackedSize, parsed } from '../refused'

/** Newest first. Beside a newer one, collection.anki2 is a stub that only asks for a newer Anki. */
const COLLECTIONS = ['collection.anki21b', 'collection.anki21', 'collection.anki2']
const SEPARATOR = '\x1f'
/** One byte of zstd can stand for tens of thousands, so the size is checked often. */
const CHUNK = 256
/** New collections name their tables with a collation of Anki's own, and old ones keep them as JSON. */
const PREPARE = `
  PRAGMA writable_schema = ON; UPDATE sqlite_master SET sql = replace(sql, 'COLLATE unicase', ''); PRAGMA writable_schema = RESET;
  CREATE TABLE IF NOT EXISTS decks AS SELECT CAST(deck.key AS INT) AS id, deck.value ->> 'name' AS name FROM col, json_each(col.decks) AS deck;
  CREATE TABLE IF NOT EXISTS fields AS SELECT CAST(type.key AS INT) AS ntid, field.key AS ord, field.value ->> 'name' AS name
    FROM col, json_each(col.models) AS type, json_each(type.value, '$.flds') AS field`
const NOTES = `
  SELECT flds, coalesce(names, 'Front\x1fBack'), replace(decks.name, '\x1f', '::') FROM notes
  LEFT JOIN (SELECT ntid, group_concat(name, '\x1f' ORDER BY ord) AS names FROM fields GROUP BY ntid) ON ntid = mid
  LEFT JOIN (SELECT nid, min(did) AS did FROM cards GROUP BY nid) ON nid = notes.id
  LEFT JOIN decks ON decks.id = did ORDER BY notes.id`

async function unpacked(packed: Buffer): Promise<Buffer> {
  const chunks: Uint8Array[] = []
  let size = 0
  const stream = new (await import('fzstd')).Decompress((chunk) => {
    checkUnpackedSize((size += chunk.length))
    chunks.push(chunk)
  })
  for (let start = 0; start < packed.length; start += CHUNK)
    stream.push(packed.subarray(start, start + CHUNK), start + CHUNK >= packed.length)
  return Buffer.concat(chunks)
}

/** Each note's fields, their names, and its deck. */
function notesIn(database: Database): string[][] {
  checkEntryCount(Number(database.run(PREPARE).exec('SELECT count(*) FROM notes')[0]?.values))
  return database.exec(NOTES)[0]?.values.map((row) => row.map((value) => String(value ?? ''))) ?? []
}

/** The fields that most likely hold the word and the clue, in that order. */
function mainFields(names: string[]): (string | undefined)[] {
  const named = ['word', 'clue'].map((role) => names.find((name) => meaningOf(name)?.role === role))
  const others = names.filter((name) => !named.includes(name) && meaningOf(name)?.role !== 'ignored')
  return named.map((name) => name ?? others.shift())
}

/** Note types share columns by name. One with other names for word and clue takes the commonest type's. */
function sharedNames(names: string[], usual: string[]): string[] {
  const [own, wanted] = [mainFields(names), mainFields(usual)]
  return names.map((name) => {
    const other = wanted[own.indexOf(name)]
    if (other && !names.includes(other) && !wanted.includes(name)) return other
    return usual.find((one) => one.toLowerCase() === name.toLowerCase()) ?? name
  })
}

export const apkg: Format<Parts> = {
  matches: (parts) => COLLECTIONS.some((name) => parts.has(name)),
  async read(parts) {
    const name = COLLECTIONS.find((candidate) => parts.has(candidate)) as string
    const stored = parts.get(name) as Buffer
    const sqlite = await (await import('sql.js/dist/sql-wasm-inline.js')).default()
    const database = new sqlite.Database(name.endsWith('b') ? await parsed(() => unpacked(stored)) : stored)
    const notes = await parsed(() => notesIn(database)).finally(() => database.close())

    const [table, skipped] = [new Records(), [] as Skipped[]]
    const cards = notes.map(([fields = '', type = '', deck], index) => {
      const { rows, clozeColumn } = noteRows(textsOf(fields.split(SEPARATOR), index + 1, skipped))
      const cloze = type.split(SEPARATOR).toSpliced(clozeColumn, 2, 'Word', 'Clue').join(SEPARATOR)
      return { rows, type: clozeColumn < 0 ? type : cloze, deck }
    })
    const usual = commonest(cards.map(({ type }) => type))?.split(SEPARATOR) ?? []
    for (const field of usual.slice(0, LIMITS.columns))
      table.columns.set(field, table.columns.get(field) ?? table.columns.size)
    const namesOf = cached((type: string) => sharedNames(type.split(SEPARATOR), usual))
    // One deck for everything is no category. Of "German::Animals", the last part is.
    const hasDecks = new Set(cards.map(({ deck }) => deck)).size > 1
    for (const [index, { rows, type, deck }] of cards.entries())
      for (const cells of rows)
        table.add(index + 1, namesOf(type), cells, hasDecks ? deck?.split('::').at(-1) : undefined)
    const names = [...table.columns.keys()]
    return { format: 'apkg', blocks: [{ rows: table.rows, shape: 'records', names }], skipped }
  },
}
