import { once } from 'node:events'
import { request, type IncomingMessage } from 'node:http'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { json, text } from 'node:stream/consumers'
import { describe, expect, onTestFinished, test } from 'vitest'
import { serveApp } from '@main/hosts/browser/server'
import { pages } from '@main/hosts/pages'
import { folderOf, newService, SAMPLE } from '../../../fixtures'

async function serve() {
  const service = newService()
  const folder = folderOf({
    'site/index.html': '<h1>Belay</h1>',
    'site/assets/a1.js': '',
    'private.txt': 'not for the page',
  })
  const host = await serveApp(service, pages(join(folder, 'site')), 0)
  onTestFinished(host.close)
  const { hostname, port, hash, origin } = new URL(host.address)
  const secret = hash.slice(1)

  // Plain HTTP, because fetch sets Host itself and tidies the path.
  async function send(method: string, path: string, headers: object = {}, body?: string): Promise<IncomingMessage> {
    const [response] = await once(
      request({ hostname, port, method, path, headers: { ...headers } }).end(body),
      'response',
    )
    return response
  }
  const post = (path: string, body = '{}', headers = {}) =>
    send('POST', path, { authorization: `Bearer ${secret}`, ...headers }, body)
  const create = (headers = {}) => post('/api/campaign.create', JSON.stringify(SAMPLE), headers)
  const playerSecret = async () => ((await json(await post('/player-address'))) as any).value.split('#')[1]
  return { host, service, hostname, port, origin, secret, send, post, create, playerSecret }
}

async function* eventsOf(response: IncomingMessage) {
  try {
    for await (const line of createInterface(response))
      if (line.startsWith('data: ')) yield JSON.parse(line.slice('data: '.length))
  } finally {
    response.destroy()
  }
}

test('each run listens on the loopback address with a secret of its own', async () => {
  const [first, second] = [await serve(), await serve()]
  expect(first.hostname).toBe('127.0.0.1')
  expect(first.secret).toMatch(/^[\w-]{43}$/)
  expect(first.secret).not.toBe(second.secret)
})

test("the entrance that a browser is started with holds no secret of the GM's, and leads to it once", async () => {
  const { host, send, secret } = await serve()
  const { pathname, search } = new URL(host.entrance)
  expect(host.entrance).not.toContain(secret)
  expect((await send('GET', pathname)).statusCode).toBe(401)
  expect((await send('GET', pathname + search)).headers.location).toBe(`/#${secret}`)
  expect((await send('GET', pathname + search)).headers.location).toBe('/')
})

test("the app's own page can call the service, and hears what changed", async () => {
  const { send, create, origin, secret } = await serve()
  const events = eventsOf(await send('GET', `/events?secret=${secret}`))
  expect((await events.next()).value).toEqual({ type: 'reload' })
  expect(await json(await create({ origin }))).toMatchObject({ ok: true, value: { open: {} } })
  expect((await events.next()).value).toEqual({ type: 'reload' })
  await events.return()
})

test.each([
  ['no secret', 401, { authorization: '' }],
  ['a wrong secret', 401, { authorization: `Bearer ${'x'.repeat(43)}` }],
  ['a secret that is not ASCII', 401, { authorization: `Bearer ${'é'.repeat(43)}` }],
  ["another site's name as its Host", 403, { host: 'other.invalid' }],
  ["another site's Origin", 403, { origin: 'http://other.invalid' }],
  ['the Origin of another port on this machine', 403, { origin: 'http://127.0.0.1:1' }],
  ["a sandboxed page's Origin", 403, { origin: 'null' }],
])('a call with %s is refused and changes nothing', async (_, status, headers) => {
  const { service, create } = await serve()
  expect((await create(headers)).statusCode).toBe(status)
  expect(service.opened).toBeNull()
})

test('events and pages are guarded as calls are', async () => {
  const { send, secret } = await serve()
  expect((await send('GET', '/events')).statusCode).toBe(401)
  expect((await send('GET', '/player-events?secret=')).statusCode).toBe(401)
  expect((await send('GET', `/events?secret=${secret}`, { origin: 'http://other.invalid' })).statusCode).toBe(403)
  expect((await send('GET', '/', { host: 'other.invalid' })).statusCode).toBe(403)
})

test('a body that is not JSON, or is too long, is refused with the reason', async () => {
  const { post } = await serve()
  expect(await json(await post('/api/state', '{'))).toEqual({ ok: false, reason: 'The request is not JSON.' })
  const tooLong = await post('/api/state', '', { 'content-length': 500 * 2 ** 20 })
  expect(tooLong.statusCode).toBe(413)
  expect(await json(tooLong)).toMatchObject({ reason: expect.stringContaining('400 MB') })
})

test('a page comes with a policy that allows only its own scripts and connections', async () => {
  const response = await (await serve()).send('GET', '/')
  expect(await text(response)).toBe('<h1>Belay</h1>')
  expect(String(response.headers['content-security-policy']).split('; ')).toEqual(
    expect.arrayContaining(["default-src 'none'", "script-src 'self'", "connect-src 'self'", "frame-ancestors 'none'"]),
  )
  expect(response.headers).toMatchObject({ 'x-content-type-options': 'nosniff', 'referrer-policy': 'no-referrer' })
})

test('a browser may keep an asset, and must ask again for a page or for what was missing', async () => {
  const { send } = await serve()
  const caching = async (path: string) => (await send('GET', path)).headers['cache-control']
  expect(await caching('/assets/a1.js')).toContain('immutable')
  expect([await caching('/'), await caching('/assets/b2.js')]).toEqual(['no-cache', 'no-cache'])
})

test.each(['/../private.txt', '/%2e%2e/private.txt', '/..%2fprivate.txt'])('%s is not served', async (path) => {
  expect((await (await serve()).send('GET', path)).statusCode).toBeOneOf([400, 404])
})

test('a port that is in use is refused with advice', async () => {
  const { service, port } = await serve()
  await expect(serveApp(service, pages(folderOf()), Number(port))).rejects.toThrow(
    `Port ${port} is in use. Name another`,
  )
})

test('with no port named, a second Belay finds one of its own', async () => {
  const start = () => serveApp(newService(), pages(folderOf()))
  const hosts = [await start(), await start()]
  for (const host of hosts) host.close()
  expect(new Set(hosts.map(({ address }) => new URL(address).port)).size).toBe(2)
})

describe("the players' secret", () => {
  test('follows the player view', async () => {
    const { send, create, playerSecret } = await serve()
    const events = eventsOf(await send('GET', `/player-events?secret=${await playerSecret()}`))
    expect((await events.next()).value).toBeNull()
    await create()
    expect((await events.next()).value).toMatchObject({ scene: { figures: expect.any(Array) } })
    await events.return()
  })

  test("opens nothing that is the GM's", async () => {
    const { send, post, playerSecret } = await serve()
    const secret = await playerSecret()
    expect((await post('/api/state', '{}', { authorization: `Bearer ${secret}` })).statusCode).toBe(401)
    expect((await send('GET', `/events?secret=${secret}`)).statusCode).toBe(401)
  })
})
