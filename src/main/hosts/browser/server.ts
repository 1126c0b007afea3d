import { randomBytes } from 'node:crypto'
import type { AddressInfo } from 'node:net'
import { serve } from '@hono/node-server'
import { serveStatic } from '@hono/node-server/serve-static'
import { Hono } from 'hono'
import { bearerAuth } from 'hono/bearer-auth'
import { streamSSE } from 'hono/streaming'
import type { Service } from '../../service/service'

const LOOPBACK = '127.0.0.1'

/** Serves the app to this machine alone. Resolves to its address, secret included. */
export function serveApp(service: Service, rendererFolder: string, port: number): Promise<string> {
  const secret = randomBytes(24).toString('base64url')
  const app = new Hono()
  let host = ''

  app.use(async (context, next) => {
    const origin = context.req.header('origin')
    if (context.req.header('host') !== host || (origin && origin !== `http://${host}`))
      return context.text('Forbidden', 403)
    return next()
  })
  app.post('/api/:call', bearerAuth({ token: secret }), async (context) =>
    context.json(await service.call(context.req.param('call'), await context.req.json())),
  )
  app.get('/events', (context) => {
    if (context.req.query('secret') !== secret) return context.text('Forbidden', 403)
    return streamSSE(context, async (stream) => {
      const stop = service.listen((announcement) => void stream.writeSSE({ data: JSON.stringify(announcement) }))
      await stream.writeSSE({ data: JSON.stringify({ type: 'reload' }) })
      await new Promise<void>((resolve) => stream.onAbort(resolve))
      stop()
    })
  })
  app.use(serveStatic({ root: rendererFolder }))

  return new Promise((resolve, reject) => {
    serve({ fetch: app.fetch, hostname: LOOPBACK, port }, (address: AddressInfo) => {
      host = `${LOOPBACK}:${address.port}`
      resolve(`http://${host}/#${secret}`)
    }).on('error', reject)
  })
}
