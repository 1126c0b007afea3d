import { adventurer, expect, setTable, test, wall } from './table'

const NAMES = ['Mira', 'Tor', 'Wystan', 'Nerissa', 'Odo', 'Pell']
const PARTY = NAMES.map((name) => adventurer(name, 9))

test('a game night is played by keyboard alone', async ({ belay, page, table }) => {
  await belay.createCampaign()
  await belay.addCharacters(...PARTY)
  await belay.show(page)
  await expect(page.getByRole('heading', { name: 'Between scenes' })).toBeVisible()
  await table.press('Shift+D')
  await table.form('n', '\t1000')
  await table.form('q', '3\t19\t7\t12\t15\t1')
  await table.expectOrder('Tor', 'Odo', 'Nerissa', 'Wystan', 'Mira', 'Pell')

  const typed = await table.countKeys(async () => {
    await table.roll(2, 3, 4, 7, 8, 9)
    await expect(table.round(2)).toBeVisible()
  })
  expect(typed.join(' ')).toBe('2 Enter 3 Enter 4 Enter 7 Enter 8 Enter 9 Enter')
  await expect(table.cards.locator('b')).toHaveText([5, 5, 5, 15, 15, 15].map((feet) => `${feet} ft up`))
  await expect(table.log.getByText('typed')).toHaveCount(6)

  await table.press('Shift+D')
  const rolled = await table.countKeys(async () => {
    await table.press('Space')
    await expect(table.round(3)).toBeVisible()
  })
  expect(rolled).toEqual([' '])
  await expect(table.log.getByText('Belay rolled')).toHaveCount(6)

  await table.press('z')
  await table.expectOrder('Odo', 'Tor', 'Nerissa', 'Wystan', 'Mira', 'Pell')
  await table.press('Alt+ArrowDown', 'Alt+ArrowDown', 'Escape')
  await table.expectOrder('Tor', 'Nerissa', 'Odo', 'Wystan', 'Mira', 'Pell')

  await table.form('e')
  await expect(table.card('Tor')).toContainText('Rage, 7 rounds')
  await table.press('m', '=', 'p')
  await expect(table.log).toContainText('Tor loses Rage')
  await expect(table.card('Tor')).toContainText('fatigued')
  await table.press('Control+z')
  await expect(table.card('Tor')).toContainText('Rage, 7 rounds')
  await expect(table.round(3)).toBeVisible()

  await table.press('Control+k')
  await page.keyboard.type('end the scene\n')
  await expect(page.getByRole('heading', { name: 'Between scenes' })).toBeVisible()
  await table.form('r', '60')
  await expect(table.log).toContainText('Pell rests for 1 hour')
})

test('a climb of 1,000 ft is one key, one folded entry and one undo', async ({ belay, table }) => {
  await setTable({ belay, table }, [wall(1000)], [adventurer('Mira', 10)])
  await table.press('p')
  await expect(table.card('Mira')).toContainText('Finished')
  await table.log.getByText('34 turns, folded').click()
  await expect(table.log).toContainText('Mira climbs 30 ft to 990 ft')
  await table.press('Control+z')
  await expect(table.card('Mira')).toContainText('At the foot')
})

test('a plan that can make no progress is warned of, and is not played', async ({ belay, page, table }) => {
  await setTable({ belay, table }, [wall(100, { dc: 30 })], [adventurer('Tor', 1)])
  await expect(table.card('Tor')).toContainText('This surface is beyond Tor’s ranks.')
  await table.press('p')
  await expect(page.getByRole('alert')).toContainText('Playing ahead would get nowhere.')
})

test('several are hurt at once, and no key fires while the GM types', async ({ belay, page, table }) => {
  await setTable({ belay, table }, [{ kind: 'ground', length: 100 }], PARTY)
  await table.press('Shift+N')
  await page.keyboard.type('12 rats drop in\n')
  await table.press('Escape', 'd')
  await page.keyboard.type('lots\n')
  await expect(table.dialog.getByRole('alert')).toContainText('such as 2d6+1')
  await table.dialog.getByLabel('Amount').fill('2d6+1')
  await table.dialog.getByLabel('Everyone').check()
  await table.press('Enter')
  await expect(table.prompt).toContainText('2d6 for the damage')
  await table.roll(6)
  await expect(table.cards).toHaveText(NAMES.map(() => /53\/60/))
  await table.form('h', '5')
  await expect(table.card('Mira')).toContainText('58/60')
  expect(Object.values(await belay.records('scene'))).toMatchObject([{ round: 1, note: '12 rats drop in\n' }])
})

test('characters are dragged into order, copied, hidden and moved between scenes', async ({ belay, page, table }) => {
  await setTable({ belay, table }, [wall()], PARTY.slice(0, 2))
  await table.card('Tor').dragTo(table.card('Mira'))
  await table.expectOrder('Tor', 'Mira')
  await belay.addCharacters({ name: 'Sailor', kind: 'creature' })
  await expect(page.getByRole('button', { name: 'Undo adding Sailor' })).toBeVisible()
  await table.form('Shift+M')
  await table.expectOrder('Tor', 'Mira', 'Sailor 1', 'Sailor 2', 'Sailor 3', 'Sailor 4')

  await table.card('Sailor 4').click()
  await page.getByRole('button', { name: 'Character', exact: true }).click()
  await page.getByRole('menuitem', { name: 'Hide Sailor 4 from the players' }).click()
  await expect(table.card('Sailor 4')).toContainText('hidden from players')

  await belay.startScene(await belay.addCharacters(adventurer('Odo')), wall())
  await table.expectOrder('Odo')
  await table.press('PageUp')
  await table.card('Sailor 4').click()
  await table.press('Shift+X')
  await table.dialog.getByLabel('Go to').selectOption({ index: 1 })
  await table.dialog.getByRole('button', { name: 'Move' }).click()
  await expect(table.dialog).toBeHidden()
  await table.press('PageDown')
  await table.expectOrder('Odo', 'Sailor 4')
  await expect(table.card('Sailor 4')).toContainText('hidden from players')

  await table.press('Shift+J')
  await table.dialog.getByLabel('Mira').check()
  await table.press('Enter')
  await table.expectOrder('Odo', 'Sailor 4', 'Mira')
})

test('rain that starts in mid-scene is in the next roll', async ({ belay, table }) => {
  await setTable({ belay, table }, [wall()], [adventurer('Mira')])
  await table.press('Shift+C')
  await table.dialog.getByRole('checkbox', { name: /damp/i }).check()
  await table.press('Enter')
  await expect(table.dialog).toBeHidden()
  await table.roll(17)
  await expect(table.log).toContainText('17 + 7 ranks − 3 damp = 21 against DC 10')
})

test('a diver is held, freed, knocked out and carried up to air', async ({ belay, table }) => {
  const pool = [{ kind: 'water', length: 50, depth: 20, farSide: false, dc: 10 }]
  await setTable({ belay, table }, pool, PARTY.slice(0, 2))
  await table.press('ArrowDown')
  await table.roll(20)
  await table.press('ArrowDown')
  await table.roll(20)
  await expect(table.round(2)).toBeVisible()
  await table.form('Shift+F')
  await table.roll(20)
  await expect(table.log).toContainText('Mira holds their place')
  await table.form('Shift+G')
  await expect(table.choice('Swim up')).toContainText('Mira is held.')
  await table.form('Shift+W')
  await table.form('o', '-2')
  await expect(table.card('Mira')).toContainText('Begins to drown unless this turn ends in air.')
  await table.press('.')
  await table.form('Shift+B')
  await expect(table.card('Mira')).toContainText('carried by Tor')
  // The keys are back with whoever is next.
  await expect(table.card('Mira')).toHaveClass(/picked/)
  await table.press('.', 'ArrowUp')
  await table.roll(20)
  await expect(table.card('Mira')).toContainText('At the surface')
})

test('a skill check outside any scene waits for its die', async ({ belay, page, table }) => {
  await belay.createCampaign()
  await belay.addCharacters(adventurer('Mira'))
  await belay.command({ type: 'edit-desk', change: { roller: 'typed' } })
  await belay.show(page)
  await page.getByRole('button', { name: 'Skill check' }).click()
  await table.press('Enter')
  await expect(table.prompt).toBeVisible()
  await table.roll(8)
  await expect(table.log).toContainText('8 + 7 ranks = 15 against DC 15')
})

test('a form that is sent untouched changes nothing', async ({ belay, table }) => {
  await setTable({ belay, table }, [wall(33.333)], PARTY.slice(0, 2))
  await belay.command({ type: 'edit-desk', change: { units: 'metres' } })
  await table.form('q', '9\t4')
  await table.roll(9)
  await expect(table.card('Mira')).toContainText('4.5 m up')
  const before = (await belay.call('state')).open
  for (const key of ['o', 'q', 'l', 'F2', 'Shift+C']) await table.form(key)
  expect((await belay.call('state')).open).toEqual(before)
})

test('initiative, an anchor, an effect, the odds and what the players see each have a key', async ({
  belay,
  table,
}) => {
  await setTable({ belay, table }, [wall(1000)], PARTY.slice(0, 2))
  await table.press('Shift+Q')
  await table.roll(4, 17)
  await table.expectOrder('Tor', 'Mira')
  await table.form('Shift+S', '100')
  await expect(table.card('Tor')).toContainText('tied in')
  await table.form('Shift+P')
  await expect(table.log).toContainText('Tor comes to the end of the rope')

  await table.form('e')
  await table.press('e')
  await table.dialog.getByRole('button', { name: 'End Rage' }).click()
  await table.dialog.getByRole('button', { name: 'Cancel' }).click()
  await expect(table.log).toContainText('loses Rage')

  await table.press('Alt+KeyH', 'Alt+KeyC', '/')
  await expect(table.dialog).toContainText(/%\s+finish/)
  const scenes = async () => Object.values(await belay.records('scene'))
  await expect.poll(scenes).toMatchObject([{ reveal: { dcs: true, hp: true, breath: false } }])
})
