import { burdenOf, profileOf } from '../../character/profile'
import type { CheckPurpose, Rule } from '../../dice/ask'
import { add } from '../../dice/modifier'
import type { Catch } from '../../rulebook/ruleset'
import { agrees, roll } from '../../scene/check'
import { comeOff, drop, plunge, ropeHoldsAtOnce, stopFall, type Stretch } from '../../scene/fall'
import { handsFull } from '../../scene/holding'
import type { Actor, Step } from '../../scene/step'
import { athleticsCheck, SHARE_OF_SPEED, spareHands, type Band } from './athletics'
import { climbModifiers, holdOf } from './surface'
import type { Tables } from './tables'

const FEET_PER_PIP = 10

function* dropBy(step: Step<Tables>, actor: Actor, count: number): Rule<Stretch> {
  const pips = yield* roll(step, actor, { purpose: 'fall', count, sides: 4, rule: 'results' })
  return yield* drop(step, actor, pips * FEET_PER_PIP, 'results')
}

/** 2d4 × 10 ft, with a grab to follow. P13: an ally who only slows the fall starts it afresh from their height. */
export function* fallOn(step: Step<Tables>, actor: Actor): Rule {
  if (yield* ropeHoldsAtOnce(step, actor)) return
  while ((yield* dropBy(step, actor, step.tables.results.slipDice)) === 'slowed');
}

export function* slip(step: Step<Tables>, actor: Actor): Rule {
  step.tell(actor, 'slips', 'results')
  comeOff(step, actor)
  yield* fallOn(step, actor)
}

/** P9: a grab needs free hands, which can be had by dropping what they hold. */
function* freesHands(step: Step<Tables>, actor: Actor): Rule<boolean> {
  const spare = spareHands(step.tables, actor, 'climb')
  const over = handsFull(step, actor) - spare
  if (over <= 0) return true
  if (
    over <= actor.body.handsFull &&
    (yield* agrees(actor, 'drop', `Does ${actor.name} drop what they hold, to grab?`))
  ) {
    actor.setBody({ handsFull: actor.body.handsFull - over })
    step.tell(actor, 'drops-gear', 'P9')
    return true
  }
  step.tell(actor, 'no-hands', 'P9')
  return false
}

/** P7: a grab keeps the surface's modifiers, and adds the falling one once the faller is moving. */
function* grabCheck(step: Step<Tables>, actor: Actor, purpose: CheckPurpose): Rule<Band> {
  if (!(yield* freesHands(step, actor))) return 'worst'
  const { athletics } = step.tables
  const hold = holdOf(step, actor, null)
  const modifiers = climbModifiers(step, actor, hold)
  if (actor.place.fall?.moving)
    add(modifiers, 'falling', hold.slope ? athletics.fallingPastSlope : athletics.fallingPastWall)
  return yield* athleticsCheck(step, actor, { medium: 'climb', purpose, dc: hold.dc, modifiers })
}

/** The falling half of each row of the Climb result table. */
export function* grab(step: Step<Tables>, actor: Actor): Rule {
  const moving = actor.place.fall?.moving
  if (!moving && (yield* ropeHoldsAtOnce(step, actor))) return
  const band = yield* grabCheck(step, actor, moving ? 'grab' : 'hold')
  if (band === 'worst') return yield* plunge(step, actor, 'results')
  if (band === 'none') return yield* fallOn(step, actor)
  if (band === 'quarter') {
    const stretch = yield* dropBy(step, actor, step.tables.results.grabDice)
    if (stretch === 'slowed') yield* fallOn(step, actor)
    if (stretch !== 'falling') return
  }
  step.tell(actor, actor.place.fall?.moving ? 'grabs' : 'keeps-hold', 'P7')
  stopFall(actor)
}

/** P13. */
export function* catchFaller(step: Step<Tables>, catcher: Actor, faller: Actor): Rule<Catch> {
  const band = yield* grabCheck(step, catcher, 'catch')
  const other = faller.id
  if (band === 'worst') {
    step.tell(catcher, 'misses', 'P13', { other })
    step.tell(catcher, 'shaken', 'P13')
    comeOff(step, catcher)
    return 'missed'
  }
  const tooHeavy = step.tables.results.catchWeight === 0 && (burdenOf(faller) ?? 0) > profileOf(catcher).heavyLoad
  if (SHARE_OF_SPEED[band] > 0 && !tooHeavy) return 'held'
  if (SHARE_OF_SPEED[band] > 0) step.tell(catcher, 'too-heavy', 'P13', { other, amount: burdenOf(faller) ?? 0 })
  step.tell(catcher, 'slows', 'P13', { other })
  return 'slowed'
}
