import {
  PAGE_SIZE,
  type DraftView,
  type EditProblem,
  type ListDraft,
  type Mend,
  type Remark,
} from '../../shared/lists'
import type { Checked, Entry, ReadOptions, ReadResult } from '../../shared/reading'
import { identityOf } from '../../core/game/word-list'
import { knownWords } from '../lists/built-in'
import { dictionaryOf, mendGuesser, type Dictionary } from '../lists/mends'
import { entriesOf, openList, packList } from '../lists/packed'

interface Job {
  /** Null for a new list. */
  list: Uint8Array | null
  draft: ListDraft
  /** The corrections with which the added text was accepted in the preview. */
  accepted?: ReadOptions
  interfaceLanguage: string
  resources: string
}

interface Outcome {
  typed: ReadResult | null
  whole: ReadResult<Checked> | null
  remarks: Remark[]
  mends: DraftView['mends']
  /** The added text was pasted in a shape of its own, and its reading has yet to be accepted. */
  isInDoubt: boolean
}

/** A picture and a level are not on show, and belong to the word that they came with. */
function asTyped(entry: Entry, isSameWord: boolean): Entry {
  const alternatives = entry.alternatives?.map((form) => form.trim().normalize()).filter(Boolean)
  return { ...entry, alternatives, ...(!isSameWord && { picture: undefined, level: undefined }) }
}

function remarksOn({ skipped, altered }: Checked, skipsAreShown: boolean): (Remark & { line: number })[] {
  return [
    ...skipped.map(({ line, text, reason }) => ({ line, text, reason, blocks: !skipsAreShown })),
    ...altered.map(({ line, text, reason }) => ({ line, text, reason, blocks: reason !== 'merged' })),
  ]
}

/** A word can also be mended by removing its row and adding it anew. */
async function mendsByAdding(
  { changes }: ListDraft,
  stored: Entry[],
  added: Entry[],
  dictionary: Dictionary,
): Promise<DraftView['mends']> {
  const { compare } = await import('../lists/versions')
  const removals = changes.filter(({ entry }) => entry === null)
  if (removals.length === 0 || added.length === 0) return []
  const gone = new Set(removals.map(({ index }) => index))
  const after = stored.filter((_, index) => !gone.has(index)).concat(added)
  return compare(stored, after, { mends: [], dictionary }).mends.flatMap((mend) => {
    const change = removals.find(({ index }) => stored[index]?.word === mend.from)
    return change ? { ...mend, row: change.index, isSameWord: change.isSameWord ?? mend.isSameWord } : []
  })
}

async function apply({ list, draft, accepted, interfaceLanguage, resources }: Job): Promise<Outcome> {
  const { name, added } = draft
  const language = accepted?.language ?? draft.language ?? undefined
  const { readTyped } = await import('../lists/typed')
  const typed = added.trim()
    ? await readTyped(added, {
        ...accepted,
        language,
        interfaceLanguage,
        knownWords: () => knownWords(resources),
      })
    : null
  if (typed?.ok === false) typed.refusal.fileName = name
  const reading = typed?.ok ? typed.reading : undefined
  const isInDoubt = !accepted && reading?.format !== 'entries' && Boolean(reading?.doubts.length)
  // The preview shows what is left out.
  const remarks: Remark[] = reading ? remarksOn(reading, isInDoubt || accepted !== undefined) : []
  // Text beside the words, such as a column of examples, is kept out of the list, but does not hold it up.
  remarks.push(...(reading?.unused.slice(0, PAGE_SIZE).map((rest) => ({ ...rest, blocks: false })) ?? []))
  const mends: Outcome['mends'] = []
  if (!list) return { typed, whole: null, remarks, mends, isInDoubt }

  const stored = entriesOf(openList(list))
  const dictionary = dictionaryOf(resources, openList(list).language)
  const isMend = mendGuesser(stored, dictionary)
  const byRow = new Map(stored.entries())
  const edited = new Map<string, number>()
  for (const { index, entry, isSameWord: said } of draft.changes) {
    if (!entry?.word.trim()) byRow.delete(index)
    else {
      const [old, word] = [stored[index], entry.word.trim().normalize().replace(/\s+/g, ' ')]
      const isRetyped = old && identityOf(old.word) !== identityOf(word)
      const isSameWord = isRetyped ? (said ?? isMend(old, { ...entry, word })) : old !== undefined
      if (isRetyped) mends.push({ row: index, from: old.word, to: word, isSameWord })
      byRow.set(index, asTyped(entry, isSameWord))
      edited.set(identityOf(word), index)
    }
    if (entry && !entry.word.trim()) remarks.push({ row: index, text: '', reason: 'no-letter', blocks: true })
  }
  mends.push(...(await mendsByAdding(draft, stored, reading?.entries ?? [], dictionary)))
  const { readEntries } = await import('../lists/reader')
  const whole = await readEntries([...byRow.values(), ...(reading?.entries ?? [])], name, language)
  const rows = [...byRow.keys()]
  for (const { line, ...remark } of whole.ok ? remarksOn(whole.reading, false) : []) {
    const row = rows[line - 1]
    // Of two rows with one word, the user is looking at the one that they changed.
    remarks.push(
      row === undefined ? remark : { ...remark, row: edited.get(identityOf(remark.text.trim())) ?? row },
    )
  }
  // A word that is still in the list keeps its own progress.
  const words = new Set(mends.length > 0 ? [...byRow.values()].map(({ word }) => identityOf(word)) : [])
  return { typed, whole, remarks, isInDoubt, mends: mends.filter(({ from }) => !words.has(identityOf(from))) }
}

function problemOf({ typed, whole, remarks, isInDoubt }: Outcome): EditProblem | null {
  // What a doubtful reading would do to the list is judged once it has been put right.
  const blocking = remarks.filter(({ blocks, row }) => blocks && !(whole && isInDoubt && row === undefined))
  if (blocking.length > 0) return { remarks: blocking.slice(0, PAGE_SIZE) }
  const [refusal] = [typed, whole].flatMap((result) => (result?.ok === false ? result.refusal : []))
  return refusal ? { refusal } : null
}

/** What a draft would give, if it were saved. */
export async function viewDraft(job: Job & { offset: number }): Promise<DraftView> {
  const { typed, remarks, mends } = await apply(job)
  const { entries = [], language = null } = typed?.ok ? typed.reading : {}
  return {
    rows: entries.slice(job.offset, job.offset + PAGE_SIZE),
    total: entries.length,
    remarks: remarks.sort((a, b) => Number(b.blocks) - Number(a.blocks)).slice(0, PAGE_SIZE),
    mends,
    language,
    refusal: typed?.ok === false ? typed.refusal : null,
  }
}

/** A draft is saved only if nothing of it is lost or in doubt. A new list is packed by the importer. */
export async function packDraft(
  job: Job,
): Promise<{ problem: EditProblem | null; list: Uint8Array | null; mends: Mend[]; needsPreview: boolean }> {
  const outcome = await apply(job)
  const problem = problemOf(outcome)
  const needsPreview =
    !problem && !job.accepted && Boolean(outcome.typed?.ok && outcome.typed.reading.doubts[0])
  return {
    problem,
    needsPreview,
    mends: outcome.mends,
    list: !problem && !needsPreview && outcome.whole?.ok ? packList(outcome.whole.reading) : null,
  }
}
