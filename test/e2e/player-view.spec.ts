import { expectAccessible } from './axe'
import { expect, test } from './belay'

async function openPlayerView(page, belay) {
  await belay.show(page)
  const opening = page.context().waitForEvent('page')
  await page.getByRole('button', { name: 'Player view' }).click()
  return opening
}

test('the players’ window follows the table, and shows only what is revealed', async ({ page, belay }) => {
  await belay.createCampaign()
  const tv = await openPlayerView(page, belay)
  await expect(tv.getByRole('heading')).toHaveText('Waiting for the next scene')

  const able = { maxHp: 31, ranks: { athletics: 8 } }
  const who = await belay.addCharacters(...['Mira', 'Lurker', '<b>Tor</b>'].map((name) => ({ name, ...able })))
  const route = { name: 'Pool', parts: [{ kind: 'water', length: 60, depth: 40, dc: 13 }] }
  const [sceneId] = (await belay.command({ type: 'start-scene', name: 'Pool', route, who, hidden: [who[1]] })).created
  await expect(tv.getByRole('status')).toHaveText('Mira’s turn')

  const deed = { type: 'turn', who: who[0], turn: { action: 'swim', toward: 'down' } }
  await belay.command({ type: 'act', sceneId, deed, replies: [15] })
  await expect(tv.getByRole('status')).toHaveText('<b>Tor</b>’s turn')
  await expect(tv.getByRole('figure').getByRole('listitem')).toHaveText(['Mira', '<b>Tor</b>'])
  await expect(tv.getByRole('list', { name: 'What has happened' })).toContainText('Mira dives')
  expect(await tv.locator('body').innerHTML()).not.toMatch(/Lurker|DC|31\/31|\d rounds/)

  await belay.command({ type: 'edit-scene', sceneId, change: { reveal: { dcs: true, hp: true, breath: true } } })
  await expect(tv.getByRole('figure')).toContainText('DC 13')
  await expect(tv.getByRole('list', { name: 'Turn order' })).toContainText(/Mira\s*\d+ rounds\s*31\/31/)
  await expectAccessible(tv)

  await tv.reload()
  await expect(tv.getByRole('status')).toHaveText('<b>Tor</b>’s turn')
})

test('its log is not crowded out by the turns of the hidden', async ({ page, belay }) => {
  await belay.createCampaign()
  const [mira, lurker] = await belay.addCharacters({ name: 'Mira' }, { name: 'Lurker' })
  const sceneId = await belay.startScene([mira, lurker], { kind: 'ground', length: 50 })
  await belay.command({ type: 'edit-seats', who: [lurker], change: { hidden: true } })
  await belay.command({ type: 'act', sceneId, deed: { type: 'turn', who: mira, turn: { action: 'move' } } })
  await belay.command({
    type: 'act',
    sceneId,
    deed: { type: 'turn', who: lurker, turn: { action: 'wait' } },
    times: 120,
  })
  const tv = await openPlayerView(page, belay)
  await expect(tv.getByRole('list', { name: 'What has happened' })).toContainText('Mira moves')
})

test('a token glides, unless reduced motion is asked for', async ({ page, belay }) => {
  await belay.createCampaign({ sample: true })
  const tv = await openPlayerView(page, belay)
  const tag = tv.getByRole('figure').getByRole('listitem').first()
  await expect(tag).toHaveCSS('transition-property', 'translate')
  await tv.emulateMedia({ reducedMotion: 'reduce' })
  await expect(tag).toHaveCSS('transition-property', 'none')
})
