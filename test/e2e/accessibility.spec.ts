import type { Page } from '@playwright/test'
import axe from 'axe-core'
import { expect, test } from './belay'
import { closeDialog, everyForm, everyScreen, furnish } from './tour'

/** Every rule in the light theme, and in the dark those that colour can break. */
async function audit(page: Page, where: string) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source)
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' })
    const found = await page.evaluate(async (dark) => {
      const options = {
        resultTypes: ['violations'],
        ...(dark && { runOnly: ['color-contrast', 'link-in-text-block'] }),
      }
      const { violations } = await (window as any).axe.run(document.querySelector('dialog') ?? document, options)
      return violations.flatMap(({ id, nodes }: any) => nodes.map(({ html }: any) => `${id}: ${html}`))
    }, colorScheme === 'dark')
    expect.soft(found, `${where}, ${colorScheme}`).toEqual([])
  }
}

test('axe finds nothing on any screen or form', async ({ belay, page }) => {
  test.slow()
  await furnish(belay)
  const seen = new Set<string>()
  for await (const screen of everyScreen(belay, page)) {
    await audit(page, screen)
    for await (const form of everyForm(page, seen)) await audit(page, form)
  }
  expect(seen.size).toBeGreaterThan(20)
})

test('axe finds nothing on the first run, in the shell’s dialogs or in an empty campaign', async ({ belay, page }) => {
  await page.goto(belay.url)
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible()
  await audit(page, 'First run')
  await belay.createCampaign()
  for (const screen of ['table', 'party', 'journal']) {
    await belay.show(page, screen)
    await expect(page.locator('.empty').first()).toBeVisible()
    await audit(page, screen)
  }
  for (const name of ['List every key', 'Find a command']) {
    await page.getByRole('button', { name }).click()
    await audit(page, name)
    await closeDialog(page)
  }
})
