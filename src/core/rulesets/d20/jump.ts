import { ranksIn } from '../../character/sheet'
import type { Rule } from '../../dice/ask'
import type { Approach, Landing } from '../../rulebook/ruleset'
import { check } from '../../scene/check'
import { totalFor } from '../../scene/skill-check'
import type { Actor, Step } from '../../scene/step'
import { movesIn } from '../../scene/turn'
import { speed } from './skill'
import type { D20Tables } from './tables'

/** A long jump peaks at this share of its length. */
export const ARC = 1 / 4

export function isRunning({ jumping }: D20Tables, { runUp }: Approach): boolean {
  return runUp >= jumping.runUp
}

/** A jump that outlasts the move is finished by the next one. The run-up for another jump starts afresh. */
export function landUpright(step: Step, actor: Actor, { turn, spent }: Approach, feet: number): Landing {
  const owed = Math.min(feet, spent + feet - speed(actor, 'land') * movesIn(turn))
  if (owed <= 0) return { feet, momentum: 0 }
  if (actor.place.status === 'ground' && actor.leg.part.kind === 'ground') {
    actor.setPlace({ owed })
    step.tell(actor, 'in-mid-jump', 'jumping', { feet: owed })
  }
  return { feet, momentum: null }
}

/** Jumping down. U13: whoever has ranks in the tumbling skill tries that too. */
export function* softenDrop(step: Step<D20Tables>, actor: Actor, tumbling: string): Rule<number> {
  const { down, tumble, softened } = step.tables.jumping
  const jumped = yield* check(step, actor, {
    purpose: 'jump-down',
    modifiers: totalFor(step, actor, 'jump', null).modifiers,
    dc: down,
    rule: 'jumping',
  })
  if (ranksIn(actor.sheet, tumbling) === 0) return jumped.passed ? softened : 0
  const tumbled = yield* check(step, actor, {
    purpose: 'soften',
    modifiers: totalFor(step, actor, tumbling, 'dex').modifiers,
    dc: tumble,
    rule: 'U13',
  })
  return softened * (Number(jumped.passed) + Number(tumbled.passed))
}
