import { DEAD_AT, healthOf, isHelpless, needsAir } from '../character/health'
import type { Rule } from '../dice/ask'
import type { Actor, Step } from './step'
import type { Effort } from './turn'
import { lowerHitPoints } from './wounds'

/** C7: going under starts a full count, and only air ends it. Call after anything that may change either. */
export function noteAir(step: Step, actor: Actor): void {
  const holding = actor.place.depth > 0 && needsAir(actor)
  if (holding === (actor.body.breath !== null)) return
  if (holding) {
    const left = step.ruleset.breathCount(step.tables, actor)
    actor.setBody({ breath: { left, checks: 0, lost: false } })
    step.tell(actor, 'goes-under', 'C7', { amount: left })
  } else {
    actor.setBody({ breath: null, drowning: 0 })
    step.tell(actor, 'surfaces', 'C7')
  }
}

export function forfeitBreath(step: Step, actor: Actor, rounds: number, rule: string): void {
  const { breath } = actor.body
  if (!breath) return
  const amount = Math.min(rounds, breath.left)
  actor.setBody({ breath: { ...breath, left: breath.left - amount } })
  if (amount > 0) step.tell(actor, 'loses-breath', rule, { amount })
}

const DROWNING_HIT_POINTS = [0, -1]

/** C9: 0 hp, then −1, then dead. */
function drown(step: Step, actor: Actor): void {
  const { drowning } = actor.body
  lowerHitPoints(actor, DROWNING_HIT_POINTS[drowning] ?? DEAD_AT)
  actor.setBody({ drowning: drowning + 1, senseless: true, stable: false })
  if (healthOf(actor) === 'dead') step.tell(actor, 'dead', 'C9')
  else step.tell(actor, drowning === 0 ? 'drowning' : 'drowning-worse', 'C9')
}

export function breathCost({ standardAction, fullRound }: Pick<Effort, 'standardAction' | 'fullRound'>): number {
  return standardAction || fullRound ? 2 : 1
}

/** C8: the last thing in a turn. */
export function* spendBreath(step: Step, actor: Actor, effort: Effort, beganBreathless: boolean): Rule {
  const { breath, drowning } = actor.body
  if (!breath || healthOf(actor) === 'dead') return
  if (drowning > 0 || breath.lost || isHelpless(actor)) return drown(step, actor)
  if (!beganBreathless || breath.left > 0) {
    const left = Math.max(0, breath.left - breathCost(effort))
    actor.setBody({ breath: { ...breath, left } })
    return step.tell(actor, 'breath-left', 'C8', { amount: left })
  }
  actor.setBody({ breath: { ...breath, checks: breath.checks + 1 } })
  if (!(yield* step.ruleset.breathCheck(step, actor, breath.checks))) drown(step, actor)
}
