import { isHelpless } from '../character/health'
import { burdenOf, profileOf } from '../character/profile'
import type { Rule } from '../dice/ask'
import { legAt, slopeOf } from '../route/course'
import { landingBelow, spotBelow } from '../route/drop'
import { isOnSurface, isStanding, type Fall } from '../route/place'
import { agrees } from './check'
import { isFlyingPast } from './flying-past'
import { heldBy, release } from './holding'
import { heightOf, leave, put, underWay } from './movement'
import { isSecured, loseOverstretchedRopes, standsFirm, tautAt, tethersOf } from './ropes'
import type { Actor, Step } from './step'
import { suffer } from './wounds'

/** How a stretch of a fall ended. `slowed` leaves the faller at the ally who slowed them. */
export type Stretch = 'falling' | 'slowed' | 'over'

/** Begins a fall, for `settle` to pick up. Whoever they were holding comes off too. */
export function comeOff(step: Step, actor: Actor): Fall {
  if (!step.fallers.includes(actor)) step.fallers.push(actor)
  if (actor.place.fall) return actor.place.fall
  const fall = { from: actor.point.y, moving: false, tried: [] }
  actor.setPlace({ fall, held: null, momentum: 0, work: 0, stalled: false })
  for (const other of heldBy(step, actor)) {
    release(step, other)
    if (!isStanding(other.place)) comeOff(step, other)
  }
  return fall
}

/** Ends a fall where the faller now is. */
export function stopFall(actor: Actor): void {
  const { status } = actor.place
  actor.setPlace({ fall: null, status: status === 'falling' || isFlyingPast(actor) ? 'climbing' : status })
}

function sinkTo(step: Step, actor: Actor, y: number, rule: string): void {
  const feet = actor.point.y - y
  if (feet <= 0) return
  const fall = { ...comeOff(step, actor), moving: true }
  actor.setPlace({ ...spotBelow(step.course, actor.place, y), status: 'falling', altitude: 0, fall })
  step.events.push({
    type: 'moved',
    who: actor.id,
    verb: 'falls',
    feet,
    to: heightOf(step, actor),
    axis: 'height',
    rule,
  })
}

/** C4, C5. Returns whether it did any harm. */
export function* takeFallDamage(step: Step, actor: Actor, feet: number, deliberate: boolean): Rule<boolean> {
  const { falls } = step.tables
  const { part } = actor.leg
  const diceFor = (drop: number): number => Math.min(falls.mostDice, Math.floor(Math.max(0, drop) / falls.feetPerDie))
  const softened = deliberate && diceFor(feet) > 0 ? ((yield* step.ruleset.softenDrop?.(step, actor) ?? []) ?? 0) : 0
  const drop = feet - softened

  if (part.kind === 'water' && part.depth >= falls.safeWater) {
    const count = diceFor(Math.min(drop - falls.freeIntoWater, falls.softIntoWater))
    const hard = diceFor(drop - falls.freeIntoWater - falls.softIntoWater)
    yield* suffer(step, actor, { purpose: 'nonlethal', count, sides: 3, rule: 'C5' })
    yield* suffer(step, actor, { purpose: 'damage', count: hard, sides: 6, rule: 'C5' })
    return count + hard > 0
  }
  const dice = diceFor(drop)
  const bruising = deliberate ? Math.min(1, dice) : 0
  yield* suffer(step, actor, { purpose: 'nonlethal', count: bruising, sides: 6, rule: 'C5' })
  yield* suffer(step, actor, { purpose: 'damage', count: dice - bruising, sides: 6, rule: 'C4' })
  return dice > 0
}

export function knockProne(step: Step, actor: Actor, rule: string): void {
  if (actor.body.prone) return
  actor.setBody({ prone: true })
  step.tell(actor, 'prone', rule)
}

export function* hitBottom(step: Step, actor: Actor, deliberate = false): Rule {
  const { spot, y } = landingBelow(step.course, actor.place)
  const feet = comeOff(step, actor).from - y
  const leg = legAt(step.course, spot)
  const wet = leg.part.kind === 'water'
  step.tell(actor, wet ? 'splashes' : 'lands', wet ? 'C5' : 'C4', { feet })
  const footing = wet ? underWay(leg.part, { depth: 0 }) : ({ status: 'ground', depth: 0, altitude: 0 } as const)
  put(step, actor, { ...spot, ...footing, fall: null })
  const harmed = yield* takeFallDamage(step, actor, feet, deliberate)
  if (!wet && harmed) knockProne(step, actor, 'C4')
  else if (!wet && !isHelpless(actor)) step.tell(actor, 'crouches', 'C4')
  if (slopeOf(leg) < 0 && spot.along === leg.part.length) leave(step, actor, 'onward')
}

/** Something that may stop a fall at elevation `y`: a rope coming taut, or an ally's hand. */
interface Rescue {
  readonly y: number
  readonly by: 'hand' | 'rope'
  readonly ally: Actor | null
}

function rescuesAbove(step: Step, actor: Actor, fall: Fall, lowest: number): Rescue[] {
  const { x, y: top } = actor.point
  const bottom = landingBelow(step.course, actor.place).y
  const ropes = tethersOf(step, actor).map((tether): Rescue => ({
    y: Math.min(top, tautAt(tether, fall.from)),
    by: 'rope',
    ally: tether.partner,
  }))
  const hands = step.actors
    .filter((ally) => ally !== actor && isOnSurface(ally.place) && !ally.place.held && !isHelpless(ally))
    .filter((ally) => ally.point.x === x && (fall.moving ? ally.point.y < top : ally.point.y <= top))
    .map((ally): Rescue => ({ y: ally.point.y, by: 'hand', ally }))
  return [...ropes, ...hands]
    .filter(({ y, ally }) => y >= lowest && y > bottom && !(ally && (ally.place.fall || fall.tried.includes(ally.id))))
    .sort((a, b) => b.y - a.y)
}

function catchQuestion(ally: Actor, faller: Actor): string {
  const [burden, limit] = [burdenOf(faller) ?? 0, profileOf(ally).heavyLoad]
  const warning = burden > limit ? ` That is ${burden} lb, and they can bear ${limit}.` : ''
  return `Does ${ally.name} try to catch ${faller.name}?${warning}`
}

function* attempt(step: Step, actor: Actor, { y, by, ally }: Rescue, rule: string): Rule<Stretch> {
  let result = 'held'
  if (ally && !(by === 'rope' && standsFirm(step, ally))) {
    const willing = by === 'rope' || (yield* agrees(ally, 'catch', catchQuestion(ally, actor)))
    if (!willing || ally.place.fall || !isOnSurface(ally.place) || isHelpless(ally)) return 'falling'
    const fall = comeOff(step, actor)
    actor.setPlace({ fall: { ...fall, tried: [...fall.tried, ally.id] } })
    result = yield* step.ruleset.catchFaller(step, ally, actor, by)
  }
  if (result === 'missed') return 'falling'
  sinkTo(step, actor, y, rule)
  if (result === 'slowed') return 'slowed'

  const dropped = actor.place.fall?.moving
  stopFall(actor)
  if (by === 'hand' && ally) {
    actor.setPlace({ held: { by: ally.id, how: 'caught' } })
    step.tell(ally, 'catches', rule, { other: actor.id })
    return 'over'
  }
  // A jumper whom the rope holds at once is back where they took off.
  if (actor.leg.part.kind === 'gap') actor.setPlace({ along: 0, status: 'ground' })
  if (actor.leg.part.kind === 'air') actor.setPlace({ status: 'flying' })
  if (ally) actor.setPlace({ held: isOnSurface(actor.place) ? { by: ally.id, how: 'hauled' } : null })
  step.tell(actor, 'rope-holds', 'C13')
  const count = dropped ? step.tables.ropes.damageDice : 0
  yield* suffer(step, actor, { purpose: 'damage', count, sides: 6, rule: 'C13' })
  return 'over'
}

/** Whether a rope stops them before they drop at all, so that there is no distance to roll. */
export function* ropeHoldsAtOnce(step: Step, actor: Actor): Rule<boolean> {
  if (step.rigging.ropes.length === 0) return false
  const firm = rescuesAbove(step, actor, comeOff(step, actor), actor.point.y).find(
    ({ by, ally }) => by === 'rope' && (!ally || standsFirm(step, ally)),
  )
  return firm !== undefined && (yield* attempt(step, actor, firm, 'C13')) === 'over'
}

/** One stretch of a fall: past ropes and allies in the order met, and no farther than the bottom. */
export function* drop(step: Step, actor: Actor, feet: number, rule: string): Rule<Stretch> {
  const fall = comeOff(step, actor)
  const target = actor.point.y - feet
  if (step.actors.length > 1 || step.rigging.ropes.length > 0) {
    for (const rescue of rescuesAbove(step, actor, fall, target)) {
      if (rescue.ally && actor.place.fall?.tried.includes(rescue.ally.id)) continue
      const stretch = yield* attempt(step, actor, rescue, rule)
      if (stretch !== 'falling') return stretch
    }
  }
  if (target > landingBelow(step.course, actor.place).y) {
    sinkTo(step, actor, target, rule)
    return 'falling'
  }
  yield* hitBottom(step, actor)
  return 'over'
}

/** A fall with nothing to grab. It is over when this returns, unless an ally has slowed it. */
export function* plunge(step: Step, actor: Actor, rule: string): Rule {
  if ((yield* drop(step, actor, Infinity, rule)) === 'slowed') yield* step.ruleset.fallOn?.(step, actor) ?? []
}

/** Whether they are in a fall that is resolved now. A conscious flyer's goes on from turn to turn. */
export function isTumbling(actor: Actor): boolean {
  if (actor.place.fall === null) return false
  return actor.place.status !== 'falling' || actor.leg.part.kind !== 'air' || isHelpless(actor)
}

/** C6: the unconscious come off a wall or out of the sky, and let go of what they hold. */
function loosenTheHelpless(step: Step): void {
  for (const actor of step.actors) {
    if (!isHelpless(actor)) continue
    for (const other of heldBy(step, actor)) release(step, other)
    const { place } = actor
    if (place.moored) actor.setPlace({ moored: false })
    if (!isStanding(place) && place.status !== 'swimming' && !place.held && !isSecured(step, actor))
      comeOff(step, actor)
  }
}

/** One short step of someone's fall. */
export function* tumble(step: Step, actor: Actor): Rule {
  const grabs = !isHelpless(actor) && (actor.leg.part.kind === 'climb' || actor.leg.part.kind === 'swing')
  yield* grabs ? step.ruleset.grab(step, actor) : plunge(step, actor, 'C6')
}

/** Resolves every fall, one faller at a time. */
export function* settle(step: Step): Rule {
  loosenTheHelpless(step)
  if (step.fallers.length === 0) return
  for (let actor = step.fallers[0]; actor; actor = step.fallers[0]) {
    while (isTumbling(actor)) yield* tumble(step, actor)
    step.fallers.shift()
  }
  loseOverstretchedRopes(step)
}
