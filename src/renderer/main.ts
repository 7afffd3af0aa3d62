import { mount } from 'svelte'
import App from './App.svelte'
import { ask, bridge, send } from './bridge'
import { guardDoubleClicks } from './double-click'
import { keepFocus } from './focus'
import { speech } from './speech/speech.svelte'
import { drawingOf } from './scenes/drawings'
import { ui } from './ui.svelte'
import './styles/fonts.css'
import './styles/script-fonts.css'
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

/** The first frame takes far longer to draw than later ones, and any other work meanwhile would hold it up. */
function afterFirstPicture(work: () => void): void {
  new PerformanceObserver((paints) => {
    if (paints.getEntriesByName('first-contentful-paint').length > 0) work()
  }).observe({ type: 'paint', buffered: true })
}

async function start(): Promise<void> {
  send('app:loaded')
  // Text laid out before its typeface is here would send the system hunting for a stand-in.
  const typeface = document.fonts.load('1em Nunito', 'a').catch(report)
  bridge.on('app:changed', ui.receive)
  const first = await ask('app:view')
  // A change may have overtaken the answer.
  await Promise.all([ui.show(ui.latest ?? first), typeface, drawingOf(first.settings.scene)])
  mount(App, { target: document.body })
  keepFocus()
  afterFirstPicture(() => {
    send('app:painted')
    requestIdleCallback(() => void speech.load())
  })
}

addEventListener('error', (event) => event.error && report(event.error))
addEventListener('unhandledrejection', (event) => report(event.reason))
addEventListener('resize', followZoom)
followZoom()
guardDoubleClicks()
void start()
