import { ACTIVITIES, type Sheet } from '../character/sheet'
import { sum } from '../dice/modifier'
import type { Rulebook } from '../rulebook/ruleset'
import { totalsOf, type Total } from '../scene/skill-check'
import { fresh, type Creature } from './creature'
import { BASE_GAME } from './work-back'

/** One way of moving, before and after it comes into the campaign. */
export interface Comparison {
  readonly here: Total
  /** The total that the source prints, if it does. */
  readonly stated: number | undefined
  /** What the base game makes of the same sheet. */
  readonly standard: number | undefined
}

export function compareTotals({ totals }: Creature, sheet: Sheet, rulebook: Rulebook): Comparison[] {
  const character = fresh(sheet)
  const standard = totalsOf(BASE_GAME, character)
  return totalsOf(rulebook, character)
    .filter(({ id }) => ACTIVITIES.some((activity) => activity === id) && (id !== 'fly' || sheet.speeds.fly > 0))
    .map((here) => {
      const base = standard.find(({ id }) => id === here.id)
      // Pathfinder jumps with Acrobatics.
      const stated = totals[here.id] ?? (here.id === 'jump' ? totals.acrobatics : undefined)
      return { here, stated, standard: base && sum(base.modifiers) }
    })
}
