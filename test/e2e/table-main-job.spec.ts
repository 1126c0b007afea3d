import { adventurer, expect, setTable, test, wall } from './table'

test('a party is made, climbs, falls, dives, and goes on after the server is killed', async ({
  belay,
  page,
  table,
}) => {
  await belay.createCampaign()
  await belay.show(page)
  await page.getByRole('button', { name: 'Add characters' }).click()
  const sheet = page.getByRole('region', { name: 'Sheet' })
  for (const [name, con] of [
    ['Mira', '6'],
    ['Tor', '10'],
  ]) {
    await page.getByRole('button', { name: 'Add character' }).first().click()
    await expect(sheet.getByLabel('Name', { exact: true })).toHaveValue('New character')
    for (const [field, text] of Object.entries({
      Name: name,
      'Full hit points': '40',
      Con: con,
      'Athletics ranks': '4',
    }))
      await sheet.getByRole('textbox', { name: field, exact: true }).fill(text)
    await table.press('Enter')
    await expect(page.getByLabel(`${name}: Athletics ranks`)).toHaveValue('4')
  }

  await page.getByRole('button', { name: 'Table', exact: true }).click()
  await table.press('Shift+D')
  await table.form('n')
  await table.roll(18, 6)
  await expect(table.card('Mira')).toContainText('30 ft up')
  await expect(table.log).toContainText('18 + 4 ranks − 2 Con = 20 against DC 10 · typed')

  await table.roll(21)
  await expect(page.getByRole('alert')).toHaveText('d20 shows 1 to 20, so it cannot be 21.')
  await table.roll(1)
  await expect(table.prompt).toContainText('Mira: 2d4 for the distance fallen')
  await table.roll(9)
  await expect(table.prompt.getByRole('alert')).toHaveText('2d4 shows 2 to 8, so it cannot be 9.')
  await table.roll(8)
  await expect(table.prompt).toContainText('Does Tor')
  await table.press('n')
  await expect(table.prompt).toContainText('3d6 for the damage')
  await table.roll(11)
  await expect(table.card('Mira')).toContainText('29/40')

  await table.press('Control+z', 'Control+z', 'Control+z', 'Control+z')
  await expect(table.card('Mira')).toContainText('30 ft up')
  await expect(table.turn.getByRole('heading')).toHaveText('Mira')
  await expect(table.card('Mira')).toContainText('40/40')
  await expect(table.log).not.toContainText('loses their hold')

  await table.press('Shift+E')
  await expect(page.getByRole('heading', { name: 'Between scenes' })).toBeVisible()
  await page.getByRole('button', { name: 'New scene' }).last().click()
  await table.dialog.getByText('Dive', { exact: true }).click()
  await table.dialog.getByRole('checkbox', { name: 'Tor', exact: true }).uncheck()
  await table.dialog.getByRole('button', { name: 'Start' }).click()
  await table.expectOrder('Mira')
  await table.press('ArrowDown')
  await table.roll(20)
  await expect(table.card('Mira')).toContainText('30 ft deep')
  await table.press('b', 'p')
  await expect(table.log).toContainText('Mira is running short of breath')
  await expect(table.card('Mira')).toContainText('4 rounds of air, 2 to the surface')

  await table.press('Shift+N')
  await page.keyboard.type('The idol is in her hand')
  await table.press('Escape')
  await expect
    .poll(async () => Object.values(await belay.records('scene')))
    .toMatchObject([{ note: 'The idol is in her hand' }])
  await table.press('ArrowUp')
  await expect(table.prompt).toContainText('Mira: d20 for the swim check')
  const shown = () => Promise.all([table.card('Mira'), table.prompt, table.log].map((part) => part.innerText()))
  const before = await shown()

  await belay.kill()
  await belay.start()
  await page.goto('about:blank')
  await page.goto(belay.url)
  await expect.poll(shown).toEqual(before)
  await expect(page.getByLabel('Pinned note')).toHaveValue('The idol is in her hand')
  await table.roll(20)
  await expect(table.card('Mira')).toContainText('At the surface')
  await table.press('Control+z', 'Control+z')
  await expect(table.choice('Swim up')).toBeVisible()
  await expect(table.card('Mira')).toContainText('30 ft deep')
})

test('a choice shows its chances, or why it is barred, and a log line leads to its rule', async ({
  belay,
  page,
  table,
}) => {
  await setTable({ belay, table }, [wall()], [adventurer('Mira', 4)])
  await expect(table.choice('Climb up')).toContainText('75% progress')
  await expect(table.choice('Climb down')).toContainText('Mira is at the foot, with no way back.')

  await table.press('t')
  await expect(table.turn.getByRole('button', { name: 'Take 10' })).toHaveAttribute('aria-disabled', 'true')
  await table.press('t')
  await expect(page.getByRole('button', { name: 'Calm' })).toBeVisible()
  await table.press('x', 'm', 'Enter')
  await expect(table.log).toContainText('10 + 4 ranks = 14 against DC 10 · took 10')
  await expect(table.card('Mira')).toContainText('Flat-footed')

  await table.log.getByRole('button', { name: /^Rule/ }).first().click()
  await expect(page.getByRole('heading', { name: 'Rules', level: 1 })).toBeVisible()
})
