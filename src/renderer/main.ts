import { mount } from 'svelte'
import App from './App.svelte'
import { ask, bridge, send } from './bridge'
import { keepFocus } from './focus'
import { ui } from './ui.svelte'
import './styles/fonts.css'
import './styles/tokens.css'
import './styles/base.css'
import './styles/controls.css'

function report(error: unknown): void {
  const text = error instanceof Error ? (error.stack ?? error.message) : String(error)
  void bridge.invoke('app:log-error', text.slice(0, 5000))
}

/** Sizes follow the window, which would cancel out zoom if it were not multiplied back in. */
function followZoom(): void {
  document.documentElement.style.setProperty('--zoom', String(bridge.zoomFactor()))
}

async function start(): Promise<void> {
  await ui.show(await ask('app:view'))
  bridge.on('app:changed', (view) => void ui.show(view))
  mount(App, { target: document.body })
  keepFocus()
  // A change between the first view and the listener would otherwise be missed.
  void ui.show(await ask('app:view'))
  requestAnimationFrame(() => setTimeout(() => send('app:painted')))
}

addEventListener('error', (event) => event.error && report(event.error))
addEventListener('unhandledrejection', (event) => report(event.reason))
addEventListener('resize', followZoom)
followZoom()
void start()
