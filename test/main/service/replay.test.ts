import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { faultsIn } from '@main/store/check'
import { folderOf, ROOT, startNode } from '../../fixtures'
import { filesBeside, Session } from '../session'

const SCENARIO = {
  name: 'Two turns',
  ruleset: 'prowess',
  obstacle: { kind: 'climb', length: 100, dc: 10 },
  characters: [{ name: 'Mira', ranks: { athletics: 5 } }],
  steps: [15, 16].map((die) => ({ do: 'climb', who: 'Mira', dice: [die] })),
}

it('belay replay --into keeps a campaign in which each step can be undone, and overwrites no file', async () => {
  const cwd = folderOf({ 'scenario.json': JSON.stringify([SCENARIO]) })
  const file = join(cwd, 'Kept.belay')
  const replay = (...args) =>
    startNode([join(ROOT, 'out/main/cli.js'), 'replay', 'scenario.json', ...args], { cwd }).ended
  const kept = await replay('--into', 'Kept.belay')
  expect(kept).toEqual({ ...(await replay()), code: 0, stderr: '' })
  expect(readdirSync(cwd).sort()).toEqual(['Kept.belay', 'scenario.json'])
  expect(faultsIn(file)).toEqual([])

  const before = filesBeside(file)
  expect(await replay('--into', 'Kept.belay')).toMatchObject({ code: 2, stderr: expect.stringContaining('exists') })
  expect(filesBeside(file)).toEqual(before)

  const session = new Session()
  session.start(file)
  const height = () => session.store.campaign.get('seat', '1').place.along
  const twoTurns = height()
  await session.call('undo')
  expect(height()).toBeGreaterThan(0)
  expect(height()).toBeLessThan(twoTurns)
  await session.call('undo')
  expect(height()).toBe(0)
})
