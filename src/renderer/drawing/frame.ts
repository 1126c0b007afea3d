import { courseOf, legAt, pointOf, pointOn, slopeOf, type Course, type Leg, type Point } from '@core/route/course'
import { isStanding, type Place, type Spot } from '@core/route/place'
import type { Part } from '@core/route/route'
import { columnsOf, isUpright, widthOfAll, type Column, type Scale } from './columns'

export interface Size {
  readonly width: number
  readonly height: number
}

/** A route fitted into a box. The box is measured in ems, from its top left, so that the drawing grows with the text. */
export interface Frame extends Size {
  readonly course: Course
  readonly columns: readonly Column[]
  readonly scale: Scale
  /** Where the height of the route's start is. */
  readonly datum: number
}

/** The left one leaves room for the ruler and for those who have yet to start. */
export const MARGIN = { left: 7, right: 3.5, top: 4.5, bottom: 3.8 } as const

const LARGEST_SCALE = 0.9
/** A flat route has its heights drawn twice, three times or more as large, to fill up to this share of the box. */
const STRETCHED = 0.5
const STAND_BACK = 1.1

/** The level of a leg's bed: the bottom of its water, or else itself. */
export function bedOf({ part, from }: Leg): number {
  return from.y - (part.kind === 'water' ? part.depth : 0)
}

function levelsOf(course: Course): number[] {
  return course.flatMap(({ route, floor }) => {
    const top = route.from.y + (route.part.kind === 'gap' ? route.part.hurdle : 0)
    return [top, route.to.y, bedOf(floor ?? route)]
  })
}

/** The largest scale, up to `most`, that passes a test which every smaller one passes too. */
function largest(most: number, fits: (scale: number) => boolean): number {
  let scale = most
  for (let tries = 0; tries < 500 && !fits(scale); tries++) scale *= 0.96
  return scale
}

/** `ceiling` is a height that must be in view although no part reaches it: that of the highest flyer. */
export function frameOf(parts: readonly Part[], { width, height }: Size, ceiling = 0): Frame {
  const course = courseOf(parts)
  const levels = [0, ceiling, ...levelsOf(course)]
  const [low, high] = [Math.min(...levels), Math.max(...levels)]
  const across = Math.max(1, width - MARGIN.left - MARGIN.right)
  const up = Math.max(1, height - MARGIN.top - MARGIN.bottom)

  const needs = (scale: Scale): number => widthOfAll(course, columnsOf(course, scale), scale)
  const tallest = Math.min(LARGEST_SCALE, up / (high - low))
  // Where the parts are too many for their least widths, they are laid out wider and then squeezed together.
  const room = Math.max(across, 1.25 * needs({ x: 0, y: tallest }))
  const x = largest(tallest, (tried) => needs({ x: tried, y: tallest }) <= room)
  const y = x * Math.max(1, Math.floor(Math.min(tallest, (STRETCHED * up) / (high - low)) / x))

  const needed = needs({ x, y })
  const squeeze = Math.min(1, across / needed)
  const left = MARGIN.left + (across - needed * squeeze) / 2
  const columns = columnsOf(course, { x, y }).map(({ start, end, landing }) => ({
    start: left + start * squeeze,
    end: left + end * squeeze,
    landing: landing * squeeze,
  }))
  const datum = MARGIN.top + (up - (high - low) * y) / 2 + high * y
  return { width, height, course, columns, scale: { x: x * squeeze, y }, datum }
}

export function yAt({ datum, scale }: Frame, feet: number): number {
  return datum - feet * scale.y
}

export function columnOf({ columns }: Frame, { index }: Leg): Column {
  return columns[index] ?? { start: 0, end: 0, landing: 0 }
}

export function spotAt(frame: Frame, spot: Spot): Point {
  const leg = legAt(frame.course, spot)
  const { start, end } = columnOf(frame, leg)
  const share = leg.way === 'near-wall' ? 0 : leg.way === 'far-wall' ? 1 : spot.along / leg.part.length
  return { x: start + (end - start) * share, y: yAt(frame, pointOn(leg, spot.along).y) }
}

/** The side of a leg on which there is air: −1 for its left, 1 for its right, 0 for above it. */
export function openSide(leg: Leg): number {
  return isUpright(leg) ? (slopeOf(leg) < 0 ? 1 : -1) : 0
}

/** Those who stand at either end of a part are drawn a pace back from its edge. */
export function placeAt(frame: Frame, place: Place): Point {
  const leg = legAt(frame.course, place)
  const { x } = spotAt(frame, place)
  const y = yAt(frame, pointOf(frame.course, place).y)
  if (!isStanding(place) || place.way !== 'route' || leg.part.kind === 'ground') return { x, y }
  if (place.along === leg.part.length) {
    const beyond = leg.next ? columnOf(frame, leg.next).landing : 0
    return { x: x + Math.min(STAND_BACK, beyond / 2 || STAND_BACK), y }
  }
  const { landing } = columnOf(frame, leg)
  return { x: place.along === 0 ? x - Math.min(STAND_BACK, landing / 2 || STAND_BACK / 2) : x, y }
}
