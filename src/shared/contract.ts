import type { RestorePoint } from './backups'
import type { AlbumPage } from './album'
import type { ClassQuery, ClassTable, PupilResults, WordsQuery } from './class-table'
import type { RosterView, Visit } from './classes'
import type { Command } from './commands'
import type { Recipient } from './homework'
import type { PathName } from './journey'
import type {
  DraftView,
  EditProblem,
  Filter,
  LibraryView,
  ListDetails,
  ListDraft,
  ListLabel,
  ListOptions,
  Mend,
  NumberedEntry,
  PossibleEdit,
  Page,
} from './lists'
import type { PaperList, PaperSize, PrintJob } from './paper'
import type { PresetName } from './presets'
import type { PageMode, PagePreview } from './page'
import type { ReadOptions, Place, Skipped } from './reading'
import type { Settings } from './settings'
import type { StatsView } from './stats'
import type { About, AppView } from './view'
import type { Review, SecretProblem, WayChoice } from './ways'
import type { Counts } from './writing'

/** The error of a request that is the teacher's, while pupils use the computer. */
export const LOCKED = 'For the teacher'

/** Everything that the window may ask of the main process. A change of state comes back as a new view. */
export interface Requests {
  'app:view': () => AppView
  'app:loaded': () => void
  'app:painted': () => void
  'app:about': () => About
  'app:fullscreen': (on: boolean) => void
  'app:log-error': (text: string) => void
  'app:open-log': () => void
  /** That of the system's region. */
  'app:paper-size': () => PaperSize
  /** False if the system could not print. */
  'app:print': (job: PrintJob) => boolean
  'app:quit': () => void
  'notice:dismiss': (serial: number) => void
  'settings:change': (change: Partial<Settings>) => void
  /** The teacher's step. Each sum can be answered once. */
  'lock:sum': () => { a: number; b: number }
  'lock:lift': (product: number) => boolean
  'lock:shut': () => void
  /** Opens a file that has waited for the teacher. */
  'lock:open-file': (fileName: string) => void

  'round:guess': (typed: string) => void
  /** `typed` is a second reading of what was typed into the blanks. It counts only if it is right, even alone. */
  'round:solve': (guess: { word?: string; typed?: string }) => void
  'round:buy': () => void
  'round:clue': () => void
  'round:give-up': () => void
  'round:pause': (paused: boolean) => void
  'round:hear': () => string | null
  'round:next': () => void
  'round:leave': (confirmed: boolean) => void
  'round:review': (useDictionary: boolean) => Review | null

  'way:start': (choice: WayChoice) => void
  /** The words due today in the chosen list, in each direction. */
  'practice:due': () => { forward: number; reversed: number }
  /** An empty text is Show me. */
  'practice:write': (written: string) => void
  /** Gives the word to look at, which makes the answer a copy. */
  'practice:look': () => string | undefined
  /** What to say aloud for the word being asked. */
  'practice:hear': () => string[] | undefined
  'test:write': (answer: { written: string; step: 1 | -1 }) => void
  'test:hear': () => string[] | undefined
  /** How many words of the list have a clue, and how many have none. */
  'test:count-clues': () => { clued: number; unclued: number } | undefined
  /** Takes words with a clue in place of those that have none, when there is no voice to say them. */
  'test:drop-unclued': () => void
  'test:reveal': () => void
  'journey:choose': (path: PathName) => void
  'teams:called': () => void
  'teams:undo': () => void
  'duel:set': (secret: { word: string; clue: string }) => SecretProblem | undefined
  'daily:copy': () => void
  'computer:begin': (length: number) => void
  'computer:answer': (cells: number[]) => void
  'computer:undo': () => void
  'computer:reveal': (word: string) => void

  'lists:all': () => LibraryView
  'lists:details': (id: string) => ListDetails | null
  'lists:count': (choice: { id: string; filter: Filter }) => number
  /** `categories` alone leave the rest of the filter to the player's level. With neither, the filter stays. */
  'lists:choose': (choice: { id: string; filter?: Filter; categories?: string[] }) => void
  'lists:open': () => void
  'lists:drop': (paths: string | string[]) => void
  'lists:cancel': () => void
  'lists:create': (list: { name: string; text: string; language: string | null }) => EditProblem | null
  'lists:entries': (query: { id: string; search: string; offset: number }) => Page<NumberedEntry>
  /** If the reading of the added text is in doubt, it answers once the preview has closed. */
  'lists:edit': (draft: ListDraft & { id: string }) => EditProblem | null
  'lists:check-draft': (query: { draft: ListDraft; offset: number }) => DraftView
  'lists:draft': (id: string | null) => ListDraft | null
  'lists:keep-draft': (draft: ListDraft) => void
  'lists:drop-draft': (id: string | null) => void
  'lists:from-words': (list: {
    id: string
    name: string
    words: string[]
    reversed?: boolean
  }) => ListLabel | null
  'lists:options': (options: ListOptions & { id: string }) => void
  'lists:paper': (choice: { id: string; filter: Filter }) => PaperList | null
  'lists:rename': (list: { id: string; name: string }) => void
  'lists:reload': (id: string) => void
  'lists:review': (id: string) => void
  'lists:delete': (id: string) => void
  'lists:undelete': (id: string) => void
  'lists:erase': (id: string) => void
  'lists:export': (choice: { id: string; filter: Filter }) => void
  'lists:preview-page': (choice: { id: string; filter: Filter }) => PagePreview | null
  /** True once the page is written. */
  'lists:export-page': (choice: { id: string; filter: Filter; mode: PageMode }) => boolean
  /** The three answers to an `UpdateOffer`. */
  'lists:answer': (answer: Mend | PossibleEdit) => void
  'lists:update': (keepsEdits: boolean) => void
  'lists:keep-both': (name: string) => void
  'lists:close-offer': () => void

  'preview:show': () => void
  'preview:change': (options: ReadOptions) => void
  'preview:turn': (place: Place) => void
  'preview:unused': (offset: number) => Page<Skipped>
  'preview:accept': () => void
  'preview:close': () => void

  /** Opens the inbox. The text replaces what was pasted before. */
  'homework:paste': (text: string) => void
  'homework:open': () => void
  /** Null leaves a sender out. */
  'homework:take': (choices: { sender: string; to: Recipient | null }[]) => void
  'homework:close': () => void

  'stats:get': () => StatsView
  'stats:export': () => void
  'stats:reset': () => void
  'stats:undo-reset': () => void
  /** How the player stands with their list. */
  'stats:stars': () => Counts | null
  'stats:album': () => AlbumPage[]
  'stats:class': (query: ClassQuery) => ClassTable | null
  'stats:pupil': (query: WordsQuery & { player: string }) => PupilResults | null
  'stats:export-class': (query: ClassQuery) => void
  'players:all': () => RosterView
  'players:add': (name: string) => void
  'players:choose': (id: string) => void
  /** Ends a pupil's turn, and asks who is playing. */
  'players:finish': () => void
  /** Whoever comes next gets their own words, whatever was opened for them. */
  'players:plain-start': () => void
  'players:rename': (player: { id: string; name: string }) => void
  'players:level': (change: { players: string[]; level: PresetName }) => void
  /** These three take a player or a class. */
  'players:remove': (id: string) => void
  'players:unremove': (id: string) => void
  'players:erase': (id: string) => void
  'players:visits': (id: string) => Visit[]
  /** Gives how many were moved. */
  'players:move-attempts': (move: { from: string; to: string; attempts: string[] }) => number
  /** Makes a class of these names, and gives its id. */
  'class:add': (made: { name: string; names: string[] }) => string
  'class:add-pupils': (added: { class: string; names: string[] }) => void
  /** A class or a group. */
  'class:rename': (named: { id: string; name: string }) => void
  'class:remove-group': (id: string) => void
  'class:add-group': (group: { class: string; name: string }) => string
  /** `to` is a class or a group. Null is no class. */
  'class:place': (move: { players: string[]; to: string | null }) => void
  /** `to` is a class, a group or a pupil. */
  'class:assign': (given: { to: string; list: string; categories: string[] }) => void
  'backup:save': () => void
  'backup:restore': () => void
  /** Undoes the last restore. A second call undoes the one before it. */
  'backup:go-back': () => void
  'backup:restore-point': () => RestorePoint | null
}

export type Channel = keyof Requests
export type Payload<C extends Channel> = Parameters<Requests[C]>[0]

export type Area<Name extends string> = Extract<Channel, `${Name}:${string}`>

export type Handlers<C extends Channel = Channel> = {
  [Each in C]: (payload: Payload<Each>) => ReturnType<Requests[Each]> | Promise<ReturnType<Requests[Each]>>
}

/** Errors cross IPC as values. */
export type Answer<C extends Channel> =
  { ok: true; value: ReturnType<Requests[C]> } | { ok: false; error: string }

/** What the main process sends unasked. */
export interface Events {
  /** An `AppView` as JSON. An object would be copied part by part, twice, on its way to the page. */
  'app:changed': string
  'app:command': Command
}

/** A page may not name a path: it can only hand over a file that the user dropped. */
export type PageChannel = Exclude<Channel, 'lists:drop'>

/** The preload exposes this as `window.hangman`. */
export interface Bridge {
  invoke<C extends PageChannel>(channel: C, ...payload: Parameters<Requests[C]>): Promise<Answer<C>>
  on<E extends keyof Events>(event: E, listener: (payload: Events[E]) => void): void
  openDropped(files: File[]): Promise<Answer<'lists:drop'>>
  zoomFactor(): number
}
