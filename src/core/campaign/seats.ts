import { refuse } from '../refusal'
import { START } from '../route/place'
import { heldBy, release } from '../scene/holding'
import { depthWithin } from '../scene/movement'
import { placeAt } from '../scene/overrule'
import { untie } from '../scene/ropes'
import { MOST_IN_SCENE, type CommandOf } from './commands'
import type { Draft } from './draft'
import type { Play } from './play'
import { yetToAct } from './stage'
import { rearrange } from './rearrange'

// Who is in a scene, and in what order.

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

export function unseat(draft: Draft, id: string, intoAir: boolean): void {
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
