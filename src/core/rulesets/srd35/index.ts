import type { Rule } from '../../dice/ask'
import { isOnSurface } from '../../route/place'
import type { Ruling } from '../../rulebook/book'
import { COMMON_RULINGS } from '../../rulebook/common-rulings'
import type { Disturbance, Offer, Reminder, Ruleset } from '../../rulebook/ruleset'
import type { Actor, Step } from '../../scene/step'
import { barsClimb, barsTake10, d20Rules, idle, prospect } from '../d20'
import { keepHold } from '../d20/climb'
import { softenDrop } from '../d20/jump'
import { D20_RULINGS } from '../d20/rulings'
import { isNatural } from '../d20/skill'
import { hopUp, jump } from './jump'
import { plainModifiers, SKILLS, TRAITS, unlocks } from './skills'
import { avoidHazard, breathCheck, floats, isTooStormyFor10, swim, tire } from './swim'
import { BOOK, type Tables } from './tables'

const RULINGS: readonly Ruling[] = [
  {
    id: 'S1',
    basis: 'reading',
    title: 'In water',
    text: 'The SRD has no depth limit and no check for being struck while swimming, so neither applies. A hazard that the GM calls for is a Swim check. A conscious creature with a swim speed does not sink when idle.',
  },
  {
    id: 'S2',
    basis: 'reading',
    title: 'High jumps',
    text: 'For a ledge above the jumper’s reach, the DC is for the height that the hands lack, and success hangs from it. For a lower one the DC is for landing on top, and failure still leaves the hands on the edge.',
  },
  {
    id: 'S3',
    basis: 'reading',
    title: 'Stormy water',
    text: 'Any water whose base DC is as high as a storm’s forbids taking 10, except to a creature with a swim speed.',
  },
]

function offer(_: Step<Tables>, actor: Actor): Offer {
  const { kind } = actor.leg.part
  const plain: Offer = { paces: ['normal', 'charge', 'flat-out'], techniques: [], actions: [], aids: 0 }
  if (kind === 'climb' || kind === 'swing')
    return { ...plain, paces: ['normal', 'rapid'], actions: kind === 'climb' ? ['cut-holds'] : [], aids: 1 }
  if (kind === 'water') return { ...plain, paces: isNatural(actor, 'swim') ? plain.paces : ['normal'], aids: 1 }
  return kind === 'air' ? plain : { ...plain, actions: ['hop-up'] }
}

function reminders(_: Step<Tables>, actor: Actor): Reminder[] {
  if (!isOnSurface(actor.place)) return []
  return [{ text: isNatural(actor, 'climb') ? 'No shield' : 'No Dex bonus to AC, and no shield', rule: 'climbing' }]
}

function* disturb(step: Step<Tables>, actor: Actor, { cause }: Disturbance): Rule {
  if (isOnSurface(actor.place)) yield* keepHold(SKILLS, step, actor)
  else if (actor.place.status === 'swimming' && cause !== 'damage') yield* avoidHazard(step, actor)
}

export const srd35: Ruleset<Tables> = {
  ...d20Rules(SKILLS),
  id: 'srd35',
  name: 'Standard 3.5',
  summary: 'Climb, Swim and Jump as separate Str skills, as the System Reference Document has them.',
  credit: 'Climb, Jump and Swim in the d20 System Reference Document 3.5, by Wizards of the Coast.',
  book: BOOK,
  rulings: [...RULINGS, ...D20_RULINGS, ...COMMON_RULINGS],
  skills: [
    { id: 'climb', label: 'Climb', ability: 'str', activities: ['climb'], armourCounts: true },
    { id: 'swim', label: 'Swim', ability: 'str', activities: ['swim'], armourCounts: true },
    { id: 'jump', label: 'Jump', ability: 'str', activities: ['jump'], armourCounts: true },
    { id: 'tumble', label: 'Tumble', ability: 'dex', activities: [], armourCounts: true, minor: true },
    { id: 'use-rope', label: 'Use Rope', ability: 'dex', activities: [], minor: true },
  ],
  traits: TRAITS,
  unlocks,
  plainModifiers,
  offer,
  barred: barsClimb,
  barsTake10: (step, actor, turn) =>
    turn.action === 'swim' && isTooStormyFor10(step, actor)
      ? 'Nobody takes 10 in stormy water.'
      : barsTake10(step, actor, turn),
  prospect: (step, actor, turn) => prospect(SKILLS, step, actor, turn),
  reminders,
  swim,
  *idle(step, actor) {
    if (!floats(actor)) return yield* idle(step, actor)
    step.tell(actor, 'stays', 'S1')
    return false
  },
  jump,
  hopUp,
  softenDrop: (step, actor) => softenDrop(step, actor, 'tumble'),
  disturb,
  tire,
  breathCheck,
}
