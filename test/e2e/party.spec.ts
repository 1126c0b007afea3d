import type { Page } from '@playwright/test'
import { expect, test, type Belay } from './belay'

const sheetOf = (page: Page) => page.getByRole('region', { name: 'Sheet' })
const rowOf = (page: Page, name: string) => page.getByRole('row').filter({ hasText: name })
const sheets = async (belay: Belay): Promise<any[]> => Object.values(await belay.records('sheet'))

test('a character is made in the window, with every field of the sheet', async ({ belay, page }) => {
  await belay.createCampaign()
  await belay.show(page, 'party')
  await expect(page.getByText('Nobody is in the party yet')).toBeVisible()
  await page.keyboard.press('n')
  const sheet = sheetOf(page)
  await expect(sheet.getByLabel('Name', { exact: true })).toBeFocused()
  await page.keyboard.type('Bones\n')
  await sheet.getByLabel('Kind').selectOption('creature')
  await sheet.getByRole('combobox', { name: 'Size' }).selectOption('large')
  await sheet.getByLabel('Armour’s weight').selectOption('light')
  await sheet.getByRole('button', { name: 'Add bonus' }).click()
  await sheet.getByLabel('Dwarf').check()
  const typed = {
    CR: '1/3',
    'Height, ft': '9',
    'Weight, lb': '1,200',
    'Full hit points': '22',
    'Reflex save': '+3',
    'Base attack': '2',
    Str: '17',
    Con: '',
    'land speed, ft': '40',
    'swim speed, ft': '20',
    Armour: 'Rusty mail',
    'Check penalty': '2',
    'Load, lb': '15',
    'Athletics ranks': '2½',
    'Bonus 1: name': 'Claws',
    'Bonus 1: value': '4',
    Notes: 'Rattles.',
  }
  for (const [name, text] of Object.entries(typed)) await sheet.getByRole('textbox', { name, exact: true }).fill(text)
  await sheet.getByLabel('Another skill').fill('Hide')
  await page.keyboard.press('Enter')

  await expect
    .poll(() => sheets(belay))
    .toMatchObject([
      {
        name: 'Bones',
        kind: 'creature',
        level: 1 / 3,
        size: 'large',
        height: 9,
        weight: 1200,
        maxHp: 22,
        reflex: 3,
        baseAttack: 2,
        abilities: { str: 17, con: null },
        speeds: { land: 40, swim: 20 },
        armour: { name: 'Rusty mail', weight: 'light', checkPenalty: -2 },
        load: 15,
        ranks: { athletics: 2.5, hide: 1 },
        bonuses: [{ label: 'Claws', value: 4, target: 'climb' }],
        traits: ['dwarf'],
        notes: 'Rattles.',
      },
    ])
  await expect(sheet).toContainText('Con (absent)')
  await expect(sheet.getByText(/^Climb .\d+: /)).toHaveText('Climb +4: 2 ranks − 2 armour + 4 Claws')
  await page.getByRole('button', { name: 'Close the sheet' }).click()
  await expect(rowOf(page, 'Bones')).toContainText('CR 1/3')
})

test('ranks are typed down the grid, with their breakdown, hint and unlocks', async ({ belay, page }) => {
  await belay.createCampaign()
  await belay.addCharacters(
    { name: 'Mira', level: 4, abilities: { con: 14 }, ranks: { athletics: 7 } },
    { name: 'Tor' },
  )
  await belay.show(page, 'party')
  await expect(rowOf(page, 'Tor')).toBeVisible()
  await page.keyboard.press('g')
  await page.keyboard.type('8\n')
  await expect(page.getByText(/^Mira unlocks .*Arms of a Monkey/)).toBeVisible()
  await expect(rowOf(page, 'Mira').getByRole('img', { name: 'More than the usual 7 ranks' })).toBeVisible()
  await expect(rowOf(page, 'Mira').getByTitle('Climb: 8 ranks + 2 Con')).toHaveText('+10')

  await page.keyboard.type('1.3\n')
  await expect(page.getByRole('alert')).toHaveText('Ranks go in halves')
  await page.keyboard.type('1,5\n')
  await expect(page.getByText('Climb +1: 1 rank')).toBeVisible()
  expect((await sheets(belay)).map(({ ranks }) => ranks.athletics)).toEqual([8, 1.5])
  await page.keyboard.press('Control+z')
  await expect(page.getByLabel('Tor: Athletics ranks')).toHaveValue('0')
})

test('a character is copied with numbers, retired, restored, deleted and brought back', async ({ belay, page }) => {
  await belay.createCampaign()
  await belay.addCharacters({ name: 'Sailor' })
  await belay.show(page, 'party')
  const names = page.getByRole('rowheader')
  await page.getByLabel('Select Sailor').check()
  await page.keyboard.press('y')
  await expect(page.getByLabel('Copies')).toBeFocused()
  await page.keyboard.type('4')
  // Enter twice, before any answer can come, still makes one batch.
  await page
    .getByRole('dialog')
    .locator('form')
    .evaluate((form) => (form.requestSubmit(), form.requestSubmit()))
  await expect(names).toHaveText(['Sailor', 'Sailor 1', 'Sailor 2', 'Sailor 3', 'Sailor 4'])

  await page.getByRole('button', { name: 'Retire' }).click()
  await expect(names).toHaveCount(4)
  await page.getByLabel('Show', { exact: true }).selectOption('retired')
  await page.getByRole('button', { name: 'Restore' }).click()
  await expect(page.getByText('Nobody matches that.')).toBeVisible()
  await page.getByLabel('Show', { exact: true }).selectOption('active')
  await page.getByRole('button', { name: 'Delete', exact: true }).click()
  await expect(names).toHaveCount(4)
  await page.keyboard.press('Control+z')
  await expect(names).toHaveCount(5)
})

test('outside a scene the party takes damage and makes a check with real dice', async ({ belay, page }) => {
  await belay.createCampaign()
  await belay.addCharacters({ name: 'Mira', maxHp: 20 }, { name: 'Tor', maxHp: 30 })
  await belay.command({ type: 'edit-desk', change: { roller: 'typed' } })
  await belay.show(page, 'party')
  await page.getByLabel('Select everyone shown').check()
  await page.keyboard.press('d')
  await expect(page.getByRole('dialog')).toBeVisible()
  await page.keyboard.type('7\n')
  await expect(rowOf(page, 'Mira')).toContainText('13 / 20')
  await expect(rowOf(page, 'Tor')).toContainText('23 / 30')

  await page.keyboard.press('k')
  await page.getByRole('dialog').getByLabel('DC').fill('12')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('heading', { name: /^Mira: d20/ })).toBeVisible()
  await page.keyboard.type('15\n')
  await page.keyboard.type('4\n')
  await expect(page.getByRole('log')).toContainText(/Mira passes.*Tor fails/)
})

test('lengths are shown and typed in metres, and stored in feet', async ({ belay, page }) => {
  await belay.createCampaign()
  await belay.addCharacters({ name: 'Mira' })
  await belay.show(page, 'party')
  await page.getByRole('button', { name: 'Mira', exact: true }).click()
  await page.keyboard.press('Alt+u')
  await expect(page.getByLabel('land speed, m')).toHaveValue('9')
  await expect(sheetOf(page)).not.toContainText(/\bft\b/)
  await page.getByLabel('land speed, m').fill('10,5')
  await page.keyboard.press('Enter')
  await expect.poll(() => sheets(belay)).toMatchObject([{ height: 6, speeds: { land: 35 } }])
})

test('of a thousand characters only those in view are in the page', async ({ belay, page }) => {
  await belay.createCampaign()
  await belay.addCharacters(...Array.from({ length: 1000 }, (_, index) => ({ name: `Guard ${index + 1}` })))
  await belay.show(page, 'party')
  await expect(page.getByText('1000 shown')).toBeVisible()
  await page.getByRole('table').evaluate(({ parentElement: box }) => box.scrollTo(0, box.scrollHeight))
  await expect(rowOf(page, 'Guard 1000')).toBeInViewport()
  expect(await page.getByRole('row').count()).toBeLessThan(40)
  await page.getByRole('searchbox').fill('guard 777')
  await expect(page.getByRole('rowheader')).toHaveText(['Guard 777'])
})

test('a trait is a tick, and a total says when ranks do not count without it', async ({ belay, page }) => {
  await belay.createCampaign({ ruleset: 'unified' })
  await belay.addCharacters({ name: 'Mira', ranks: { athletics: 4 } })
  await belay.show(page, 'party')
  await page.getByRole('button', { name: 'Mira', exact: true }).click()
  const swim = rowOf(page, 'Mira').getByTitle(/^Swim: /)
  await expect(swim).toHaveAttribute('title', /untrained, so no ranks/)
  await page.getByRole('checkbox', { name: /^Practi[cs]ed swimmer/i }).check()
  await expect(swim).toHaveAttribute('title', /^Swim: 4 ranks/)
})
