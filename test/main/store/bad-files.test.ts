import { copyFileSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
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

it.each([
  ['cut short', (file) => truncateSync(file, 30_000)],
  ['without its header', (file) => writeFileSync(file, readFileSync(file).fill(0xff, 0, 100))],
])('a file that a crash left %s is deleted and brought back with its -wal', async (_, spoil) => {
  const session = await Session.sample()
  const { file } = session
  await session.call('campaign.create', { name: 'Good', ruleset: 'prowess' })
  spoil(file)
  writeFileSync(`${file}-wal`, '')
  const pair = (at) => [readFileSync(at), readFileSync(`${at}-wal`)]
  const before = pair(file)

  const { campaigns, deleted, trouble } = await session.call('campaign.delete', { file })
  expect([campaigns.length, trouble]).toEqual([1, null])
  expect(Object.keys(filesBeside(file)).filter((name) => !name.startsWith('Good'))).toEqual([])
  expect(pair(deleted[0].file)).toEqual(before)

  await session.call('campaign.bring-back', deleted[0])
  expect(pair(file)).toEqual(before)
})

it('a file that was damaged in mid-play, with turns in its -wal, can be deleted', async () => {
  const session = await Session.sample()
  await session.climb()
  const crashed = session.file.replace(/\.belay$/, ' crashed.belay')
  copyFileSync(`${session.file}-wal`, `${crashed}-wal`)
  writeFileSync(crashed, readFileSync(session.file).fill(0xff, 100))
  const { campaigns, deleted } = await session.call('campaign.delete', { file: crashed })
  expect([campaigns.length, deleted.length]).toEqual([1, 1])
})
