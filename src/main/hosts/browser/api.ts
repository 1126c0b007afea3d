import { randomBytes, timingSafeEqual } from 'node:crypto'
import type { HttpBindings } from '@hono/node-server'
import { Hono, type Context, type MiddlewareHandler } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { streamSSE } from 'hono/streaming'
import type { Result } from '@core/api'
import type { Service } from '../../service/service'
import { watchTable } from '../player-feed'

export const LOOPBACK = '127.0.0.1'

/** Room for the import of a whole campaign, and below the longest string that Node can hold. */
const BODY_LIMIT_MB = 400

/** The GM's secret can do anything. The players' can only watch the player view. */
export interface Secrets {
  readonly gm: string
  readonly player: string
  /** Buys the GM's secret, once. It goes on the browser's command line, which the machine's other users can read. */
  readonly ticket: string
}

export function newSecrets(): Secrets {
  const secret = (): string => randomBytes(32).toString('base64url')
  return { gm: secret(), player: secret(), ticket: secret() }
}

function refusal(context: Context, status: 400 | 401 | 403 | 413, reason: string): Response {
  return context.json({ ok: false, reason } satisfies Result<never>, status)
}

/** Host stops a site that points its own name at this machine. Origin stops a page from any other address. */
const ownPagesOnly: MiddlewareHandler<{ Bindings: HttpBindings }> = async (context, next) => {
  const own = new URL(`http://${LOOPBACK}:${context.env.incoming.socket.localPort}`)
  const { host, origin = own.origin } = context.req.header()
  if (host !== own.host || origin !== own.origin) return refusal(context, 403, 'Open the address that Belay printed.')
  return next()
}

function needs(secret: string): MiddlewareHandler {
  const expected = Buffer.from(secret)
  return async (context, next) => {
    // A link or an event stream cannot send a header, so its secret is in the query.
    const { req } = context
    const given = Buffer.from(
      (req.method === 'GET' ? req.query('secret') : req.header('authorization')?.replace(/^Bearer /, '')) ?? '',
    )
    const matches = given.length === expected.length && timingSafeEqual(given, expected)
    return matches ? next() : refusal(context, 401, 'That is not the secret of this run.')
  }
}

const limited = bodyLimit({
  maxSize: BODY_LIMIT_MB * 2 ** 20,
  onError: (context) => refusal(context, 413, `That is too much to send at once. The limit is ${BODY_LIMIT_MB} MB.`),
})

function eventStream(context: Context, subscribe: (send: (event: unknown) => void) => () => void): Response {
  return streamSSE(context, async (stream) => {
    const stop = subscribe((event) => void stream.writeSSE({ data: JSON.stringify(event) }))
    await new Promise<void>((resolve) => stream.onAbort(resolve))
    stop()
  })
}

/** The service over HTTP. */
export function api(service: Service, secrets: Secrets): Hono<{ Bindings: HttpBindings }> {
  const unspent = [`/#${secrets.gm}`]
  return new Hono<{ Bindings: HttpBindings }>()
    .use(ownPagesOnly)
    .get('/enter', needs(secrets.ticket), (context) => context.redirect(unspent.pop() ?? '/'))
    .post('/api/:call', needs(secrets.gm), limited, (context) =>
      context.req.json().then(
        async (request) => context.json(await service.call(context.req.param('call'), request)),
        () => refusal(context, 400, 'The request is not JSON.'),
      ),
    )
    .get('/events', needs(secrets.gm), (context) =>
      eventStream(context, (send) => {
        // Anything may have happened while the page was not listening.
        send({ type: 'reload' })
        return service.listen(send)
      }),
    )
    .post('/player-address', needs(secrets.gm), (context) =>
      context.json({ ok: true, value: `/player.html#${secrets.player}` } satisfies Result<string>),
    )
    .get('/player-events', needs(secrets.player), (context) =>
      eventStream(context, (send) => watchTable(service, send)),
    )
}
