import type { Extent, Mark } from '@core/journal/recap'
import { formatLength, type Units } from '@core/units'
import { roundLength } from '../drawing/ruler'

export type Point = readonly [x: number, y: number]

export interface Axes {
  readonly heights: readonly { readonly y: number; readonly label: string; readonly datum: boolean }[]
  readonly rounds: readonly { readonly x: number; readonly round: number }[]
  readonly place: (mark: Mark) => Point
}

/** In pixels. */
export const MARGIN = { top: 10, right: 18, bottom: 26, left: 76 }
const SPACING = { heights: 32, rounds: 56, markers: 150 }

/** "30 ft", or "30 ft down" below the route's start. */
export function formatHeight(feet: number, units: Units): string {
  return feet < 0 ? `${formatLength(-feet, units)} down` : formatLength(feet, units)
}

function stepsBetween(from: number, to: number): number[] {
  return Array.from({ length: to - from + 1 }, (_, index) => from + index)
}

/** For an extent that has some height to it. */
export function axesOf(extent: Extent, width: number, height: number, units: Units): Axes {
  const across = Math.max(1, width - MARGIN.left - MARGIN.right)
  const down = Math.max(1, height - MARGIN.top - MARGIN.bottom)
  const rounds = Math.max(1, extent.lastRound - extent.firstRound)
  const feet = roundLength(((extent.highest - extent.lowest) * SPACING.heights) / down, units)
  const [bottom, top] = [Math.floor(extent.lowest / feet + 1e-6), Math.ceil(extent.highest / feet - 1e-6)]
  const every = roundLength((rounds * SPACING.rounds) / across, 'feet')

  const x = (round: number): number => MARGIN.left + ((round - extent.firstRound) / rounds) * across
  const y = (step: number): number => MARGIN.top + ((top - step) / Math.max(1, top - bottom)) * down
  return {
    heights: stepsBetween(bottom, top).map((step) => ({
      y: y(step),
      label: formatLength(step * feet, units).replace('-', '−'),
      datum: step === 0,
    })),
    rounds: stepsBetween(Math.ceil(extent.firstRound / every), Math.floor(extent.lastRound / every)).map((step) => ({
      x: x(step * every),
      round: step * every,
    })),
    place: ([round, feetUp]) => [x(round), y(feetUp / feet)],
  }
}

/** Points along a line. `phase`, from 0 to 1, staggers them, so that lines which coincide can still be told apart. */
export function markersOn(points: readonly Point[], phase: number): Point[] {
  const markers: Point[] = []
  let next = (points[0]?.[0] ?? 0) + phase * SPACING.markers
  for (const [index, [x, y]] of points.entries()) {
    const [fromX, fromY] = points[index - 1] ?? [x, y]
    for (; next < x; next += SPACING.markers) markers.push([next, fromY + ((y - fromY) * (next - fromX)) / (x - fromX)])
  }
  return markers.length > 0 ? markers : points.slice(-1)
}
