import { beforeEach, expect, it, vi } from 'vitest'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { inspect } from '@main/store/database'
import { formatOf, MIGRATIONS } from '@main/store/migrations'
import { filesBeside, Session } from '../session'

beforeEach(() => void vi.spyOn(console, 'error').mockImplementation(() => {}))

const SHOUT = 'UPDATE characters SET name = upper(name)'

it('a file is backed up in its old format, and then migrated once', async () => {
  const old = await Session.sample()
  const file = old.quit()
  const session = new Session(old.home, [...MIGRATIONS, SHOUT, `UPDATE characters SET name = name || '!'`])
  session.restart()
  expect(session.names).toContain('MIRA QUICKSTEP!')
  expect(formatOf(session.store.db)).toBe(MIGRATIONS.length + 2)

  const backups = old.library.backupsOf(file)
  expect(backups.list()).toMatchObject([{ occasion: 'migration' }])
  expect(inspect(backups.pathOf(backups.list()[0].id), formatOf)).toBe(MIGRATIONS.length)
})

it.each([
  ['UPDATE no_such_table SET x = 1', 'no such table'],
  [`DELETE FROM characters WHERE id = '1'`, 'broken a reference'],
])('a migration that fails takes those before it back, and leaves every byte as it was: %s', async (bad, cause) => {
  const old = await Session.sample()
  const file = old.quit()
  const before = filesBeside(file)
  const session = new Session(old.home, [...MIGRATIONS, SHOUT, bad])
  expect(await session.call('state')).toMatchObject({ open: null, trouble: { reason: expect.stringContaining(cause) } })
  expect(filesBeside(file)).toEqual(before)
})

it('a file that cannot be backed up is not migrated', async () => {
  const old = await Session.sample()
  const file = old.quit()
  const before = filesBeside(file)
  writeFileSync(join(old.home, 'backups'), 'in the way')
  const { open, trouble } = await new Session(old.home, [...MIGRATIONS, SHOUT]).call('state')
  expect(open).toBeNull()
  expect(trouble.file).toBe(file)
  expect(filesBeside(file)).toEqual(before)
})
