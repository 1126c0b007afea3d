import type { Bridge, DesktopBridge } from '@core/api'
import { browserBridge } from '../host/browser-bridge'
import { pressUndoKey } from '../host/edit-menu'

declare global {
  interface Window {
    /** Electron's preload puts it here. */
    belay?: DesktopBridge
  }
}

window.belay?.onEditMenu(pressUndoKey)

export const bridge: Bridge = window.belay ?? browserBridge
