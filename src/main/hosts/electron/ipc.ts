import { ipcMain, type BrowserWindow, type IpcMainInvokeEvent } from 'electron'
import type { Channel } from '@core/api'
import type { Service } from '../../service/service'
import { ORIGIN } from './security'
import { send } from './windows'

/** Only the top frame of the GM's window is answered, and only while it shows Belay's own page. */
export function serveGmWindow(window: BrowserWindow, service: Service, openPlayerView: () => void): void {
  const isGm = ({ senderFrame }: IpcMainInvokeEvent): boolean =>
    senderFrame === window.webContents.mainFrame && senderFrame.origin === ORIGIN

  function answer(channel: Channel, handler: (...args: unknown[]) => unknown): void {
    ipcMain.handle(channel, (event, ...args) => {
      if (!isGm(event)) throw new Error('Belay answers only its own window.')
      return handler(...args)
    })
  }

  answer('call', (call, request) => service.call(call, request))
  answer('open-player-view', openPlayerView)
  service.listen((announcement) => send(window, 'announce', announcement))
}
