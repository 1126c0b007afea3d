import type { Body } from '../character/body'
import { resolve, type Rule } from '../dice/ask'
import { takeFallDamage } from '../scene/fall'
import { Step, type Actor } from '../scene/step'
import { branch } from './branch'
import type { Budget } from './budget'
import type { Impact } from './solve'
import type { Tally } from './tally'
import { stageAt, type Venture } from './venture'

function hit({ feet }: Impact): (step: Step, actor: Actor) => Rule<boolean> {
  return (step, actor) => takeFallDamage(step, actor, feet, false)
}

/** The dice that a landing calls for. Landings that call for the same ones hurt alike. */
function diceOf(venture: Venture, impact: Impact): string {
  const step = new Step(stageAt(venture, impact.at.place, impact.body))
  let dice = ''
  resolve(hit(impact)(step, step.actor(venture.figure.id)), (ask) => {
    dice += JSON.stringify(ask)
    return { value: 1, by: 'belay' }
  })
  return dice
}

function woundsOf({ damage, nonlethal, fatigue, senseless, effects }: Body): string {
  return [damage, nonlethal, fatigue, senseless, ...effects.map(({ label }) => label)].join()
}

/** Adds the falls to the tally, rolling each pool of damage once for each state of health. */
export function weighImpacts(venture: Venture, budget: Budget, impacts: Iterable<Impact>, tally: Tally): void {
  const diceAt: (Map<number, string> | undefined)[] = []
  const byWounds = new Map<string, Map<string, Impact>>()
  let last: { body: Body; byDice: Map<string, Impact> } | undefined

  for (const impact of impacts) {
    if (last?.body !== impact.body) {
      const wounds = woundsOf(impact.body)
      last = { body: impact.body, byDice: byWounds.get(wounds) ?? new Map<string, Impact>() }
      byWounds.set(wounds, last.byDice)
    }
    const known = (diceAt[impact.at.id] ??= new Map())
    let dice = known.get(impact.feet)
    if (dice === undefined) known.set(impact.feet, (dice = diceOf(venture, impact)))
    const same = last.byDice.get(dice)
    if (same) same.chance += impact.chance
    else last.byDice.set(dice, impact)
  }

  for (const impact of [...byWounds.values()].flatMap((byDice) => [...byDice.values()])) {
    tally.end('fall', 0, impact.chance)
    branch(budget, stageAt(venture, impact.at.place, impact.body), venture.figure.id, {
      rule: hit(impact),
      outcome: (chance, _, actor) => tally.leave(actor.body, impact.chance * chance),
    })
  }
}
