import { join } from 'node:path'
import { BrowserWindow, nativeTheme } from 'electron'
import type { Channel } from '@core/api'
import { ORIGIN } from './security'

const PAGES = { gm: 'index.html', player: 'player.html' }

/** Each window has a preload of its own name, and Electron remembers its bounds under that name. */
export function createWindow(name: keyof typeof PAGES): BrowserWindow {
  const window = new BrowserWindow({
    name,
    windowStatePersistence: true,
    width: 1280,
    height: 800,
    minWidth: 800,
    minHeight: 560,
    show: false,
    autoHideMenuBar: name === 'player',
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#14171b' : '#f4f2ed',
    webPreferences: {
      preload: join(import.meta.dirname, `../preload/${name}.cjs`),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  })
  window.once('ready-to-show', () => window.show())
  void window.loadURL(`${ORIGIN}/${PAGES[name]}`)
  return window
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore()
  window.focus()
}

export function send(window: BrowserWindow, channel: Channel, message: unknown): void {
  if (!window.isDestroyed()) window.webContents.send(channel, message)
}
