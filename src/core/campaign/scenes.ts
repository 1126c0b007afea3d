import { refuse } from '../refusal'
import { courseOf } from '../route/course'
import type { Spot } from '../route/place'
import { depthWithin, put } from '../scene/movement'
import { NO_RIGGING } from '../scene/rigging'
import type { CommandOf } from './commands'
import type { Draft } from './draft'
import { ONLY } from './records'
import { rearrange } from './rearrange'
import { joinScene, unseat } from './seats'

export function startScene(draft: Draft, { name, route, who, hidden, threatened }: CommandOf<'start-scene'>): void {
  const sceneId = draft.newId()
  const reveal = { dcs: false, hp: false, breath: false }
  const time = draft.clock
  draft.put('scene', sceneId, {
    name,
    route,
    rigging: NO_RIGGING,
    order: [],
    round: 1,
    time,
    threatened,
    note: route.notes,
    reveal,
  })
  draft.tell('scene-starts', sceneId, { label: name })
  for (const id of new Set(who)) joinScene(draft, { sceneId, who: [id], part: 0, hidden: hidden.includes(id) }, false)
  draft.amend('desk', ONLY, { sceneId })
}

export function endScene(draft: Draft, { sceneId }: CommandOf<'end-scene'>): void {
  const { name, order, time } = draft.get('scene', sceneId)
  draft.tell('scene-ends', sceneId, { label: name })
  for (const id of order) unseat(draft, id, true)
  draft.put('waiting', sceneId, null)
  draft.put('scene', sceneId, null)
  if (time > draft.get('settings').clock) draft.amend('settings', ONLY, { clock: time })
}

export function editScene(draft: Draft, { sceneId, change }: CommandOf<'edit-scene'>): void {
  const was = draft.get('scene', sceneId).threatened
  draft.amend('scene', sceneId, change)
  if (change.threatened === !was) draft.tell(change.threatened ? 'threatened' : 'calm', sceneId)
}

export function changePart(draft: Draft, { sceneId, index, part }: CommandOf<'change-part'>): void {
  const scene = draft.get('scene', sceneId)
  const old = scene.route.parts[index] ?? refuse('The route has no such part.')
  if (old.kind !== part.kind || (old.kind === 'climb' && part.kind === 'climb' && old.direction !== part.direction)) {
    refuse('A part keeps its kind and direction once the scene has begun.')
  }
  const parts = scene.route.parts.with(index, part)
  const course = courseOf(parts)
  const within = (spot: Spot): Spot => ({
    ...spot,
    along: Math.min(spot.along, course[spot.part]?.[spot.way]?.part.length ?? 0),
  })
  const rigging = {
    fixtures: scene.rigging.fixtures.map((fixture) => ({ ...fixture, at: within(fixture.at) })),
    ropes: scene.rigging.ropes.map((rope) => (typeof rope.to === 'string' ? rope : { ...rope, to: within(rope.to) })),
  }
  draft.amend('scene', sceneId, { route: { ...scene.route, parts }, rigging })
  draft.tell('conditions-change', sceneId, { amount: index + 1, label: part.name })

  rearrange(draft, sceneId, ({ step }) => {
    for (const actor of step.actors.filter(({ place }) => place.part === index)) {
      const { part: here } = actor.leg
      const { status, along, depth, way } = actor.place
      const atEnd = status === 'done' || (status === 'hanging' && way === 'far-wall')
      // The floor beneath a part may have flooded, or drained.
      const now = way === 'floor' ? (here.kind === 'water' ? 'swimming' : 'ground') : status
      put(step, actor, {
        along: atEnd ? here.length : Math.min(along, here.length),
        depth: now === 'swimming' ? depthWithin(here, depth) : 0,
        status: now,
      })
    }
  })
}
