import type { PlayerView } from '@core/player/view'
import { follow } from '../host/server-link'

type Listener = (view: PlayerView | null) => void

declare global {
  interface Window {
    /** The player window's preload puts it here. */
    belayTable?: { listen(listener: Listener): void }
  }
}

/** Hears what the players may see: once the page has loaded, and whenever it changes. Null means no campaign is open. */
export function listenToTable(listener: Listener): void {
  if (window.belayTable) window.belayTable.listen(listener)
  else follow('/player-events', listener)
}
