import type { BrowserWindow } from 'electron'
import type { Service } from '../../service/service'
import { watchTable } from '../player-feed'
import { bringForward, createWindow, send } from './windows'

let shown: BrowserWindow | undefined

export function showPlayerWindow(service: Service): void {
  if (shown && !shown.isDestroyed()) return bringForward(shown)
  const window = (shown = createWindow('player'))
  let stop: (() => void) | undefined
  // The page cannot ask for the view, so each load of it is sent the view afresh.
  window.webContents.on('did-finish-load', () => {
    stop?.()
    stop = watchTable(service, (view) => send(window, 'table', view))
  })
  window.once('closed', () => stop?.())
}
