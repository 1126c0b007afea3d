import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { chromium, type Page } from '@playwright/test'
import { Service } from '@main/service/service'
import { Library } from '@main/store/library'
import playwright from '../playwright.config'
import { within, type Row } from './row'
import { percentile } from './timing'

const BELAY = join(import.meta.dirname, '../bin/belay.js')
const RUNS = 7

/** Runs in the page, and resolves to the time once the log, which loads last, has been painted. */
const USABLE = `new Promise((resolve) => {
  const look = () => document.body.textContent.includes('Mira Quickstep climbs')
    ? setTimeout(() => resolve(Date.now()))
    : requestAnimationFrame(look)
  requestAnimationFrame(look)
})`

async function timeStart(home: string, page: Page): Promise<number> {
  const env = { ...process.env, BELAY_HOME: home, BROWSER: 'none' }
  const started = Date.now()
  const belay = spawn(process.execPath, [BELAY, 'serve'], { env, stdio: ['ignore', 'pipe', 'ignore'] })
  try {
    const [address] = await once(createInterface(belay.stdout), 'line')
    await page.goto(address)
    return (await page.evaluate<number>(USABLE)) - started
  } finally {
    belay.kill()
    await once(belay, 'exit')
  }
}

/** From the launcher to the sample campaign's table, in a browser that is running but has nothing cached. */
export async function startRows(): Promise<Row[]> {
  const home = mkdtempSync(join(tmpdir(), 'belay-bench-'))
  const service = new Service(new Library(home))
  await service.call('campaign.create', { name: 'Benchmark', ruleset: 'prowess', sample: true })
  service.close()

  const browser = await chromium.launch(playwright.use?.launchOptions)
  const times: number[] = []
  try {
    while (times.length < RUNS) {
      const page = await browser.newPage()
      times.push(await timeStart(home, page))
      await page.close()
    }
  } finally {
    await browser.close()
    rmSync(home, { recursive: true })
  }
  return [within('Command line to a usable window, in the browser host', percentile(times, 0.5), 1000)]
}
