export const SIZES = [
  'fine',
  'diminutive',
  'tiny',
  'small',
  'medium',
  'large',
  'huge',
  'gargantuan',
  'colossal',
] as const
export type Size = (typeof SIZES)[number]

/** Size categories above Medium; negative below it. */
export function sizeSteps(size: Size): number {
  return SIZES.indexOf(size) - SIZES.indexOf('medium')
}

export function oneSizeSmaller(size: Size): Size {
  return SIZES[SIZES.indexOf(size) - 1] ?? size
}

/** A middling height in feet and weight in pounds, for a creature whose own are not known. */
export const TYPICAL_BUILD: Readonly<Record<Size, { height: number; weight: number }>> = {
  fine: { height: 0.5, weight: 0.1 },
  diminutive: { height: 1, weight: 0.5 },
  tiny: { height: 1.5, weight: 5 },
  small: { height: 3, weight: 35 },
  medium: { height: 6, weight: 170 },
  large: { height: 10, weight: 1000 },
  huge: { height: 20, weight: 10_000 },
  gargantuan: { height: 40, weight: 80_000 },
  colossal: { height: 80, weight: 400_000 },
}
