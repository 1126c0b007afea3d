import { readdirSync, utimesSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { Backups } from '@main/store/backups'
import { faultsIn } from '@main/store/check'
import { inspect } from '@main/store/database'
import { folderOf } from '../../fixtures'
import { contentsOf } from '../model'
import { damage, Session } from '../session'

const MINUTE = 60_000
const list = (session) => session.call('backup.list', { file: session.file })
const take = (session) => session.call('backup.take', { file: session.file })
const restore = (session, { id }) => session.call('backup.restore', { file: session.file, id })

/** Returns the function that lets time pass, and waits for any backup that then began. */
function watchBackups() {
  const taking = vi.spyOn(Backups.prototype, 'take')
  onTestFinished(() => taking.mockRestore())
  return async (ms) => {
    await vi.advanceTimersByTimeAsync(ms)
    await Promise.allSettled(taking.mock.results.map(({ value }) => value))
    await vi.advanceTimersByTimeAsync(0)
  }
}

describe('backups', () => {
  it('are taken soon after opening and every 15 minutes, but only of a campaign that has changed', async () => {
    const pass = watchBackups()
    const session = await Session.sample()
    const occasionsAfter = async (ms) => (await pass(ms), (await list(session)).map(({ occasion }) => occasion))
    expect(await occasionsAfter(5000)).toEqual(['opening'])
    await session.climb()
    expect(await occasionsAfter(14 * MINUTE)).toEqual(['opening'])
    expect(await occasionsAfter(MINUTE)).toEqual(['play', 'opening'])
    session.restart()
    expect(await occasionsAfter(60 * MINUTE)).toEqual(['play', 'opening'])
  })

  it('that fail are reported, and play goes on', async () => {
    const pass = watchBackups()
    const session = await Session.sample()
    writeFileSync(join(session.home, 'backups'), 'in the way')
    await pass(5000)
    expect((await session.call('state')).trouble.headline).toBe('“Sea cliffs” could not be backed up.')
    await session.climb()
  })

  it('let turns be taken meanwhile, and hold one of the moments between them', async () => {
    const session = await Session.sample()
    const moments = [session.stored]
    let backup
    const taking = take(session).then((taken) => (backup = taken))
    while (!backup) {
      await session.add(`Guard ${moments.length}`)
      moments.push(session.stored)
      await new Promise(setImmediate)
    }
    await taking
    const path = session.library.backupsOf(session.file).pathOf(backup.id)
    expect(inspect(path, contentsOf)).toEqual(moments[backup.holds.revision])
  })

  it('are thinned as new ones come, with whatever a killed process left', async () => {
    const session = await Session.sample()
    const taken = [await take(session)]
    const { folder } = session.library.backupsOf(session.file)
    writeFileSync(join(folder, 'backup.0123abcd.part'), '')
    utimesSync(join(folder, 'backup.0123abcd.part'), 0, 0)
    while (taken.length < 11) taken.push(await take(session))
    expect(readdirSync(folder).sort()).toEqual(taken.slice(1).map(({ id }) => id))
  })

  it('stay in order when the computer’s clock is set back', async () => {
    const session = await Session.sample()
    const first = await take(session)
    vi.setSystemTime(0)
    const second = await take(session)
    expect(await list(session)).toEqual([second, first])
  })

  it('do not keep a campaign from closing to one file', async () => {
    const session = await Session.sample()
    const taking = session.try('backup.take', { file: session.file })
    const folder = dirname(session.quit())
    expect(await taking).toEqual({ ok: false, reason: 'The campaign was closed before the copy was finished.' })
    expect(readdirSync(folder)).toEqual(['Sea cliffs.belay'])
  })
})

it('a copy that is saved while the campaign is open is a whole campaign', async () => {
  const session = await Session.sample()
  await session.climb()
  const { id, bytes } = await take(session)
  const read = async (offset) =>
    Buffer.from(await session.call('backup.read', { file: session.file, id, offset }), 'base64')
  const copy = join(folderOf(), 'Copy.belay')
  writeFileSync(copy, await read(0))
  expect(await read(bytes)).toHaveLength(0)
  expect(faultsIn(copy)).toEqual([])
  expect(inspect(copy, contentsOf)).toEqual(session.stored)
})

describe('restoring', () => {
  it('brings back the state with its history, and keeps what it replaces', async () => {
    const session = await Session.sample()
    await session.add('Early')
    const [early, backup] = [session.stored, await take(session)]
    expect(backup.holds).toMatchObject({ characters: 5, scenes: ['The tide pool', 'Gull’s Watch'] })
    await session.add('Late')
    const late = session.stored

    await restore(session, backup)
    expect(session.stored).toEqual(early)
    await restore(
      session,
      (await list(session)).find(({ occasion }) => occasion === 'restore'),
    )
    expect(session.stored).toEqual(late)
    await session.call('undo')
    expect(session.stored).toEqual(early)
  })

  it('a backup that has since been damaged changes nothing, and does not blame the campaign', async () => {
    const session = await Session.sample()
    const backup = await take(session)
    await session.add('Late')
    damage(session.library.backupsOf(session.file).pathOf(backup.id), 'log')
    await expect(restore(session, backup)).rejects.toThrow('That backup cannot be restored')
    expect(session.names).toContain('Late')
    expect((await session.call('state')).trouble).toBeNull()
  })

  it('takes only the name of a backup, never a path', async () => {
    const session = await Session.sample()
    await expect(restore(session, { id: '../../campaigns/Sea cliffs.belay' })).rejects.toThrow('That backup is gone')
  })
})
