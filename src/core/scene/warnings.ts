import { healthOf, isHelpless } from '../character/health'
import { count } from '../words'
import { isTravel, poisedFor } from './barred'
import { breathCost } from './breath'
import { hopeless } from './plan'
import type { Actor, Step } from './step'
import { effortOf, turnOf, type Turn } from './turn'

/** A warning is due this many turns before its harm. */
const NOTICE = 2

/** The shortest swim to air, or null where the route has none. */
function feetToAir({ leg, place }: Actor): number | null {
  if (leg.part.kind !== 'water') return null
  if (!leg.part.roofed) return place.depth
  return Math.min(place.along, leg.part.farSide ? leg.part.length - place.along : Infinity)
}

/** Turns of air at this rate, and turns to reach air with two moves and bare successes. Null while there is air. */
export function airOutlook(step: Step, actor: Actor, turn: Turn): { air: number; toAir: number } | null {
  const { breath } = actor.body
  const feet = feetToAir(actor)
  if (!breath || feet === null) return null
  const stroke = step.ruleset.prospect(step, actor, turnOf('swim', { toward: 'up', moves: 2 })).feet
  return { air: Math.ceil(breath.left / breathCost(effortOf(turn))), toAir: Math.ceil(feet / (2 * stroke)) }
}

export function breathRunsShort(step: Step, actor: Actor, turn: Turn): boolean {
  const outlook = airOutlook(step, actor, turn)
  return outlook !== null && outlook.air <= outlook.toAir + NOTICE
}

/** What the GM should know before this turn is taken. */
export function warningsFor(step: Step, actor: Actor, turn: Turn): string[] {
  const { name, body, leg } = actor
  if (healthOf(actor) === 'dead') return []
  if (body.drowning > 0) return [`Drowning: dead in ${count(3 - body.drowning, 'turn')} without air.`]
  const warnings: string[] = []

  const outlook = airOutlook(step, actor, turn)
  if (body.breath?.lost || (body.breath && isHelpless(actor)))
    warnings.push('Begins to drown unless this turn ends in air.')
  else if (outlook && breathRunsShort(step, actor, turn)) {
    const goal = leg.part.kind === 'water' && leg.part.roofed ? 'air' : 'the surface'
    const way = Number.isFinite(outlook.toAir) ? `${outlook.toAir} to ${goal}` : `and no way to ${goal}`
    warnings.push(`${count(outlook.air, 'round')} of air, ${way}.`)
  }
  if (isHelpless(actor)) return warnings

  const reason =
    isTravel(turn.action) && actor.place.status !== 'done' ? hopeless(step, poisedFor(step, actor, turn), turn) : null
  if (reason) warnings.push(reason)
  const stamina = turn.action === 'wait' ? null : step.ruleset.stamina(step.tables, actor, turn)
  if (stamina && stamina.turnsLeft <= NOTICE)
    warnings.push(`${name} checks against fatigue in ${count(stamina.turnsLeft, 'turn')}.`)
  for (const { label, rounds } of body.effects) {
    if (rounds !== null && rounds <= NOTICE) warnings.push(`${label} ends in ${count(rounds, 'turn')}.`)
  }
  return warnings
}
