import { isHelpless } from '../character/health'
import { distanceBetween, legAt, pointOn, type Point } from '../route/course'
import { isOnSurface, isStanding, type Spot } from '../route/place'
import { isTiedTo } from './rigging'
import type { Actor, Step } from './step'

/** How near counts as side by side. */
export const ADJACENT = 5

/** The far end of one of a character's ropes. */
export interface Tether {
  readonly point: Point
  readonly length: number
  readonly partner: Actor | null
}

const UNTETHERED: readonly Tether[] = []

export function pointAt(step: Step, spot: Spot): Point {
  return pointOn(legAt(step.course, spot), spot.along)
}

/** A pool can lie just behind a wall, with a diver level with the climbers on its face. */
function isWalledOff(diver: Actor, other: Actor): boolean {
  const { depth } = diver.place
  return depth > 0 && other.place.status !== 'swimming' && other.point.y < diver.point.y + depth
}

export function areAdjacent(a: Actor, b: Actor): boolean {
  if (isWalledOff(a, b) || isWalledOff(b, a)) return false
  return distanceBetween(a.point, b.point) <= Math.max(ADJACENT, a.sheet.height)
}

export function tethersOf(step: Step, actor: Actor): readonly Tether[] {
  if (step.rigging.ropes.length === 0) return UNTETHERED
  return step.rigging.ropes
    .filter((rope) => isTiedTo(rope, actor.id))
    .map(({ climber, to, length }) => {
      if (typeof to !== 'string') return { point: pointAt(step, to), length, partner: null }
      const partner = step.actor(to === actor.id ? climber : to)
      return { point: partner.point, length, partner }
    })
}

/** C13: tied to an anchor that would let them fall no distance at all. */
export function isSecured(step: Step, actor: Actor): boolean {
  if (!isOnSurface(actor.place)) return false
  return tethersOf(step, actor).some(({ point, partner }) => !partner && point.y >= actor.point.y)
}

/** Whether a partner holds a rope with no check. */
export function standsFirm(step: Step, actor: Actor): boolean {
  return isSecured(step, actor) || (isStanding(actor.place) && !isHelpless(actor))
}

/** How far their ropes let them go in a direction, given as a vector of length 1. */
export function slackToward(step: Step, actor: Actor, direction: Point): number {
  let slack = Infinity
  for (const { point, length, partner } of tethersOf(step, actor)) {
    if (partner?.place.held?.by === actor.id && partner.place.held.how !== 'hauled') continue
    const x = point.x - actor.point.x
    const y = point.y - actor.point.y
    const ahead = x * direction.x + y * direction.y
    const aside = x * direction.y - y * direction.x
    slack = Math.min(slack, Math.max(0, ahead + Math.sqrt(Math.max(0, length ** 2 - aside ** 2))))
  }
  return slack === Infinity ? slack : Math.floor(slack * 100 + 1e-6) / 100
}

/** C13: the elevation at which this rope stops a fall that began at `from`. */
export function tautAt({ point }: Tether, from: number): number {
  return Math.min(from, 2 * point.y - from)
}

/** C13: a partner who could not hold a fall has had the rope torn from them by the time that it ends. */
export function loseOverstretchedRopes(step: Step): void {
  for (const rope of step.rigging.ropes) {
    if (typeof rope.to !== 'string') continue
    const [one, other] = [step.actor(rope.climber), step.actor(rope.to)]
    if (Math.abs(one.point.y - other.point.y) <= rope.length) continue
    const [above, below] = one.point.y > other.point.y ? [one, other] : [other, one]
    step.rigging = { ...step.rigging, ropes: step.rigging.ropes.filter((kept) => kept !== rope) }
    step.tell(above, 'loses-rope', 'C13', { other: below.id })
  }
}

export function untie(step: Step, actor: Actor): void {
  step.rigging = { ...step.rigging, ropes: step.rigging.ropes.filter((rope) => !isTiedTo(rope, actor.id)) }
}

/** Ties in to an anchor, in place of any other anchor. Partners stay tied. */
export function tieIn(step: Step, actor: Actor, to: Spot, length: number): void {
  const others = step.rigging.ropes.filter((rope) => rope.climber !== actor.id || typeof rope.to === 'string')
  step.rigging = { ...step.rigging, ropes: [...others, { climber: actor.id, to, length }] }
}

export function ropeTogether(step: Step, actor: Actor, partner: Actor, length: number): void {
  const others = step.rigging.ropes.filter((rope) => !(isTiedTo(rope, actor.id) && isTiedTo(rope, partner.id)))
  step.rigging = { ...step.rigging, ropes: [...others, { climber: actor.id, to: partner.id, length }] }
}
