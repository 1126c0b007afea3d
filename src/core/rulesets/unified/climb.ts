import type { Rule } from '../../dice/ask'
import type { Actor, Step } from '../../scene/step'
import { keepHold } from '../d20/climb'
import { speed } from '../d20/skill'
import { ATHLETICS } from './athletics'
import type { Tables } from './tables'

/** U16: whoever last moved at no more than a cautious pace is braced for a blow. */
export function weatherBlowOnWall(step: Step<Tables>, actor: Actor): Rule {
  const braced = (actor.place.last?.covered ?? 0) <= speed(actor, 'land') / 4
  return keepHold(ATHLETICS, step, actor, braced ? [{ label: 'braced', value: step.tables.pace.cautious }] : [])
}
