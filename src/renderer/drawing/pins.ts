import { legAt, type Point } from '@core/route/course'
import { isStanding } from '@core/route/place'
import { writable, type Measure } from './captions'
import { isTunnel } from './columns'
import { CLEAR } from './details'
import { openSide, placeAt, yAt, type Frame } from './frame'
import { nearestFree, type Box } from './packing'
import type { Solids } from './solids'
import { DIP } from './terrain'
import type { Token } from './token'

/** A token as drawn: a dot where they are, and a name tag as near to it as there is room. */
export interface Pin {
  readonly token: Token
  readonly dot: Point
  /** Null in a crowd too great for the drawing. */
  readonly tag: Box | null
}

export const NAME_SIZE = 0.88
export const DOT_RADIUS = 0.33
/** The ring round the dot of whoever's turn it is. */
export const HALO = 0.6
const TAG_HEIGHT = 1.55
const ICON = 1.15
const PADDING = 1.2
const LEADER = 1.1
const WIDEST = 18
const NARROWEST = 4.2
/** Tags are narrowed until together they cover no more of the drawing than this. */
const MOST_COVER = 0.3
/** How far a tag will go to stay off the rock: an em farther for each token, up to the most. */
const REACH_IN_AIR = { least: 2, most: 22 } as const

function dotOf(frame: Frame, { place }: Token): Point {
  const { x, y } = placeAt(frame, place)
  if (isStanding(place)) return { x, y: y - DOT_RADIUS }
  const leg = legAt(frame.course, place)
  if (isTunnel(leg)) return { x, y: Math.max(y, yAt(frame, leg.from.y) + DIP + CLEAR) }
  return { x: x + openSide(leg) * CLEAR, y }
}

/** Out in the air from a wall, and above anything else. */
function homeOf(frame: Frame, { place }: Token, dot: Point, width: number): Box {
  const side = place.status === 'done' ? 0 : openSide(legAt(frame.course, place))
  const lift = side === 0 || isStanding(place) ? TAG_HEIGHT + LEADER : TAG_HEIGHT / 2
  const aside = isStanding(place) && side > 0 ? 0 : side * (width / 2 + (isStanding(place) ? -0.6 : LEADER))
  return { x: dot.x - width / 2 + aside, y: dot.y - lift, width, height: TAG_HEIGHT }
}

/** No tag covers another, a dot, or anything in `avoid`. The result is in the order of `tokens`. */
export function pinsOf(
  frame: Frame,
  { rock }: Solids,
  tokens: readonly Token[],
  avoid: readonly Box[],
  measure: Measure,
): Pin[] {
  const bounds = writable(frame)
  const share = (MOST_COVER * bounds.width * bounds.height) / TAG_HEIGHT / tokens.length
  const widest = Math.max(NARROWEST, Math.min(WIDEST, share))
  const reach = Math.min(REACH_IN_AIR.most, REACH_IN_AIR.least + tokens.length)
  const dots = tokens.map((token) => ({ token, dot: dotOf(frame, token) }))
  const spots = [...new Map(dots.map((pin) => [`${pin.dot.x} ${pin.dot.y}`, pin])).values()]
  const taken = [
    ...avoid,
    ...spots.map(({ dot }) => ({ x: dot.x - HALO, y: dot.y - HALO, width: 2 * HALO, height: 2 * HALO })),
  ]
  // A tag right over someone else's dot would seem to be theirs.
  const stalks = spots
    .filter(({ token: { place } }) => isStanding(place) || openSide(legAt(frame.course, place)) === 0)
    .map(({ dot }) => ({ x: dot.x, y: dot.y - LEADER - TAG_HEIGHT, width: 0, height: TAG_HEIGHT }))
  // Placing them from the lowest up keeps the tags of a close party in the order of their heights.
  const tags = new Map<Token, Box>()
  for (const { token, dot } of dots.toSorted((a, b) => b.dot.y - a.dot.y)) {
    const width = Math.min(widest, measure(token.name) * NAME_SIZE + PADDING + ICON * (token.hidden ? 2 : 1))
    const home = homeOf(frame, token, dot, width)
    const others = [...taken, ...stalks.filter(({ x }) => Math.abs(x - dot.x) > DOT_RADIUS)]
    const tag = nearestFree(home, [...others, ...rock], bounds, reach) ?? nearestFree(home, others, bounds)
    // The drawing is full, and searching it again for each of the rest would be slow.
    if (!tag) break
    tags.set(token, tag)
    taken.push(tag)
  }
  return dots.map((pin) => ({ ...pin, tag: tags.get(pin.token) ?? null }))
}

/** The point of a tag that is nearest to its dot. */
export function tipOf({ dot, tag }: Pin): Point {
  if (!tag) return dot
  const inset = tag.height / 2
  return { x: Math.max(tag.x + inset, Math.min(dot.x, tag.x + tag.width - inset)), y: tag.y + inset }
}
