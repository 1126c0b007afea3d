import type { Point } from '@core/route/course'
import { isUpright } from './columns'
import { columnOf, yAt, type Frame } from './frame'
import type { Box } from './packing'
import { profileOf, roofsOf } from './terrain'

/** The terrain as boxes, for keeping writing on one side of the rock's edge. */
export interface Solids {
  readonly rock: readonly Box[]
  /** Water counts as air. */
  readonly air: readonly Box[]
  readonly edges: readonly Box[]
  /** Just over each level part, where the tags of those on it will be. */
  readonly lanes: readonly Box[]
}

/** A slanting edge is boxed in pieces of this width. */
const PIECE = 1
const THICKNESS = 0.15
const HEADROOM = 2.8

function boxesAlong(points: readonly Point[]): Box[] {
  return points.flatMap((to, index) => {
    const from = points[index - 1]
    if (!from) return []
    const [across, down] = [to.x - from.x, to.y - from.y]
    const pieces = down === 0 ? 1 : Math.max(1, Math.ceil(Math.abs(across) / PIECE))
    const [width, height] = [Math.abs(across) / pieces, Math.abs(down) / pieces]
    return Array.from({ length: pieces }, (_, piece) => ({
      x: from.x + (across * (piece + 0.5)) / pieces - width / 2 - THICKNESS,
      y: from.y + (down * (piece + 0.5)) / pieces - height / 2,
      width: width + 2 * THICKNESS,
      height,
    }))
  })
}

export function solidsOf(frame: Frame): Solids {
  const ground = boxesAlong(profileOf(frame))
  const roofs = roofsOf(frame).flatMap((corners) => boxesAlong([...corners, ...corners.slice(0, 1)]))
  return {
    rock: ground.map((box) => ({ ...box, height: frame.height })),
    air: ground.map((box) => ({ ...box, y: 0, height: box.y + box.height })),
    edges: [...ground, ...roofs],
    lanes: frame.course.flatMap(({ route }) => {
      const { start, end } = columnOf(frame, route)
      return isUpright(route)
        ? []
        : { x: start, y: yAt(frame, route.from.y) - HEADROOM, width: end - start, height: HEADROOM }
    }),
  }
}
