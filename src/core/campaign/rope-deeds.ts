import { isHelpless } from '../character/health'
import { refuse } from '../refusal'
import { distanceBetween, spotOn } from '../route/course'
import { isStanding, type Spot } from '../route/place'
import { bringAlong, handsFull, release } from '../scene/holding'
import { fix } from '../scene/rope-work'
import { ADJACENT, areAdjacent, pointAt, ropeTogether, standsFirm, tieIn } from '../scene/ropes'
import type { Actor, Step } from '../scene/step'

function anchorBeside(step: Step, actor: Actor): Spot {
  if (isStanding(actor.place)) return spotOn(actor.leg, actor.place.along)
  const beside = step.rigging.fixtures.findLast(
    ({ kind, at }) => kind !== 'hold' && distanceBetween(pointAt(step, at), actor.point) <= ADJACENT,
  )
  return beside?.at ?? refuse(`${actor.name} has no anchor within reach. Drive a piton first.`)
}

export function tieToAnchor(step: Step, actor: Actor, length: number): void {
  tieIn(step, actor, anchorBeside(step, actor), length)
  step.tell(actor, 'ties-in', 'C13', { feet: length })
}

export function ropeParty(step: Step, party: readonly Actor[], length: number): void {
  for (const [index, actor] of party.entries()) {
    const partner = party[index + 1]
    if (!partner) return
    if (partner === actor) refuse('A rope joins two different characters.')
    if (distanceBetween(actor.point, partner.point) > length)
      refuse(`${actor.name} and ${partner.name} are farther apart than the rope is long.`)
    ropeTogether(step, actor, partner, length)
    step.tell(actor, 'ropes-to', 'C13', { other: partner.id, feet: length })
  }
}

export function lowerRope(step: Step, actor: Actor, length: number, knotted: boolean): void {
  if (!standsFirm(step, actor)) refuse(`${actor.name} must be on level ground or secured to fix a rope.`)
  // From level ground the rope goes over the edge behind, which is where the others are.
  const { along } = actor.place
  if (actor.leg.part.kind === 'ground' && actor.leg.previous && along < actor.leg.part.length / 2)
    actor.setPlace({ along: 0 })
  fix(step, actor, knotted ? 'knotted-rope' : 'rope', length)
  actor.setPlace({ along })
  step.tell(actor, 'lowers-rope', 'C13', { feet: length })
}

function holds(step: Step, holder: Actor, actor: Actor): boolean {
  const by = actor.place.held?.by
  return holder === actor || (typeof by === 'string' && holds(step, holder, step.actor(by)))
}

/** C18. */
export function hold(step: Step, actor: Actor, holder: Actor | null, how: 'grappled' | 'carried'): void {
  if (holder) {
    if (holds(step, actor, holder)) refuse(`${holder.name} cannot hold ${actor.name}.`)
    if (isHelpless(holder)) refuse(`${holder.name} is in no state to hold anyone.`)
    if (!areAdjacent(holder, actor)) refuse(`${actor.name} is not within ${holder.name}’s reach.`)
    if (holder.place.status === 'falling') refuse(`${holder.name} is falling.`)
  }
  if (actor.place.status === 'falling' && !holder) refuse(`${actor.name} is falling.`)
  if (holder && how === 'carried' && handsFull(step, holder) + step.tables.ropes.carryHands > 2) {
    refuse(`${holder.name} has no hand free.`)
  }
  actor.setPlace({ held: { by: holder?.id ?? null, how }, moored: false, fall: null })
  if (!holder) return step.tell(actor, 'is-held', 'C18')
  step.tell(holder, 'takes-hold', how === 'carried' ? 'C19' : 'C18', { other: actor.id })
  bringAlong(step, holder)
}

export function letGo(step: Step, actor: Actor): void {
  if (!actor.place.held) refuse(`${actor.name} is not held.`)
  release(step, actor)
}
