import { add, sum, type Modifier } from '../../dice/modifier'
import { conditionModifiers } from '../../rulebook/terrain'
import { easiestHold, type Hold } from '../../scene/handholds'
import type { Actor, Step } from '../../scene/step'
import type { Toward } from '../../scene/turn'
import { athleticsModifiers, isBeyondRanks } from './athletics'
import type { Tables } from './tables'

export function climbModifiers(step: Step<Tables>, actor: Actor, hold: Hold): Modifier[] {
  const modifiers = athleticsModifiers(step.tables, actor, 'climb')
  if (hold.slope) add(modifiers, 'incline', step.tables.athletics.incline)
  if (hold.conditions.length > 0) modifiers.push(...conditionModifiers(step.book.climbConditions, hold.conditions))
  return modifiers
}

/** P2: the easiest thing to hold that is not past their gate. */
export function holdOf(step: Step<Tables>, actor: Actor, toward: Toward | null): Hold {
  return easiestHold(step, actor, toward, (hold) =>
    isBeyondRanks(step.tables, actor, 'climb', hold.dc) ? Infinity : hold.dc - sum(climbModifiers(step, actor, hold)),
  )
}
