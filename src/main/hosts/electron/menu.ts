import { app, Menu, type BrowserWindow, type MenuItemConstructorOptions as Item } from 'electron'
import type { Direction } from '@core/api'
import { send } from './windows'

const LINE: Item = { type: 'separator' }

function only(wanted: boolean, ...items: Item[]): Item[] {
  return wanted ? items : []
}

export function setMenu(window: BrowserWindow, openPlayerView: () => void): void {
  // The `undo` and `redo` roles know only about text fields. These leave the key to the page, which knows about turns too.
  const travel = (label: string, accelerator: string, direction: Direction): Item => ({
    label,
    accelerator,
    registerAccelerator: false,
    click: () => send(window, 'edit-menu', direction),
  })

  const edit: Item[] = [
    travel('Undo', 'CommandOrControl+Z', 'undo'),
    travel('Redo', 'CommandOrControl+Shift+Z', 'redo'),
    LINE,
    ...(['cut', 'copy', 'paste', 'selectAll'] as const).map((role) => ({ role })),
  ]
  const view: Item[] = [
    { label: 'Player View', click: openPlayerView },
    LINE,
    ...(['resetZoom', 'zoomIn', 'zoomOut', 'togglefullscreen'] as const).map((role) => ({ role })),
    ...only(!app.isPackaged, LINE, { role: 'reload' }, { role: 'toggleDevTools' }),
  ]
  const menus: Item[] = [
    ...only(process.platform === 'darwin', { role: 'appMenu' }),
    { role: 'fileMenu' },
    { label: 'Edit', submenu: edit },
    { label: 'View', submenu: view },
    { role: 'windowMenu' },
  ]
  Menu.setApplicationMenu(Menu.buildFromTemplate(menus))
}
