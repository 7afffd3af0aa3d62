import { ENGLISH, loadMessages, type Messages } from '../shared/messages'
import type { AppView } from '../shared/view'

export type SheetName =
  'library' | 'editor' | 'ways' | 'stats' | 'settings' | 'help' | 'about' | 'solve' | 'review'

/** The window's own state: the latest view, and what is open on top of it. */
class Ui {
  /** Set before anything is drawn. */
  view = $state.raw() as AppView
  m: Messages = $state.raw(ENGLISH)
  sheet: SheetName | null = $state(null)
  /** The list that the editor opens, or null for a new one. */
  editing: string | null = $state(null)
  /** The ids of the open dialogs, topmost last. */
  dialogs: string[] = $state([])
  private messagesLanguage = 'en'
  private latest: AppView | undefined

  async show(view: AppView): Promise<void> {
    this.latest = view
    if (view.language !== this.messagesLanguage) {
      const messages = await loadMessages(view.language)
      if (view !== this.latest) return
      this.m = messages
      this.messagesLanguage = document.documentElement.lang = view.language
    }
    this.view = view
  }

  open = (sheet: SheetName): void => {
    this.sheet = sheet
  }

  close = (): void => {
    this.sheet = null
  }
}

export const ui = new Ui()
