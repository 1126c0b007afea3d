import { slopeOf, type Course, type Leg } from '@core/route/course'
import { hasFooting } from '@core/route/drop'

// The rules give a wall no width, and a place to stand none either. The drawing has to, or a climb down and the
// climb up after it would be one line. All lengths here are in ems.

/** The stretch of the drawing, left to right, that one part takes. An overhang's `end` is left of its `start`. */
export interface Column {
  readonly start: number
  readonly end: number
  /** The width of the place to stand just before it. */
  readonly landing: number
}

export interface Scale {
  /** Ems to the foot. */
  readonly x: number
  readonly y: number
}

const LANDING = 2.4
/** A tunnel's mouth widens the shaft beside it, which then needs less of a landing. */
const SILL = 1.4
const LEAST_WIDTH = 1.6
const SLOPE_RUN = 0.7
const OVERHANG_LEAN = 0.35
const MOST_LEAN = 3

export function isUpright(leg: Leg): boolean {
  return slopeOf(leg) !== 0 || leg.part.kind === 'high-jump'
}

export function isTunnel({ part }: Leg): boolean {
  return part.kind === 'water' && part.roofed
}

function widthOf(leg: Leg, scale: Scale): number {
  const { part } = leg
  if (!isUpright(leg)) return Math.max(LEAST_WIDTH, part.length * scale.x)
  if (part.kind !== 'climb' || part.shape === 'wall') return 0
  if (part.shape === 'slope') return part.length * SLOPE_RUN * scale.x
  return -Math.min(MOST_LEAN, part.length * OVERHANG_LEAN * scale.y)
}

/** How far the climbs that start from a landing lean out over it. */
function leanOver(first: Leg | null, side: 'previous' | 'next', scale: Scale): number {
  let lean = 0
  for (let leg = first; leg && slopeOf(leg) === (side === 'next' ? 1 : -1); leg = leg[side]) {
    lean -= Math.min(0, widthOf(leg, scale))
  }
  return lean
}

/** Whether one leg runs into the next with nowhere to stand between them. */
export function runsInto(leg: Leg, next: Leg): boolean {
  const { kind } = leg.part
  if (kind === next.part.kind && (kind === 'water' || kind === 'air')) return true
  return !hasFooting(leg, next)
}

/** Whether open water laps the foot of a wall, which then needs no bank. */
function isAwash(water: Leg, wall: Leg, slope: number): boolean {
  return water.part.kind === 'water' && !water.part.roofed && slopeOf(wall) === slope
}

function landingBefore(leg: Leg, scale: Scale): number {
  const { previous } = leg
  if (previous && runsInto(previous, leg)) return 0
  const lean = leanOver(leg, 'next', scale) + leanOver(previous, 'previous', scale)
  if (!previous) return lean
  const hasRoom = previous.part.kind === 'ground' || leg.part.kind === 'ground' || isAwash(leg, previous, -1)
  if (hasRoom) return lean
  return lean + (isTunnel(leg) || isTunnel(previous) ? SILL : LANDING)
}

export function columnsOf(course: Course, scale: Scale): Column[] {
  let x = 0
  return course.map(({ route }) => {
    const landing = landingBefore(route, scale)
    const start = x + landing
    x = start + widthOf(route, scale)
    return { start, end: x, landing }
  })
}

export function widthOfAll(course: Course, columns: readonly Column[], scale: Scale): number {
  return (columns.at(-1)?.end ?? 0) + leanOver(course.at(-1)?.route ?? null, 'previous', scale)
}
