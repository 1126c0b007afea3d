import { withinLimits, type Limits } from './budget'
import { weighImpacts } from './impacts'
import { sample, type Estimate } from './sample'
import { solve } from './solve'
import type { Outcomes } from './tally'
import type { Venture } from './venture'

export interface RouteOdds extends Outcomes {
  /** Null where the figures are exact. */
  readonly estimate: Estimate | null
}

/** How hard to try for an exact answer, and how many turns to play in place of one. */
export interface Diligence extends Limits {
  readonly turns: number
}

/** Enough for most routes, and quick enough to follow typing. */
export const AT_A_GLANCE: Diligence = { runs: 4000, states: 40_000, turns: 1500 }
export const IN_FULL: Diligence = { runs: 400_000, states: 4_000_000, turns: 200_000 }

export function routeOdds(venture: Venture, diligence: Diligence = IN_FULL): RouteOdds {
  return withinLimits<RouteOdds>(
    diligence,
    (budget) => {
      const { tally, impacts } = solve(venture, budget)
      weighImpacts(venture, budget, impacts, tally)
      return { ...tally.outcomes(), estimate: null }
    },
    () => sample(venture, diligence.turns),
  )
}
