import { resolve } from '../dice/ask'
import { Dice, seedState } from '../dice/dice'
import type { GameEvent, Happening } from '../log/event'
import { Step, type Actor, type Stage } from '../scene/step'
import { act } from '../scene/take-turn'
import type { Turn } from '../scene/turn'
import { branch } from './branch'
import { withinLimits, type Budget, type Limits } from './budget'
import { optionsIgnoringPools } from './options'
import { estimateFrom, SEED, type Estimate } from './sample'

type Result = 'progress' | 'none' | 'fall'

/** `fall` is coming off or sinking, whether or not something then stops it. */
export interface TurnOdds extends Readonly<Record<Result, number>> {
  readonly estimate: Estimate | null
}

/** Only a string of jumps in one turn comes near this. */
const LIMITS: Limits = { runs: 10_000, states: 0 }
const SAMPLES = 2500

const MISHAPS: ReadonlySet<Happening> = new Set(['slips', 'lets-go', 'lands', 'splashes', 'rope-holds', 'plummets'])
const GAINS: ReadonlySet<Happening> = new Set([
  'pulls-up',
  'grabs-edge',
  'part-done',
  'finishes',
  'hops-up',
  'drives-piton',
  'cuts-hold',
])

function isMishap(event: GameEvent): boolean {
  if (event.type === 'moved') return event.verb === 'falls' || event.verb === 'sinks' || event.verb === 'drifts'
  return event.type === 'happened' && MISHAPS.has(event.what)
}

function isGain(event: GameEvent): boolean {
  return event.type === 'moved' ? event.feet > 0 : event.type === 'happened' && GAINS.has(event.what)
}

function resultOf({ events, fallers }: Step, actor: Actor, workBefore: number): Result {
  if (fallers.includes(actor) || events.some(isMishap)) return 'fall'
  return events.some(isGain) || actor.place.work > workBefore ? 'progress' : 'none'
}

/** This turn's chances. The turn must not be barred. */
export function turnOdds(stage: Stage, who: string, turn: Turn): TurnOdds {
  const { work } = new Step(stage).actor(who).place

  const exact = (budget: Budget): TurnOdds => {
    const odds = { progress: 0, none: 0, fall: 0, estimate: null }
    branch(budget, stage, who, {
      rule: (step, actor) => act(step, actor, turn),
      options: optionsIgnoringPools,
      outcome: (chance, step, actor) => (odds[resultOf(step, actor, work)] += chance),
    })
    return odds
  }

  const sampled = (): TurnOdds => {
    const odds = { progress: 0, none: 0, fall: 0, estimate: estimateFrom(SAMPLES) }
    const dice = new Dice(seedState(SEED))
    for (let run = 0; run < SAMPLES; run++) {
      const step = new Step(stage)
      resolve(act(step, step.actor(who), turn), dice.answer)
      odds[resultOf(step, step.actor(who), work)] += 1 / SAMPLES
    }
    return odds
  }

  return withinLimits(LIMITS, exact, sampled)
}
