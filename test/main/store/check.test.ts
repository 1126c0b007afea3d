import { join } from 'node:path'
import { expect, it } from 'vitest'
import { faultsIn } from '@main/store/check'
import { ROOT, startNode } from '../../fixtures'
import { damage, runSql, Session } from '../session'

const check = (file) => startNode([join(ROOT, 'out/main/cli.js'), 'check', file], {}).ended

it('belay check exits 0 for a sound file, open or not, and 1 for a damaged or missing one', async () => {
  const session = await Session.sample()
  await session.climb()
  const { file } = session
  expect(await check(file)).toEqual({ code: 0, stdout: `${file} is sound.\n`, stderr: '' })
  damage(session.quit(), 'log')
  expect(await check(file)).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining('The file is damaged') })
  expect(await check(`${file}.gone`)).toMatchObject({ code: 1, stderr: expect.stringContaining('not there') })
})

it.each([
  [`DELETE FROM characters WHERE id = '1'`, 'A reference leads nowhere'],
  [`DELETE FROM bodies WHERE id = '1'`, 'Mira Quickstep has no state'],
  [`DELETE FROM seats WHERE id = '1'`, 'turn order'],
  ['DELETE FROM log WHERE id = 2', 'The log has lost entries'],
  [`UPDATE log SET events = '[' WHERE id = 2`, 'A log entry cannot be read (2)'],
  [`UPDATE history SET changes = '['`, 'A step of history cannot be read'],
  ['UPDATE history SET log_to = 1', 'The history and the log disagree'],
  [`UPDATE characters SET size = 'enormous'`, 'The sheet record "1" is wrong'],
  [`UPDATE campaign SET ruleset = 'chess'`, 'no ruleset "chess"'],
])('finds what %s did', async (sql, fault) => {
  const session = await Session.sample()
  await session.climb()
  const file = session.quit()
  runSql(file, `PRAGMA foreign_keys = OFF; ${sql}`)
  expect(faultsIn(file)).toContainEqual(expect.stringContaining(fault))
})
