import { refuse } from '../refusal'
import { barred } from '../scene/barred'
import { followPlan } from '../scene/plan'
import { Step, type Stage } from '../scene/step'
import { turnOf, type Turn } from '../scene/turn'
import { withinLimits, type Limits } from './budget'
import { solve } from './solve'
import { meanRounds } from './tally'
import type { Venture } from './venture'

/** Nobody waits at a table for this answer, and it is never an estimate. */
const LIMITS: Limits = { runs: 3_000_000, states: 200_000_000 }

export interface ToppingOut {
  readonly done: number
  /** The mean number of turns when they do, or null if they never do. */
  readonly rounds: number | null
}

/** The odds for a climber who takes one turn over and over, with one move once two are barred. */
export function toppingOut({ figures, ...stage }: Stage, who: string, plan: Turn): ToppingOut {
  const now = new Step({ ...stage, figures: figures.filter(({ id }) => id === who) })
  const figure = now.actor(who)
  const reason = barred(now, figure, plan.standardAction ? plan : { ...plan, moves: Math.min(1, plan.moves) })
  if (reason) refuse(reason)

  const venture: Venture = {
    ...stage,
    figure: { ...figure, place: { ...figure.place, held: null, last: null } },
    choose(step, actor) {
      if (!barred(step, actor, plan)) return plan
      const turn = followPlan(step, actor, plan)
      return turn.toward === plan.toward ? turn : turnOf('wait', { moves: 0 })
    },
  }
  const { tally } = withinLimits(
    LIMITS,
    (budget) => solve(venture, budget),
    () => refuse('That climb has too many states to work out exactly.'),
  )
  return { done: tally.finish, rounds: meanRounds(tally) }
}
