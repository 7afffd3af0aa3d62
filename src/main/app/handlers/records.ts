import { learningDay, localDate } from '../../../core/game/calendar'
import { resume } from '../../../core/play/flow'
import { countsOnChosenList } from '../../../core/ways/practice'
import type { App } from '../app'
import { Reports } from '../reports'
import type { Area, Handlers } from '../../../shared/contract'
import type { Pickers } from './types'

export function recordHandlers(app: App, pickers: Pickers): Handlers<Area<'stats' | 'backup'>> {
  const { store, records, backups, notices, library, jobs, preferences } = app
  const today = (): string => localDate(app.host.now())
  const day = (): string => learningDay(app.host.now())
  const reports = new Reports({ records, library, jobs, day })
  const restore = (replace: () => Promise<boolean>): Promise<void> =>
    store.change(async (writer) => {
      if (!(await replace())) return
      records.forgetSittings()
      await resume(writer)
    })

  return {
    'stats:get': async () => {
      const { won, lost, resets } = records.player
      return {
        won,
        lost,
        resets: resets.map((reset) => ({ won: reset.won, lost: reset.lost })),
        canUndoRestore: backups.canUndo,
        ...(await records.summary()),
      }
    },
    'stats:export': async () => {
      const path = await pickers.save('csv', `hangman-history-${today()}`)
      if (!path) return
      const names = { language: preferences.language, lists: library.view().own }
      notices.fileSaved(path, await jobs.run('exportHistory', { history: records.history(), names, path }))
    },
    'stats:reset': () => records.reset(),
    'stats:undo-reset': () => records.undoReset(),
    'stats:stars': () => countsOnChosenList(false, app.context),
    'stats:album': () => reports.album(app.lock.isOn),
    'stats:class': (query) => reports.classTable(query),
    'stats:pupil': (query) => reports.pupil(query),
    'stats:export-class': async (query) => {
      const path = await pickers.save('csv', `hangman-class-${today()}`)
      const results = path && (await reports.classTable(query))
      if (results)
        notices.fileSaved(
          path,
          await jobs.run('exportClass', { table: results, language: preferences.language, path }),
        )
    },
    'backup:save': async () => {
      const path = await pickers.save('backup', `hangman-backup-${today()}`)
      if (path) await backups.save(path)
    },
    'backup:restore': async () => {
      const [path] = await pickers.open('backup')
      if (path) await restore(() => backups.restore(path))
    },
    'backup:go-back': () => restore(() => backups.goBack()),
    'backup:restore-point': () => backups.restorePoint(),
  }
}
