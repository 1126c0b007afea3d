import { readFileSync } from 'node:fs'
import { expect, test } from './belay'

async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', button).click()])
  return { name: download.suggestedFilename(), mimeType: 'text/plain', buffer: readFileSync(await download.path()) }
}

async function bringIn(page, file) {
  await page.getByRole('navigation').getByText('Import').click()
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: 'Choose files' }).click(),
  ])
  await chooser.setFiles(file)
}

test('a campaign goes out as JSON and comes back whole, beside the first', async ({ page, belay }) => {
  await belay.createCampaign({ sample: true })
  const contents = () =>
    Promise.all([...['sheet', 'body', 'scene', 'seat'].map((kind) => belay.records(kind)), belay.call('log.page')])
  const before = await contents()
  await belay.show(page, 'campaigns')
  await bringIn(page, await downloaded(page, { name: 'Export as JSON' }))
  await page.getByRole('button', { name: 'Add the campaign' }).click()
  await expect.poll(async () => (await belay.call('state')).campaigns).toHaveLength(2)
  expect(await contents()).toEqual(before)
})

test('a shared route is drawn before it is added', async ({ page, belay }) => {
  await belay.createCampaign()
  await belay.show(page, 'routes')
  await bringIn(page, await downloaded(page, { name: 'Share' }))
  await expect(page.getByRole('figure')).toContainText('The lower face')
  await page.getByRole('button', { name: 'Add the route' }).click()
  await expect.poll(async () => Object.values(await belay.records('route'))).toMatchObject([{ name: 'Sea cliff' }])
})

test('the party goes out as CSV with no live formula, and on paper with its totals', async ({ page, belay }) => {
  await belay.createCampaign()
  await belay.addCharacters({ name: '=1+1', abilities: { con: 14 }, ranks: { athletics: 7 } })
  await belay.show(page, 'party')
  const { name, buffer } = await downloaded(page, { name: 'CSV' })
  expect(name).toBe('Test party.csv')
  expect(buffer.toString()).toContain("\n'=1+1,")

  await page.evaluate(() => (window.print = () => {}))
  await page.getByRole('button', { name: 'Print' }).click()
  await page.emulateMedia({ media: 'print' })
  await expect(page.getByRole('navigation')).toBeHidden()
  await expect(page.getByRole('article')).toContainText(/=1\+1.*Climb\+97 ranks \+ 2 Con/)
})

test('one key exports whatever the screen shows', async ({ page, belay }) => {
  await belay.createCampaign({ sample: true })
  const names = []
  for (const screen of ['table', 'party', 'routes', 'journal', 'campaigns']) {
    await belay.show(page, screen)
    await expect(page.getByText('Alt X')).toBeVisible()
    const [download] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('Alt+x')])
    names.push(download.suggestedFilename())
  }
  expect(names).toEqual(['Gulls Watch.md', 'Test party.csv', 'Sea cliff.json', 'Test log.md', 'Test.json'])
})
