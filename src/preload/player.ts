import { contextBridge, ipcRenderer } from 'electron'
import type { Channel } from '@core/api'

// The players' window can listen, and nothing more.
contextBridge.exposeInMainWorld('belayTable', {
  listen(listener: (view: unknown) => void): void {
    ipcRenderer.on('table' satisfies Channel, (_event, view) => listener(view))
  },
})
