import { expectAccessible } from './axe'
import { expect, test } from './belay'
import { closeDialog, everyForm, everyScreen, furnish } from './tour'

test('axe finds nothing on any screen or form', async ({ belay, page }) => {
  test.slow()
  await furnish(belay)
  const seen = new Set<string>()
  for await (const screen of everyScreen(belay, page)) {
    await expectAccessible(page, screen)
    for await (const form of everyForm(page, seen)) await expectAccessible(page, form)
  }
  expect(seen.size).toBeGreaterThan(20)
})

test('axe finds nothing on the first run, in the shell’s dialogs or in an empty campaign', async ({ belay, page }) => {
  await page.goto(belay.url)
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible()
  await expectAccessible(page, 'First run')
  await belay.createCampaign()
  for (const screen of ['table', 'party', 'journal']) {
    await belay.show(page, screen)
    await expect(page.locator('.empty').first()).toBeVisible()
    await expectAccessible(page, screen)
  }
  for (const name of ['List every key', 'Find a command']) {
    await page.getByRole('button', { name }).click()
    await expectAccessible(page, name)
    await closeDialog(page)
  }
})
