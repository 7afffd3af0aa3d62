import type { Attempt } from '../../shared/attempts'
import type { ClassTable, PupilResults } from '../../shared/class-table'
import type { ListLabel } from '../../shared/lists'
import type { SaveProblem } from '../../shared/notices'
import type { InterfaceLanguage } from '../../shared/settings'
import type { PlayerLabel, RoundRecord, Summary } from '../../shared/stats'
import type { WordList } from '../../core/game/word-list'
import { findsIn, type Find } from '../../core/stats/album'
import { columnOf, pupilResultsOf, tableOf, type Cell, type Scope } from '../../core/stats/class-table'
import type { Names } from '../../core/stats/exports'
import { roundsOf, type Player } from '../../core/stats/ledger'
import { summarise } from '../../core/stats/summary'
import { openList } from '../lists/packed'
import type { Backup } from '../storage/backup'
import type { Erasure } from '../storage/erasing'
import { tryToWrite } from '../storage/files'
import { attemptsIn, parseLines, wholeLines } from '../storage/log-lines'
import { problemOf } from '../storage/saver'

export interface History {
  player: Player
  log: Uint8Array
}

function roundsIn({ player, log }: History): RoundRecord[] {
  return roundsOf(player, attemptsIn(log))
}

export function summariseHistory({ history, today }: { history: History; today: string }): Summary {
  const { player } = history
  const attempts = attemptsIn(history.log)
  const written = attempts.filter(({ kind, serial }) => kind === 'written' && serial >= player.since)
  return summarise(
    roundsOf(player, attempts),
    today,
    written.map(({ day }) => day),
  )
}

export function listFinds({ player, log }: History): Find[] {
  return findsIn(attemptsIn(log), player.since)
}

/** A scope as it can cross to the worker. */
export interface PackedScope extends Omit<Scope, 'words'> {
  list: ListLabel
  words: Pick<WordList, 'respellings' | 'capitalsAreStyle'> & { bytes: Uint8Array }
}

interface PupilLog {
  scope: PackedScope
  log: Uint8Array
}

function unpacked({ words: { bytes, ...rest }, ...scope }: PackedScope): Scope {
  return { ...scope, words: { ...openList(bytes), ...rest } }
}

function attemptsAtList({ scope, log }: PupilLog): Attempt[] {
  return parseLines(wholeLines(log, scope.list.id).lines)
}

export function pupilColumn(input: PupilLog): Cell[] {
  return columnOf(attemptsAtList(input), unpacked(input.scope))
}

export function pupilResults(input: PupilLog): PupilResults {
  return pupilResultsOf(attemptsAtList(input), unpacked(input.scope))
}

export function classTable({
  scope,
  pupils,
}: {
  scope: PackedScope
  pupils: (PlayerLabel & { cells: Cell[] })[]
}): Omit<ClassTable, 'list'> {
  return tableOf(pupils, unpacked(scope))
}

async function saveCsv(path: string, rows: string[][]): Promise<SaveProblem | null> {
  const { toCsv } = await import('../lists/csv-writer')
  return tryToWrite(path, Buffer.from(toCsv(rows)))
}

export async function exportHistory({
  history,
  names,
  path,
}: {
  history: History
  names: Names
  path: string
}): Promise<SaveProblem | null> {
  const { historyRows } = await import('../../core/stats/exports')
  return saveCsv(path, await historyRows(roundsIn(history), history.player, names))
}

export async function exportClass({
  table,
  language,
  path,
}: {
  table: ClassTable
  language: InterfaceLanguage
  path: string
}): Promise<SaveProblem | null> {
  const { classRows } = await import('../../core/stats/exports')
  return saveCsv(path, await classRows(table, language))
}

export async function saveBackup({
  backup,
  path,
}: {
  backup: Backup
  path: string
}): Promise<SaveProblem | null> {
  const { zipBackup } = await import('../storage/backup')
  return tryToWrite(path, await zipBackup(backup))
}

export async function openBackup(path: string): Promise<Backup | 'damaged' | 'newer'> {
  const { readBackup } = await import('../storage/backup')
  return readBackup(path)
}

export async function eraseSpares(erasure: Erasure): Promise<string[] | 'newer' | SaveProblem> {
  const { eraseSpareCopies } = await import('../storage/erasing')
  return eraseSpareCopies(erasure).catch(problemOf)
}
