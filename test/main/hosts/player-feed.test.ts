import { setImmediate as nextTurn } from 'node:timers/promises'
import { expect, test } from 'vitest'
import type { PlayerView } from '@core/player/view'
import { watchTable } from '@main/hosts/player-feed'
import { command, newService, SAMPLE } from '../../fixtures'

async function watchSample() {
  const service = newService()
  await service.call('campaign.create', SAMPLE)
  const views: (PlayerView | null)[] = []
  const stop = watchTable(service, (view) => views.push(view))
  await nextTurn()
  const sceneId = service.opened!.store.campaign.get('desk').sceneId
  const editScene = (change: object) => command(service, { type: 'edit-scene', sceneId, change })
  return { service, views, stop, editScene }
}

test('a watcher is sent the scene on the Table, with its log', async () => {
  const { views } = await watchSample()
  expect(views).toHaveLength(1)
  expect(views[0]?.scene?.figures.length).toBeGreaterThan(0)
  expect(views[0]?.scene?.log.length).toBeGreaterThan(0)
})

test('a watcher is sent nothing to show until a campaign is opened', async () => {
  const service = newService()
  const views: unknown[] = []
  watchTable(service, (view) => views.push(view))
  await nextTurn()
  await service.call('campaign.create', SAMPLE)
  await nextTurn()
  expect(views).toMatchObject([null, { scene: {} }])
})

test('the GM has the reply before the view is sent, and changes that come together are sent once', async () => {
  const { views, editScene } = await watchSample()
  await editScene({ name: 'First' })
  await editScene({ name: 'Second' })
  expect(views).toHaveLength(1)
  await nextTurn()
  expect(views.slice(1)).toMatchObject([{ scene: { name: 'Second' } }])
})

test('a change that the players cannot see sends nothing at all', async () => {
  const { views, editScene } = await watchSample()
  await editScene({ note: 'A roper waits at 60 ft' })
  await nextTurn()
  expect(views).toHaveLength(1)
})

test('a watcher who has left is sent nothing, not even a view that was on its way', async () => {
  const { views, stop, editScene } = await watchSample()
  await editScene({ name: 'Before' })
  stop()
  await editScene({ name: 'After' })
  await nextTurn()
  expect(views).toHaveLength(1)
})
