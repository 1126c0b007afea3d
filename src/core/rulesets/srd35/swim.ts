import { isHelpless } from '../../character/health'
import { abilityModifiers } from '../../character/modifiers'
import { hasTrait } from '../../character/profile'
import type { Rule } from '../../dice/ask'
import { add } from '../../dice/modifier'
import { check } from '../../scene/check'
import { waterDc } from '../../scene/handholds'
import type { Actor, Step } from '../../scene/step'
import type { Effort, Turn } from '../../scene/turn'
import { isNatural } from '../d20/skill'
import { goUnder, hourlyCheck, swim as swimByChecks, swimDc } from '../d20/swim'
import { SKILLS } from './skills'
import type { Tables } from './tables'

/** Half speed is a full-round action, which costs a second round of breath. */
export function* swim(step: Step<Tables>, actor: Actor, turn: Turn): Rule<Effort> {
  const effort = yield* swimByChecks(SKILLS, step, actor, turn)
  return turn.moves > 1 && !isNatural(actor, 'swim') ? { ...effort, fullRound: true } : effort
}

export function floats(actor: Actor): boolean {
  return actor.place.status === 'swimming' && isNatural(actor, 'swim') && !isHelpless(actor)
}

/** S3: any water as hard as a storm bars it. */
export function isTooStormyFor10(step: Step<Tables>, actor: Actor): boolean {
  return waterDc(step, actor) >= step.tables.waters.stormy && !isNatural(actor, 'swim')
}

/** S1: only a hazard forces a Swim check. */
export function* avoidHazard(step: Step<Tables>, actor: Actor): Rule {
  const modifiers = SKILLS.modifiers(step.tables, actor, 'swim')
  const ten = isNatural(actor, 'swim') ? 'open' : undefined
  const { passed } = yield* check(step, actor, { purpose: 'swim', modifiers, dc: swimDc(step, actor), ten, rule: 'S1' })
  if (passed) step.tell(actor, 'stays', 'S1')
  else yield* goUnder(step, actor)
}

export function tire(step: Step<Tables>, actor: Actor, effort: Effort): Rule {
  return hourlyCheck(step, actor, effort, () => {
    const modifiers = SKILLS.modifiers(step.tables, actor, 'swim')
    if (hasTrait(actor, 'endurance-feat')) add(modifiers, 'Endurance', step.tables.traits['endurance-feat'])
    return modifiers
  })
}

export function* breathCheck(step: Step<Tables>, actor: Actor, earlierChecks: number): Rule<boolean> {
  const dc = step.tables.swimming.breathDc + step.tables.breath.rise * earlierChecks
  return (yield* check(step, actor, {
    purpose: 'breath',
    modifiers: abilityModifiers(actor, 'con'),
    dc,
    rule: 'breath',
  })).passed
}
