import { isOwnList } from '../../shared/lists'
import type { Settings } from '../../shared/settings'
import type { CellView, KeyView, RoundView, TimerView } from '../../shared/view'
import { blankAnswer } from './clue'
import { alphabetRows, keyboardRows } from './key-rows'
import { isRightToLeft, keyLabel, type Alphabet } from './letters'
import { canBuy, hasMove, isHidden, progressOf, type Progress } from './round'
import type { Deal } from './session'
import type { Cell } from './word'
import { withArticle } from './word-list'

export type Hints = Pick<Settings, 'clues' | 'voice'>

interface Keyboard {
  settings: Pick<Settings, 'keyOrder'>
  systemLanguage: string
}

interface Showing extends Keyboard {
  hints: Hints
  timer: TimerView | null
  /** False for a word that is only in the player's head. */
  isWordKnown: boolean
  isOnRecord: boolean
}

function cellView(cell: Cell, progress: Progress, showMissed: boolean): CellView {
  if (!isHidden(cell, progress)) return { text: cell.text, state: cell.key === null ? 'given' : 'found' }
  return showMissed ? { text: cell.text, state: 'missed' } : { text: '', state: 'hidden' }
}

function hintsView(
  { entry, alphabet, round }: Deal,
  { hints, timer }: Showing,
  isOver: boolean,
): Pick<RoundView, 'category' | 'clue' | 'canShowClue' | 'hearing'> {
  // No help is given while the clock stands. Asking for it is a move, which starts a clock that waits.
  const isHeld = (choice: string): boolean =>
    Boolean(timer?.paused || (timer?.waiting && choice !== 'request'))
  const choice = isOver ? 'always' : isHeld(hints.clues) ? 'never' : hints.clues
  const safe = (text: string | undefined): string | null =>
    !text || choice === 'never' ? null : isOver ? text : blankAnswer(text, entry.word, alphabet)
  const exists = choice !== 'never' && Boolean(entry.clue || entry.picture)
  const shown = exists && (choice === 'always' || hasMove(round, 'clue'))
  return {
    category: safe(entry.category),
    clue: shown ? { text: safe(entry.clue), picture: entry.picture ?? null } : null,
    canShowClue: exists && !shown,
    hearing: hints.voice === 'never' || isHeld(hints.voice) ? null : hints.voice,
  }
}

export function keyRowsOf(
  alphabet: Alphabet,
  { settings, systemLanguage }: Keyboard,
  progress?: Progress,
): KeyView[][] {
  const rows =
    settings.keyOrder === 'keyboard' ? keyboardRows(alphabet, systemLanguage) : alphabetRows(alphabet)
  const keyView = (key: string): KeyView => ({
    key,
    label: keyLabel(key, alphabet.language),
    state: progress?.found.has(key) ? 'hit' : progress?.wrong.has(key) ? 'miss' : 'unused',
  })
  return rows.map((row) => row.map(keyView))
}

/** What the window may know of a round. */
export function roundView(deal: Deal, context: Showing): RoundView {
  const { round, alphabet } = deal
  const { language } = alphabet
  const progress = progressOf(round)
  const isOver = progress.outcome !== null
  const knowsWord = isOver && context.isWordKnown
  const cells = context.timer?.paused ? [] : round.cells.map((cell) => cellView(cell, progress, knowsWord))
  const pattern = cells.map((cell) => cell.text || '_').join('')
  return {
    id: deal.id,
    language,
    rightToLeft: isRightToLeft(deal.entry.word || alphabet.keys.join('')),
    cells,
    pattern,
    keyRows: keyRowsOf(alphabet, context, progress),
    // In the order of the keys. A collator would take 10 ms to load, in the middle of a round.
    wrongLetters: [...progress.wrong]
      .sort((a, b) => alphabet.keys.indexOf(a) - alphabet.keys.indexOf(b))
      .map((key) => keyLabel(key, language)),
    misses: progress.misses,
    missLimit: round.rules.missLimit,
    outcome: progress.outcome,
    timedOut: hasMove(round, 'time-up'),
    word: knowsWord ? deal.entry.word || pattern : null,
    note: (knowsWord && deal.entry.note) || null,
    // A user's note can be anything, so it is not said.
    spoken: knowsWord
      ? (isOwnList(deal.list.id) ? deal.entry.word : withArticle(deal.entry)) || pattern
      : null,
    canReview: isOver && context.isOnRecord,
    ...hintsView(deal, context, isOver),
    canBuy: canBuy(round.rules, progress),
    timer: context.timer,
  }
}
