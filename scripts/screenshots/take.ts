// `npm run screenshots` takes the manual's pictures afresh.
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { expect, test, type Belay } from '../../test/e2e/belay'

const SEA_CAVE = {
  name: 'The smugglers’ stair',
  notes: 'The tide turns in ten rounds. Nerissa has the lantern.',
  parts: [
    { kind: 'water', name: 'the cove', length: 45, depth: 25, surface: 'rough' },
    { kind: 'climb', name: 'the wet face', length: 40, surface: 'ledges', conditions: ['slightly-slippery'] },
    { kind: 'ground', name: 'the shelf', length: 25 },
    { kind: 'gap', name: 'the blowhole', length: 10, below: { drop: 40, waterDepth: 15 } },
    { kind: 'climb', name: 'the chimney', length: 30, dc: 20, conditions: ['chimney'] },
  ],
}

/** Who moves, and what their dice show. */
const TURNS: readonly (readonly [who: number, action: string, ...dice: number[]])[] = [
  [0, 'swim', 17], [1, 'swim', 14], [2, 'swim', 12], [3, 'swim', 18],
  [0, 'climb', 15], [1, 'swim', 15], [2, 'swim', 12], [3, 'climb', 6],
  [0, 'move'], [1, 'swim', 16], [2, 'swim', 3],
] // prettier-ignore

async function setScene(belay: Belay): Promise<void> {
  await belay.call('campaign.create', { name: 'The Drowned Coast', ruleset: 'prowess', sample: true })
  for (const sceneId of Object.keys(await belay.records('scene'))) await belay.command({ type: 'end-scene', sceneId })
  const session = { title: 'The smugglers’ stair', date: '2027-01-02', notes: 'Wystan swears that he can swim.' }
  await belay.command({ type: 'save-session', session })
  await belay.command({ type: 'save-route', route: SEA_CAVE })
  const who = Object.keys(await belay.records('sheet'))
  const [sceneId] = (await belay.command({ type: 'start-scene', name: SEA_CAVE.name, route: SEA_CAVE, who })).created
  for (const [index, action, ...replies] of TURNS) {
    const deed = { type: 'turn', who: who[index], turn: { action, moves: action === 'move' ? 1 : 2 } }
    await belay.command({ type: 'act', sceneId, deed, replies })
  }
}

async function take(page: Page, name: string): Promise<void> {
  // The odds come from a worker, and the tokens glide.
  await page.waitForTimeout(4000)
  await page.screenshot({ path: join(import.meta.dirname, `../../docs/images/${name}.png`) })
}

test.use({ viewport: { width: 1440, height: 860 } })

test('the manual’s screenshots', async ({ page, belay }) => {
  await setScene(belay)
  await belay.show(page)
  await expect(page.getByRole('log')).toContainText('Wystan')
  await take(page, 'table')

  await page.getByRole('button', { name: 'Route odds' }).click()
  await take(page, 'odds')
  await page.keyboard.press('Escape')

  const [players] = await Promise.all([
    page.context().waitForEvent('page'),
    page.getByRole('button', { name: 'Player view' }).click(),
  ])
  await players.emulateMedia({ colorScheme: 'dark' })
  await take(players, 'players')

  await belay.show(page, 'routes')
  await take(page, 'routes')
  await belay.show(page, 'journal')
  await take(page, 'journal')
})
