import { enduranceModifiers } from '../../character/modifiers'
import type { Rule } from '../../dice/ask'
import { COMMON_RULINGS } from '../../rulebook/common-rulings'
import type { Ruleset } from '../../rulebook/ruleset'
import type { Actor, Step } from '../../scene/step'
import type { Effort } from '../../scene/turn'
import { barsTake10, d20Rules, idle, prospect } from '../d20'
import { softenDrop } from '../d20/jump'
import { hourlyCheck } from '../d20/swim'
import { ATHLETICS, isTrained } from './athletics'
import { weatherBlowOnWall } from './climb'
import { fly, flyProspect, plummet, weatherBlowInAir } from './fly'
import { jump } from './jump'
import { barred, canJump, offer, reminders } from './limits'
import { RULINGS } from './rulings'
import { breathCount, depthCheck, endures, weatherBlowInWater } from './swim'
import { BOOK, type Tables } from './tables'
import { TRAITS } from './traits'

/** Any damage, manoeuvre or hazard forces the same check. */
function disturb(step: Step<Tables>, actor: Actor): Rule {
  const { status } = actor.place
  if (status === 'swimming') return weatherBlowInWater(step, actor)
  return status === 'flying' ? weatherBlowInAir(step, actor) : weatherBlowOnWall(step, actor)
}

function* tire(step: Step<Tables>, actor: Actor, effort: Effort): Rule {
  if (effort.labour) yield* hourlyCheck(step, actor, effort, () => enduranceModifiers(actor))
  if (actor.place.depth > 0 || actor.body.deepTurns > 0) yield* depthCheck(step, actor)
}

export const unified: Ruleset<Tables> = {
  ...d20Rules(ATHLETICS),
  id: 'unified',
  name: 'Unified',
  summary:
    'One Athletics skill (Str) for climbing, jumping, swimming and flying. One check a move, at a pace that you choose.',
  credit:
    'The Athletics page of a d20 house-rule set whose author is not known. Its lost tables are stood in for from the d20 SRDs (Wizards of the Coast) and Pathfinder (Paizo).',
  book: BOOK,
  rulings: [...RULINGS, ...COMMON_RULINGS],
  skills: [
    {
      id: 'athletics',
      label: 'Athletics',
      ability: 'str',
      activities: ['climb', 'swim', 'jump', 'fly'],
      armourCounts: true,
    },
    { id: 'endurance', label: 'Endurance', ability: 'con', activities: [] },
    { id: 'acrobatics', label: 'Acrobatics', ability: 'dex', activities: [], armourCounts: true, minor: true },
    { id: 'perception', label: 'Perception', ability: 'wis', activities: [], minor: true },
    { id: 'survival', label: 'Survival', ability: 'wis', activities: [], minor: true },
  ],
  traits: TRAITS,
  breathCount,
  offer,
  barred,
  barsTake10: (step, actor, turn) =>
    turn.action === 'fly' && isTrained(actor, 'fly') ? null : barsTake10(step, actor, turn),
  prospect: (step, actor, turn) =>
    turn.action === 'fly' ? flyProspect(step, actor, turn) : prospect(ATHLETICS, step, actor, turn),
  reminders,
  fly,
  *idle(step, actor) {
    if (actor.leg.part.kind !== 'air' && actor.place.status !== 'flying') return yield* idle(step, actor)
    yield* plummet(step, actor)
    return false
  },
  canJump,
  jump,
  softenDrop: (step, actor) => softenDrop(step, actor, 'acrobatics'),
  disturb,
  tire,
  breathCheck: (step, actor) => endures(step, actor, 'breath', step.tables.swimming.breathDc, 'U7'),
}
