import { expectAccessible } from './axe'
import { expect, test } from './belay'

const field = (page, name) => page.getByRole('textbox', { name: new RegExp(`^${name}( ft| m)?$`) })
const choice = (page, name) => page.getByRole('combobox', { name, exact: true })
const saved = async (belay) => Object.values(await belay.records('route'))
const kinds = async (belay) => (await saved(belay))[0].parts.map(({ kind }) => kind)

test.beforeEach(async ({ belay }) => {
  await belay.createCampaign()
  await belay.addCharacters({ name: 'Mira', maxHp: 20, ranks: { athletics: 5 } })
})

test('a route is built by keyboard, and its drawing and odds follow each edit', async ({ page, belay }) => {
  await belay.show(page, 'routes')
  await expect(field(page, 'Route name')).toHaveValue('Sea cliff')
  await page.keyboard.press('n')
  await expect(field(page, 'Route name')).toBeFocused()
  await page.keyboard.type('The drain')
  await page.keyboard.press('Escape')
  await expect(field(page, 'Route name')).toHaveValue('New route')
  await field(page, 'Route name').fill('The drain')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('button', { name: 'The drain' })).toBeVisible()
  await page.keyboard.press('Escape')

  await page.keyboard.press('e')
  await page.keyboard.type('75')
  await expect(page.getByRole('figure')).toContainText('75 ft · DC 10')
  const finish = page.getByRole('row', { name: /Mira/ }).getByRole('cell').filter({ hasText: '%' }).first()
  await expect(finish).toHaveText(/^[1-9]/)
  await field(page, 'DC').fill('60')
  await expect(finish).toHaveText('0%')

  for (const key of ['Escape', '3', '4', 'Shift+ArrowLeft']) await page.keyboard.press(key)
  await expect.poll(() => kinds(belay)).toEqual(['climb', 'gap', 'water'])
  await page.keyboard.press('x')
  await expect.poll(() => kinds(belay)).toEqual(['climb', 'water'])
  await page.keyboard.press('Control+z')
  await expect(page.getByRole('figure')).toContainText('Gap')
  expect(await saved(belay)).toMatchObject([
    { name: 'The drain', parts: [{ length: 75, dc: 60, surface: null }, {}, {}] },
  ])

  await page.keyboard.press('r')
  await expect(page.getByRole('dialog')).toContainText('No progress')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('navigation', { name: 'Open scenes' })).toContainText('The drain')
})

test('every field of a climb across, a tunnel and a gap is saved', async ({ page, belay }) => {
  await belay.command({ type: 'save-route', route: { name: 'Mine', parts: [{ kind: 'ground', length: 5 }] } })
  await belay.show(page, 'routes')
  const fill = async (values) => {
    for (const [name, value] of Object.entries(values)) await field(page, name).fill(String(value))
  }
  const add = (name) => page.getByRole('group', { name: 'Add a part' }).getByRole('button', { name }).click()

  await choice(page, 'Kind').selectOption('Climb')
  await choice(page, 'Direction').selectOption('Across')
  await choice(page, 'Shape').selectOption('Overhang')
  await choice(page, 'Surface').selectOption('knotted-rope')
  await page.getByRole('checkbox', { name: 'Chimney' }).check()
  await fill({ 'Part name': 'the roof', Length: 12, 'Drop below': 33, 'Water depth below': 6, 'That water’s DC': 14 })
  await add('Water')
  await fill({ Length: 44, Depth: 9, 'Current \\(− is back\\)': -5, 'DC under water': 12, DC: 17 })
  await page.getByRole('checkbox', { name: 'No air above it' }).check()
  await page.getByRole('checkbox', { name: 'Has a far side' }).uncheck()
  await add('Gap')
  await fill({ Width: 11, 'Far side’s rise': -4, 'Obstacle to clear': 2, 'Room to run up': 15 })

  const below = { drop: 33, waterDepth: 6, waterDc: 14 }
  await expect
    .poll(async () => (await saved(belay))[0].parts)
    .toMatchObject([
      {
        name: 'the roof',
        length: 12,
        direction: 'across',
        shape: 'overhang',
        surface: 'knotted-rope',
        conditions: ['chimney'],
        below,
      },
      { length: 44, depth: 9, current: -5, deepDc: 12, dc: 17, roofed: true, farSide: false },
      { length: 11, rise: -4, hurdle: 2, room: 15 },
    ])
})

test('changing a ready route makes one copy, and the typing goes on in it', async ({ page, belay }) => {
  await belay.show(page, 'routes')
  await field(page, 'Part name').selectText()
  await page.keyboard.type('the ')
  await expect(page.getByRole('heading', { name: 'Your routes' })).toBeVisible()
  await page.keyboard.type('bay')
  await page.getByRole('button', { name: 'The sump' }).click()
  await expect.poll(async () => (await saved(belay)).map(({ parts }) => parts[0].name)).toEqual(['the bay'])
  await expect(field(page, 'Route name')).toHaveValue('The sump')

  await page.keyboard.press('y')
  await expect(field(page, 'Route name')).toHaveValue('The sump 2')
  await page.getByRole('button', { name: 'Delete', exact: true }).click()
  await expect.poll(async () => (await saved(belay)).length).toBe(1)
})

test('in metres, fields that are only visited keep their stored values, and a bad one is not saved', async ({
  page,
  belay,
}) => {
  const parts = [{ kind: 'gap', length: 7.77, rise: -3.33, room: 11.11, below: { drop: 13.13 }, surface: 'ledges' }]
  await belay.command({ type: 'save-route', route: { name: 'Odd', parts } })
  await belay.command({ type: 'edit-desk', change: { units: 'metres' } })
  await belay.show(page, 'routes')
  const [before] = await saved(belay)
  await expect(field(page, 'Width')).toHaveValue('2.33')
  for (const input of await page.getByRole('textbox').all()) await input.press('Tab')
  await field(page, 'Width').fill('wide')
  await expect(field(page, 'Width')).toHaveAttribute('aria-invalid', 'true')
  await field(page, 'Obstacle to clear').fill('1.5')
  await expect.poll(() => saved(belay)).toEqual([{ ...before, parts: [{ ...before.parts[0], hurdle: 5 }] }])
})

test('the screen is accessible', async ({ page, belay }) => {
  await belay.show(page, 'routes')
  await expect(page.getByRole('row', { name: /Mira.*%/ })).toBeVisible()
  await expectAccessible(page)
})

test('an edit is kept though the window is closed before the next pause', async ({ page, belay }) => {
  await belay.show(page, 'routes')
  await field(page, 'Length').fill('77')
  await page.close({ runBeforeUnload: true })
  await expect.poll(async () => (await saved(belay))[0]?.parts[0].length).toBe(77)
})
