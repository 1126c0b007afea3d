import type { Size } from './size'

export type Encumbrance = 'light' | 'medium' | 'heavy'

// C15: the base game's carrying capacity.
const HEAVY_LOAD_FROM_STR_11 = [115, 130, 150, 175, 200, 230, 260, 300, 350, 400]
const SIZE_FACTOR: Readonly<Record<Size, number>> = {
  fine: 1 / 8,
  diminutive: 1 / 4,
  tiny: 1 / 2,
  small: 3 / 4,
  medium: 1,
  large: 2,
  huge: 4,
  gargantuan: 8,
  colossal: 16,
}

export const LOAD_PENALTY: Readonly<Record<Encumbrance, number>> = { light: 0, medium: -3, heavy: -6 }

function mediumCreaturesLimit(str: number): number {
  if (str <= 10) return 10 * str
  return HEAVY_LOAD_FROM_STR_11[str - 11] ?? 4 * mediumCreaturesLimit(str - 10)
}

export function heavyLoadLimit(str: number, size: Size): number {
  return mediumCreaturesLimit(str) * SIZE_FACTOR[size]
}

export function encumbranceOf(pounds: number, heavyLimit: number): Encumbrance {
  if (pounds <= Math.floor(heavyLimit / 3)) return 'light'
  return pounds <= Math.floor((heavyLimit * 2) / 3) ? 'medium' : 'heavy'
}

export function burdenedSpeed(speed: number): number {
  return Math.min(speed, Math.ceil((speed * 2) / 3 / 5) * 5)
}
