import { slopeOf, type Leg, type Point } from '@core/route/course'
import { isTunnel, isUpright, runsInto } from './columns'
import { bedOf, columnOf, yAt, type Frame } from './frame'
import type { Box } from './packing'

/** The land and the water, as SVG paths and boxes. */
export interface Terrain {
  readonly ground: string
  /** Rock overhead: the roof of a tunnel, or of a climb across a ceiling. */
  readonly roofs: readonly string[]
  /** Rock behind: the face that a traverse crosses. */
  readonly faces: readonly string[]
  /** Far hills, the farthest first. They set off what is open air from what is sky. */
  readonly hills: readonly string[]
  readonly pools: readonly Box[]
}

/** The outline runs this far past the box, so that its edges are never seen. */
const BLEED = 2
const LEAST_ROOF = 2.2
/** Headroom under a ceiling, for those who hang from it. */
const CEILING = 0.6
/** The open water at either end of a tunnel, without which it would look sealed. */
const MOUTH = 1.2
/** A tunnel's roof dips under the waves. */
export const DIP = 0.3
const CRAG = { length: 0.9, depth: 0.2 } as const
const HILL = { step: 1.5, height: 3.2 } as const

export function pathOf(points: readonly Point[]): string {
  return points.map(({ x, y }, index) => `${index === 0 ? 'M' : 'L'}${x.toFixed(2)} ${y.toFixed(2)}`).join('')
}

/** From −1 to 1, and always the same for the same number, so that the rock does not shimmer. */
export function noise(seed: number): number {
  return (Math.sin(seed * 12.9898) * 43758.5453) % 1
}

/** Breaks up every line that is not level. Level ones are for standing on. */
function craggy(points: readonly Point[]): string {
  const rough = points.flatMap((to, index) => {
    const from = points[index - 1]
    if (!from || from.y === to.y) return to
    const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / CRAG.length)
    return Array.from({ length: steps }, (_, step) => {
      const share = (step + 1) / steps
      const aside = share === 1 ? 0 : noise(index * 31 + step) * CRAG.depth
      return { x: from.x + (to.x - from.x) * share + aside, y: from.y + (to.y - from.y) * share }
    })
  })
  return `${pathOf(rough)}Z`
}

/** The last water of a route, where it has no far side, runs out of the picture. */
function rightOf(frame: Frame, leg: Leg): number {
  const endless = !leg.next && leg.part.kind === 'water' && !leg.part.farSide
  return endless ? frame.width + BLEED : columnOf(frame, leg).end
}

function isHollow(frame: Frame, leg: Leg): boolean {
  return leg.part.kind === 'water' || frame.course[leg.index]?.floor !== undefined
}

/** The line between rock and air, from left to right. */
export function profileOf(frame: Frame): Point[] {
  const joined = (a: Leg | null, b: Leg | null): boolean =>
    a !== null && b !== null && isHollow(frame, a) && isHollow(frame, b) && runsInto(a, b)
  const points = frame.course.flatMap(({ route, floor }) => {
    const from = { x: columnOf(frame, route).start, y: yAt(frame, route.from.y) }
    const to = { x: rightOf(frame, route), y: yAt(frame, route.to.y) }
    if (!isHollow(frame, route)) return [from, to]
    const y = yAt(frame, bedOf(floor ?? route))
    const near = joined(route.previous, route) ? [] : [from]
    return [...near, { x: from.x, y }, { x: to.x, y }, ...(joined(route, route.next) ? [] : [to])]
  })
  return [{ x: -BLEED, y: frame.datum }, ...points, { x: frame.width + BLEED, y: points.at(-1)?.y ?? frame.datum }]
}

/** A tunnel's roof is as high as the shafts at its ends, so that they read as shafts. */
function topOfRoof(frame: Frame, leg: Leg): number {
  const shaft = (side: 'previous' | 'next', slope: number): number => {
    let other = leg[side]
    while (other && !isUpright(other) && other.part.kind !== 'gap') other = other[side]
    return other && slopeOf(other) === slope ? Math.max(other.from.y, other.to.y) : leg.from.y
  }
  return Math.min(yAt(frame, Math.min(shaft('previous', -1), shaft('next', 1))), yAt(frame, leg.from.y) - LEAST_ROOF)
}

function cornersOf(left: number, right: number, top: number, bottom: number): Point[] {
  return [
    { x: left, y: bottom },
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
  ]
}

function roofOver(frame: Frame, leg: Leg): Point[] | null {
  const { part, previous, next } = leg
  const [left, right, level] = [columnOf(frame, leg).start, rightOf(frame, leg), yAt(frame, leg.from.y)]
  if (part.kind === 'climb' && part.direction === 'across' && part.shape === 'overhang') {
    return cornersOf(left, right, level - CEILING - LEAST_ROOF, level - CEILING)
  }
  if (!isTunnel(leg)) return null
  const mouth = (other: Leg | null): number => (other?.part.kind === 'water' ? 0 : Math.min(MOUTH, (right - left) / 4))
  return cornersOf(left + mouth(previous), right - mouth(next), topOfRoof(frame, leg), level + DIP)
}

/** The corners of each piece of rock overhead. */
export function roofsOf(frame: Frame): Point[][] {
  return frame.course.map(({ route }) => roofOver(frame, route)).filter((corners) => corners !== null)
}

function hillsOf(frame: Frame): string[] {
  const horizon = yAt(frame, Math.min(0, frame.course.at(-1)?.route.to.y ?? 0))
  const bottom = frame.height + BLEED
  return [1, 0.5].map((tall, range) => {
    const ridge = Array.from({ length: Math.ceil(frame.width / HILL.step) + 1 }, (_, index) => {
      const swell = 0.55 + 0.3 * Math.sin(index * 0.37 + range * 2.4) + 0.15 * Math.sin(index * 0.9 + range)
      return { x: index * HILL.step, y: horizon - HILL.height * tall * (swell + 0.07 * noise(index + range * 50)) }
    })
    return `${pathOf([...ridge, { x: frame.width + BLEED, y: bottom }, { x: 0, y: bottom }])}Z`
  })
}

/** It stands on the floor beneath the traverse, and reaches above the heads of those who cross it. */
function faceOf(frame: Frame, route: Leg, floor: Leg): string {
  const { start, end } = columnOf(frame, route)
  const [level, foot] = [yAt(frame, route.from.y), yAt(frame, bedOf(floor))]
  const top = level - LEAST_ROOF
  return craggy([
    { x: start - 1, y: foot },
    { x: start - 1, y: level },
    { x: start + 0.2, y: top },
    { x: end - 0.2, y: top - 0.5 },
    { x: end + 1, y: level },
    { x: end + 1, y: foot },
  ])
}

/** It tucks in behind the rock's ragged edges. */
function poolOf(frame: Frame, route: Leg, bed: Leg): Box {
  const top = yAt(frame, bed.from.y)
  const tuck = (other: Leg | null): number => (other?.part.kind === route.part.kind ? 0 : CRAG.depth)
  const x = columnOf(frame, route).start - tuck(route.previous)
  return { x, y: top, width: rightOf(frame, route) + tuck(route.next) - x, height: yAt(frame, bedOf(bed)) - top }
}

export function terrainOf(frame: Frame): Terrain {
  const bottom = frame.height + BLEED
  return {
    ground: craggy([...profileOf(frame), { x: frame.width + BLEED, y: bottom }, { x: -BLEED, y: bottom }]),
    roofs: roofsOf(frame).map(craggy),
    hills: hillsOf(frame),
    faces: frame.course.flatMap(({ route, floor }) =>
      floor && route.part.kind === 'climb' ? faceOf(frame, route, floor) : [],
    ),
    pools: frame.course.flatMap(({ route, floor: bed = route }) =>
      bed.part.kind === 'water' ? poolOf(frame, route, bed) : [],
    ),
  }
}
