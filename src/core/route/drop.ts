import { legAt, slopeOf, spansDrop, spotOn, type Course, type Leg } from './course'
import type { Spot } from './place'

/** The climb that a fall from this one goes on past, or null where its foot is what the faller hits. */
function wallUnder(course: Course, leg: Leg): Leg | null {
  const slope = slopeOf(leg)
  const beyond = slope > 0 ? leg.previous : leg.next
  if (!beyond || slopeOf(beyond) === slope) return beyond
  if (beyond.part.kind !== 'swing' && !(beyond.part.kind === 'climb' && spansDrop(beyond.part))) return null
  return legAt(course, { part: beyond.index, way: slope > 0 ? 'far-wall' : 'near-wall' })
}

/** The wall that a faller from this leg falls past first. */
function wallAt(course: Course, leg: Leg): Leg {
  return slopeOf(leg) === 0 ? legAt(course, { part: leg.index, way: 'near-wall' }) : leg
}

function footOf({ from, to }: Leg): number {
  return Math.min(from.y, to.y)
}

/** Where a fall from this spot ends if nothing stops it. */
export function landingBelow(course: Course, spot: Spot): { readonly spot: Spot; readonly y: number } {
  let leg = legAt(course, spot)
  if (slopeOf(leg) === 0) {
    const floor = course[spot.part]?.floor
    if (spot.way !== 'route' || !floor) return { spot, y: spot.along > 0 ? leg.to.y : leg.from.y }
    return { spot: spotOn(floor, spot.along), y: floor.from.y }
  }
  for (let under = wallUnder(course, leg); under; under = wallUnder(course, leg)) leg = under
  const y = footOf(leg)
  if (slopeOf(leg) < 0) return { spot: leg.next ? spotOn(leg.next, 0) : spotOn(leg, leg.part.length), y }
  const { previous } = leg
  if (previous?.part.kind === 'water') return { spot: spotOn(previous, previous.part.length), y }
  return { spot: spotOn(previous?.index === leg.index && previous.way === 'route' ? previous : leg, 0), y }
}

/** The spot on the wall at elevation `y`, somewhere between this spot and the landing below it. */
export function spotBelow(course: Course, spot: Spot, y: number): Spot {
  let leg = wallAt(course, legAt(course, spot))
  for (let under = wallUnder(course, leg); under && y < footOf(leg); under = wallUnder(course, leg)) leg = under
  return spotOn(leg, Math.min(leg.part.length, Math.abs(y - leg.from.y)))
}

/** Whether there is somewhere to stand where these two legs meet. Two climbs that join have no ledge between them. */
export function hasFooting(a: Leg, b: Leg): boolean {
  const clings = ({ part }: Leg): boolean => part.kind === 'climb' || part.kind === 'swing'
  if (a.way !== 'route' || b.way !== 'route') return true
  return !(clings(a) && clings(b)) || slopeOf(a) * slopeOf(b) < 0
}
