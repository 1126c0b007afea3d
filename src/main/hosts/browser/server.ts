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
  close(): void
}

const PORT_TROUBLES: Readonly<Record<string, string>> = { EADDRINUSE: 'is in use', EACCES: 'is not open to this user' }

/** Serves the app to this machine alone. Port 0 is any that is free. */
export async function serveApp(service: Service, pages: Hono, port: number): Promise<BrowserHost> {
  const secrets = newSecrets()
  const server = createServer(getRequestListener(api(service, secrets).route('/', pages).fetch))
  await once(server.listen(port, LOOPBACK), 'listening').catch((error: NodeJS.ErrnoException) => {
    const trouble = PORT_TROUBLES[error.code ?? ''] ?? `cannot be used (${error.message})`
    refuse(`Port ${port} ${trouble}. Name another, or leave --port out and Belay will find a free one.`)
  })
  return {
    address: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/#${secrets.gm}`,
    close: () => server.close().closeAllConnections(),
  }
}
