import { contextBridge, ipcRenderer, webFrame, webUtils } from 'electron'
import type { Bridge, Channel } from '../shared/contract'

const DROP: Channel = 'lists:drop'

const bridge: Bridge = {
  invoke: (channel, ...payload) =>
    String(channel) === DROP
      ? Promise.resolve({ ok: false, error: 'Use openDropped' })
      : ipcRenderer.invoke(String(channel), ...payload),
  on: (event, listener) => {
    ipcRenderer.on(event, (_event, payload) => listener(payload))
  },
  openDropped: (file) => ipcRenderer.invoke(DROP, webUtils.getPathForFile(file)),
  zoomFactor: () => webFrame.getZoomFactor(),
}

contextBridge.exposeInMainWorld('hangman', bridge)
