import { courseOf } from '../route/course'
import type { Part } from '../route/route'
import type { HouseRule } from '../rulebook/book'
import { rulebookOf } from '../rulesets'
import { barred } from '../scene/barred'
import type { Rigging } from '../scene/rigging'
import { Step, type Figure, type Stage } from '../scene/step'
import type { Turn } from '../scene/turn'
import { ventureOf, type Plan } from './plan'
import { DILIGENCE, routeOdds, type RouteOdds } from './route-odds'
import { turnOdds, type TurnOdds } from './turn-odds'

/** A stage as plain data, which another thread can be sent. */
export interface Setting {
  readonly ruleset: string
  readonly houseRules: readonly HouseRule[]
  readonly parts: readonly Part[]
  readonly rigging: Rigging
  readonly figures: readonly Figure[]
}

export interface TurnQuestion extends Setting {
  readonly who: string
  readonly turn: Turn
}

export interface RouteQuestion extends Setting {
  readonly who: string
  readonly plan: Plan
  readonly diligence: keyof typeof DILIGENCE
}

export type Question = TurnQuestion | RouteQuestion

/** A barred turn has no odds. */
export type Reply<Q extends Question> = Q extends TurnQuestion ? TurnOdds | null : RouteOdds

export function answer<Q extends Question>(question: Q): Reply<Q>
export function answer(question: Question): Reply<Question> {
  const { ruleset, houseRules, parts, rigging, figures, who } = question
  const stage: Stage = { rulebook: rulebookOf(ruleset, houseRules), course: courseOf(parts), rigging, figures }
  const step = new Step(stage)
  const actor = step.actor(who)
  if ('turn' in question) return barred(step, actor, question.turn) ? null : turnOdds(stage, who, question.turn)
  return routeOdds(ventureOf(stage, actor, question.plan), DILIGENCE[question.diligence])
}
