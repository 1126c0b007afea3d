import type { MovedEvent, Verb } from '../log/event'
import { slopeOf, spotOn, type Leg, type Point } from '../route/course'
import { hasFooting, landingBelow } from '../route/drop'
import type { Place, Status } from '../route/place'
import type { Part, PartKind } from '../route/route'
import { noteAir } from './breath'
import { isFlyingPast } from './flying-past'
import { bringAlong } from './holding'
import { slackToward } from './ropes'
import type { Actor, Step } from './step'
import type { Toward } from './turn'

/** A flooded tunnel has no surface, and any depth above 0 is under water. */
const UNDER_THE_ROOF = 1

const UNDER_WAY: Readonly<Record<PartKind, Status>> = {
  ground: 'ground',
  climb: 'climbing',
  water: 'swimming',
  gap: 'ground',
  'high-jump': 'ground',
  swing: 'climbing',
  air: 'flying',
}

const NOUNS: Readonly<Record<PartKind, string>> = {
  ground: 'the level ground',
  climb: 'the climb',
  water: 'the water',
  gap: 'the gap',
  'high-jump': 'the high jump',
  swing: 'the swing',
  air: 'the open air',
}

export function depthWithin(part: Part, depth: number): number {
  if (part.kind !== 'water') return 0
  return Math.max(part.roofed ? UNDER_THE_ROOF : 0, Math.min(depth, part.depth))
}

/** What it means to have left the footing at a part's end and be on it, in it or over it. */
export function underWay(part: Part, { depth }: Pick<Place, 'depth'>): Pick<Place, 'status' | 'depth' | 'altitude'> {
  const altitude = part.kind === 'air' ? part.below.drop : 0
  return { status: UNDER_WAY[part.kind], depth: depthWithin(part, depth), altitude }
}

/** Puts someone somewhere, with all that follows for their breath and for whoever they hold. */
export function put(step: Step, actor: Actor, place: Partial<Place>): void {
  actor.setPlace(place)
  noteAir(step, actor)
  bringAlong(step, actor)
}

/** Steps off the bank or the ledge, if they have not yet. */
export function launch(step: Step, actor: Actor): void {
  if (actor.place.status === 'ground') put(step, actor, underWay(actor.leg.part, actor.place))
}

const STANDING = { status: 'ground', depth: 0, altitude: 0 } as const

function arrival(actor: Actor, from: Leg, to: Leg): Partial<Place> {
  const { kind } = to.part
  if (kind === from.part.kind && kind === 'air') return {}
  if (kind === from.part.kind && kind === 'water') {
    return underWay(to.part, { depth: actor.place.depth > UNDER_THE_ROOF ? actor.place.depth : 0 })
  }
  // The foot of a wall that stands in water is the water, for whoever comes down it.
  if (kind === 'water' && !to.part.roofed && slopeOf(from) * (to === from.next ? 1 : -1) < 0) {
    return underWay(to.part, STANDING)
  }
  return hasFooting(from, to) ? STANDING : { ...STANDING, status: isFlyingPast(actor) ? 'flying' : 'climbing' }
}

function leaveOnward(step: Step, actor: Actor, leg: Leg): void {
  let { next } = leg
  while (next?.part.length === 0) next = next.next
  if (next) {
    if (next.way === 'route') step.tell(actor, 'part-done', 'C26', { label: leg.part.name || NOUNS[leg.part.kind] })
    return put(step, actor, { ...spotOn(next, 0), ...arrival(actor, leg, next) })
  }
  const last = step.course[leg.index]?.route ?? leg
  put(step, actor, { ...spotOn(last, last.part.length), ...STANDING, status: 'done' })
  step.tell(actor, 'finishes', 'C26')
}

/** The leg that going back from the start of this one leads to, where there is a way back. */
function legBehind(leg: Leg): Leg | null {
  const { previous } = leg
  if (previous?.part.length === 0) return legBehind(previous)
  if (!previous || previous.index === leg.index) return previous
  return previous.part.kind === 'gap' || previous.part.kind === 'high-jump' ? null : previous
}

function leaveBack(step: Step, actor: Actor, leg: Leg): void {
  const behind = legBehind(leg)
  if (behind?.way === 'route' && behind.index === leg.index)
    return put(step, actor, { ...spotOn(behind, 0), ...STANDING })
  const place = behind ? arrival(actor, leg, behind) : STANDING
  if (behind && (place.status !== 'ground' || leg.way === 'floor')) {
    return put(step, actor, { ...spotOn(behind, behind.part.length), ...place })
  }
  // Open water has no bank behind it unless the route gives it one, but a tunnel's mouth always has air.
  if (leg.part.kind === 'water' && !behind && !leg.part.roofed) return
  put(step, actor, STANDING)
  if (slopeOf(leg) > 0) step.tell(actor, 'reaches-foot', 'C26')
}

/** Takes someone off the end of their leg, on to whatever comes next that way. */
export function leave(step: Step, actor: Actor, toward: 'onward' | 'back'): void {
  if (toward === 'onward') leaveOnward(step, actor, actor.leg)
  else leaveBack(step, actor, actor.leg)
}

/** Turns someone who stands between two parts to the one that they mean to go along. */
export function face(actor: Actor, toward: Toward): void {
  const { leg, place } = actor
  if (place.status === 'done' && toward === 'back') return actor.setPlace({ status: 'ground' })
  if (place.status !== 'ground') return
  const behind = toward === 'back' && place.along === 0 ? legBehind(leg) : null
  const ahead = toward === 'onward' && place.along === leg.part.length ? leg.next : null
  if (behind)
    actor.setPlace(spotOn(behind, behind.index === leg.index && behind.way === 'route' ? 0 : behind.part.length))
  else if (ahead) actor.setPlace(spotOn(ahead, 0))
}

function tellMove(
  step: Step,
  actor: Actor,
  verb: Verb,
  feet: number,
  to: number,
  axis: MovedEvent['axis'],
  rule: string,
): void {
  step.events.push({ type: 'moved', who: actor.id, verb, feet, to, axis, rule })
}

export function heightOf(step: Step, actor: Actor): number {
  return actor.point.y - landingBelow(step.course, actor.place).y
}

/** Whether a swimmer with no other speed has come to a bank that lies this way. */
export function isBeached(step: Step, actor: Actor, toward: Toward): boolean {
  const { leg, place } = actor
  if (leg.part.kind !== 'water' || place.along !== (toward === 'back' ? 0 : leg.part.length)) return false
  const beyond = toward === 'onward' ? leg.next : toward === 'back' ? leg.previous : null
  const ashore = beyond !== null && beyond.part.kind !== 'water'
  return ashore && (['land', 'climb', 'fly'] as const).every((mode) => step.ruleset.speed(actor, mode) === 0)
}

function withinRopes(step: Step, actor: Actor, feet: number, direction: Point): number {
  return Math.min(feet, slackToward(step, actor, direction))
}

/** Told after the move, so that the move's own line keeps the check. */
function tellTaut(step: Step, actor: Actor, moved: number, wanted: number): void {
  if (moved < wanted) step.tell(actor, 'rope-taut', 'C13')
}

function goAlong(step: Step, actor: Actor, toward: 'onward' | 'back', feet: number, verb: Verb, rule: string): number {
  const { leg, place } = actor
  const { part } = leg
  const sign = toward === 'onward' ? 1 : -1
  const slope = slopeOf(leg)
  const room = sign > 0 ? part.length - place.along : place.along
  const moved = withinRopes(step, actor, Math.min(feet, room), { x: slope ? 0 : sign, y: slope * sign })
  if (moved === 0 && room > 0) {
    tellTaut(step, actor, moved, feet)
    return 0
  }

  const end = sign > 0 ? part.length : 0
  const along = moved === room ? end : place.along + sign * moved
  launch(step, actor)
  put(step, actor, { along, status: verb === 'flies' ? 'flying' : UNDER_WAY[part.kind] })
  if (moved > 0)
    tellMove(step, actor, verb, moved, slope ? heightOf(step, actor) : along, slope ? 'height' : 'along', rule)
  tellTaut(step, actor, moved, Math.min(feet, room))
  const deadEnd = sign > 0 && part.kind === 'water' && !part.farSide
  if (moved === room && !deadEnd && !isBeached(step, actor, toward)) leave(step, actor, toward)
  return moved
}

/** Changes a swimmer's depth, between the surface or the roof and the bottom. Returns the feet moved. */
export function changeDepth(step: Step, actor: Actor, feet: number, verb: Verb, rule: string): number {
  const from = actor.place.depth
  const wanted = depthWithin(actor.leg.part, from + feet) - from
  const moved = withinRopes(step, actor, Math.abs(wanted), { x: 0, y: -Math.sign(wanted) })
  const depth = moved === Math.abs(wanted) ? depthWithin(actor.leg.part, from + feet) : from + Math.sign(wanted) * moved
  if (moved > 0) tellMove(step, actor, verb, moved, depth, 'depth', rule)
  tellTaut(step, actor, moved, Math.abs(wanted))
  put(step, actor, { depth })
  return moved
}

function changeAltitude(step: Step, actor: Actor, feet: number, rule: string): number {
  const wanted = Math.max(feet, -actor.place.altitude)
  const moved = withinRopes(step, actor, Math.abs(wanted), { x: 0, y: Math.sign(wanted) })
  const altitude = actor.place.altitude + Math.sign(wanted) * moved
  tellMove(step, actor, feet > 0 ? 'rises' : 'descends', moved, altitude, 'altitude', rule)
  tellTaut(step, actor, moved, Math.abs(wanted))
  put(step, actor, { altitude })
  return moved
}

/** One stretch of movement, as far as the leg and any ropes allow. Returns the feet covered. */
export function advance(step: Step, actor: Actor, toward: Toward, feet: number, verb: Verb, rule: string): number {
  if (feet <= 0) {
    step.tell(actor, 'no-progress', rule)
    return 0
  }
  if (toward === 'onward' || toward === 'back') return goAlong(step, actor, toward, feet, verb, rule)
  if (actor.leg.part.kind === 'air') return changeAltitude(step, actor, toward === 'up' ? feet : -feet, rule)
  return changeDepth(step, actor, toward === 'up' ? -feet : feet, toward === 'up' ? 'rises' : 'dives', rule)
}

/** C14: over the edge from which they hang. */
export function pullUp(step: Step, actor: Actor): void {
  step.tell(actor, 'pulls-up', 'C14')
  leave(step, actor, slopeOf(actor.leg) > 0 ? 'onward' : 'back')
}

export function isPullingUp({ place, leg }: Actor, toward: Toward): boolean {
  return place.status === 'hanging' && slopeOf(leg) > 0 === (toward === 'onward')
}
