import type { Point } from '@core/route/course'

export interface Box {
  readonly x: number
  readonly y: number
  readonly width: number
  readonly height: number
}

const GAP = 0.15

function overlapsRow({ y, height }: Box, top: number, bottom: number): boolean {
  return y < bottom + GAP / 2 && y + height > top - GAP / 2
}

/** The nearest `x` to the box's own at which it clears everything else in its row. */
function slideInRow(box: Box, taken: readonly Box[], bounds: Box): number | null {
  const row = taken.filter((other) => overlapsRow(other, box.y, box.y + box.height)).sort((a, b) => a.x - b.x)
  let best: number | null = null
  let left = bounds.x
  for (const { x, width } of [...row, { x: bounds.x + bounds.width + GAP, width: 0 }]) {
    const right = Math.min(x - GAP, bounds.x + bounds.width) - box.width
    const slid = Math.max(left, Math.min(box.x, right))
    if (left <= right && (best === null || Math.abs(slid - box.x) < Math.abs(best - box.x))) best = slid
    left = Math.max(left, x + width + GAP)
  }
  return best
}

/** The free place for a box that is nearest to where it wants to be, if there is one within `reach`. */
export function nearestFree(wanted: Box, taken: readonly Box[], bounds: Box, reach = Infinity): Box | null {
  const lowest = bounds.y + bounds.height - wanted.height
  const home = Math.max(bounds.y, Math.min(wanted.y, lowest))
  const pitch = (wanted.height + GAP) / 2
  let best: Box | null = null
  let nearest = reach
  for (let rise = 0; rise < Math.min(nearest, bounds.height); rise += pitch) {
    for (const y of new Set([home - rise, home + rise])) {
      const x = y < bounds.y || y > lowest ? null : slideInRow({ ...wanted, y }, taken, bounds)
      const distance = x === null ? Infinity : Math.hypot(x - wanted.x, rise)
      if (x === null || distance >= nearest) continue
      best = { ...wanted, x, y }
      nearest = distance
    }
  }
  return best
}

export function nearestPointOf({ x, y, width, height }: Box, to: Point): Point {
  return { x: Math.max(x, Math.min(to.x, x + width)), y: Math.max(y, Math.min(to.y, y + height)) }
}
