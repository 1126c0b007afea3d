import type { Announcement, Bridge } from '@core/api'

declare global {
  interface Window {
    /** Electron's preload puts it here. */
    belay?: Bridge
  }
}

function browserBridge(): Bridge {
  const secret = location.hash.slice(1)
  return {
    async call(call, request) {
      try {
        const headers = { authorization: `Bearer ${secret}`, 'content-type': 'application/json' }
        const response = await fetch(`/api/${call}`, { method: 'POST', headers, body: JSON.stringify(request) })
        return (await response.json()) as never
      } catch {
        return { ok: false, reason: 'Belay is not answering, so that was not saved. Start it again.' }
      }
    },
    listen(listener) {
      new EventSource(`/events?secret=${secret}`).onmessage = ({ data }) =>
        listener(JSON.parse(data as string) as Announcement)
    },
  }
}

export const bridge: Bridge = window.belay ?? browserBridge()
