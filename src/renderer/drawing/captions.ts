import { distanceBetween, type Leg, type Point } from '@core/route/course'
import { bedOf, columnOf, openSide, yAt, type Frame } from './frame'
import { nearestFree, nearestPointOf, type Box } from './packing'
import type { Solids } from './solids'

/** The width of a line of text, in ems of its own size. */
export type Measure = (text: string) => number

/** A part's label: its name, over whatever followed the name's " · ". */
export interface Caption {
  readonly index: number
  readonly name: string
  readonly detail: string
  readonly box: Box
  /** It lies across the rock's edge, and needs a backing to be read. */
  readonly backed: boolean
  /** A line to its part, unless it lies right under that. */
  readonly pointer: readonly Point[]
}

export const CAPTION_SIZE = 0.8
const HEIGHT = 2.1
const MOST_WIDTH = 12
const BESIDE = 0.8
const UNDER = 0.4
const REACH = { near: 3, far: 9 } as const
const RULER_WIDTH = 4
const FOOT_HEIGHT = 1.3

/** The part of the drawing in which things may be written: clear of the ruler and the scale bar. */
export function writable({ width, height }: Frame): Box {
  return { x: RULER_WIDTH, y: 0.3, width: width - RULER_WIDTH - 0.4, height: height - FOOT_HEIGHT - 0.3 }
}

/** The middle of a wall, or of the bed beneath anything else. */
function anchorOf(frame: Frame, leg: Leg): Point {
  const { start, end } = columnOf(frame, leg)
  const level = openSide(leg) === 0 ? bedOf(frame.course[leg.index]?.floor ?? leg) : (leg.from.y + leg.to.y) / 2
  return { x: (start + end) / 2, y: yAt(frame, level) }
}

function homeOf({ x, y }: Point, side: number, width: number): Box {
  return {
    x: x - width / 2 + side * (width / 2 + BESIDE),
    y: side === 0 ? y + UNDER : y - HEIGHT / 2,
    width,
    height: HEIGHT,
  }
}

/** Each is written in the rock if there is room, and a wall's otherwise before it. One with no room nearby is left out. */
export function captionsOf(frame: Frame, solids: Solids, labels: readonly string[], measure: Measure): Caption[] {
  const captions: Caption[] = []
  const bounds = writable(frame)
  // A level part has only one good place for its label, so those choose first.
  const legs = frame.course.map(({ route }) => route).sort((a, b) => Math.abs(openSide(a)) - Math.abs(openSide(b)))
  for (const leg of legs) {
    const [name, ...rest] = labels[leg.index]?.split(' · ') ?? []
    if (!name) continue
    const detail = rest.join(' · ')
    const width = Math.min(MOST_WIDTH, Math.max(measure(name), measure(detail)) * CAPTION_SIZE + 0.7)
    const [anchor, side] = [anchorOf(frame, leg), -openSide(leg)]
    const taken = captions.map(({ box }) => box)
    const home = homeOf(anchor, side, width)
    const clear =
      nearestFree(home, [...taken, ...solids.air], bounds, REACH.near) ??
      (side === 0
        ? null
        : nearestFree(homeOf(anchor, -side, width), [...taken, ...solids.edges, ...solids.lanes], bounds, REACH.far))
    const box = clear ?? nearestFree(home, [...taken, ...solids.lanes], bounds, REACH.far)
    if (!box) continue
    const isPlain = side === 0 && distanceBetween(box, home) < 1
    captions.push({
      index: leg.index,
      name,
      detail,
      box,
      backed: !clear,
      pointer: isPlain ? [] : [nearestPointOf(box, anchor), anchor],
    })
  }
  return captions
}
