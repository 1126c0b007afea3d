import { join } from 'node:path'
import { serveStatic } from '@hono/node-server/serve-static'
import { Hono } from 'hono'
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

/** The built renderer, as both hosts serve it. */
export function pages(folder = join(import.meta.dirname, '../renderer')): Hono {
  return new Hono().use(headers).get('*', serveStatic({ root: folder }))
}
