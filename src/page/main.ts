import { playing } from './bridge'
import { mount } from 'svelte'
import { ask, bridge, send } from '../renderer/bridge'
import { guardDoubleClicks } from '../renderer/double-click'
import { keepFocus } from '../renderer/focus'
import { listName } from '../renderer/format'
import { speech } from '../renderer/speech/speech.svelte'
import { ui } from '../renderer/ui.svelte'
import Page from './Page.svelte'
import '../renderer/styles/fonts.css'
import '../renderer/styles/tokens.css'
import '../renderer/styles/base.css'
import '../renderer/styles/controls.css'
import './page.css'

async function start(): Promise<void> {
  const first = await ask('app:view')
  bridge.on('app:changed', ui.receive)
  await ui.show(first)
  const { theme } = first.settings
  if (theme !== 'system') document.documentElement.style.colorScheme = theme
  document.title = `${listName(first.list)} · ${document.title}`
  document.getElementById('how-to-open')?.remove()
  mount(Page, { target: document.body })
  keepFocus()
  guardDoubleClicks()
  void speech.load()
  // Another tab has played on, or a new day may have begun.
  const catchUp = (): void => void playing()?.act((writer) => writer.refresh())
  // A hidden tab waits, or it would say each word too.
  addEventListener('storage', () => document.hidden || void playing()?.act(() => undefined))
  addEventListener('focus', catchUp)
  document.addEventListener('visibilitychange', () =>
    document.hidden ? send('round:pause', true) : catchUp(),
  )
}

// In a browser too old for the game's colours, the advice on how to open the page stays.
if (CSS.supports('color', 'light-dark(red, red)')) void start()
