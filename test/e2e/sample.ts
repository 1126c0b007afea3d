import { expect, type Page } from '@playwright/test'

export const screens = (page: Page) => page.getByRole('navigation', { name: 'Screens' })

export const expectSampleTable = (page: Page) => expect(page.getByText('Mira Quickstep climbs').first()).toBeVisible()

/** From the first run, uses all that a host's restrictions could break: the odds' worker, a download, each screen. */
export async function trySample(page: Page) {
  await page.getByRole('button', { name: /sample campaign/i }).click()
  await expectSampleTable(page)
  await expect(page.getByText(/\d%/).first()).toBeVisible()
  await page.getByTitle(/log as Markdown/).click()
  for (const screen of (await screens(page).getByRole('button').all()).reverse()) {
    await screen.click()
    await expect(screen).toHaveAttribute('aria-current', 'page')
  }
}
