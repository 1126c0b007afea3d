import type { Place, Spot, Way } from './place'
import { partSchema, type Part, type PartOf } from './route'

/** Feet across the side view, and feet above the route's start. */
export interface Point {
  readonly x: number
  readonly y: number
}

/** A straight stretch that someone can be on: a part of the route, or a piece of the way round beneath one. */
export interface Leg {
  readonly index: number
  readonly way: Way
  readonly part: Part
  readonly from: Point
  readonly to: Point
  readonly previous: Leg | null
  readonly next: Leg | null
}

/** A route laid out in space: for each part, its legs. */
export type Course = readonly (Readonly<Partial<Record<Way, Leg>>> & { readonly route: Leg })[]

type Draft = { -readonly [Key in keyof Leg]: Leg[Key] }
type Spanning = PartOf<'gap' | 'swing' | 'air' | 'climb'>

/** Whether there is a drop beneath the part, rather than another part. */
export function spansDrop(part: Part): part is Spanning {
  return 'below' in part && (part.kind !== 'climb' || part.direction === 'across')
}

function endOf(part: Part, { x, y }: Point): Point {
  if (part.kind === 'high-jump') return { x, y: y + part.length }
  if (part.kind === 'climb' && part.direction !== 'across') {
    return { x, y: part.direction === 'up' ? y + part.length : y - part.length }
  }
  return { x: x + part.length, y: part.kind === 'gap' ? y + part.rise : y }
}

function wallOf(main: Leg, way: Way, from: Point, to: Point): Draft {
  const rock = main.part.kind === 'air' ? { name: main.part.name } : main.part
  const direction = way === 'near-wall' ? 'down' : 'up'
  const wall = partSchema.parse({ ...rock, kind: 'climb', direction, shape: 'wall', length: 1 })
  return { ...main, way, from, to, part: { ...wall, length: Math.abs(to.y - from.y) } }
}

function wayRound(main: Leg, { below, length, name }: Spanning): Partial<Record<Way, Leg>> {
  const y = Math.min(main.from.y - below.drop, main.to.y)
  const from = { x: main.from.x, y }
  const to = { x: main.to.x, y }
  const part = partSchema.parse(
    below.waterDepth > 0
      ? { kind: 'water', name, length, depth: below.waterDepth, dc: below.waterDc }
      : { kind: 'ground', name, length },
  )
  const near = wallOf(main, 'near-wall', main.from, from)
  const far = wallOf(main, 'far-wall', to, main.to)
  const floor: Leg = { ...main, way: 'floor', part, from, to, previous: near, next: far }
  near.previous = main
  near.next = far.previous = floor
  return { 'near-wall': near, floor, 'far-wall': far }
}

function layOut(parts: readonly Part[]): Course {
  const legs: Draft[] = []
  for (const [index, part] of parts.entries()) {
    const previous = legs.at(-1) ?? null
    const from = previous?.to ?? { x: 0, y: 0 }
    const leg: Draft = { index, way: 'route', part, from, to: endOf(part, from), previous, next: null }
    if (previous) previous.next = leg
    legs.push(leg)
  }
  return legs.map((route) => {
    if (spansDrop(route.part)) return { route, ...wayRound(route, route.part) }
    if (route.part.kind !== 'high-jump') return { route }
    return { route, 'far-wall': { ...wallOf(route, 'far-wall', route.from, route.to), previous: route } }
  })
}

const known = new WeakMap<readonly Part[], Course>()

export function courseOf(parts: readonly Part[]): Course {
  let course = known.get(parts)
  if (!course) known.set(parts, (course = layOut(parts)))
  return course
}

export function legAt(course: Course, { part, way }: Pick<Spot, 'part' | 'way'>): Leg {
  const leg = course[part]?.[way]
  if (!leg) throw new RangeError(`The route has no ${way} at part ${part + 1}`)
  return leg
}

export function spotOn(leg: Leg, along: number): Spot {
  return { part: leg.index, way: leg.way, along }
}

/** 1 for a climb up, −1 for a climb down, 0 for anything that does not change height as it goes. */
export function slopeOf({ part }: Leg): -1 | 0 | 1 {
  if (part.kind !== 'climb' || part.direction === 'across') return 0
  return part.direction === 'up' ? 1 : -1
}

export function pointOn(leg: Leg, along: number): Point {
  const { from, to, part } = leg
  if (from.x === to.x) return { x: from.x, y: from.y + Math.sign(to.y - from.y) * along }
  return { x: from.x + along, y: from.y + ((to.y - from.y) * along) / part.length }
}

export function pointOf(course: Course, place: Place): Point {
  const leg = legAt(course, place)
  const point = pointOn(leg, place.along)
  if (leg.part.kind === 'air' && place.status !== 'ground' && place.status !== 'done') {
    return { x: point.x, y: point.y - leg.part.below.drop + place.altitude }
  }
  return place.depth > 0 ? { x: point.x, y: point.y - place.depth } : point
}

export function distanceBetween(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y)
}

/** Feet of the route that lie behind a spot, for telling who leads and by how much. */
export function progressOf(course: Course, spot: Spot): number {
  const { part } = legAt(course, { part: spot.part, way: 'route' })
  const behind = course.slice(0, spot.part).reduce((feet, { route }) => feet + route.part.length, 0)
  if (spot.way === 'near-wall') return behind
  return behind + (spot.way === 'far-wall' && part.kind !== 'high-jump' ? part.length : spot.along)
}
