import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { getRequestListener } from '@hono/node-server'
import type { Hono } from 'hono'
import { refuse } from '@core/refusal'
import type { Service } from '../../service/service'
import { api, LOOPBACK, newSecrets } from './api'

export interface BrowserHost {
  /** With the GM's secret after the `#`, which a browser keeps out of requests and referrers. */
  readonly address: string
  /** Leads to the address, the first time only. */
  readonly entrance: string
  close(): void
}

const PORT_TROUBLES: Readonly<Record<string, string>> = { EADDRINUSE: 'is in use', EACCES: 'is not open to this user' }

/** A browser keeps the theme for each port, so Belay uses the same one when it can. It spells BELAY on a keypad. */
const USUAL_PORT = 23529
const ANY_PORT = 0

/** Serves the app to this machine alone. */
export async function serveApp(service: Service, pages: Hono, port?: number): Promise<BrowserHost> {
  const secrets = newSecrets()
  const server = createServer(getRequestListener(api(service, secrets).route('/', pages).fetch))
  const listen = (on: number): Promise<unknown> => once(server.listen(on, LOOPBACK), 'listening')
  await listen(port ?? USUAL_PORT).catch((error: NodeJS.ErrnoException) => {
    if (port === undefined) return listen(ANY_PORT)
    const trouble = PORT_TROUBLES[error.code ?? ''] ?? `cannot be used (${error.message})`
    return refuse(`Port ${port} ${trouble}. Name another, or leave --port out and Belay will find a free one.`)
  })
  const origin = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`
  return {
    address: `${origin}/#${secrets.gm}`,
    entrance: `${origin}/enter?secret=${secrets.ticket}`,
    close: () => server.close().closeAllConnections(),
  }
}
