import type { Part } from '../route/route'
import type { Actor } from './step'
import type { Turn } from './turn'

// C27: flying along a part that others would climb, swim or jump.

function canBeFlownPast(part: Part): boolean {
  return part.kind === 'water' ? !part.roofed : part.kind !== 'ground' && part.kind !== 'air'
}

export function isFlyingPast({ place, leg }: Actor): boolean {
  return place.status === 'flying' && leg.part.kind !== 'air'
}

/** Takes to the air for a turn of flight, or comes down on the wall or the water for any other kind of travel. */
export function takeOrFoldWings(actor: Actor, { action, toward }: Turn): void {
  const { part } = actor.leg
  if (action === 'fly') {
    const { status, along, depth } = actor.place
    const noWayBack = toward === 'back' && status === 'ground' && along === 0
    if (!canBeFlownPast(part) || depth > 0 || noWayBack) return
    actor.setPlace({ status: 'flying', ...(part.kind === 'high-jump' && { way: 'far-wall', along: 0 }) })
  } else if (isFlyingPast(actor) && part.kind !== 'gap') {
    actor.setPlace({ status: part.kind === 'water' ? 'swimming' : 'climbing' })
  }
}

export function barsFlyingPast(actor: Actor, { action, toward, pace }: Turn): string | null {
  const { name, place } = actor
  if (action !== 'fly') return isFlyingPast(actor) && action !== 'wait' ? `${name} is in the air.` : null
  if (actor.leg.part.kind === 'air') return null
  if (place.depth > 0) return `${name} is under water.`
  if (!canBeFlownPast(actor.leg.part)) return 'There is nothing to fly past here.'
  if (toward === 'up' || toward === 'down') return 'A flyer keeps to the line of the route here.'
  return pace === 'normal' ? null : 'A flyer keeps to a normal pace here.'
}
