import { describe, expect, it, vi } from 'vitest'
import { Session } from '../session'

const rename = (name) => ({ command: { type: 'edit-settings', change: { name } } })

describe('a command', () => {
  it('is in the file before it is announced', async () => {
    const session = await Session.sample()
    const storedThen = []
    session.service.listen(() => storedThen.push(session.stored.records))
    const update = await session.climb()
    expect(storedThen).toEqual([session.memory])
    expect(session.announced.at(-1)).toEqual({ type: 'update', update })
  })

  it('is committed with the settings that survive a power cut', async () => {
    const { db } = (await Session.sample()).store
    const settings = ['journal_mode', 'synchronous', 'fullfsync', 'foreign_keys']
    expect(settings.map((name) => db.pragma(name, { simple: true }))).toEqual(['wal', 2, 1, 1])
  })

  it.each(['INSERT ON history', 'INSERT ON log', 'UPDATE ON seats'])(
    'leaves no trace if its %s fails',
    async (write) => {
      vi.spyOn(console, 'error').mockImplementation(() => {})
      const session = await Session.sample()
      const before = [session.stored, session.memory, session.store.head, session.announced.length]
      session.store.db.exec(`CREATE TEMP TRIGGER fail AFTER ${write} BEGIN SELECT raise(ABORT, 'no'); END`)
      await expect(session.climb()).rejects.toThrow('nothing was changed')
      expect([session.stored, session.memory, session.store.head, session.announced.length]).toEqual(before)
    },
  )

  it('is reported as saved although a window fails to hear of it', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => {})
    const session = await Session.sample()
    const later = vi.fn()
    session.service.listen(() => JSON.parse('the window is gone'))
    session.service.listen(later)
    expect(await session.try('command', rename('Saved'))).toMatchObject({ ok: true })
    expect(later).toHaveBeenCalledOnce()
  })

  it.each([
    ['command', { command: { type: 'end-scene', sceneId: 'nowhere' } }, 'no longer there'],
    ['command', { command: { type: 'reply', sceneId: null, reply: 4 } }, 'No roll is waiting'],
    ['command', rename(''), 'name'],
    ['command', { command: 'DROP TABLE log' }, 'command'],
    ['undo', {}, 'nothing to undo'],
    ['redo', {}, 'nothing to redo'],
    ['constructor', {}, 'no such call'],
    ['campaign.open', { file: 'not shown.belay' }, 'no longer there'],
  ])('that is refused says why and changes nothing: %s %j', async (call, request, reason) => {
    const session = await Session.sample()
    const before = [session.stored, session.memory, session.store.head]
    expect(await session.try(call, request)).toEqual({ ok: false, reason: expect.stringContaining(reason) })
    expect([session.stored, session.memory, session.store.head]).toEqual(before)
  })

  it('is refused while no campaign is open', async () => {
    const result = await new Session().try('undo', { key: 'old', revision: 0 })
    expect(result).toEqual({ ok: false, reason: 'No campaign is open.' })
  })

  it.each(['command', 'undo'])('that is sent twice is applied once: %s', async (call) => {
    const session = await Session.sample()
    await session.add('First')
    await session.add('Second')
    const request = { ...session.seen, ...rename('Twice') }
    const results = await Promise.all([session.try(call, request), session.try(call, request)])
    expect(results.map(({ ok }) => ok)).toEqual([true, false])
    expect(session.stored.step).toBe(call === 'undo' ? 1 : 3)
    expect(session.announced.at(-1)).toEqual({ type: 'reload' })
  })

  it('is out of date even if undo has since brought back the state that its sender saw', async () => {
    const session = await Session.sample()
    const { seen } = session
    await session.climb()
    await session.call('undo')
    expect(await session.try('command', { ...seen, ...rename('Late') })).toMatchObject({ ok: false })
  })

  it('that was meant for one campaign never reaches another', async () => {
    const session = await Session.sample()
    const { seen } = session
    await session.call('campaign.create', { name: 'Other', ruleset: 'prowess' })
    expect(session.seen.revision).toBe(seen.revision)
    expect(await session.try('command', { ...seen, ...rename('Stray') })).toMatchObject({ ok: false })
  })

  it('that only changes the view is remembered, and is no step of history', async () => {
    const session = await Session.sample()
    const { seen } = session
    await session.climb()
    await session.call('command', { ...seen, command: { type: 'edit-desk', change: { units: 'metres' } } })
    await session.call('undo')
    session.restart()
    expect(session.store.campaign.get('desk').units).toBe('metres')
    expect(session.store.head.undo).toBeNull()
  })
})

describe('with a second Belay on the same campaign', () => {
  it('whichever is behind is refused, brought up to date, and can go on', async () => {
    const one = await Session.sample()
    const other = new Session(one.home)
    await one.add('From one')
    await expect(other.add('Too late')).rejects.toThrow('changed in another window')
    expect(other.memory).toEqual(one.memory)
    await other.add('From the other')
    await expect(one.call('undo')).rejects.toThrow('changed in another window')
    expect(one.names.slice(4)).toEqual(['From one', 'From the other'])
  })

  it('a window that looks again sees what the other did', async () => {
    const one = await Session.sample()
    const other = new Session(one.home)
    await one.add('From one')
    expect((await other.call('state')).open.head).toEqual(one.store.head)
  })

  it('one can quit while the other plays on', async () => {
    const one = await Session.sample()
    const other = new Session(one.home)
    one.quit()
    await other.add('Stayer')
    other.restart()
    expect(other.names).toContain('Stayer')
  })

  it('neither can delete it or restore over it', async () => {
    const one = await Session.sample()
    const { file } = one
    const { id } = await one.call('backup.take', { file })
    const other = new Session(one.home)
    await expect(other.call('campaign.delete', { file })).rejects.toThrow('open in another Belay')
    await expect(other.call('backup.restore', { file, id })).rejects.toThrow('open in another Belay')
    expect(other.file).toBe(file)
    await one.add('Unharmed')
    expect(other.stored.records).toEqual(one.memory)
  })
})
