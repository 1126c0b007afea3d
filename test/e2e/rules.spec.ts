import { readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { expect, test, type Belay } from './belay'

const houseRules = async (belay: Belay) => (await belay.records('settings')).campaign['houseRules']['prowess'] ?? []

async function enter(page: Page, name: string, text: string) {
  await page.getByRole('textbox', { name, exact: true }).fill(text)
  await page.keyboard.press('Enter')
}

async function climb(belay: Belay, sceneId: string, who: string, die: number) {
  await belay.command({ type: 'act', sceneId, deed: { type: 'turn', who, turn: { action: 'climb' } }, replies: [die] })
}

test('a changed incline and an added surface decide the next roll, and leave the log as it was', async ({
  belay,
  page,
}) => {
  await belay.createCampaign()
  const [mira, tor] = await belay.addCharacters(
    { name: 'Mira', ranks: { athletics: 4 } },
    { name: 'Tor', ranks: { athletics: 4 } },
  )
  const earlier = await belay.startScene([tor], { kind: 'climb', length: 100, dc: 10, shape: 'slope' })
  await climb(belay, earlier, tor, 14)

  await belay.show(page, 'rules')
  await enter(page, 'Climbing a slope', '3')
  const surfaces = page.getByRole('region', { name: 'Climbing surfaces' })
  await surfaces.getByLabel('New surface').fill('Glacier')
  await surfaces.getByLabel('Its DC').fill('13')
  await page.keyboard.press('Enter')
  await expect(surfaces.getByRole('row', { name: 'Glacier' })).toContainText('Your own')

  const sceneId = await belay.startScene([mira], {
    kind: 'climb',
    length: 100,
    dc: 1,
    shape: 'slope',
    surface: 'house-glacier',
  })
  await climb(belay, sceneId, mira, 14)
  await page.getByRole('button', { name: 'Journal' }).click()
  await expect(page.getByRole('log')).toContainText(/14 \+ 4 ranks \+ 3 \w+ = 21 against DC 13/)
  await expect(page.getByRole('log')).toContainText(/14 \+ 4 ranks − 5 \w+ = 13 against DC 10/)
})

test('nonsense is refused in place, and a house rule is listed, shared, reset and undone', async ({ belay, page }) => {
  await belay.createCampaign()
  await belay.show(page, 'rules')
  const row = page.getByRole('row', { name: 'Knotted rope' })
  await enter(page, 'Knotted rope', '12.5')
  await expect(row.getByRole('alert')).toHaveText('Give a whole number from -50 to 200.')
  expect(await houseRules(belay)).toEqual([])

  await enter(page, 'Knotted rope', '5')
  await page.getByLabel('Show', { exact: true }).selectOption('house')
  await expect(page.getByRole('rowheader')).toHaveText(['Knotted rope'])
  const downloading = page.waitForEvent('download')
  await page.getByRole('button', { name: 'Share' }).click()
  expect(readFileSync(await (await downloading).path(), 'utf8')).toContain('knotted-rope')

  await row.getByRole('button', { name: 'Reset to 15' }).click()
  await expect(page.getByText('This campaign has no house rules yet.')).toBeVisible()
  await page.keyboard.press('Control+z')
  await expect(row.getByRole('textbox')).toHaveValue('5')
})

test('the rules are searched, a likely slip is offered, and what is assumed says so', async ({ belay, page }) => {
  await belay.createCampaign()
  await belay.show(page, 'rules')
  await page.getByRole('searchbox').fill('slope climbing')
  await expect(page.getByRole('row', { name: 'Knotted rope' })).toBeHidden()
  await page.getByRole('button', { name: 'Use +5' }).click()
  await expect.poll(() => houseRules(belay)).toMatchObject([{ row: 'incline', value: 5 }])

  await page.getByRole('searchbox').clear()
  await page.getByLabel('Show', { exact: true }).selectOption('assumed')
  await expect(page.getByRole('article').filter({ hasText: 'P14' })).toContainText('Assumed by Belay')
  await expect(page.getByRole('article').filter({ hasNotText: 'Assumed by Belay' })).toHaveCount(0)
})

test('a log line leads to the rule that decided it', async ({ belay, page }) => {
  await belay.createCampaign({ sample: true })
  await belay.show(page, 'journal')
  const link = page
    .getByRole('log')
    .getByRole('button', { name: /^Rule: / })
    .first()
  const title = (await link.getAttribute('aria-label'))!.replace(/^Rule: |, assumed$/g, '')
  await link.click()
  await expect(page.locator('[data-rule][aria-current]').getByRole('heading', { name: title })).toBeInViewport()
})

test('the ruleset changes between scenes and not during one, and no rank is lost', async ({ belay, page }) => {
  await belay.createCampaign()
  const who = await belay.addCharacters({ name: 'Mira', ranks: { athletics: 4, climb: 2.5 } })
  const sceneId = await belay.startScene(who, { kind: 'climb', length: 100, dc: 10 })
  await belay.show(page, 'rules')
  await page.getByLabel('Ruleset').selectOption('srd35')
  await expect(page.getByText('The ruleset changes between scenes.')).toBeVisible()
  await expect(page.getByLabel('Ruleset')).toHaveValue('prowess')

  await belay.command({ type: 'end-scene', sceneId })
  await expect(page.getByRole('button', { name: 'Undo ending the scene' })).toBeVisible()
  await page.getByLabel('Ruleset').selectOption('srd35')
  await page.getByRole('button', { name: 'Party' }).click()
  await expect(page.getByLabel('Mira: Climb ranks')).toHaveValue('2.5')
  expect((await belay.records('sheet'))[who[0]]).toMatchObject({ ranks: { athletics: 4, climb: 2.5 } })
})

test('in metres no ruleset speaks of feet', async ({ belay, page }) => {
  await belay.createCampaign()
  await belay.command({ type: 'edit-desk', change: { units: 'metres' } })
  await belay.show(page, 'rules')
  const options = page.getByLabel('Ruleset').getByRole('option')
  await expect(options).not.toHaveCount(0)
  for (const label of await options.allTextContents()) {
    await page.getByLabel('Ruleset').selectOption({ label })
    const text = await page.getByRole('region', { name: `The ${label} rules` }).innerText()
    expect(text.match(/.{0,30}(\bft\b|\d.f(ee|oo)t\b).{0,10}/g)).toBeNull()
  }
})
