import { join } from 'node:path'
import { serveStatic } from '@hono/node-server/serve-static'
import { Hono, type MiddlewareHandler } from 'hono'
import { secureHeaders } from 'hono/secure-headers'

const SELF = "'self'"
const NONE = "'none'"

/** A page may run only Belay's own scripts, and can reach nothing but its host. */
const headers = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: [NONE],
    scriptSrc: [SELF],
    workerSrc: [SELF],
    connectSrc: [SELF],
    // Vue and reka-ui write styles into the page. A style cannot call out, as every source that it could name is shut.
    styleSrc: [SELF, "'unsafe-inline'"],
    imgSrc: [SELF, 'data:'],
    fontSrc: [SELF, 'data:'],
    baseUri: [NONE],
    formAction: [NONE],
    frameAncestors: [NONE],
  },
  xFrameOptions: 'DENY',
  strictTransportSecurity: false,
})

/** An asset's name changes with its content. A page's does not, and a kept one would outlive an update of Belay. */
const caching: MiddlewareHandler = async (context, next) => {
  await next()
  const lasting = context.res.ok && context.req.path.startsWith('/assets/')
  context.header('cache-control', lasting ? 'max-age=31536000, immutable' : 'no-cache')
}

/** The built renderer, as both hosts serve it. */
export function pages(folder = join(import.meta.dirname, '../renderer')): Hono {
  return new Hono().use(headers, caching).get('*', serveStatic({ root: folder }))
}
