import { distanceBetween, legAt, slopeOf, type Point } from '@core/route/course'
import { landingBelow, spotBelow } from '@core/route/drop'
import type { Spot } from '@core/route/place'
import type { Fixture, Rope } from '@core/scene/rigging'
import { CLEAR } from './details'
import { openSide, spotAt, type Frame } from './frame'
import type { Pin } from './pins'
import { pathOf } from './terrain'

export interface DrawnFixture {
  readonly kind: Fixture['kind']
  readonly at: Point
  /** The rope that hangs from it, if it is one. */
  readonly line: string | null
}

const MOST_SAG = 1.4

/** The wall that a rope let down from this spot hangs on. From the top of a climb, that is the climb behind. */
function brinkAt({ course }: Frame, spot: Spot): Spot {
  const leg = legAt(course, spot)
  const { previous, next } = leg
  if (spot.along === 0 && previous && slopeOf(previous) > 0) {
    return { part: previous.index, way: previous.way, along: previous.part.length }
  }
  const atEnd = spot.along === leg.part.length && next && slopeOf(next) < 0
  return atEnd ? { part: next.index, way: next.way, along: 0 } : spot
}

function offWall(frame: Frame, spot: Spot): Point {
  const { x, y } = spotAt(frame, spot)
  return { x: x + openSide(legAt(frame.course, spot)) * CLEAR, y }
}

export function drawFixture(frame: Frame, { kind, at: spot, length }: Fixture): DrawnFixture {
  if (kind === 'piton' || kind === 'hold') return { kind, at: spotAt(frame, spot), line: null }
  const brink = brinkAt(frame, spot)
  const at = offWall(frame, brink)
  const top = (frame.datum - at.y) / frame.scale.y
  const end = Math.max(top - length, landingBelow(frame.course, brink).y)
  const hasWall = slopeOf(legAt(frame.course, brink)) !== 0
  // It lies along a slope, but hangs straight from an overhang or over a drop.
  const onWall = hasWall ? offWall(frame, spotBelow(frame.course, brink, end)).x : at.x
  const side = openSide(legAt(frame.course, brink))
  const x = (onWall - at.x) * side > 0 ? onWall : at.x
  return { kind, at, line: pathOf([at, { x, y: at.y + (top - end) * frame.scale.y }]) }
}

/** A rope sags with its slack. Null where an end of it is not in the drawing. */
export function drawRope(frame: Frame, pins: readonly Pin[], { climber, to, length }: Rope): string | null {
  const dotOf = (id: string): Point | undefined => pins.find(({ token }) => token.id === id)?.dot
  const from = dotOf(climber)
  const end = typeof to === 'string' ? dotOf(to) : spotAt(frame, to)
  if (!from || !end) return null
  const span = distanceBetween(from, end)
  const sag = Math.max(0, Math.min(MOST_SAG, span / 3, length * frame.scale.y - span))
  const place = pins.find(({ token }) => token.id === climber)?.token.place
  const side = place ? openSide(legAt(frame.course, place)) : 0
  return `${pathOf([from])}Q${(from.x + end.x) / 2 + side * sag} ${(from.y + end.y) / 2 + sag} ${end.x} ${end.y}`
}
