import { contextBridge, ipcRenderer } from 'electron'
import type { Channel, DesktopBridge } from '@core/api'

/** The listener gets the message alone: the event that comes with it would hand the page all of `ipcRenderer`. */
function hear<Message>(channel: Channel, listener: (message: Message) => void): void {
  ipcRenderer.on(channel, (_event, message: Message) => listener(message))
}

contextBridge.exposeInMainWorld('belay', {
  call: (call, request) => ipcRenderer.invoke('call' satisfies Channel, call, request),
  openPlayerView: () => void ipcRenderer.invoke('open-player-view' satisfies Channel),
  listen: (listener) => hear('announce', listener),
  onEditMenu: (listener) => hear('edit-menu', listener),
} satisfies DesktopBridge)
