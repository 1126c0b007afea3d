import { resolve, type Rule } from '../dice/ask'
import { Dice, seedState } from '../dice/dice'
import { settle } from '../scene/fall'
import { Step, type Actor } from '../scene/step'
import { endTurn } from '../scene/take-turn'
import { DAY, HOUR } from '../time'
import { Tally, type Ending, type Outcomes } from './tally'
import { begin, feetFallen, isFinished, placeOf, stageAt, type Venture } from './venture'

/** What stands behind a figure that was sampled and not solved. */
export interface Estimate {
  readonly runs: number
  /** Each chance is within this of the truth, 19 times in 20. */
  readonly error: number
}

/** Fixed, so that one question always gets one answer. */
export const SEED = 20

const LEAST_RUNS = 30
const MOST_RUNS = 10_000

/** A run that has not moved in this many turns is taken to be stuck, as is one that lasts a day. */
const PATIENCE = HOUR / 6

export function estimateFrom(runs: number): Estimate {
  return { runs, error: 0.98 / Math.sqrt(runs) }
}

function* playTurn(venture: Venture, step: Step, actor: Actor): Rule<Ending | null> {
  const acted = yield* begin(step, actor, venture.choose(step, actor))
  if (step.fallers.length > 0) yield* settle(step)
  if (!acted || feetFallen(step) > 0) return 'fall'
  const place = placeOf(actor)
  yield* endTurn(step, actor, acted)
  // Whoever that left wingless comes down as their next turn begins.
  actor.place = place
  if (isFinished(place)) return 'finish'
  return actor.body.drowning > 0 ? 'drown' : null
}

/** Plays one run into the tally. Returns the turns that it took. */
function playRun(venture: Venture, dice: Dice, tally: Tally): number {
  let { place, body } = venture.figure
  let ending: Ending | null = isFinished(place) ? 'finish' : null
  let round = 0
  for (let still = 0; !ending;) {
    const step = new Step(stageAt(venture, place, body))
    const actor = step.actor(venture.figure.id)
    ending = resolve(playTurn(venture, step, actor), dice.answer)
    const moved = actor.place.along !== place.along || actor.place.part !== place.part || actor.body.breath
    still = moved ? 0 : still + 1
    ;({ place, body } = actor)
    if (++round === DAY || still === PATIENCE) ending ??= 'stuck'
  }
  tally.end(ending, round, 1)
  tally.leave(body, 1)
  return round
}

/** Plays the venture over and over, for about this many turns in all. */
export function sample(venture: Venture, turns: number): Outcomes & { readonly estimate: Estimate } {
  const dice = new Dice(seedState(SEED))
  const tally = new Tally(venture.figure)
  let runs = 0
  for (let left = turns; runs < LEAST_RUNS || (left > 0 && runs < MOST_RUNS); runs++) {
    left -= playRun(venture, dice, tally)
  }
  return { ...tally.outcomes(runs), estimate: estimateFrom(runs) }
}
