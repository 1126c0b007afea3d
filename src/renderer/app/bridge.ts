import type { Bridge, Call, DesktopBridge, Request, Responses } from '@core/api'
import { refuse } from '@core/refusal'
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

/** For work of many calls, which the first refusal ends. */
export async function ask<C extends Call>(call: C, request: Request<C>): Promise<Responses[C]> {
  const result = await bridge.call(call, request)
  return result.ok ? result.value : refuse(result.reason)
}
