/** Lengths are stored in feet. Metres are only ever shown and typed, at the game's rate of 5 ft = 1.5 m. */
export const UNITS = ['feet', 'metres'] as const
export type Units = (typeof UNITS)[number]

const METRES_PER_FOOT = 0.3

export function unitSymbol(units: Units): string {
  return units === 'feet' ? 'ft' : 'm'
}

export function fromFeet(feet: number, units: Units): number {
  return Number((units === 'feet' ? feet : feet * METRES_PER_FOOT).toFixed(2))
}

export function toFeet(length: number, units: Units): number {
  return units === 'feet' ? length : Number((length / METRES_PER_FOOT).toFixed(4))
}

export function formatLength(feet: number, units: Units): string {
  return `${fromFeet(feet, units)} ${unitSymbol(units)}`
}

/**
 * Restates the lengths in a rulebook's prose, which is written in feet. It is not for text that a user had a hand in,
 * such as a refusal, a warning or a question: those hold names, and so they give no lengths.
 */
export function inUnits(prose: string, units: Units): string {
  if (units === 'feet') return prose
  return prose.replace(/(\d+(?:\.\d+)?) ft\b/g, (_, feet: string) => formatLength(Number(feet), units))
}

/** "+2", "−3": with a true minus sign. */
export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`
}
