import { copyFileSync, existsSync, readdirSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { expect, it } from 'vitest'
import { emptyCampaign } from '@core/campaign/campaign'
import { folderOf, SAMPLE } from '../../fixtures'
import { HOSTILE, Session } from '../session'

const create = (session, name) => session.call('campaign.create', { name, ruleset: 'unified' })
const names = (shelf) => shelf.map(({ name }) => name).sort()

it('the first run has no campaign, and later runs open the last one', async () => {
  const session = new Session()
  expect(await session.call('state')).toEqual({ campaigns: [], deleted: [], open: null, trouble: null })
  const { file } = (await create(session, 'First')).open
  await create(session, 'Second')
  await session.call('campaign.open', { file })
  session.restart()
  expect(session.file).toBe(file)
})

it('after a clean exit the campaign is one file, which opens from anywhere', async () => {
  const session = await Session.sample()
  await session.climb()
  const { memory } = session
  const file = session.quit()
  expect(readdirSync(dirname(file))).toEqual(['Sea cliffs.belay'])

  const stick = join(folderOf(), basename(file))
  copyFileSync(file, stick)
  session.start(stick)
  session.restart()
  expect([session.file, session.memory]).toEqual([stick, memory])
  await session.call('backup.take', { file: stick })
  expect(await session.call('backup.list', { file })).toEqual([])

  expect((await session.call('campaign.delete', { file: stick })).campaigns).toMatchObject([{ file }])
  expect(readdirSync(dirname(stick))).toEqual(['Sea cliffs.belay'])
})

it.each([HOSTILE, '..', 'CON', '🧗', '𠀀'.repeat(100)])('a campaign can be called %s, twice over', async (name) => {
  const session = new Session()
  await create(session, name)
  const { campaigns } = await create(session, name)
  expect(campaigns.map(({ file }) => dirname(file))).toEqual(Array(2).fill(join(session.home, 'campaigns')))
  expect(names(campaigns)).toEqual([name, name])
  expect((await session.call('backup.take', { file: session.file })).holds.name).toBe(name)
})

it('a campaign that is not open is renamed, as a step that can be undone', async () => {
  const session = await Session.sample()
  const { file } = session
  await create(session, 'Other')
  expect(names((await session.call('campaign.rename', { file, name: 'Crags' })).campaigns)).toEqual(['Crags', 'Other'])
  await session.call('campaign.open', { file })
  await session.call('undo')
  expect(session.store.holdings.name).toBe('Sea cliffs')
})

it('a deleted campaign comes back whole, with its backups, although another has taken its name', async () => {
  const session = await Session.sample()
  await session.climb()
  const { file, stored } = session
  const backup = await session.call('backup.take', { file })
  const { deleted, open } = await session.call('campaign.delete', { file })
  expect([open, existsSync(file)]).toEqual([null, false])
  session.restart()
  expect((await session.call('campaign.create', SAMPLE)).trouble).toBeNull()

  expect((await session.call('campaign.bring-back', deleted[0])).deleted).toEqual([])
  await session.call('campaign.open', { file })
  expect(session.stored).toEqual(stored)
  expect(await session.call('backup.list', { file })).toContainEqual(backup)
})

it('a campaign whose log fails part-way through being read in is not added', async () => {
  const session = await Session.sample()
  const [entry] = session.stored.entries
  function* entries() {
    yield entry
    throw new Error('cut short')
  }
  expect(() => session.service.addCampaign(emptyCampaign('Half', 'prowess', 1), entries())).toThrow('cut short')
  expect(readdirSync(dirname(session.quit()))).toEqual(['Sea cliffs.belay'])
})

it('garbled bookmarks lose no campaign', async () => {
  const session = await Session.sample()
  session.quit()
  writeFileSync(join(session.home, 'bookmarks.json'), '{"lastOp')
  session.start()
  expect(names((await session.call('state')).campaigns)).toEqual(['Sea cliffs'])
})
