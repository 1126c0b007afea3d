import { isHelpless, isTireless } from '../../character/health'
import { profileOf, type Character } from '../../character/profile'
import type { Rule } from '../../dice/ask'
import { sum, type Modifier } from '../../dice/modifier'
import type { Prospect } from '../../rulebook/ruleset'
import { conditionModifiers } from '../../rulebook/terrain'
import { check } from '../../scene/check'
import { conditionsAt, waterDc } from '../../scene/handholds'
import { advance, changeDepth } from '../../scene/movement'
import type { Actor, Step } from '../../scene/step'
import { effortOf, movesIn, type Effort, type Turn } from '../../scene/turn'
import { suffer } from '../../scene/wounds'
import { HOUR } from '../../time'
import type { Dialect } from './dialect'
import { addTurnModifiers, attempt, settleAid, strideOf } from './moves'
import type { D20Tables } from './tables'

const SWEEPS = ['Sinks', 'Makes no progress', 'Is swept along']

export function swimDc(step: Step, actor: Actor): number {
  return waterDc(step, actor) + sum(conditionModifiers(step.book.waterConditions, conditionsAt(actor)))
}

/** U6: a swimmer on the surface goes under. What befalls one who is under already is the GM's choice in a current. */
export function* goUnder(step: Step<D20Tables>, actor: Actor): Rule {
  const { part } = actor.leg
  const current = part.kind === 'water' ? part.current : 0
  let sweep = actor.place.depth > 0 ? step.tables.swimming.swept : 0
  if (actor.place.depth > 0 && current !== 0) {
    const question = `What does the current do to ${actor.name}?`
    sweep = (yield { type: 'choice', who: actor.id, purpose: 'sweep', question, options: SWEEPS }).value
  }
  if (sweep === 2) advance(step, actor, current > 0 ? 'onward' : 'back', Math.abs(current), 'drifts', 'U6')
  else if (sweep === 1 || changeDepth(step, actor, step.tables.swimming.sink, 'sinks', 'U6') === 0)
    step.tell(actor, 'no-progress', 'U6')
}

/** U4: only leaving the water ends the turn early. */
export function* swim<T extends D20Tables>(dialect: Dialect<T>, step: Step<T>, actor: Actor, turn: Turn): Rule<Effort> {
  const { leg } = actor
  const stride = strideOf(dialect, step, actor, 'swim', turn)
  let left = turn.limit ?? Infinity

  for (let move = 0; move < Math.max(1, stride.checks); move++) {
    const modifiers = addTurnModifiers(dialect.modifiers(step.tables, actor, 'swim'), step.tables, actor, turn, stride)
    const spec = {
      purpose: 'swim',
      modifiers,
      dc: swimDc(step, actor),
      ten: turn.take10 ? 'taken' : undefined,
      rule: 'swimming',
    } as const
    const result = stride.checks === 0 ? 'success' : yield* attempt(step, actor, spec)
    if (result === 'mishap') yield* goUnder(step, actor)
    else if (movesIn(turn) === 0) step.tell(actor, stride.checks === 0 ? 'stays' : 'treads-move', 'swimming')
    else
      left -= advance(
        step,
        actor,
        turn.toward,
        result === 'success' ? Math.min(stride.feet, left) : 0,
        'swims',
        'swimming',
      )
    if (actor.leg !== leg || actor.place.status !== 'swimming' || left <= 0) break
  }
  settleAid(step, actor, turn)
  return effortOf(turn, null, 'swim')
}

export function swimProspect<T extends D20Tables>(
  dialect: Dialect<T>,
  step: Step<T>,
  actor: Actor,
  turn: Turn,
): Prospect {
  const stride = strideOf(dialect, step, actor, 'swim', turn)
  const modifiers = addTurnModifiers(dialect.modifiers(step.tables, actor, 'swim'), step.tables, actor, turn, stride)
  const feet = (stride.feet * Math.max(1, stride.checks)) / Math.max(1, movesIn(turn))
  return { modifiers, dc: stride.checks === 0 ? null : swimDc(step, actor), hopeless: null, feet }
}

export function breathCount({ swimming }: D20Tables, character: Character): number {
  return Math.floor(swimming.breathPerCon * (profileOf(character).scores.con ?? 0))
}

/** U10: every 600th turn of swimming or powered flight since the last rest. */
export function* hourlyCheck(step: Step<D20Tables>, actor: Actor, effort: Effort, modifiersOf: () => Modifier[]): Rule {
  if (!effort.labour || isTireless(actor)) return
  const labour = actor.body.labour + 1
  actor.setBody({ labour })
  if (labour % HOUR !== 0 || isHelpless(actor)) return
  const { hourlyDc: dc, hourlyDice: count } = step.tables.swimming
  const { passed } = yield* check(step, actor, { purpose: 'fatigue', modifiers: modifiersOf(), dc, rule: 'U10' })
  if (!passed) yield* suffer(step, actor, { purpose: 'nonlethal', count, sides: 6, rule: 'U10' })
}
