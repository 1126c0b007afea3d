import { profileOf } from '../../character/profile'
import { ranksIn } from '../../character/sheet'
import type { Rule } from '../../dice/ask'
import { hitBottom } from '../../scene/fall'
import { handsFull } from '../../scene/holding'
import { advance } from '../../scene/movement'
import type { Actor, Step } from '../../scene/step'
import { effortOf, movesIn, type Effort, type Turn } from '../../scene/turn'
import type { Tables } from './tables'

function hasMonkeyArms(step: Step<Tables>, actor: Actor): boolean {
  return ranksIn(actor.sheet, 'athletics') >= step.tables.gates.monkey
}

/** Half land speed; with Arms of a Monkey all of it, or half with a hand full. */
export function swingSpeed(step: Step<Tables>, actor: Actor): number {
  const { land } = profileOf(actor).speeds
  return hasMonkeyArms(step, actor) && handsFull(step, actor) === 0 ? land : land / 2
}

function swingsOnlyOnce(step: Step<Tables>, actor: Actor): boolean {
  return handsFull(step, actor) > 0 && !hasMonkeyArms(step, actor)
}

export function barsSwing(step: Step<Tables>, actor: Actor, turn: Turn): string | null {
  const needed = step.tables.gates.brachiation
  if (ranksIn(actor.sheet, 'athletics') < needed)
    return `Brachiation takes ${needed} ranks of Athletics. ${actor.name} can climb along instead.`
  if (handsFull(step, actor) > 1) return `${actor.name} has no hand free to swing by.`
  return swingsOnlyOnce(step, actor) && movesIn(turn) > 1
    ? `With a hand full, ${actor.name} can swing for one move only.`
    : null
}

/** A natural speed, so there is no check. P24: one who can swing only once and is not across comes down. */
export function* swing(step: Step<Tables>, actor: Actor, turn: Turn): Rule<Effort> {
  const { leg } = actor
  const feet = Math.min(swingSpeed(step, actor) * movesIn(turn), turn.limit ?? Infinity)
  if (movesIn(turn) === 0) step.tell(actor, 'stays', 'gates')
  else advance(step, actor, turn.toward, feet, 'swings', 'gates')
  if (swingsOnlyOnce(step, actor) && actor.leg === leg && actor.place.status === 'climbing') {
    step.tell(actor, 'lets-go', 'P24')
    yield* hitBottom(step, actor, true)
  }
  return effortOf(turn)
}
