import { app, dialog, type BrowserWindow, type FileFilter } from 'electron'
import { dirname, join } from 'node:path'
import type { Messages } from '../../shared/messages'
import type { Pickers } from '../app/handlers/types'

const LIST_EXTENSIONS = 'txt md csv tsv tab xlsx ods docx odt html htm json jsonl xml kvtml dic'.split(' ')
const EXTENSIONS = { csv: 'csv', backup: 'zip' }

/** The system's file dialogs. `beforeShowing` lets the game pause. */
export function createPickers(
  window: BrowserWindow,
  messages: () => Messages,
  beforeShowing: () => Promise<void>,
): Pickers {
  let folder: string | undefined
  let isShowing = false

  const show = async (
    ask: (text: Messages['menu']) => Promise<string | undefined>,
  ): Promise<string | null> => {
    if (isShowing) return null
    isShowing = true
    try {
      await beforeShowing()
      const path = await ask(messages().menu)
      if (path) folder = dirname(path)
      return path || null
    } finally {
      isShowing = false
    }
  }

  return {
    open: (kind) =>
      show(async (text) => {
        // Lists come with any extension or none, so no file is hidden at first.
        const all: FileFilter = { name: text.allFiles, extensions: ['*'] }
        const filters =
          kind === 'list'
            ? [all, { name: text.listFiles, extensions: LIST_EXTENSIONS }]
            : [{ name: text.backupFiles, extensions: [EXTENSIONS.backup] }, all]
        const title = kind === 'list' ? text.openListTitle : text.openBackupTitle
        const result = await dialog.showOpenDialog(window, {
          title,
          filters,
          defaultPath: folder,
          properties: ['openFile'],
        })
        return result.canceled ? undefined : result.filePaths[0]
      }),

    save: (kind, name) =>
      show(async (text) => {
        const extension = EXTENSIONS[kind]
        const result = await dialog.showSaveDialog(window, {
          defaultPath: join(
            folder ?? app.getPath('documents'),
            `${name.replace(/[\\/:*?"<>|]/g, '-')}.${extension}`,
          ),
          filters: [{ name: kind === 'csv' ? text.csvFiles : text.backupFiles, extensions: [extension] }],
          properties: ['showOverwriteConfirmation'],
        })
        return result.canceled ? undefined : result.filePath
      }),
  }
}
