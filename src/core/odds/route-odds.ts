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

/** Each is tried in turn until one is exact. The first is quick enough to follow typing. */
export const DILIGENCE = {
  glance: { runs: 2500, states: 20_000, turns: 1000 },
  closer: { runs: 40_000, states: 400_000, turns: 25_000 },
  full: { runs: 500_000, states: 4_000_000, turns: 200_000 },
} satisfies Record<string, Diligence>

export function routeOdds(venture: Venture, diligence: Diligence = DILIGENCE.full): RouteOdds {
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
