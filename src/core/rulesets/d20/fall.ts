import { abilityModifiers } from '../../character/modifiers'
import { burdenOf, profileOf } from '../../character/profile'
import { sizeSteps, type Size } from '../../character/size'
import type { Rule } from '../../dice/ask'
import { add, type Modifier } from '../../dice/modifier'
import type { Catch } from '../../rulebook/ruleset'
import { check } from '../../scene/check'
import { comeOff, plunge, ropeHoldsAtOnce, stopFall } from '../../scene/fall'
import { handsFull } from '../../scene/holding'
import type { Actor, Step } from '../../scene/step'
import { forcedTen, wallAt } from './climb'
import type { Dialect } from './dialect'
import { attempt } from './moves'
import type { D20Tables } from './tables'

const UNARMOURED_AC = 10

/** U5: one try, harder with one hand and impossible with none. */
function* catchesSelf(step: Step<D20Tables>, actor: Actor, modifiers: Modifier[], dc: number): Rule<boolean> {
  const hands = handsFull(step, actor)
  if (hands === 2) {
    step.tell(actor, 'no-hands', 'U5')
    return false
  }
  add(modifiers, 'one hand', hands * step.tables.climbing.oneHand)
  return (yield* check(step, actor, { purpose: 'grab', modifiers, dc, ten: forcedTen(actor), rule: 'U5' })).passed
}

/** A fall from a wall is over in one step: they catch themselves where they were, or go all the way. */
export function* grab<T extends D20Tables>(dialect: Dialect<T>, step: Step<T>, actor: Actor): Rule {
  if (yield* ropeHoldsAtOnce(step, actor)) return
  const { catchOnSlope, catchOnWall } = step.tables.climbing
  const { hold, dc, modifiers } = wallAt(dialect, step, actor, null)
  if (!(yield* catchesSelf(step, actor, modifiers, dc + (hold.slope ? catchOnSlope : catchOnWall)))) {
    return yield* plunge(step, actor, 'U5')
  }
  step.tell(actor, 'grabs', 'U5')
  stopFall(actor)
}

export function catchEdge<T extends D20Tables>(dialect: Dialect<T>, step: Step<T>, actor: Actor): Rule<boolean> {
  return catchesSelf(step, actor, dialect.modifiers(step.tables, actor, 'climb'), step.tables.climbing.catchEdge)
}

/** The base game's size modifier to attacks and Armor Class: 1, 2, 4, 8, in favour of the small. */
function sizeModifier(size: Size): number {
  const steps = sizeSteps(size)
  return steps === 0 ? 0 : -Math.sign(steps) * 2 ** (Math.abs(steps) - 1)
}

/** U13: the faller wants to be caught, and gives up their Dex. */
function* touches(step: Step, catcher: Actor, faller: Actor): Rule<boolean> {
  const modifiers = abilityModifiers(catcher, 'str')
  add(modifiers, 'base attack', catcher.sheet.baseAttack)
  add(modifiers, 'size', sizeModifier(catcher.sheet.size))
  const dc = UNARMOURED_AC + sizeModifier(faller.sheet.size)
  return (yield* check(step, catcher, { purpose: 'touch', modifiers, dc, naturals: true, rule: 'U13' })).passed
}

export function* catchFaller<T extends D20Tables>(
  dialect: Dialect<T>,
  step: Step<T>,
  catcher: Actor,
  faller: Actor,
  by: 'hand' | 'rope',
): Rule<Catch> {
  const other = faller.id
  const reaches = by === 'rope' || (handsFull(step, catcher) < 2 && (yield* touches(step, catcher, faller)))
  const { dc, modifiers } = wallAt(dialect, step, catcher, null)
  const spec = {
    purpose: 'catch',
    modifiers,
    dc: dc + step.tables.climbing.catchOther,
    ten: forcedTen(catcher),
    rule: 'climbing',
  } as const
  const result = reaches ? yield* attempt(step, catcher, spec) : 'failure'
  const tooHeavy = (burdenOf(faller) ?? 0) > profileOf(catcher).heavyLoad
  if (result === 'success' && !tooHeavy) return 'held'

  if (result === 'success') step.tell(catcher, 'too-heavy', 'climbing', { other, amount: burdenOf(faller) ?? 0 })
  else step.tell(catcher, 'misses', 'climbing', { other })
  if (result !== 'failure') {
    step.tell(catcher, 'slips', 'climbing')
    comeOff(step, catcher)
  }
  return 'missed'
}
