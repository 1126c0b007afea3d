import { rmSync } from 'node:fs'
import { chromium, type Page } from '@playwright/test'
import playwright from '../playwright.config'
import { Belay } from '../test/e2e/belay'
import { formatMs, type Row } from './row'
import { percentile } from './timing'

const CHARACTERS = 20
const PRESSES = 200
const MOST_MS = 50
/** A GM who is hammering the key. The odds for the next turn come and are painted in this time. */
const PAUSE_MS = 150

/** Runs in the page. `painted` resolves to the time from the next key to the end of the frame that shows its turn. */
const WATCH = `void (window.painted = new Promise((resolve, reject) => {
  setTimeout(() => reject(new Error('The key took no turn')), 10000)
  addEventListener('keydown', ({ timeStamp }) => {
    const { port1, port2 } = new MessageChannel()
    port1.onmessage = () => resolve(performance.now() - timeStamp)
    new MutationObserver((_, observer) => {
      observer.disconnect()
      requestAnimationFrame(() => port2.postMessage(null))
    }).observe(document.querySelector('[role=log]'), { childList: true })
  }, { once: true, capture: true })
}))`

async function setTable(belay: Belay, page: Page): Promise<void> {
  await belay.createCampaign()
  const party = await belay.addCharacters(
    ...Array.from({ length: CHARACTERS }, (_, index) => ({
      name: `Climber ${index + 1}`,
      maxHp: 200,
      ranks: { athletics: 7 + (index % 6) },
    })),
  )
  // Nobody can slip on it, since a slip would wait to hear who tries the catch.
  await belay.startScene(party, { kind: 'climb', length: 400, dc: 10 })
  await belay.show(page)
  await page.locator('.choice-odds b').first().waitFor()
}

async function timePress(page: Page): Promise<number> {
  await page.waitForTimeout(PAUSE_MS)
  await page.evaluate(WATCH)
  await page.keyboard.press('Enter')
  return page.evaluate<number>('window.painted')
}

/** Ten rounds at the table, with each turn saved to disk before it is shown. */
export async function keyRows(): Promise<Row[]> {
  const belay = new Belay()
  const browser = await chromium.launch(playwright.use?.launchOptions)
  const times: number[] = []
  try {
    await belay.start()
    const page = await browser.newPage({ viewport: playwright.use?.viewport })
    await setTable(belay, page)
    while (times.length < PRESSES) times.push(await timePress(page))
  } finally {
    await browser.close()
    await belay.kill()
    rmSync(belay.home, { recursive: true })
  }
  const slow = percentile(times, 0.95)
  return [
    {
      work: `Key press to paint in Chromium, ${CHARACTERS} characters, 95th percentile`,
      measured: `${formatMs(slow)} (median ${formatMs(percentile(times, 0.5))})`,
      target: formatMs(MOST_MS),
      holds: slow <= MOST_MS,
    },
  ]
}
