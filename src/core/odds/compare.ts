import { spansDrop, spotOn } from '../route/course'
import { START } from '../route/place'
import { barred } from '../scene/barred'
import { isLeap } from '../scene/overland'
import { travelAction } from '../scene/plan'
import { isSecured } from '../scene/ropes'
import { Actor, Step, type Stage } from '../scene/step'
import { turnOf, type Turn } from '../scene/turn'
import { USUAL_PLAN, type Plan } from './plan'
import { meanRounds, type Outcomes } from './tally'
import { TOLERANCE } from './solve'

export interface NamedPlan {
  readonly label: string
  readonly plan: Plan
}

const PACED = [
  ['Cautious', 'cautious'],
  ['Rapid', 'rapid'],
  ['Flat out', 'flat-out'],
] as const

/** The usual plan, then each single change to it that is open to any of these figures on the route ahead. */
export function plansFor(stage: Stage, who: readonly string[], always: Partial<Plan> = {}): NamedPlan[] {
  const step = new Step(stage)
  const actors = who.map((id) => step.actor(id))
  const ahead = stage.course.slice(Math.min(...actors.map(({ place }) => place.part))).map(({ route }) => route)
  const obstacles = ahead.filter(({ part }) => part.kind !== 'ground')
  // Anyone can run at a gap, which is no reason to offer a run to someone who cannot keep it up on the walls.
  const paced = obstacles.some(({ part }) => !isLeap(part)) ? obstacles.filter(({ part }) => !isLeap(part)) : obstacles
  const allows = (how: Partial<Turn>, legs = obstacles): boolean =>
    actors.some((actor) =>
      legs.some((leg) => {
        const there = new Actor({ ...actor, place: { ...START, ...spotOn(leg, 0) } }, stage.course)
        return !barred(step, there, turnOf(travelAction(step, there, 'onward'), how))
      }),
    )

  const roped = actors.length > 0 && actors.every((actor) => isSecured(step, actor))
  const canRope = ahead.some(({ part }) => part.kind === 'climb' || (spansDrop(part) && part.kind !== 'air'))
  const armoured = actors.some(({ sheet: { armour } }) => armour.checkPenalty < 0 || armour.weight !== 'none')
  const changes: (readonly [label: string, change: Partial<Plan>, open: boolean])[] = [
    ['Two moves', {}, true],
    ['One move', { moves: 1 }, true],
    ...PACED.map(([label, pace]) => [label, { pace }, allows({ pace }, paced)] as const),
    ['Take 10', { take10: true }, allows({ take10: true })],
    [roped ? 'Unroped' : 'Roped', { roped: !roped }, canRope],
    ['Armour off', { armourOff: true }, armoured],
  ]
  return changes.flatMap(([label, change, open]) =>
    open ? { label, plan: { ...USUAL_PLAN, ...always, roped, ...change } } : [],
  )
}

/** The index of the plan with this label, or of the usual one where that is no longer open. */
export function chosenAmong(plans: readonly NamedPlan[], label: string): number {
  return Math.max(
    0,
    plans.findIndex((plan) => plan.label === label),
  )
}

type Score = (outcomes: Outcomes) => number

/** A difference this small may be no more than what was left unresolved. */
const TIE = 1000 * TOLERANCE

const roundsOf: Score = (outcomes) => meanRounds(outcomes) ?? 0

/** The index of the plan that scores least, or -1 if none finishes. A tie goes to the next score, then to the first. */
function least(all: readonly Outcomes[], ...scores: Score[]): number {
  let best = all.filter(({ finish }) => finish > 0)
  for (const score of scores) {
    const lowest = Math.min(...best.map(score))
    best = best.filter((outcomes) => score(outcomes) - lowest <= TIE)
  }
  return best[0] ? all.indexOf(best[0]) : -1
}

export function safest(all: readonly Outcomes[]): number {
  return least(
    all,
    ({ out }) => out,
    ({ fall, drown }) => fall + drown,
    ({ finish }) => -finish,
    ({ tire }) => tire,
    roundsOf,
  )
}

export function fastest(all: readonly Outcomes[]): number {
  return least(all, roundsOf, ({ finish }) => -finish)
}
