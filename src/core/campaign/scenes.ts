import { resolve } from '../dice/ask'
import { Dice } from '../dice/dice'
import { refuse } from '../refusal'
import { courseOf } from '../route/course'
import { START, type Spot } from '../route/place'
import { noteAir } from '../scene/breath'
import { settle } from '../scene/fall'
import { heldBy, release } from '../scene/holding'
import { depthWithin, put } from '../scene/movement'
import { placeAt } from '../scene/overrule'
import { NO_RIGGING } from '../scene/rigging'
import { untie } from '../scene/ropes'
import { dropTheWingless } from '../scene/take-turn'
import { MOST_IN_SCENE, type CommandOf } from './commands'
import type { Draft } from './draft'
import { Play } from './play'
import { ONLY } from './records'
import { yetToAct } from './stage'

/** Changes a scene from outside the rules, then lets the rules see to what follows, on Belay's dice. */
export function rearrange(draft: Draft, sceneId: string, change: (play: Play) => void): void {
  const play = new Play(draft, sceneId)
  change(play)
  for (const actor of play.step.actors) {
    noteAir(play.step, actor)
    dropTheWingless(play.step, actor)
  }
  let dice: Dice | undefined
  resolve(settle(play.step), (ask) => (dice ??= new Dice(draft.get('counters').random)).answer(ask))
  if (dice) draft.amend('counters', ONLY, { random: [...dice.state] })
  play.writeTo(draft)
}

/** Nobody goes on aiding or hauling someone who has gone. */
function dropFromPlans(play: Play, id: string): void {
  for (const actor of play.step.actors) {
    const { plan } = play.seat(actor)
    if (!plan?.allies.includes(id)) continue
    const allies = plan.allies.filter((ally) => ally !== id)
    play.setSeat(actor, { plan: plan.action === 'haul' ? null : { ...plan, allies } })
  }
}

/** `intoAir` is false for someone who goes straight to another scene, and takes their held breath with them. */
export function leaveScene(draft: Draft, id: string, intoAir = true): void {
  const { sceneId, hidden } = draft.get('seat', id)
  rearrange(draft, sceneId, (play) => {
    const { step } = play
    const actor = step.actor(id)
    dropFromPlans(play, id)
    untie(step, actor)
    for (const other of heldBy(step, actor)) release(step, other)
    step.tell(actor, 'leaves', 'C24')
    // What they fixed in plain sight stays in the player view without them.
    const fixtures = step.rigging.fixtures.map(({ by, ...rest }) =>
      by === undefined || (by === id && !hidden) ? rest : { ...rest, by },
    )
    step.rigging = { ...step.rigging, fixtures }
  })
  draft.amend('scene', sceneId, { order: draft.get('scene', sceneId).order.filter((other) => other !== id) })
  unseat(draft, id, intoAir)
  rearrange(draft, sceneId, () => undefined)
}

function unseat(draft: Draft, id: string, intoAir: boolean): void {
  draft.put('seat', id, null)
  const { breath, prone } = draft.get('body', id)
  if (intoAir && (breath || prone)) draft.amend('body', id, { breath: null, drowning: 0, deepTurns: 0, prone: false })
}

export function joinScene(
  draft: Draft,
  { sceneId, who, part, hidden }: Omit<CommandOf<'join-scene'>, 'type'>,
  announce = true,
): void {
  const joiners = [...new Set(who)]
  const depths = new Map(joiners.map((id) => [id, draft.find('seat', id)?.place.depth ?? 0]))
  for (const id of joiners) {
    const { name, retired } = draft.get('sheet', id)
    if (retired) refuse(`${name} is retired.`)
    const seat = draft.find('seat', id)
    if (seat?.sceneId === sceneId) refuse(`${name} is already in this scene.`)
    if (seat) leaveScene(draft, id, false)
    draft.put('seat', id, {
      sceneId,
      place: START,
      initiative: null,
      lastRound: 0,
      plan: null,
      threatened: false,
      // Whoever the players have not seen stays unseen until the GM shows them.
      hidden: hidden || (seat?.hidden ?? false),
    })
  }
  const { order, route } = draft.get('scene', sceneId)
  if (order.length + joiners.length > MOST_IN_SCENE) refuse(`A scene holds at most ${MOST_IN_SCENE} characters.`)
  const entry = route.parts[part] ?? refuse('The route has no such part.')
  draft.amend('scene', sceneId, { order: [...order, ...joiners] })
  rearrange(draft, sceneId, (play) => {
    for (const id of joiners) {
      const actor = play.step.actor(id)
      if (announce) play.step.tell(actor, 'joins', 'C24')
      // A diver who comes from other water is still under, on the same breath.
      const depth = depths.get(id) ?? 0
      placeAt(play.step, actor, { part, along: 0, depth: depth > 0 ? depthWithin(entry, depth) : 0 })
      play.record()
    }
  })
}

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

export function setOrder(draft: Draft, { sceneId, order }: CommandOf<'set-order'>): void {
  const before = draft.get('scene', sceneId).order
  if (order.length !== before.length || !before.every((id) => order.includes(id))) {
    refuse('The order must name everyone in the scene once.')
  }
  draft.amend('scene', sceneId, { order })
}

export function delay(draft: Draft, { who }: CommandOf<'delay'>): void {
  const { sceneId } = draft.get('seat', who)
  const { name } = draft.get('sheet', who)
  const waiting = yetToAct(draft, sceneId)
  if (!waiting.includes(who)) refuse(`${name} has no turn to delay this round.`)
  const after = waiting[waiting.indexOf(who) + 1] ?? refuse(`${name} is already the last to act this round.`)
  const order = draft.get('scene', sceneId).order.flatMap((id) => (id === who ? [] : id === after ? [id, who] : id))
  draft.amend('scene', sceneId, { order })
  rearrange(draft, sceneId, ({ step }) => step.tell(step.actor(who), 'delays', 'C24', { other: after }))
}
