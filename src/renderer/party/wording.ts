import { mostRanks, ranksIn, storedRanks, type Sheet } from '@core/character/sheet'
import { sum, type Modifier } from '@core/dice/modifier'
import { formatModifiers } from '@core/log/narrate'
import type { Total } from '@core/scene/skill-check'
import { signed } from '@core/units'

export function totalOf(modifiers: readonly Modifier[]): string {
  return signed(sum(modifiers))
}

/** "7 ranks + 2 Con − 2 armour", and then whatever the GM might expect there that does not count. */
export function breakdownOf({ modifiers, skill }: Total, sheet: Sheet): string {
  const counted = formatModifiers(modifiers).replace(/^\+ /, '') || 'nothing adds to it'
  const lost = modifiers.filter(({ off }) => off).map(({ label, value }) => `${signed(value)} ${label}`)
  const untrained = ranksIn(sheet, skill) > 0 && !modifiers.some(({ label }) => /^ranks?$/.test(label))
  const asides = [lost.length > 0 && `not stacking: ${lost.join(', ')}`, untrained && 'untrained, so no ranks'].filter(
    Boolean,
  )
  return asides.length > 0 ? `${counted} (${asides.join('; ')})` : counted
}

/** A CR below 1 is written as a fraction. */
export function formatLevel(level: number): string {
  const parts = Math.round(1 / level)
  return parts > 1 && Math.abs(parts * level - 1) < 0.02 ? `1/${parts}` : String(Number(level.toFixed(2)))
}

export function levelOf({ kind, level }: Sheet): string {
  return `${kind === 'creature' ? 'CR' : 'Level'} ${formatLevel(level)}`
}

export function ranksHint(sheet: Sheet, skill: string): string | null {
  const most = mostRanks(sheet)
  return storedRanks(sheet, skill) > most ? `More than the usual ${most} ranks at this level.` : null
}
