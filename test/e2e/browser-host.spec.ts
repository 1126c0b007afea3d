import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { expect, test } from './belay'
import { screens, trySample } from './sample'

/** Some other site, which notes whatever it is asked for. */
async function otherSite() {
  const asked: string[] = []
  const server = createServer((request, response) => {
    asked.push(request.url ?? '')
    response.setHeader('content-type', 'text/html').end('<title>Other</title>')
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  return { origin, asked, close: () => server.close().closeAllConnections() }
}

test('a page outlives a reload, and says when Belay has gone and when its address is out of date', async ({
  belay,
  page,
}) => {
  await belay.createCampaign()
  await belay.show(page)
  await expect(screens(page)).toBeVisible()
  await page.evaluate(() => (location.hash = 'elsewhere'))
  await page.reload()
  await expect(screens(page)).toBeVisible()

  await belay.kill()
  await expect(page.getByRole('alert')).toContainText('Belay is not answering')
  await belay.start({ port: Number(new URL(belay.url).port) })
  await expect(page.getByRole('alert')).toContainText('Open the address that Belay printed')

  await page.goto(belay.url)
  await expect(page.getByRole('alert')).toBeHidden()
  await expect(screens(page)).toBeVisible()
})

test("another site's page can neither read nor drive Belay, even with the secret", async ({ belay, page }) => {
  const other = await otherSite()
  await page.goto(other.origin)
  const outcomes = await page.evaluate(async (address) => {
    const { origin, hash } = new URL(address)
    const headers = { authorization: `Bearer ${hash.slice(1)}` }
    const body = JSON.stringify({ name: 'Theirs', ruleset: 'prowess' })
    const tries = [
      fetch(`${origin}/api/campaign.create`, { method: 'POST', headers, body }),
      fetch(`${origin}/events?secret=${hash.slice(1)}`),
    ]
    return (await Promise.allSettled(tries)).map(({ status }) => status)
  }, belay.url)
  other.close()
  expect(outcomes).toEqual(['rejected', 'rejected'])
  expect((await belay.call('state')).open).toBeNull()
})

test('neither the page nor the server makes a network request, and the page could not', async ({ belay, page }) => {
  const trace = join(belay.home, 'server-connected')
  const tripwire = `import { subscribe } from 'node:diagnostics_channel'; import { writeFileSync } from 'node:fs'
    for (const channel of ['net.client.socket', 'udp.socket', 'undici:request:create'])
      subscribe(channel, () => writeFileSync(${JSON.stringify(trace)}, channel))`
  await belay.kill()
  await belay.start({ nodeArgs: ['--import', `data:text/javascript,${encodeURIComponent(tripwire)}`] })
  const origins = new Set<string>()
  const blocked: string[] = []
  page.context().on('request', (request) => origins.add(new URL(request.url()).origin))
  // zod tries `eval` once to learn whether it may, and does without.
  await page.exposeFunction('noteBlocked', (what: string) => what === 'eval' || blocked.push(what))
  await page.addInitScript(`addEventListener('securitypolicyviolation', (event) => noteBlocked(event.blockedURI))`)

  await page.goto(belay.url)
  await Promise.all([page.waitForEvent('download'), trySample(page)])
  expect([...origins]).toEqual([new URL(belay.url).origin])
  expect(blocked).toEqual([])
  expect(existsSync(trace)).toBe(false)

  const other = await otherSite()
  await page.evaluate((origin) => {
    new Image().src = `${origin}/image`
    return fetch(`${origin}/fetch`, { mode: 'no-cors' }).catch(() => undefined)
  }, other.origin)
  await expect.poll(() => blocked).toHaveLength(2)
  other.close()
  expect(other.asked).toEqual([])
})

test("the desktop's Edit menu undoes typing in a field, and otherwise the last change", async ({ belay, page }) => {
  await belay.createCampaign()
  await belay.addCharacters({ name: 'Mira' })
  // The browser host stands in for the preload, which only passes messages.
  await page.addInitScript(`{
    const secret = location.hash.slice(1)
    const post = (call, request) => fetch('/api/' + call, {
      method: 'POST', headers: { authorization: 'Bearer ' + secret }, body: JSON.stringify(request) })
    window.belay = {
      call: async (call, request) => (await post(call, request)).json(),
      listen() {},
      onEditMenu: (listener) => (window.pickFromEditMenu = listener),
    }
  }`)
  await belay.show(page)
  await page.getByRole('button', { name: 'Find a command' }).click()
  await page.keyboard.type('rope')
  await expect(page.locator(':focus')).toHaveValue('rope')
  await page.evaluate(`pickFromEditMenu('undo')`)
  await expect(page.locator(':focus')).not.toHaveValue('rope')
  expect(Object.keys(await belay.records('sheet'))).toHaveLength(1)

  await page.keyboard.press('Escape')
  await page.evaluate(`pickFromEditMenu('undo')`)
  await expect.poll(() => belay.records('sheet')).toEqual({})
  await page.evaluate(`pickFromEditMenu('redo')`)
  await expect.poll(async () => Object.keys(await belay.records('sheet'))).toHaveLength(1)
})
