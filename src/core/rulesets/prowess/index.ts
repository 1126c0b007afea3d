import { isHelpless } from '../../character/health'
import { profileOf } from '../../character/profile'
import type { Rule } from '../../dice/ask'
import { isOnSurface } from '../../route/place'
import { COMMON_RULINGS } from '../../rulebook/common-rulings'
import { COMMON_TRAITS } from '../../rulebook/common-traits'
import type { Disturbance, Prospect, Ruleset } from '../../rulebook/ruleset'
import { barsTake10InDanger } from '../../scene/barred'
import { comeOff, plunge } from '../../scene/fall'
import { grabsEdgeByReflex } from '../../scene/leap'
import type { Actor, Step } from '../../scene/step'
import type { Turn } from '../../scene/turn'
import { athleticsModifiers, naturalSpeed, shrugsOff } from './athletics'
import { swing, swingSpeed } from './brachiation'
import { climb, climbProspect } from './climb'
import { exert, stamina } from './exertion'
import { catchFaller, fallOn, grab } from './fall'
import { hopUp, jump, jumpAllowance, jumpModifiers, runUpNeeded } from './jump'
import { barred, offer, reminders } from './limits'
import { RULINGS } from './rulings'
import { breathCheck, breathCount, founder, swim, swimProspect, weatherBlow } from './swim'
import { BOOK, type Tables } from './tables'
import { unlocks } from './unlocks'

function restsAnywhere(_: Step<Tables>, actor: Actor): boolean {
  const { place } = actor
  if (place.status === 'swimming') return naturalSpeed(actor, 'swim') > 0
  return isOnSurface(place) && naturalSpeed(actor, 'climb') > 0
}

/** P19. */
function* idle(step: Step<Tables>, actor: Actor): Rule<boolean> {
  const resting = restsAnywhere(step, actor) && !isHelpless(actor)
  if (resting || actor.place.status === 'flying') step.tell(actor, 'waits', resting ? 'P19' : 'C23')
  else if (actor.place.status === 'swimming') founder(step, actor)
  else {
    step.tell(actor, 'lets-go', 'P19')
    yield* plunge(step, actor, 'P19')
  }
  return resting
}

/** P8: only a heavy blow forces a check. A hazard that the GM calls for always does. */
function* disturb(step: Step<Tables>, actor: Actor, disturbance: Disturbance): Rule {
  const { status } = actor.place
  const medium = status === 'swimming' ? 'swim' : 'climb'
  if (status === 'flying') return
  if (disturbance.cause === 'damage' && shrugsOff(step.tables, actor, medium, disturbance.amount)) return
  if (medium === 'swim') return yield* weatherBlow(step, actor)
  step.tell(actor, 'shaken', 'P8')
  comeOff(step, actor)
}

function prospect(step: Step<Tables>, actor: Actor, turn: Turn): Prospect {
  if (turn.action === 'climb') return climbProspect(step, actor, turn)
  if (turn.action === 'swim') return swimProspect(step, actor)
  const { speeds } = profileOf(actor)
  const feet = turn.action === 'swing' ? swingSpeed(step, actor) : turn.action === 'fly' ? speeds.fly : speeds.land
  return { modifiers: [], dc: null, hopeless: null, feet }
}

export const prowess: Ruleset<Tables> = {
  id: 'prowess',
  name: 'Prowess',
  summary: 'Athletics (Con) and Jump (Str). One check a round, five result bands, and abilities that open by rank.',
  credit: 'Athletics, Jump and Endurance in the Tome of Prowess, a homebrew 3.5e sourcebook on dnd-wiki.org.',
  book: BOOK,
  rulings: [...RULINGS, ...COMMON_RULINGS],
  skills: [
    { id: 'athletics', label: 'Athletics', ability: 'con', activities: ['climb', 'swim'], armourCounts: true },
    { id: 'jump', label: 'Jump', ability: 'str', activities: ['jump'], armourCounts: true },
    { id: 'endurance', label: 'Endurance', ability: 'con', activities: [] },
  ],
  traits: COMMON_TRAITS,
  unlocks,
  modifiers(tables, character, activity) {
    if (activity === 'fly') return []
    return activity === 'jump' ? jumpModifiers(tables, character) : athleticsModifiers(tables, character, activity)
  },
  speed: (character, mode) => profileOf(character).speeds[mode],
  breathCount,
  stamina,
  offer,
  barred,
  barsTake10: (_, actor) => barsTake10InDanger(actor),
  prospect,
  reminders,
  climb,
  swim,
  swing,
  piton: (tables) => tables.pitons,
  idle,
  restsAnywhere,
  runUpNeeded,
  jumpAllowance,
  jump,
  hopUp,
  disturb,
  grab,
  fallOn,
  catchFaller,
  catchEdge: grabsEdgeByReflex,
  tire: exert,
  breathCheck,
  recovery: (tables, rounds) => tables.exertion.recovery * rounds,
}
