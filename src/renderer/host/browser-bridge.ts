import type { Bridge, Result } from '@core/api'
import { follow, GONE, secret, STALE } from './server-link'

/** A browser finishes a request after its page has closed only if the request is small. */
const MOST_KEPT_ALIVE = 16_000

async function post<Value>(path: string, request: unknown): Promise<Result<Value>> {
  try {
    const headers = { authorization: `Bearer ${secret()}`, 'content-type': 'application/json' }
    const body = JSON.stringify(request)
    const response = await fetch(path, { method: 'POST', headers, body, keepalive: body.length < MOST_KEPT_ALIVE })
    return response.status === 401 ? { ok: false, reason: STALE } : ((await response.json()) as Result<Value>)
  } catch {
    return { ok: false, reason: GONE }
  }
}

async function openPlayerView(): Promise<void> {
  const address = await post<string>('/player-address', {})
  // Without `noopener` the players' page could reach into the GM's, and would inherit its secret.
  if (address.ok) window.open(address.value, '_blank', 'noopener,popup,width=1280,height=720')
}

export const browserBridge: Bridge = {
  call: (call, request) => post(`/api/${call}`, request),
  listen: (listener) => follow('/events', listener),
  openPlayerView: () => void openPlayerView(),
}
