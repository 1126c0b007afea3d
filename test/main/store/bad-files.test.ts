import { rmSync, truncateSync, writeFileSync } from 'node:fs'
import { beforeEach, describe, expect, it, vi } from 'vitest'
import { faultsIn } from '@main/store/check'
import { damage, filesBeside, runSql, Session } from '../session'

beforeEach(() => void vi.spyOn(console, 'error').mockImplementation(() => {}))

const foreign = (sql) => (file) => (rmSync(file), runSql(file, sql))

const SPOILED = [
  ['is from a newer Belay', (file) => runSql(file, 'PRAGMA user_version = 99'), 'newer Belay (format 99'],
  ['is another program’s', foreign('CREATE TABLE recipes (name)'), 'another program'],
  ['is another program’s, in WAL mode', foreign('PRAGMA journal_mode = WAL; CREATE TABLE a (b)'), 'another program'],
  ['is text', (file) => writeFileSync(file, 'Dear diary. '.repeat(100)), 'not a Belay campaign'],
  ['is empty', (file) => writeFileSync(file, ''), 'it is empty'],
  ['is cut short', (file) => truncateSync(file, 30_000), 'damaged'],
  ['has a damaged log', (file) => damage(file, 'log'), 'damaged'],
  ['has a garbled record', (file) => runSql(file, `UPDATE seats SET place = '{"par'`), 'damaged'],
  ['has lost a table', (file) => runSql(file, 'DROP TABLE waiting'), 'damaged'],
]

describe.each(SPOILED)('a file that %s', (_, spoil, cause) => {
  it('is left untouched, with its cause named and its backup offered', async () => {
    const session = await Session.sample()
    const { memory } = session
    const backup = await session.call('backup.take', { file: session.file })
    const file = session.quit()
    spoil(file)
    const before = filesBeside(file)

    session.start()
    const { open, trouble } = await session.call('state')
    expect(open).toBeNull()
    expect(trouble).toMatchObject({ file, reason: expect.stringContaining(cause), backup })
    expect(faultsIn(file)).toEqual([expect.stringContaining(cause)])
    expect(filesBeside(file)).toEqual(before)

    expect((await session.call('backup.restore', { file, id: backup.id })).trouble).toBeNull()
    expect(session.memory).toEqual(memory)
    expect(filesBeside(file)).toMatchObject(before)
  })
})

it('the backup on offer is the newest that is still good', async () => {
  const session = await Session.sample()
  const { file } = session
  await session.call('backup.take', { file })
  const good = await session.call('backup.take', { file })
  const newest = await session.call('backup.take', { file })
  damage(session.library.backupsOf(file).pathOf(newest.id), 'log')
  damage(session.quit(), 'log')
  session.start()
  expect((await session.call('state')).trouble.backup).toEqual(good)
})

it('a file that is gone is not made anew, and its backup is offered', async () => {
  const session = await Session.sample()
  const backup = await session.call('backup.take', { file: session.file })
  const file = session.quit()
  rmSync(file)
  session.start()
  expect((await session.call('state')).trouble).toMatchObject({ reason: expect.stringContaining('not there'), backup })
  expect(filesBeside(file)).toEqual({})
})

it('a file that will not open leaves the open campaign open', async () => {
  const session = await Session.sample()
  const { file } = session
  await session.call('campaign.create', { name: 'Good', ruleset: 'prowess' })
  damage(file, 'log')
  await expect(session.call('campaign.open', { file })).rejects.toThrow('damaged')
  expect(session.store.holdings.name).toBe('Good')
})

it('damage that leaves no mark on the file’s dates is found by the first backup, which is not kept', async () => {
  const session = await Session.sample()
  const file = session.quit()
  damage(file, 'log')
  session.library.noteClosed(file)
  session.start()
  await expect(session.call('backup.take', { file })).rejects.toThrow('damaged')
  expect(await session.call('backup.list', { file })).toEqual([])
  await expect(session.call('log.page')).rejects.toThrow('damaged')
  expect((await session.call('state')).trouble.headline).toContain('cannot be read in full')
  session.announced = []
  await expect(session.call('log.page')).rejects.toThrow('damaged')
  expect(session.announced).toEqual([])
  session.restart()
  expect(session.service.opened).toBeNull()
})

it('a file that was damaged in a crash is not parted from its -wal, and the open campaign is not blamed', async () => {
  const session = await Session.sample()
  const { file } = session
  await session.call('campaign.create', { name: 'Good', ruleset: 'prowess' })
  truncateSync(file, 30_000)
  writeFileSync(`${file}-wal`, '')
  await expect(session.call('campaign.delete', { file })).rejects.toThrow('damaged')
  expect(await session.call('state')).toMatchObject({ deleted: [], trouble: null })
})
