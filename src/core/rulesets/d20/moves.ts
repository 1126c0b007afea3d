import type { Rule } from '../../dice/ask'
import { add, type Modifier } from '../../dice/modifier'
import { check, type Check } from '../../scene/check'
import type { Actor, Step } from '../../scene/step'
import type { Turn } from '../../scene/turn'
import type { Dialect, Medium, Stride } from './dialect'
import type { D20Tables } from './tables'

/** Success, failure by 4 or less, and failure by 5 or more. */
export type Result = 'success' | 'failure' | 'mishap'

export function* attempt(step: Step<D20Tables>, actor: Actor, spec: Omit<Check, 'bands'>): Rule<Result> {
  const safe = 1 - step.tables.climbing.failBy
  const { margin } = yield* check(step, actor, { ...spec, bands: [0, safe] })
  return margin >= 0 ? 'success' : margin >= safe ? 'failure' : 'mishap'
}

/** Whoever aids an ally as they go is held to that ally's pace. */
export function strideOf<T extends D20Tables>(
  dialect: Dialect<T>,
  step: Step<T>,
  actor: Actor,
  medium: Medium,
  turn: Turn,
): Stride {
  const stride = dialect.stride(step, actor, medium, turn)
  if (turn.allies.length === 0) return stride
  const allies = turn.allies.map((id) => dialect.stride(step, step.actor(id), medium, turn).feet)
  return { ...stride, feet: Math.min(stride.feet, ...allies) }
}

/** What a turn's own checks have that forced ones do not: its pace, and aid given or had (U12). */
export function addTurnModifiers(
  modifiers: Modifier[],
  { climbing }: D20Tables,
  actor: Actor,
  turn: Turn,
  stride: Stride,
): Modifier[] {
  add(modifiers, turn.pace === 'flat-out' ? 'run' : turn.pace, stride.modifier)
  if (actor.place.aided) add(modifiers, 'aid', climbing.aid)
  if (turn.allies.length > 0 && turn.moves > 0) add(modifiers, 'aiding', climbing.aiding)
  return modifiers
}

/** Aid lasts for its receiver's next turn. */
export function settleAid(step: Step, actor: Actor, turn: Turn): void {
  if (actor.place.aided) actor.setPlace({ aided: false })
  if (actor.place.fall) return
  for (const other of turn.allies) {
    step.actor(other).setPlace({ aided: true })
    step.tell(actor, 'aids', 'U12', { other })
  }
}
