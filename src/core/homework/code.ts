import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate'
import * as v from 'valibot'
import type { RoundAttempt, WrittenAttempt } from '../../shared/attempts'
import type { ListLabel } from '../../shared/lists'
import { PAGE_MODES } from '../../shared/page'
import { RULE_SETS } from '../../shared/settings'
import { hashOf } from '../game/word-list'
import { between, count, outcome, playerName, text, typed, upTo } from '../schemas/fields'
import { CODE_VERSION, MARKS } from './marks'

/**
 * The code that a pupil hands in: a checksum and deflated JSON, in base 32, between two marks. Only its letters and
 * digits count, in either case, so wrapping, quoting and a chat's formatting cannot harm it.
 */

const LINE = /.{1,60}/g
/** Five bytes make eight digits. */
const GROUP = { bytes: 5, digits: 8 }
/** What a browser stores for a site. An attempt takes less room here than there, so all that are kept fit. */
const MOST_JSON_BYTES = 5_000_000
/** The year 2286. */
const MOST_SECONDS = 10_000_000_000

type Played = Pick<WrittenAttempt, 'id' | 'run' | 'mode' | 'time' | 'word'>
/** An attempt without what the app works out for itself, such as its mark. */
export type HomeAttempt =
  | (Played & Pick<WrittenAttempt, 'kind' | 'written' | 'copied'>)
  | (Played & Pick<RoundAttempt, 'kind' | 'outcome' | 'misses' | 'bought' | 'ruleSet'>)

export interface HandIn {
  /** The page's own id for the pupil, since two may have one name. */
  sender: string
  name: string
  list: ListLabel
  time: number
  /** In the order in which they were made. */
  attempts: HomeAttempt[]
}

const id = upTo(100)
/** Its run, its id within that, the seconds since the row before, the word, and what happened. 0 stands for the word. */
const ROW = v.tuple([
  id,
  v.picklist(PAGE_MODES),
  id,
  v.pipe(v.number(), v.integer(), v.minValue(-MOST_SECONDS), v.maxValue(MOST_SECONDS)),
  typed,
  v.union([
    v.strictTuple([outcome, count, count, v.picklist(RULE_SETS)]),
    v.strictTuple([v.union([typed, v.literal(0)]), v.picklist([0, 1])]),
  ]),
])
const BODY = v.tuple([...([id, playerName, id, text, between(0, MOST_SECONDS)] as const), v.array(ROW)])

const seconds = (time: number): number => Math.floor(time / 1000)
const digitsOf = (number: number): string => number.toString(32).padStart(GROUP.digits, '0')

/** The last group is filled with zeros, which inflating ignores. */
function toDigits(bytes: Uint8Array): string {
  let digits = ''
  for (let start = 0; start < bytes.length; start += GROUP.bytes) {
    let group = 0
    for (let at = start; at < start + GROUP.bytes; at++) group = group * 256 + (bytes[at] ?? 0)
    digits += digitsOf(group)
  }
  return digits
}

function toBytes(digits: string): Uint8Array {
  return Uint8Array.from({ length: (digits.length / GROUP.digits) * GROUP.bytes }, (_, at) => {
    const start = Math.floor(at / GROUP.bytes) * GROUP.digits
    const group = parseInt(digits.slice(start, start + GROUP.digits), 32)
    return Math.floor(group / 256 ** (GROUP.bytes - 1 - (at % GROUP.bytes))) % 256
  })
}

export function writeCode({ sender, name, list, time, attempts }: HandIn): string {
  const rows = attempts.map((each, at, all) => {
    const { run = '', word } = each
    const happened =
      each.kind === 'round'
        ? [each.outcome, each.misses, each.bought, each.ruleSet]
        : [each.written === word ? 0 : each.written, each.copied ? 1 : 0]
    const since = seconds(each.time) - seconds(all[at - 1]?.time ?? time)
    return [run, each.mode, each.id.replace(`${run}/`, ''), since, word, happened]
  })
  const json = JSON.stringify([sender, name, list.id, list.name, seconds(time), rows])
  const digits = toDigits(deflateSync(strToU8(json), { level: 9 }))
  const lines = `${MARKS.start}${CODE_VERSION}-${digitsOf(hashOf(digits))}${digits}`.match(LINE) ?? []
  return `${lines.join('\n')}-${MARKS.end}${CODE_VERSION}`
}

/** Its checksum, by which a damaged copy of a code can be known. */
export function sumOf(code: string): string {
  return code.slice(0, GROUP.digits)
}

function bodyOf(code: string): v.InferOutput<typeof BODY> | null {
  const digits = code.slice(GROUP.digits)
  if (sumOf(code) !== digitsOf(hashOf(digits))) return null
  try {
    const json = strFromU8(inflateSync(toBytes(digits), { out: new Uint8Array(MOST_JSON_BYTES) }))
    return v.parse(BODY, JSON.parse(json))
  } catch {
    return null
  }
}

/** Takes the small letters and digits between the marks. Null if they are damaged. */
export function readCode(code: string): HandIn | null {
  const body = bodyOf(code)
  if (!body) return null
  const [sender, name, listId, listName, handedIn, rows] = body
  let at = handedIn
  const attempts = rows.map(([run, mode, own, since, word, happened]): HomeAttempt => {
    const played = { id: `${run}/${own}`, run, mode, time: (at += since) * 1000, word }
    if (happened.length === 2) {
      const [written, copied] = happened
      return {
        ...played,
        kind: 'written',
        written: written === 0 ? word : written,
        ...(copied && { copied: true }),
      }
    }
    const [outcome, misses, bought, ruleSet] = happened
    return { ...played, kind: 'round', outcome, misses, bought, ruleSet }
  })
  return { sender, name, list: { id: listId, name: listName }, time: handedIn * 1000, attempts }
}
