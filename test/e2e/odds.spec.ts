import { expectAccessible } from './axe'
import { expect, test } from './belay'

const MIRA = { name: 'Mira', maxHp: 3, ranks: { athletics: 4 } }
const cells = (page, name) => page.getByRole('row', { name }).getByRole('cell')

test('each choice shows its chances, and the route’s odds compare the plans', async ({ page, belay }) => {
  await belay.createCampaign()
  const who = await belay.addCharacters(MIRA)
  const sceneId = await belay.startScene(who, { kind: 'climb', length: 15, dc: 15 })
  await belay.show(page)
  const climb = page.getByRole('group', { name: 'Choices' }).getByRole('button', { name: /Climb up/ })
  await expect(climb).toContainText('50% progress 50% none')
  await belay.command({ type: 'act', sceneId, deed: { type: 'overrule', who, values: { along: 10 } } })
  await expect(climb).toContainText('50% progress 25% none 25% fall')

  await page.keyboard.press('/')
  await expect(page.getByText('The figures are exact.')).toBeVisible()
  // She falls one time in three, and half of the faces of 1d6 take her below 0.
  await expect(cells(page, /One move/)).toHaveText(['67%', '33%', '0%', '17%', '0%', '1.2', '1.3'])
  await expect(page.getByRole('row', { name: /Roped/ })).toContainText('safest')
  await expect(page.getByRole('row', { name: /Two moves/ })).toContainText('fastest')
  await expect(page.getByRole('img', { name: /^1 round: 75% of finishes/ })).toBeVisible()
  await expect(page.getByText('Alone and unroped, two moves a turn')).toBeVisible()
  await expectAccessible(page)

  await page.getByRole('radio', { name: /Roped/ }).check()
  await expect(page.getByText('Alone on a rope from above')).toBeVisible()
  await expect(page.getByRole('img', { name: /^1 round: 50% of finishes/ })).toBeVisible()
})

test('the party table labels an estimate, and drops that work when the route is edited', async ({ page, belay }) => {
  await belay.createCampaign()
  await belay.addCharacters({ ...MIRA, ranks: { athletics: 0 } })
  const route = { name: 'The lake', parts: [{ kind: 'water', length: 3000, depth: 50, dc: 10 }] }
  await belay.command({ type: 'save-route', route })
  await belay.show(page, 'routes')
  await page.getByRole('button', { name: 'The lake' }).click()
  await expect(page.getByText(/Estimate from [\d,]+ runs, ±[\d.]+ points/)).toBeVisible()
  await expect(cells(page, /Mira/).first()).toHaveText(/^≈/)

  await page.getByRole('textbox', { name: /^Length/ }).fill('5')
  await expect(page.getByText('The figures are exact.')).toBeVisible()
  await expect(cells(page, /Mira/).first()).toHaveText(/^9\d/)

  await page.keyboard.press('Enter')
  await page.getByRole('button', { name: 'One move' }).click()
  await page.keyboard.press('p')
  await expect(page.getByText('taking 10 where that succeeds')).toBeVisible()
  await expect(cells(page, /Mira/).first()).toHaveText('100%')
})
