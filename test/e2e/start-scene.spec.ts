import { expectAccessible } from './axe'
import { expect, test } from './belay'

const row = (page, name) => page.getByRole('dialog').getByRole('listitem').filter({ hasText: name })
const scenes = async (belay) => Object.values(await belay.records('scene'))
let mira, wystan, eel

test.beforeEach(async ({ belay }) => {
  await belay.createCampaign()
  ;[mira, wystan, eel] = await belay.addCharacters(
    { name: 'Mira', ranks: { athletics: 12 } },
    { name: 'Wystan', ranks: { athletics: 1 } },
    { name: 'Eel', kind: 'creature', speeds: { swim: 30 } },
  )
})

async function open(page, belay) {
  await belay.show(page)
  await page.getByRole('navigation', { name: 'Screens' }).waitFor()
  await page.keyboard.press('n')
  await expect(page.getByRole('radio', { name: 'Climb' })).toBeFocused()
}

test('a climb is started from the keyboard, having shown who can take 10 and who is stuck', async ({ page, belay }) => {
  await open(page, belay)
  for (const key of ['Tab', '8', '0', 'Tab', 'Tab', 'Tab', 'Tab', '2', '2']) await page.keyboard.press(key)
  await expect(row(page, 'Mira')).toContainText('Can take 10')
  await expect(row(page, 'Wystan')).toContainText('No progress')
  await expect(row(page, 'Wystan')).toContainText('beyond Wystan’s ranks')
  await expectAccessible(page)

  for (const key of ['Alt+g', 'ArrowDown', 'Space', 'Enter']) await page.keyboard.press(key)
  await expect(page.getByRole('dialog')).toBeHidden()
  expect(await scenes(belay)).toMatchObject([
    { name: 'Climb', order: [mira], route: { parts: [{ length: 80, dc: 22 }] } },
  ])
})

test('a dive has a bottom and no far side, may hide a creature, and says who leaves another scene', async ({
  page,
  belay,
}) => {
  await belay.startScene([mira], { kind: 'climb', length: 50 })
  await open(page, belay)
  await page.keyboard.press('ArrowRight')
  await page.getByRole('textbox', { name: 'Depth' }).fill('45')
  await expect(row(page, 'Mira')).toContainText('In Scene')
  await row(page, 'Mira').getByRole('checkbox').check()
  await expect(row(page, 'Mira')).toContainText('Leaves Scene')
  await row(page, 'Eel').getByRole('checkbox').check()
  await page.getByRole('button', { name: 'Hide Eel from the players' }).click()
  await page.getByRole('checkbox', { name: 'Threatened' }).check()
  await expect(row(page, 'Mira')).toContainText('Must roll')
  await page.getByRole('dialog').getByRole('combobox').press('Enter')

  await expect(page.getByRole('dialog')).toBeHidden()
  const parts = [{ kind: 'water', depth: 45, farSide: false }]
  expect((await scenes(belay))[1]).toMatchObject({
    name: 'Dive',
    threatened: true,
    order: [wystan, mira, eel],
    route: { parts },
  })
  expect(await belay.records('seat')).toMatchObject({ [mira]: { hidden: false }, [eel]: { hidden: true } })
})

test('a ready route is picked from the list, and does not start with nobody', async ({ page, belay }) => {
  await open(page, belay)
  await page.getByRole('radio', { name: 'Route' }).check()
  await page.getByRole('dialog').getByRole('combobox').selectOption('The sump')
  await page.getByRole('button', { name: 'Everyone' }).click()
  await page.getByRole('button', { name: 'Nobody' }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'Start' }).click()
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText('Tick who goes.')

  for (const key of ['Space', 'Enter']) await page.keyboard.press(key)
  await expect
    .poll(() => scenes(belay))
    .toMatchObject([{ name: 'The sump', order: [mira], route: { parts: { length: 4 } } }])
})

test('a mistyped DC no longer holds the form up once a surface has replaced it', async ({ page, belay }) => {
  await open(page, belay)
  await page.getByRole('textbox', { name: 'DC', exact: true }).fill('hard')
  await page.getByRole('combobox', { name: 'Surface' }).selectOption('knotted-rope')
  await page.getByRole('dialog').getByRole('button', { name: 'Start' }).click()
  await expect.poll(() => scenes(belay)).toMatchObject([{ route: { parts: [{ surface: 'knotted-rope' }] } }])
})

test('a number typed as the form opens is the size', async ({ page, belay }) => {
  await belay.show(page)
  await page.getByRole('button', { name: 'New scene' }).first().waitFor()
  await page.keyboard.press('n')
  await expect(page.getByRole('radio', { name: 'Climb' })).toBeFocused()
  await page.keyboard.type('100\n')
  await expect
    .poll(async () => Object.values(await belay.records('scene')))
    .toMatchObject([{ route: { parts: [{ length: 100 }] } }])
})
