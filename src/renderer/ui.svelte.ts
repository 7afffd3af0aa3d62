import { ENGLISH, loadMessages, type Messages } from '../shared/messages'
import type { SceneName } from '../shared/scenes'
import type { AppView } from '../shared/view'
import { keepingUnchanged } from './unchanged'
import { loadScreens } from './ways'
import type { WayScreens } from './ways/way'

export type SheetName =
  | 'library'
  | 'editor'
  | 'ways'
  | 'stats'
  | 'settings'
  | 'help'
  | 'about'
  | 'players'
  | 'class'
  | 'stars'
  | 'review'

/** The window's own state: the latest view, and what is open on top of it. */
class Ui {
  /** Set before anything is drawn. */
  view = $state.raw() as AppView
  /** The screens of the view's way of playing. */
  way = $state.raw() as WayScreens
  m: Messages = $state.raw(ENGLISH)
  sheet: SheetName | null = $state(null)
  /** The list that the editor opens, or null for a new one. */
  editing: string | null = $state(null)
  /** The ids of the open dialogs, topmost last. */
  dialogs: string[] = $state([])
  /** The last view to arrive, which may still be waiting for its messages or screens. */
  latest: AppView | undefined

  get scene(): SceneName {
    const { way, settings } = this.view
    return this.way.scene?.(way, settings.scene) ?? settings.scene
  }

  receive = (json: string): void => void this.show(JSON.parse(json) as AppView)

  show(view: AppView): Promise<void> {
    this.latest = view
    return this.showLatest()
  }

  /** The view, its messages and its screens change together. */
  private async showLatest(): Promise<void> {
    const view = this.latest
    if (!view) return
    const [messages, screens] = await Promise.all([loadMessages(view.language), loadScreens(view.way.mode)])
    if (view !== this.latest) return this.showLatest()
    if (messages !== this.m) document.documentElement.lang = view.language
    this.m = messages
    this.way = screens
    this.view = keepingUnchanged(this.view, view)
  }

  open = (sheet: SheetName): void => {
    this.sheet = sheet
  }

  close = (): void => {
    this.sheet = null
  }
}

export const ui = new Ui()
