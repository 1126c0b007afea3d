import { isHelpless } from '../character/health'
import type { Rule } from '../dice/ask'
import { refuse } from '../refusal'
import { legAt, slopeOf, spotOn } from '../route/course'
import { isStanding } from '../route/place'
import type { Disturbance } from '../rulebook/ruleset'
import { comeOff, plunge, settle } from './fall'
import { heightOf, put } from './movement'
import { isSecured } from './ropes'
import type { Actor, Step } from './step'
import { hurt } from './wounds'

/** Forces whatever check the ruleset has for a blow, a shove or a hazard, on anyone who has a hold to lose. */
export function* disturb(step: Step, actor: Actor, disturbance: Disturbance): Rule {
  const { place } = actor
  const safe = isStanding(place) || place.held || place.moored || isSecured(step, actor)
  if (place.momentum > 0) actor.setPlace({ momentum: 0 })
  if (!safe && place.status !== 'falling' && !isHelpless(actor)) yield* step.ruleset.disturb(step, actor, disturbance)
  else if (disturbance.cause !== 'damage') step.tell(actor, 'stays', 'C13')
  yield* settle(step)
}

export function* strike(step: Step, actor: Actor, amount: number, nonlethal: boolean): Rule {
  hurt(step, actor, amount, nonlethal, 'C6')
  if (amount > 0) yield* disturb(step, actor, { cause: 'damage', amount })
}

/** Over the edge at which they stand: pushed, tripped, or dropped by a trap. */
export function* knockOff(step: Step, actor: Actor): Rule {
  if (!isStanding(actor.place) || heightOf(step, actor) <= 0) refuse(`${actor.name} is not standing at an edge.`)
  step.tell(actor, 'knocked-off', 'C4')
  if (!isHelpless(actor) && (yield* step.ruleset.catchEdge(step, actor))) {
    const { leg, place } = actor
    const way = place.status === 'done' ? 'far-wall' : 'near-wall'
    const wall = slopeOf(leg) === 0 ? legAt(step.course, { part: leg.index, way }) : leg
    step.tell(actor, 'grabs-edge', 'C14')
    return put(step, actor, { ...spotOn(wall, slopeOf(wall) > 0 ? wall.part.length : 0), status: 'hanging' })
  }
  comeOff(step, actor)
  yield* plunge(step, actor, 'C4')
  yield* settle(step)
}
