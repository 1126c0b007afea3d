import type { Leg } from '@core/route/course'
import { bedOf, columnOf, openSide, yAt, type Frame } from './frame'
import { nearestFree } from './packing'
import type { Box } from './terrain'

/** The width of a line of text, in ems of its own size. */
export type Measure = (text: string) => number

/** A part's label: its name, over whatever followed the name's " · ". */
export interface Caption {
  readonly index: number
  readonly name: string
  readonly detail: string
  readonly box: Box
}

export const CAPTION_SIZE = 0.8
const HEIGHT = 2.1
const MOST_WIDTH = 12
const REACH = 4
const RULER_WIDTH = 4
const FOOT_HEIGHT = 1.3

/** The part of the drawing in which things may be written: clear of the ruler and the scale bar. */
export function writable({ width, height }: Frame): Box {
  return { x: RULER_WIDTH, y: 0.3, width: width - RULER_WIDTH - 0.4, height: height - FOOT_HEIGHT - 0.3 }
}

/** In the rock: behind a wall, or under anything else. */
function homeOf(frame: Frame, leg: Leg, width: number): Box {
  const { start, end } = columnOf(frame, leg)
  const side = -openSide(leg)
  const x = (start + end - width) / 2 + side * (width / 2 + 0.7 + Math.abs(end - start) / 8)
  const middle = Math.max(
    yAt(frame, (leg.from.y + leg.to.y) / 2) - HEIGHT / 2,
    yAt(frame, Math.max(leg.from.y, leg.to.y)) + 0.4,
  )
  const under = yAt(frame, bedOf(frame.course[leg.index]?.floor ?? leg)) + 0.4
  return { x, y: side === 0 ? under : middle, width, height: HEIGHT }
}

/** A label with no room near its part is left out, since far from it it would mislead. */
export function captionsOf(frame: Frame, labels: readonly string[], measure: Measure): Caption[] {
  const captions: Caption[] = []
  for (const [index, { route }] of frame.course.entries()) {
    const [name, ...rest] = labels[index]?.split(' · ') ?? []
    if (!name) continue
    const detail = rest.join(' · ')
    const width = Math.min(MOST_WIDTH, Math.max(measure(name), measure(detail)) * CAPTION_SIZE + 0.5)
    const taken = captions.map(({ box }) => box)
    const box = nearestFree(homeOf(frame, route, width), taken, writable(frame), REACH)
    if (box) captions.push({ index, name, detail, box })
  }
  return captions
}
