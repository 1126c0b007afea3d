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

test('in metres, a length in a name stays as typed in a refusal and in the outlook', async ({ belay, page }) => {
  await belay.createCampaign()
  const who = await belay.addCharacters({ name: '30 ft Jack' })
  const route = { name: 'The 30 ft well', parts: [{ kind: 'climb', length: 30, dc: 40 }] }
  await belay.command({ type: 'save-route', route })
  await belay.command({ type: 'start-scene', name: route.name, route, who })
  await belay.command({ type: 'edit-desk', change: { units: 'metres' } })
  await belay.show(page, 'rules')
  await page.getByLabel('Ruleset').selectOption('srd35')
  await expect(page.getByRole('status')).toContainText('End "The 30 ft well" first.')

  await page.getByRole('button', { name: 'Routes', exact: true }).click()
  await page.getByRole('button', { name: 'Run this' }).click()
  await expect(page.getByRole('dialog')).toContainText('beyond 30 ft Jack’s ranks')
})

test('in metres, a length in a name stays as typed at the Table', async ({ belay, page }) => {
  await belay.createCampaign()
  const who = await belay.addCharacters({ name: '30 ft Jack' })
  const sceneId = await belay.startScene(who, { kind: 'climb', length: 30, dc: 40 })
  await belay.command({ type: 'edit-desk', change: { units: 'metres' } })
  await belay.show(page)
  await expect(page.getByRole('list', { name: 'Turn order' })).toContainText('beyond 30 ft Jack’s ranks')
  await expect(page.getByRole('button', { name: 'Climb down' })).toContainText('30 ft Jack is at the foot')
  await page.keyboard.press('p')
  await expect(page.getByRole('alert')).toContainText('beyond 30 ft Jack’s ranks')
  await belay.command({ type: 'act', sceneId, deed: { type: 'initiative' }, roller: 'typed' })
  await expect(page.getByRole('region', { name: 'Waiting roll' })).toContainText('30 ft Jack: d20')
})
