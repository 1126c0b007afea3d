import { resolve, type Rule } from '../dice/ask'
import { Dice, seedState } from '../dice/dice'
import type { Place } from '../route/place'
import { settle } from '../scene/fall'
import { Step, type Actor } from '../scene/step'
import { endTurn } from '../scene/take-turn'
import { DAY, HOUR } from '../time'
import { Tally, type Ending, type Outcomes } from './tally'
import { begin, feetFallen, isFinished, isLaidOut, placeOf, stageAt, type Venture } from './venture'

/** What stands behind a figure that was sampled and not solved. */
export interface Estimate {
  readonly runs: number
  /** Each chance is within this of the truth, 19 times in 20. */
  readonly error: number
}

/** Fixed, so that one question always gets one answer. */
export const SEED = 20

const MOST_RUNS = 10_000

/** Long runs may take this many times their share of turns, for the sake of having this many runs. */
const LEAST_RUNS = 30
const OVERTIME = 2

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

function hasMoved(from: Place, to: Place): boolean {
  return from.along !== to.along || from.part !== to.part || from.depth !== to.depth
}

/** Plays one run into the tally, and returns its turns. One that is still for an hour, or lasts a day, is stuck. */
function playRun(venture: Venture, dice: Dice, tally: Tally): number {
  let { place, body } = venture.figure
  let ending: Ending | null = isFinished(place) ? 'finish' : null
  let round = 0
  for (let still = 0; !ending;) {
    const step = new Step(stageAt(venture, place, body))
    const actor = step.actor(venture.figure.id)
    ending = resolve(playTurn(venture, step, actor), dice.answer)
    still = hasMoved(place, actor.place) ? 0 : still + 1
    ;({ place, body } = actor)
    if (++round === DAY || still === HOUR || isLaidOut(actor, place, body)) ending ??= 'stuck'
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
  for (let played = 0; runs < MOST_RUNS && played < turns * (runs < LEAST_RUNS ? OVERTIME : 1); runs++) {
    played += playRun(venture, dice, tally)
  }
  return { ...tally.outcomes(runs), estimate: estimateFrom(runs) }
}
