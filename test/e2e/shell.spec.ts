import { expect, test } from './belay'

test('keys never fire in a field, and Escape leads back to them', async ({ belay, page }) => {
  await belay.createCampaign()
  await belay.addCharacters({ name: 'Mira' })
  await belay.show(page, 'party')
  await page.getByRole('button', { name: 'Mira', exact: true }).click()
  const typed = 'nN xydhekzoga/?'
  await page.getByLabel('Notes').pressSequentially(typed)
  await page.keyboard.press('Delete')
  await page.keyboard.press('Escape')
  await expect
    .poll(async () => Object.values(await belay.records('sheet')))
    .toMatchObject([{ notes: typed, retired: false }])
  await expect(page.getByRole('dialog')).toBeHidden()
  await page.keyboard.press('n')
  await expect(page.getByRole('rowheader')).toHaveText(['Mira', 'New character'])
})

test('the list of keys and the palette hold the screen’s commands, and a barred one says why', async ({
  belay,
  page,
}) => {
  await belay.createCampaign()
  await belay.show(page, 'party')
  await expect(page.getByRole('heading', { name: 'Party', exact: true })).toBeVisible()
  await page.keyboard.press('?')
  await expect(page.getByRole('dialog', { name: 'Keys' })).toContainText(/Add characterN/)
  await page.keyboard.press('Escape')

  await page.keyboard.press('Control+k')
  await page.keyboard.type('retire')
  await expect(page.getByRole('listbox').getByRole('option').first()).toContainText('Tick someone first')
  await page.getByRole('combobox', { name: 'Find a command' }).fill('go journal')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('heading', { name: 'Journal' })).toBeVisible()
})

test('no two commands on a screen share a key', async ({ belay, page }) => {
  await belay.createCampaign({ sample: true })
  await belay.show(page)
  const screens = page.getByRole('navigation', { name: 'Screens' }).getByRole('button')
  await expect(screens).not.toHaveCount(0)
  for (const screen of await screens.all()) {
    await screen.click()
    await page.getByRole('button', { name: 'List every key' }).click()
    const keys = await page.getByRole('dialog').getByRole('definition').allInnerTexts()
    expect(keys).toContain('Ctrl K')
    expect(
      keys.filter((key, index) => keys.indexOf(key) !== index),
      await screen.innerText(),
    ).toEqual([])
    await page.keyboard.press('Escape')
  }
})

test('the screen, the units and the theme are as they were left', async ({ belay, page }) => {
  await belay.createCampaign()
  await belay.show(page)
  await page.getByRole('button', { name: 'Rules', exact: true }).click()
  await page.getByRole('button', { name: /switch to metres/ }).click()
  await page.getByRole('button', { name: /^Theme/ }).click({ clickCount: 2 })
  await expect(page.getByRole('button', { name: /switch to feet/ })).toBeVisible()
  await page.reload()
  await expect(page.getByRole('heading', { name: 'Rules', exact: true })).toBeVisible()
  await expect(page.getByRole('button', { name: /switch to feet/ })).toBeVisible()
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark')
})
