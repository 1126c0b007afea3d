import { expect, test } from './belay'

test('the first run offers a sample campaign that is ready to play', async ({ belay, page }) => {
  await page.goto(belay.url)
  await page.getByRole('button', { name: /sample campaign/i }).click()
  await expect(page.getByText('Mira Quickstep climbs').first()).toBeVisible()
})
