import { isHelpless, needsAir } from '../../character/health'
import { enduranceModifiers } from '../../character/modifiers'
import { hasTrait, type Character } from '../../character/profile'
import { ranksIn } from '../../character/sheet'
import type { Rule } from '../../dice/ask'
import { forfeitBreath } from '../../scene/breath'
import { check } from '../../scene/check'
import type { Actor, Step } from '../../scene/step'
import { suffer } from '../../scene/wounds'
import { isNatural } from '../d20/skill'
import { breathCount as plainBreathCount, goUnder, swimDc } from '../d20/swim'
import { ATHLETICS, isTrained } from './athletics'
import type { Tables } from './tables'

export function* endures(
  step: Step,
  actor: Actor,
  purpose: 'breath' | 'depth',
  dc: number,
  rule: string,
): Rule<boolean> {
  return (yield* check(step, actor, { purpose, modifiers: enduranceModifiers(actor), dc, rule })).passed
}

/** U7. */
export function breathCount(tables: Tables, character: Character): number {
  return Math.floor(
    plainBreathCount(tables, character) * (hasTrait(character, 'heart-of-the-sea') ? tables.traits.seaBreath : 1),
  )
}

/** U6, U7: any failure goes under, and one who was under already may lose all their breath. */
export function* weatherBlowInWater(step: Step<Tables>, actor: Actor): Rule {
  const dc = swimDc(step, actor)
  const natural = isNatural(actor, 'swim')
  if (natural || isTrained(actor, 'swim')) {
    const modifiers = ATHLETICS.modifiers(step.tables, actor, 'swim')
    const { passed } = yield* check(step, actor, {
      purpose: 'swim',
      modifiers,
      dc,
      ten: natural ? 'open' : undefined,
      rule: 'U6',
    })
    if (passed) return step.tell(actor, 'stays', 'U6')
  } else step.tell(actor, 'untrained', 'U1')

  const wasHoldingBreath = actor.body.breath !== null
  yield* goUnder(step, actor)
  if (!wasHoldingBreath || !actor.body.breath || (yield* endures(step, actor, 'breath', dc, 'U7'))) return
  forfeitBreath(step, actor, Infinity, 'U7')
  actor.setBody({ breath: { ...actor.body.breath, left: 0, lost: true } })
}

export function depthLimit({ depth }: Tables, { sheet }: Character): number {
  return Math.max(depth.ducking, depth.perRank * ranksIn(sheet, 'athletics'))
}

/** U8. */
export function* depthCheck(step: Step<Tables>, actor: Actor): Rule {
  const past = actor.place.depth - depthLimit(step.tables, actor)
  const { deepTurns } = actor.body
  if (past <= 0 || !needsAir(actor) || isHelpless(actor)) {
    if (deepTurns > 0) actor.setBody({ deepTurns: 0 })
    return
  }
  const { dc, feetPerDc, dice } = step.tables.depth
  actor.setBody({ deepTurns: deepTurns + 1 })
  if (yield* endures(step, actor, 'depth', dc + deepTurns + Math.floor(past / feetPerDc), 'U8')) return
  yield* suffer(step, actor, { purpose: 'nonlethal', count: dice, sides: 4, rule: 'U8' })
}
