import type { Page } from '@playwright/test'
import { expect, test } from './belay'
import { everyForm, everyScreen, furnish } from './tour'

const ODD = `=1+1 <img src=x onerror="alert(1)"><marquee> {{7*7}} $& '"; 🧗🏽‍♀️ שלום مرحبا 30 ft ${'W'.repeat(60)}`

async function expectOnlyText(page: Page, where: string) {
  await expect.soft(page.locator('img[src=x], marquee'), where).toHaveCount(0)
  const spilling = await page
    .locator('html, main, dialog, dialog .body')
    .evaluateAll((boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.tagName))
  expect.soft(spilling, `${where} scrolls sideways`).toEqual([])
}

test('markup, quotes, formulas, emoji and right-to-left text stay text on every screen and form', async ({
  belay,
  page,
}) => {
  test.slow()
  await furnish(belay, (plain) => `${ODD} ${plain}`)
  // Metres must not reach into a name, either.
  await belay.command({ type: 'edit-desk', change: { units: 'metres' } })
  const seen = new Set<string>()
  for await (const screen of everyScreen(belay, page)) {
    await expect.soft(page.getByRole('main'), screen).toContainText(ODD)
    expect.soft(await page.getByText('مرحبا 9 m').allInnerTexts(), screen).toEqual([])
    await expectOnlyText(page, screen)
    for await (const form of everyForm(page, seen)) await expectOnlyText(page, form)
  }
  expect(seen.size).toBeGreaterThan(20)
})
