import { follow } from '../host/server-link'

declare global {
  interface Window {
    /** The player window's preload puts it here. */
    belayTable?: { listen(listener: (view: never) => void): void }
  }
}

/** Hears what the players may see: at once, and then whenever it changes. It is null while no campaign is open. */
export function listenToTable<View = never>(listener: (view: View | null) => void): void {
  if (window.belayTable) window.belayTable.listen(listener)
  else follow('/player-events', listener)
}
