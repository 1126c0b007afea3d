import { formatLength, toFeet, type Units } from '@core/units'
import { MARGIN, yAt, type Frame } from './frame'

export interface Tick {
  readonly y: number
  readonly label: string
}

export interface ScaleBar {
  readonly width: number
  readonly label: string
}

const TICK_SPACING = 2.6
const BAR_WIDTH = 2.5

/** The least of 1, 2, 5, 10, 20, 50 and so on of the GM's unit that is at least this long, in feet. */
export function roundLength(feet: number, units: Units): number {
  const unit = toFeet(3, units) / 3
  const power = 10 ** Math.max(0, Math.floor(Math.log10(feet / unit)))
  return unit * power * ([1, 2, 5].find((step) => step * power * unit >= feet) ?? 10)
}

/** Heights above the route's start, and depths below it. */
export function ticksOf(frame: Frame, units: Units): Tick[] {
  const step = roundLength(TICK_SPACING / frame.scale.y, units)
  const stepsAt = (y: number): number => Math.floor((frame.datum - y) / frame.scale.y / step)
  const [highest, lowest] = [stepsAt(1), stepsAt(frame.height - MARGIN.bottom + 1.5) + 1]
  return Array.from({ length: highest - lowest + 1 }, (_, index) => {
    const feet = (lowest + index) * step
    return { y: yAt(frame, feet), label: formatLength(feet, units).replace('-', '−') }
  })
}

/** The scale across, which says so where heights are drawn larger. */
export function scaleBarOf({ scale }: Frame, units: Units): ScaleBar {
  const feet = roundLength(BAR_WIDTH / scale.x, units)
  const stretch = Number((scale.y / scale.x).toPrecision(2))
  return { width: feet * scale.x, label: formatLength(feet, units) + (stretch > 1 ? ` · heights ×${stretch}` : '') }
}
