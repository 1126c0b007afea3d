import { RULESETS } from '../../src/core/rulesets'
import { adventurer, expect, setTable, test, wall } from './table'

const SUMP = [
  wall(40, { name: 'rope', direction: 'down' }),
  { kind: 'water', name: 'tunnel', length: 40, depth: 10, roofed: true, dc: 10 },
  wall(30, { name: 'chimney', conditions: ['slightly-slippery'] }),
  { kind: 'gap', name: 'rift', length: 15, room: 30 },
]

for (const { id, name } of RULESETS) {
  test(`a party goes down a rope, through a sump, up a chimney and over a gap under ${name}`, async ({
    belay,
    page,
    table,
  }) => {
    await setTable({ belay, table }, SUMP, [adventurer('Mira', 12), adventurer('Tor', 12)], id)
    const seen = new Set<string>()
    for (
      let round = 1;
      round < 30 && !(await table.turn.getByRole('button', { name: 'End the scene' }).isVisible());
      round++
    ) {
      await table.roll(20, 20)
      await expect(table.round(round + 1)).toBeVisible()
      for (const word of ['Rope', 'Tunnel', 'Breath', 'Chimney', 'Rift'])
        if ((await table.card('Tor').innerText()).includes(word)) seen.add(word)
    }
    expect([...seen]).toEqual(['Rope', 'Tunnel', 'Breath', 'Chimney', 'Rift'])
    await expect(table.cards).toHaveText([/Finished.*60\/60/, /Finished.*60\/60/])
    await expect(table.log).toContainText(/Tor jumps up to \d+ ft, needing 15 ft/)
    await table.turn.getByRole('button', { name: 'End the scene' }).click()
    await expect(page.getByRole('heading', { name: 'Between scenes' })).toBeVisible()
  })
}

test('a leader drives a piton, falls on the rope, tops out, and brings the second up', async ({ belay, table }) => {
  await setTable({ belay, table }, [wall(50)], [adventurer('Mira'), adventurer('Tor', 0, { weight: 90 })])
  await table.roll(20)
  await table.press('w')
  await expect(table.round(2)).toBeVisible()
  await table.press('i')
  await table.roll(15)
  await expect(table.card('Mira')).toContainText('secured')

  await table.press('Enter')
  await expect(table.round(3)).toBeVisible()
  await table.roll(5)
  await table.press('w')
  await expect(table.round(4)).toBeVisible()
  await table.press('Shift+ArrowDown')
  await expect(table.log).toContainText('Mira is held by the rope')
  await expect(table.card('Mira')).toContainText('25 ft up')
  await table.press('w')
  await expect(table.round(5)).toBeVisible()
  await table.form('Shift+U')
  await table.press('ArrowRight')
  await table.roll(20)
  await expect(table.card('Mira')).toContainText('Finished')

  await table.press(',')
  await table.form('Shift+O', '60')
  await expect(table.log).toContainText('Mira fixes 60 ft of rope and lets it down')
  await table.form('Shift+R', '60')
  await expect(table.card('Tor')).toContainText('roped to Mira')
  await table.press(',')
  await table.form('Shift+Y')
  await expect(table.card('Tor')).toContainText('hauled by Mira')
  await table.press('p')
  await expect(table.card('Tor')).toContainText('Finished')
})

test('a chase shows the distance between runners, and a short jump ends on the edge', async ({ belay, table }) => {
  const roofs = [
    { kind: 'ground', length: 30 },
    { kind: 'gap', length: 15 },
    { kind: 'ground', length: 100 },
  ]
  await setTable({ belay, table }, roofs, [adventurer('Mira'), adventurer('Tor', 0)])
  await table.press('Shift+Digit2', 'Shift+Digit3')
  await expect(table.turn.getByRole('button', { name: 'Low arc' })).toHaveAttribute('aria-pressed', 'true')
  await expect(table.turn.getByRole('button', { name: 'High arc' })).toHaveAttribute('aria-pressed', 'false')
  await table.roll(20)
  await expect(table.card('Tor')).toContainText('60 ft behind Mira')

  await table.form('l', '10')
  await table.press('Enter')
  await expect(table.card('Tor')).toContainText('10 ft along')
  await table.press('Enter')
  await table.roll(19)
  await expect(table.prompt).toContainText('Reflex save to grab the edge')
  await table.roll(20)
  await expect(table.card('Tor')).toContainText('hanging')
})

test('someone is knocked off an edge', async ({ belay, table }) => {
  await setTable({ belay, table }, [wall(20, { direction: 'down' })], [adventurer('Mira')])
  await table.form('Shift+K')
  await table.roll(1, 7)
  await expect(table.log).toContainText('Mira hits the ground, 20 ft down')
  await expect(table.card('Mira')).toContainText('53/60')
})

test('a flyer climbs, glides and stalls', async ({ belay, table }) => {
  const sky = [{ kind: 'air', length: 600, dc: 10, below: { drop: 200 } }]
  await setTable({ belay, table }, sky, [adventurer('Kestrel', 2, { speeds: { fly: 60 } })], 'unified')
  await table.roll(20)
  await expect(table.card('Kestrel')).toContainText('200 ft up')
  await table.press('ArrowUp')
  await table.roll(20)
  await expect(table.card('Kestrel')).toContainText('260 ft up')
  await table.press('Shift+Digit1', 'ArrowRight')
  await table.roll(20, 2)
  await expect(table.log).toContainText('Kestrel finds no thermal')
  await table.press('s')
  await table.roll(12)
  await expect(table.card('Kestrel')).toContainText('stalled')
})

test('a climber aids another at a chosen pace', async ({ belay, table }) => {
  await setTable({ belay, table }, [wall()], [adventurer('Mira'), adventurer('Tor')], 'unified')
  await table.press('f')
  await expect(table.turn).toContainText('Pace: rapid')
  await table.form('Shift+A', ' ')
  await table.roll(20)
  await expect(table.log).toContainText('Mira aids Tor')
  await expect(table.card('Tor')).toContainText('aided')
})
