import { shallowRef } from 'vue'

// A page's line to the browser host. Electron's preloads take its place.

export const GONE = 'Belay is not answering. Start it again, and open the address that it prints.'
export const STALE = 'This page does not belong to the Belay that is running. Open the address that Belay printed.'

/** Why this page is cut off, for as long as it is. */
export const cutOff = shallowRef<string | null>(null)

/** The secret comes after the address's `#`. It is kept for the tab, since a link within the page replaces it there. */
export function secret(): string {
  const given = /^#([\w-]{43})$/.exec(location.hash)?.[1]
  if (given) sessionStorage.setItem('secret', given)
  return sessionStorage.getItem('secret') ?? ''
}

/** Hears a stream of the server's events, and takes it up again by itself after a break. */
export function follow<Event>(path: string, listener: (event: Event) => void): void {
  const used = secret()
  const source = new EventSource(`${path}?secret=${used}`)
  source.onmessage = ({ data }) => listener(JSON.parse(data as string) as Event)
  source.onopen = () => (cutOff.value = null)
  source.onerror = () => (cutOff.value = source.readyState === EventSource.CLOSED ? STALE : GONE)
  // A new run's address may differ only after the `#`, which loads nothing by itself.
  addEventListener('hashchange', () => secret() === used || location.reload())
}
