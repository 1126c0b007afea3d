import { slopeOf, type Leg, type Point } from '@core/route/course'
import { isUpright, runsInto } from './columns'
import { bedOf, columnOf, yAt, type Frame } from './frame'

export interface Box {
  readonly x: number
  readonly y: number
  readonly width: number
  readonly height: number
}

/** The land and the water, as SVG paths and boxes. */
export interface Terrain {
  readonly ground: string
  /** Rock overhead: the roof of a tunnel, or of a climb across a ceiling. */
  readonly roofs: readonly string[]
  /** Rock behind: the face that a traverse crosses. */
  readonly faces: readonly Box[]
  readonly pools: readonly (Box & { readonly open: boolean })[]
}

/** The outline runs this far past the box, so that its edges are never seen. */
const BLEED = 2
const LEAST_ROOF = 2.2
const CRAG = { length: 1.1, depth: 0.13 } as const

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

function roofOf(frame: Frame, leg: Leg): string[] {
  const { part } = leg
  const isCeiling = part.kind === 'climb' && part.direction === 'across' && part.shape === 'overhang'
  if (!isCeiling && !(part.kind === 'water' && part.roofed)) return []
  const [left, right] = [columnOf(frame, leg).start, rightOf(frame, leg)]
  const bottom = yAt(frame, leg.from.y) - (isCeiling ? 0.6 : 0)
  const top = isCeiling ? bottom - LEAST_ROOF : topOfRoof(frame, leg)
  return [
    craggy([
      { x: left, y: bottom },
      { x: left, y: top },
      { x: right, y: top },
      { x: right, y: bottom },
    ]),
  ]
}

/** The box under a leg's line, from `top` down to its bed. It tucks in behind the rock's ragged edges. */
function boxOver(frame: Frame, route: Leg, bed: Leg, top: number): Box {
  const tuck = (other: Leg | null): number => (other?.part.kind === route.part.kind ? 0 : CRAG.depth)
  const x = columnOf(frame, route).start - tuck(route.previous)
  return { x, y: top, width: rightOf(frame, route) + tuck(route.next) - x, height: yAt(frame, bedOf(bed)) - top }
}

export function terrainOf(frame: Frame): Terrain {
  const bottom = frame.height + BLEED
  return {
    ground: craggy([...profileOf(frame), { x: frame.width + BLEED, y: bottom }, { x: -BLEED, y: bottom }]),
    roofs: frame.course.flatMap(({ route }) => roofOf(frame, route)),
    faces: frame.course.flatMap(({ route, floor }) =>
      floor && route.part.kind === 'climb' ? boxOver(frame, route, floor, yAt(frame, route.from.y) - LEAST_ROOF) : [],
    ),
    pools: frame.course.flatMap(({ route, floor: bed = route }) =>
      bed.part.kind === 'water'
        ? { ...boxOver(frame, route, bed, yAt(frame, bed.from.y)), open: !bed.part.roofed }
        : [],
    ),
  }
}
