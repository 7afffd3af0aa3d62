import { contextBridge, ipcRenderer, webFrame, webUtils } from 'electron'
import type { Bridge, Channel } from '../shared/contract'

const DROP: Channel = 'lists:drop'

function invoke(channel: string, payload: unknown[]): Promise<unknown> {
  if (channel === DROP) return Promise.resolve({ ok: false, error: 'Use openDropped' })
  return ipcRenderer.invoke(channel, ...payload)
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
