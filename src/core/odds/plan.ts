import { spotOn, type Course, type Leg } from '../route/course'
import type { Spot } from '../route/place'
import { followPlan, tenSucceeds, travelAction, usualTechniques } from '../scene/plan'
import { Actor, type Figure, type Stage, type Step } from '../scene/step'
import { turnOf, type Pace, type Toward, type Turn } from '../scene/turn'
import { isHomeward, placeOf, type Venture } from './venture'

/** How a whole route is tackled. Whatever of it is barred at some point is given up there. */
export interface Plan {
  readonly moves: 1 | 2
  readonly pace: Pace
  /** Wherever that is allowed and succeeds. */
  readonly take10: boolean
  /** On a rope from above. */
  readonly roped: boolean
  readonly armourOff: boolean
  /** A diver who is under water makes for the air, and not first for the bottom. */
  readonly turnedBack: boolean
}

export const USUAL_PLAN: Plan = {
  moves: 2,
  pace: 'normal',
  take10: false,
  roped: false,
  armourOff: false,
  turnedBack: false,
}

/** Longer than any route, so that it never holds anyone back. */
const ENDLESS = 1e9

function topOf(course: Course): Spot {
  const highest = ({ from, to }: Leg): number => Math.max(from.y, to.y)
  const leg = course.map(({ route }) => route).reduce((a, b) => (highest(b) > highest(a) ? b : a))
  return spotOn(leg, leg.to.y > leg.from.y ? leg.part.length : 0)
}

function headingOf({ leg: { part }, place, body }: Actor): Toward {
  const homeward = isHomeward(place)
  if (part.kind === 'water' && !part.roofed) {
    if (!part.farSide && !homeward) return 'down'
    if (place.depth > 0 && (body.breath || homeward)) return 'up'
  }
  return homeward ? 'back' : 'onward'
}

function turnUnder({ moves, pace, take10 }: Plan, step: Step, actor: Actor): Turn {
  const toward = headingOf(actor)
  const action = travelAction(step, actor, toward)
  const techniques = usualTechniques(step, actor)
  const wanted = turnOf(action, { toward, moves: action === 'move' ? 2 : moves, pace, techniques })
  const turn = followPlan(step, actor, wanted)
  return take10 && turn.action !== 'wait' && tenSucceeds(step, actor, turn) ? { ...turn, take10 } : turn
}

/** Takes someone out of their company. What is fixed to the route stays; ropes and helping hands do not. */
export function ventureOf({ rulebook, course, rigging }: Omit<Stage, 'figures'>, figure: Figure, plan: Plan): Venture {
  const { id, sheet, body, threatened } = figure
  const place = placeOf(new Actor(figure, course), plan.turnedBack)
  const ropes = plan.roped ? [{ climber: id, to: topOf(course), length: ENDLESS }] : []
  return {
    rulebook,
    course,
    rigging: { fixtures: rigging.fixtures, ropes },
    figure: {
      id,
      sheet: plan.armourOff ? { ...sheet, armour: { name: '', weight: 'none', checkPenalty: 0 } } : sheet,
      body,
      place: { ...place, held: null, moored: false, last: null },
      threatened,
    },
    choose: (step, actor) => turnUnder(plan, step, actor),
  }
}
