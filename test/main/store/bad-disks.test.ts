import { chmodSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest'
import { faultsIn } from '@main/store/check'
import { SAMPLE } from '../../fixtures'
import { filesBeside, Session } from '../session'

beforeEach(() => void vi.spyOn(console, 'error').mockImplementation(() => {}))

const CROWD = Array.from({ length: 500 }, (_, index) => `Guard ${index}`)
const NOBODY = 65534

async function refusedAsFull(session, work) {
  const look = () => [session.stored, session.memory, session.store.head, session.announced.length]
  const before = look()
  await expect(work()).rejects.toThrow('The disk is full')
  expect(look()).toEqual(before)
}

it('a command that finds no room is refused, is not shown as saved, and works once there is room', async () => {
  const session = await Session.sample()
  session.store.db.pragma('max_page_count = 1')
  await refusedAsFull(session, () => session.add(...CROWD))
  session.store.db.pragma('max_page_count = 100000')
  await session.add(...CROWD)
  expect(session.stored.records).toEqual(session.memory)
})

describe.skipIf(process.platform === 'win32')('where nothing can be written', () => {
  /** Permissions do not bind root, so a test that runs as root stands down for a moment. */
  async function readOnly(session, modes: Record<string, number>, work) {
    const root = process.geteuid!() === 0
    for (const [path, mode] of Object.entries({ [session.home]: 0o777, ...modes })) chmodSync(path, mode)
    if (root) process.seteuid!(NOBODY)
    try {
      await work()
    } finally {
      if (root) process.seteuid!(0)
      for (const path of Object.keys(modes)) chmodSync(path, 0o755)
    }
  }

  it.each([
    ['folder', 0o555, 0o666],
    ['file', 0o777, 0o444],
  ])('a campaign in a read-only %s is refused, but can be checked', async (_, folderMode, fileMode) => {
    const session = await Session.sample()
    const file = session.quit()
    const before = filesBeside(file)
    await readOnly(session, { [dirname(file)]: folderMode, [file]: fileMode }, async () => {
      session.start()
      const trouble = { reason: expect.stringContaining('read-only'), backup: null }
      expect(await session.call('state')).toMatchObject({ open: null, trouble })
      expect(faultsIn(file)).toEqual([])
    })
    expect(filesBeside(file)).toEqual(before)
  })

  it('no campaign is created', async () => {
    const session = new Session()
    await readOnly(session, { [session.home]: 0o555 }, () =>
      expect(session.call('campaign.create', SAMPLE)).rejects.toThrow('read-only'),
    )
  })
})

// docs/data.md says how to make one.
describe.skipIf(!process.env.SMALL_DISK)('on a real disk that fills up', () => {
  async function onSmallDisk() {
    const home = mkdtempSync(join(process.env.SMALL_DISK!, 'belay-'))
    onTestFinished(() => rmSync(home, { recursive: true }))
    const session = new Session(home)
    await session.call('campaign.create', SAMPLE)
    await session.add('Saved')
    const ballast = join(home, 'ballast')
    const fill = () => expect(() => writeFileSync(ballast, Buffer.alloc(2 ** 24))).toThrow('ENOSPC')
    return { session, fill, free: () => rmSync(ballast) }
  }

  it('commands and undo are refused, the log can still be read, and play goes on once there is room', async () => {
    const { session, fill, free } = await onSmallDisk()
    await session.climb()
    fill()
    await refusedAsFull(session, () => session.add('Lost'))
    await refusedAsFull(session, () => session.call('undo'))
    expect(await session.call('log.page')).not.toEqual([])
    free()
    await session.add('Later')
    session.restart()
    expect(session.names.slice(4)).toEqual(['Saved', 'Later'])
  })

  it('a backup, a restore and a new campaign are refused, and leave nothing behind', async () => {
    const { session, fill, free } = await onSmallDisk()
    const { file } = session
    const { id } = await session.call('backup.take', { file })
    await session.add('Later')
    fill()
    await expect(session.call('backup.take', { file })).rejects.toThrow('The disk is full')
    await expect(session.call('campaign.create', SAMPLE)).rejects.toThrow('The disk is full')
    await expect(session.call('backup.restore', { file, id })).rejects.toThrow('The disk is full')
    free()
    session.restart()
    expect(session.names).toContain('Later')
    expect(readdirSync(session.library.backupsOf(file).folder)).toEqual([id])
    expect(readdirSync(dirname(session.quit()))).toEqual(['Sea cliffs.belay'])
  })

  it('quitting and starting again lose nothing', async () => {
    const { session, fill, free } = await onSmallDisk()
    await session.add(...CROWD)
    const { memory } = session
    fill()
    session.restart()
    free()
    session.restart()
    expect(session.memory).toEqual(memory)
    expect(faultsIn(session.file)).toEqual([])
  })
})
