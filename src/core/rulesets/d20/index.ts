import type { Rule } from '../../dice/ask'
import type { Prospect, Ruleset } from '../../rulebook/ruleset'
import { barsTake10InDanger } from '../../scene/barred'
import { handsFull } from '../../scene/holding'
import type { Actor, Step } from '../../scene/step'
import { movesIn, type Turn } from '../../scene/turn'
import { climb, climbProspect } from './climb'
import type { Dialect, Medium } from './dialect'
import { catchEdge, catchFaller, grab } from './fall'
import { isNatural, speed } from './skill'
import { breathCount, goUnder, swim, swimProspect } from './swim'
import type { D20Tables } from './tables'

function mediumOf({ action }: Turn): Medium | null {
  if (action === 'climb' || action === 'piton' || action === 'cut-holds') return 'climb'
  return action === 'swim' ? 'swim' : null
}

/** U2. */
export function barsTake10(_: Step, actor: Actor, turn: Turn): string | null {
  const medium = mediumOf(turn)
  return medium && isNatural(actor, medium) ? null : barsTake10InDanger(actor)
}

/** U4. */
export function barsClimb(step: Step, actor: Actor, turn: Turn): string | null {
  const busy = turn.action === 'climb' && movesIn(turn) > 0 && handsFull(step, actor) > 0
  return busy ? `${actor.name} has a hand full, and can only cling.` : null
}

/** U4, U6: clinging takes no action, but staying afloat does. */
export function* idle(step: Step<D20Tables>, actor: Actor): Rule<boolean> {
  if (actor.place.status === 'swimming') yield* goUnder(step, actor)
  else step.tell(actor, 'stays', 'U4')
  return false
}

export function prospect<T extends D20Tables>(dialect: Dialect<T>, step: Step<T>, actor: Actor, turn: Turn): Prospect {
  if (turn.action === 'climb') return climbProspect(dialect, step, actor, turn)
  if (turn.action === 'swim') return swimProspect(dialect, step, actor, turn)
  return { modifiers: [], dc: null, hopeless: null, feet: speed(actor, turn.action === 'fly' ? 'fly' : 'land') }
}

type Shared =
  | 'modifiers'
  | 'speed'
  | 'breathCount'
  | 'stamina'
  | 'recovery'
  | 'unlocks'
  | 'climb'
  | 'swim'
  | 'piton'
  | 'restsAnywhere'
  | 'runUpNeeded'
  | 'jumpAllowance'
  | 'grab'
  | 'catchFaller'
  | 'catchEdge'

/** The part of a ruleset that is the same wherever a move has a check and failing by 5 is a mishap. */
export function d20Rules<T extends D20Tables>(dialect: Dialect<T>): Pick<Ruleset<T>, Shared> {
  return {
    modifiers: dialect.modifiers,
    speed,
    breathCount,
    stamina: () => null,
    recovery: () => Infinity,
    unlocks: () => [],
    climb: (step, actor, turn) => climb(dialect, step, actor, turn),
    swim: (step, actor, turn) => swim(dialect, step, actor, turn),
    piton: (tables) => tables.pitons,
    restsAnywhere: () => false,
    runUpNeeded: (tables) => tables.jumping.runUp,
    jumpAllowance: (_, character) => speed(character, 'land'),
    grab: (step, actor) => grab(dialect, step, actor),
    catchFaller: (step, catcher, faller, by) => catchFaller(dialect, step, catcher, faller, by),
    catchEdge: (step, actor) => catchEdge(dialect, step, actor),
  }
}
