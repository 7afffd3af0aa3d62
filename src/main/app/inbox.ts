import { open } from 'node:fs/promises'
import { basename } from 'node:path'
import type { Attempt } from '../../shared/attempts'
import { groupsOf } from '../../shared/groups'
import {
  HOMEWORK_BYTES,
  type HomeworkProblem,
  type InboxView,
  type Recipient,
  type Sender,
} from '../../shared/homework'
import { nameKey } from '../../shared/names'
import { localDate } from '../../core/game/calendar'
import type { HandIn } from '../../core/homework/code'
import type { Found } from '../../core/homework/finding'
import { holdsCode, LINE_SEPARATOR } from '../../core/homework/marks'
import { attemptsOf, playerNamed } from '../../core/homework/taking'
import type { SessionStore } from '../../core/play/session-store'
import type { Library } from '../library/library'
import type { Profile } from '../storage/profile'
import type { Host } from './host'
import type { Notices } from './notices'
import type { Records } from './records'
import type { Roster } from './roster'

interface Parts {
  host: Pick<Host, 'now'>
  profile: Pick<Profile, 'stats'>
  library: Pick<Library, 'load'>
  records: Records
  roster: Pick<Roster, 'addAnother'>
  notices: Pick<Notices, 'add'>
  store: SessionStore
}

/** How much of a file is looked at to tell results from a word list. */
const SNIFFED_BYTES = 1_000_000
/** No file has this path. */
const PASTED = ''

/** Null if it cannot be read. */
async function startOf(path: string, most: number): Promise<{ text: string; isWhole: boolean } | null> {
  const file = await open(path).catch(() => null)
  try {
    const size = (await file?.stat())?.size
    if (!file || size === undefined) return null
    const { buffer } = await file.read(Buffer.alloc(Math.min(size, most)), { position: 0 })
    // Notepad's "Unicode".
    const isWide = buffer[0] === 0xff && buffer[1] === 0xfe
    return { text: new TextDecoder(isWide ? 'utf-16le' : 'utf-8').decode(buffer), isWhole: size <= most }
  } catch {
    return null
  } finally {
    await file?.close()
  }
}

function problem(kind: HomeworkProblem['kind'], label: string): Found {
  return { handIns: [], problems: [{ kind, label }] }
}

async function foundIn(text: string, label: string): Promise<Found> {
  // Its inflater would hold up the start.
  const { findCodes } = await import('../../core/homework/finding')
  const { handIns, problems } = findCodes(text)
  if (handIns.length + problems.length === 0) return problem('no-code', label)
  return { handIns, problems: problems.map((each) => ({ ...each, label: each.label || label })) }
}

async function foundInFile(path: string): Promise<Found> {
  const start = await startOf(path, HOMEWORK_BYTES)
  if (!start?.isWhole) return problem(start ? 'too-large' : 'unreadable', basename(path))
  return foundIn(start.text, basename(path))
}

/** Pupils' results, from when they are pasted or opened until the teacher takes them into the record. */
export class Inbox {
  /** Null while it is closed. */
  view: InboxView | null = null
  private readonly sources = new Map<string, Found>()

  constructor(private readonly parts: Parts) {}

  /** Replaces what was pasted before. */
  paste(text: string): Promise<void> {
    return this.parts.store.change(async () => {
      if (!text.trim()) this.sources.delete(PASTED)
      else
        this.sources.set(
          PASTED,
          text.length > HOMEWORK_BYTES ? problem('too-large', '') : await foundIn(text, ''),
        )
      await this.show()
    })
  }

  /** Takes the files if it is open, or if any of them holds a result. False if it has left them. */
  async takesFiles(paths: string[]): Promise<boolean> {
    let isWanted = this.view !== null
    for (const path of paths) isWanted ||= holdsCode((await startOf(path, SNIFFED_BYTES))?.text ?? '')
    if (!isWanted) return false
    await this.parts.store.change(async () => {
      for (const path of paths) this.sources.set(path, await foundInFile(path))
      await this.show()
    })
    return true
  }

  /** Those who are not given a recipient go on waiting. Null leaves one out. */
  take(choices: { sender: string; to: Recipient | null }[]): Promise<void> {
    const { records, roster, notices, store } = this.parts
    return store.change(async (writer) => {
      if (!this.view) return
      const { senders } = await this.survey()
      const taken: Attempt[] = []
      const added = new Map<string, string>()
      // Under one name, results for two lists are one new pupil's, and two for one list are not.
      const newcomer = async ({ name, list }: Sender, classId: string | null): Promise<string> => {
        const key = `${classId} ${nameKey(name)}`
        const known = added.get(key)
        if (known && !taken.some((each) => each.player === known && each.list.id === list.id)) return known
        const id = await roster.addAnother(name, classId)
        added.set(key, id)
        return id
      }
      let isWaiting = false
      for (const { sender, fresh } of senders.filter(({ fresh }) => fresh.length > 0)) {
        const to = choices.find((choice) => choice.sender === sender.id)?.to
        const player = to && ('player' in to ? to.player : await newcomer(sender, to.newIn))
        if (player && records.present.some(({ id }) => id === player))
          taken.push(...fresh.map((attempt) => ({ ...attempt, player })))
        else isWaiting ||= to !== null
      }
      records.add(taken)
      const answers = taken.filter(({ kind }) => kind === 'written').length
      const pupils = new Set(taken.map(({ player }) => player)).size
      if (pupils > 0) notices.add({ kind: 'homework-taken', answers, pupils })
      await (isWaiting ? this.show() : this.empty())
      await writer.refresh()
    })
  }

  close(): Promise<void> {
    return this.parts.store.change(() => this.empty())
  }

  private empty(): void {
    this.view = null
    this.sources.clear()
  }

  private async show(): Promise<void> {
    const { senders, problems } = await this.survey()
    this.view = { senders: senders.map(({ sender }) => sender), problems }
  }

  /** Who has each attempt from home. One is taken once, even if it has since been moved to another player. */
  private holders(list: string): Map<string, string> {
    const { profile, records } = this.parts
    const attempts = profile.stats.value.players.flatMap(({ id }) => records.attemptsAt(id, list))
    return new Map(attempts.filter(({ atHome }) => atHome).map(({ id, player }) => [id, player]))
  }

  private async survey(): Promise<{
    senders: { sender: Sender; fresh: Attempt[] }[]
    problems: HomeworkProblem[]
  }> {
    const { host, library, records } = this.parts
    const found = [...this.sources.values()]
    const problems = found.flatMap((each) => each.problems)
    const byList = groupsOf(
      found.flatMap((each) => each.handIns).sort((a, b) => a.time - b.time),
      ({ list }) => list.id,
    )
    const senders: { sender: Sender; fresh: Attempt[] }[] = []
    for (const [listId, atList] of byList) {
      const list = await library.load(listId)
      const holders = this.holders(listId)
      for (const [id, handIns] of groupsOf(atList, ({ sender }) => `${listId} ${sender}`)) {
        const { name, time, list: label } = handIns.at(-1) as HandIn
        if (!list) {
          problems.push({ kind: 'no-list', label: `${name}${LINE_SEPARATOR}${label.name}` })
          continue
        }
        // The earliest hand-in of an attempt gives it the tightest date.
        const copies = groupsOf(
          handIns.flatMap((each) => attemptsOf(each, list, host.now())),
          (each) => each.id,
        )
        const all = [...copies.values()].flatMap(([first]) => first ?? [])
        const fresh = all.filter((attempt) => !holders.has(attempt.id))
        // A second try follows a sight of the word, and the pupil's own line does not count it either.
        const answers = [
          ...groupsOf(
            all.filter((each) => each.kind === 'written'),
            ({ run, word }) => `${run} ${word}`,
          ).values(),
        ].flatMap(([first]) => (first && !holders.has(first.id) ? first : []))
        const holder = all.flatMap((attempt) => holders.get(attempt.id) ?? []).at(-1)
        const player = holder ?? playerNamed(name, records.present)
        const sender = {
          ...{ id, name, list: list.label, day: localDate(Math.min(time, host.now())) },
          ...{
            answers: answers.length,
            right: answers.filter(({ isRight, copied }) => isRight && !copied).length,
          },
          copied: answers.filter(({ isRight, copied }) => isRight && copied).length,
          hasNews: fresh.length > 0,
          player: records.present.find((each) => each.id === player)?.id ?? null,
        }
        senders.push({ sender, fresh })
      }
    }
    return { senders, problems }
  }
}
