import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { faultsIn } from '@main/store/check'
import { evening } from '../../core/arbitrary'
import { Model } from '../model'
import { Session } from '../session'

it('through any evening the file, the memory and a model agree, and undo and redo retrace it after a restart', () => {
  const session = new Session()
  const property = fc.property(evening, async (setting) => {
    const model = new Model(setting)
    session.service.addCampaign(model.game.campaign.toPuts(), [])
    const both = async (call, request = {}) => {
      const allowed = model.apply(call, request)
      expect(await session.try(call, request)).toMatchObject({ ok: allowed })
      expect(session.memory).toEqual(model.contents.records)
      return allowed
    }

    for (const move of setting.moves) await both(...model.callFor(move))
    for (const direction of ['undo', 'redo']) {
      session.restart()
      expect(session.memory).toEqual(model.contents.records)
      while (await both(direction));
      expect(session.stored).toEqual(model.contents)
    }
    expect(faultsIn(session.file)).toEqual([])
  })
  return fc.assert(property, { seed: 8, numRuns: Number(process.env.RUNS ?? 20), endOnFailure: true })
})

it('a turn that is undone and taken again rolls the same dice', async () => {
  const session = await Session.sample()
  const { entries } = await session.climb()
  await session.call('undo')
  session.restart()
  expect((await session.climb()).entries).toEqual(entries)
})

it('undo and redo name their steps, and a new step ends the redo', async () => {
  const session = await Session.sample()
  const { head } = await session.climb()
  expect(head.undo).toContain('Mira')
  await session.call('undo')
  session.restart()
  expect(session.store.head).toMatchObject({ undo: null, redo: head.undo })
  await session.add('Newcomer')
  session.restart()
  expect(session.store.head.redo).toBeNull()
})

it('a die that is still to be typed is waiting after a restart', async () => {
  const session = await Session.sample()
  await session.climb({ roller: 'typed' })
  const waiting = session.store.campaign.get('waiting', session.cliff)
  session.restart()
  expect(session.store.campaign.get('waiting', session.cliff)).toEqual(waiting)
  const { entries } = await session.command({ type: 'reply', sceneId: session.cliff, reply: 17 })
  expect(entries[0].events).toContainEqual(expect.objectContaining({ type: 'check', by: 'typed' }))
  await session.call('undo')
  expect(session.store.campaign.get('waiting', session.cliff)).toEqual(waiting)
})

it('a deleted character comes back by undo, with their ranks and their place in the scene', async () => {
  const session = await Session.sample()
  const before = session.memory
  await session.command({ type: 'leave-scene', who: ['1'] })
  await session.command({ type: 'delete-character', id: '1' })
  session.restart()
  await session.call('undo')
  await session.call('undo')
  expect(session.stored.records).toEqual(before)
})
