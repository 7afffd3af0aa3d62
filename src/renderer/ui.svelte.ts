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
  /** The last view to arrive, which may still be waiting for its messages. */
  latest: AppView | undefined
  private messagesLanguage = 'en'

  async show(view: AppView): Promise<void> {
    this.latest = view
    while (this.latest.language !== this.messagesLanguage) {
      const { language } = this.latest
      this.m = await loadMessages(language)
      this.messagesLanguage = document.documentElement.lang = language
    }
    this.view = this.latest
  }

  open = (sheet: SheetName): void => {
    this.sheet = sheet
  }

  close = (): void => {
    this.sheet = null
  }
}

export const ui = new Ui()
