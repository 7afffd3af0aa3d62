import { contextBridge, ipcRenderer, webFrame, webUtils } from 'electron'
import type { Bridge, Channel } from '../shared/contract'

const DROP: Channel = 'lists:drop'

const VIEW: Channel = 'app:view'

// Asked for while the page's script is still loading, so that the first word need not wait for a round trip.
let firstView: Promise<unknown> | null = ipcRenderer.invoke(VIEW)
let changedView: string | undefined
ipcRenderer.on('app:changed', (_event, view: string) => firstView && (changedView = view))

function invoke(channel: string, payload: unknown[]): Promise<unknown> {
  if (channel === DROP) return Promise.resolve({ ok: false, error: 'Use openDropped' })
  const early = channel === VIEW && firstView
  firstView = null
  if (!early) return ipcRenderer.invoke(channel, ...payload)
  return early.then((answer) =>
    changedView ? { ok: true, value: JSON.parse(changedView) as unknown } : answer,
  )
}

const bridge: Bridge = {
  invoke: (channel, ...payload) => invoke(String(channel), payload) as Promise<never>,
  on: (event, listener) => {
    ipcRenderer.on(event, (_event, payload) => listener(payload))
  },
  openDropped: (files) =>
    ipcRenderer.invoke(
      DROP,
      files.map((file) => webUtils.getPathForFile(file)),
    ),
  zoomFactor: () => webFrame.getZoomFactor(),
}

contextBridge.exposeInMainWorld('hangman', bridge)
