import type { Leg, Point } from '@core/route/course'
import { isUpright } from './columns'
import { columnOf, openSide, yAt, type Frame } from './frame'
import type { Box } from './packing'
import { noise, pathOf } from './terrain'

/** A line drawn on or over the terrain. Its kind is its CSS class. */
export interface Detail {
  readonly kind: 'course' | 'rope' | 'vine' | 'timber'
  readonly path: string
}

const BOUGH_HEIGHT = 3
const VINE_SPACING = 1.5
const WAVE = 0.9
/** A rope hangs this far clear of its wall. */
export const CLEAR = 0.35

function vines(from: Point, to: Point): Detail[] {
  const y = from.y - BOUGH_HEIGHT
  const count = Math.ceil((to.x - from.x) / VINE_SPACING)
  const strands = Array.from({ length: count }, (_, index) => {
    const x = from.x + ((to.x - from.x) * (index + 0.5)) / count
    return `M${x} ${y}q${noise(index + 1) * 0.6} ${BOUGH_HEIGHT / 2} 0 ${BOUGH_HEIGHT + 0.5 + noise(index + 7) * 0.4}`
  })
  // The bough that they hang from arches over from rim to rim.
  return [
    { kind: 'vine', path: strands.join('') },
    {
      kind: 'timber',
      path: `M${from.x - 0.4} ${from.y}Q${from.x - 0.7} ${y} ${from.x + 0.5} ${y}H${to.x - 0.5}Q${to.x + 0.7} ${y} ${to.x + 0.4} ${to.y}`,
    },
  ]
}

function detailsOn(frame: Frame, leg: Leg): Detail[] {
  const { part } = leg
  const { start, end } = columnOf(frame, leg)
  const from = { x: start, y: yAt(frame, leg.from.y) }
  const to = { x: end, y: yAt(frame, leg.to.y) }
  switch (part.kind) {
    case 'climb': {
      const line = pathOf([from, to].map(({ x, y }) => ({ x: x + openSide(leg) * CLEAR, y })))
      if (part.surface?.includes('rope')) return [{ kind: 'rope', path: line }]
      return isUpright(leg) ? [] : [{ kind: 'course', path: line }]
    }
    case 'gap': {
      const hurdle = yAt(frame, leg.from.y + part.hurdle)
      const peak = Math.min(to.y, hurdle - (from.y - hurdle)) - Math.min(3, (end - start) / 2)
      const arc: Detail = { kind: 'course', path: `${pathOf([from])}Q${(start + end) / 2} ${peak} ${to.x} ${to.y}` }
      return part.hurdle > 0 ? [arc, { kind: 'timber', path: `M${start} ${from.y}V${hurdle}` }] : [arc]
    }
    case 'swing':
      return vines(from, to)
    case 'air':
      return [{ kind: 'course', path: pathOf([from, to]) }]
    default:
      return []
  }
}

export function detailsOf(frame: Frame): Detail[] {
  return frame.course.flatMap(({ route }) => detailsOn(frame, route))
}

export function wavesOn({ x, y, width }: Box): string {
  const count = Math.max(1, Math.round(width / WAVE))
  const length = width / count
  return `M${x} ${y}${`q${length / 2} 0.3 ${length} 0`.repeat(count)}`
}
