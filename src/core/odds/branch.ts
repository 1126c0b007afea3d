import type { Ask, Rule } from '../dice/ask'
import { Step, type Actor, type Stage } from '../scene/step'
import type { Budget } from './budget'
import { optionsFor, type Option } from './options'

/** A rule to be run for one figure, and what to do with each way that it can end. */
export interface Branching<Result> {
  readonly rule: (step: Step, actor: Actor) => Rule<Result>
  readonly options?: (ask: Ask, step: Step) => readonly Option[]
  readonly outcome: (chance: number, step: Step, actor: Actor, result: Result) => void
}

interface Fork {
  readonly options: readonly Option[]
  taken: number
}

/**
 * Runs a rule once for each way that its dice can fall. A generator cannot be copied, so each run starts afresh,
 * and the answers are counted through like an odometer.
 */
export function branch<Result>(budget: Budget, stage: Stage, who: string, branching: Branching<Result>): void {
  const { rule, options = optionsFor, outcome } = branching
  const forks: Fork[] = []
  do {
    budget.spendRun()
    const step = new Step(stage)
    const actor = step.actor(who)
    const run = rule(step, actor)
    let chance = 1
    let next = run.next()
    for (let depth = 0; !next.done; depth++) {
      const fork = (forks[depth] ??= { options: options(next.value, step), taken: 0 })
      const answer = fork.options[fork.taken] as Option
      chance *= answer.chance
      next = run.next(answer)
    }
    outcome(chance, step, actor, next.value)
    for (let last = forks.at(-1); last && ++last.taken === last.options.length; last = forks.at(-1)) forks.pop()
  } while (forks.length > 0)
}
