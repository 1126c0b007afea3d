import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { test as base, expect, type Page } from '@playwright/test'

const CLI = join(import.meta.dirname, '../../out/main/cli.js')

/** The built browser host, in a home of its own. */
export class Belay {
  readonly home = mkdtempSync(join(tmpdir(), 'belay-e2e-'))
  url = ''
  private server?: ChildProcess

  async start({ port = 0, nodeArgs = [] as string[] } = {}) {
    const env = { ...process.env, BELAY_HOME: this.home, BROWSER: 'none' }
    this.server = spawn(process.execPath, [...nodeArgs, CLI, 'serve', '--port', String(port)], {
      env,
      stdio: ['ignore', 'pipe', 'pipe'],
    })
    createInterface(this.server.stderr!).on(
      'line',
      (line) => line.startsWith('Belay is running') || console.error(line),
    )
    for await (const line of createInterface(this.server.stdout!)) {
      this.url = /http:\/\/\S+/.exec(line)?.[0] ?? ''
      if (this.url) return
    }
    throw new Error('The server gave no address')
  }

  async kill() {
    if (this.server?.kill('SIGKILL')) await once(this.server, 'exit')
  }

  /** Calls the service as the window does, to set a test up or to see what was stored. */
  async call(call: string, request: object = {}) {
    const { origin, hash } = new URL(this.url)
    const headers = { authorization: `Bearer ${hash.slice(1)}`, 'content-type': 'application/json' }
    const response = await fetch(`${origin}/api/${call}`, { method: 'POST', headers, body: JSON.stringify(request) })
    const result = await response.json()
    if (!result.ok) throw new Error(result.reason)
    return result.value
  }

  async command(command: object) {
    const { open } = await this.call('state')
    return this.call('command', { key: open.key, revision: open.head.revision, command })
  }

  /** The stored records of one kind, by id. */
  async records(kind: string) {
    const { open } = await this.call('state')
    const puts: { kind: string; id: string; value: never }[] = open.puts
    return Object.fromEntries(puts.filter((put) => put.kind === kind).map(({ id, value }) => [id, value]))
  }

  async createCampaign({ ruleset = 'prowess', sample = false } = {}) {
    await this.call('campaign.create', { name: 'Test', ruleset, sample })
  }

  async addCharacters(...sheets: object[]): Promise<string[]> {
    return (await this.command({ type: 'save-characters', characters: sheets.map((sheet) => ({ sheet })) })).created
  }

  async startScene(who: string[], ...parts: object[]): Promise<string> {
    return (await this.command({ type: 'start-scene', name: 'Scene', route: { name: 'Route', parts }, who })).created[0]
  }

  async show(page: Page, screen = 'table') {
    await this.command({ type: 'edit-desk', change: { screen } })
    await page.goto('about:blank')
    await page.goto(this.url)
  }
}

export const test = base.extend<{ belay: Belay }>({
  belay: async ({ page }, use) => {
    const errors: Error[] = []
    page.on('pageerror', (error) => errors.push(error))
    // Vue catches a component's error and only logs it. The browser's own complaints have no arguments.
    page.on('console', (message) => {
      if (message.type() === 'error' && message.args().length > 0) errors.push(new Error(message.text()))
    })
    const belay = new Belay()
    await belay.start()
    await use(belay)
    await belay.kill()
    rmSync(belay.home, { recursive: true, force: true })
    expect(errors).toEqual([])
  },
})

export { expect }
