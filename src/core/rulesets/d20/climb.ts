import type { Rule } from '../../dice/ask'
import { sum, type Modifier } from '../../dice/modifier'
import { isStanding } from '../../route/place'
import { findRow } from '../../rulebook/book'
import type { Prospect } from '../../rulebook/ruleset'
import { conditionModifiers } from '../../rulebook/terrain'
import { check } from '../../scene/check'
import { comeOff } from '../../scene/fall'
import { easiestHold, tellHold, type Hold } from '../../scene/handholds'
import { advance, isPullingUp, pullUp } from '../../scene/movement'
import type { Actor, Step } from '../../scene/step'
import { effortOf, movesIn, type Effort, type Toward, type Turn } from '../../scene/turn'
import type { Circumstance, Dialect } from './dialect'
import { addTurnModifiers, attempt, settleAid, strideOf } from './moves'
import { isNatural } from './skill'
import type { D20Tables } from './tables'

/** The wall as a check sees it. Conditions are in its DC. */
export interface Wall {
  readonly hold: Hold
  readonly dc: number
  readonly modifiers: Modifier[]
}

export function wallAt<T extends D20Tables>(
  dialect: Dialect<T>,
  step: Step<T>,
  actor: Actor,
  toward: Toward | null,
): Wall {
  const table = step.book.climbConditions
  const dcOf = ({ dc, conditions }: Hold): number => dc + sum(conditionModifiers(table, conditions))
  const hold = easiestHold(step, actor, toward, dcOf)
  const circumstances: Circumstance[] = hold.rope ? ['rope'] : []
  if (hold.conditions.some((id) => findRow(table, id) === table.rows.slippery)) circumstances.push('slippery')
  return { hold, dc: dcOf(hold), modifiers: dialect.modifiers(step.tables, actor, 'climb', circumstances) }
}

/** U2: a natural climber can take 10 even on a forced check. */
export function forcedTen(actor: Actor): 'open' | undefined {
  return isNatural(actor, 'climb') ? 'open' : undefined
}

/** U4: each move has its own check. A fall, the top or the foot ends the turn. */
export function* climb<T extends D20Tables>(
  dialect: Dialect<T>,
  step: Step<T>,
  actor: Actor,
  turn: Turn,
): Rule<Effort> {
  const { leg } = actor
  const stride = strideOf(dialect, step, actor, 'climb', turn)
  let left = turn.limit ?? Infinity
  if (movesIn(turn) === 0) step.tell(actor, 'stays', 'U4')

  for (let move = 0; move < (movesIn(turn) && Math.max(1, stride.checks)) && left > 0; move++) {
    const { hold, dc, modifiers } = wallAt(dialect, step, actor, turn.toward)
    tellHold(step, actor, hold)
    addTurnModifiers(modifiers, step.tables, actor, turn, stride)
    const ten = turn.take10 ? 'taken' : undefined
    const result =
      stride.checks === 0
        ? 'success'
        : yield* attempt(step, actor, { purpose: 'climb', modifiers, dc, ten, rule: 'climbing' })
    if (result === 'mishap' && !isStanding(actor.place)) {
      step.tell(actor, 'slips', 'climbing')
      comeOff(step, actor)
      break
    }
    if (result !== 'success') {
      step.tell(actor, 'no-progress', 'climbing')
      continue
    }
    if (isPullingUp(actor, turn.toward)) pullUp(step, actor)
    else left -= advance(step, actor, turn.toward, Math.min(stride.feet, hold.feet, left), 'climbs', 'climbing')
    if (actor.leg !== leg || isStanding(actor.place)) break
  }
  settleAid(step, actor, turn)
  return effortOf(turn)
}

/** The check after a blow. Any failure is a fall. */
export function* keepHold<T extends D20Tables>(
  dialect: Dialect<T>,
  step: Step<T>,
  actor: Actor,
  extra: readonly Modifier[] = [],
): Rule {
  const { dc, modifiers } = wallAt(dialect, step, actor, null)
  modifiers.push(...extra)
  const { passed } = yield* check(step, actor, { purpose: 'hold', modifiers, dc, ten: forcedTen(actor), rule: 'U5' })
  step.tell(actor, passed ? 'keeps-hold' : 'slips', 'U5')
  if (!passed) comeOff(step, actor)
}

export function climbProspect<T extends D20Tables>(
  dialect: Dialect<T>,
  step: Step<T>,
  actor: Actor,
  turn: Turn,
): Prospect {
  const stride = strideOf(dialect, step, actor, 'climb', turn)
  const { dc, modifiers } = wallAt(dialect, step, actor, turn.toward)
  addTurnModifiers(modifiers, step.tables, actor, turn, stride)
  return { modifiers, dc: stride.checks === 0 || movesIn(turn) === 0 ? null : dc, hopeless: null, feet: stride.feet }
}
