import { isHelpless } from '../character/health'
import { stack, sum } from '../dice/modifier'
import { isOnSurface } from '../route/place'
import { barred, isTravel, poisedFor } from './barred'
import { isFlyingPast } from './flying-past'
import { isRestrained } from './holding'
import { gistOf, rehearse } from './rehearse'
import type { Actor, Step } from './step'
import { turnOf, type Action, type Toward, type Turn } from './turn'

/** The action that goes along the part that they are on or about to enter, for someone who does not fly past it. */
export function earthboundAction(step: Step, actor: Actor, toward: Toward): Action {
  const poised = poisedFor(step, actor, turnOf('move', { toward }))
  switch (poised.leg.part.kind) {
    case 'climb':
      return 'climb'
    case 'water':
      return 'swim'
    case 'air':
      return 'fly'
    case 'swing':
      return barred(step, actor, turnOf('swing', { toward })) ? 'climb' : 'swing'
    default:
      return 'move'
  }
}

/** Whoever can fly past an obstacle does, unless it is water that they are at home in or have come to dive in. */
export function travelAction(step: Step, actor: Actor, toward: Toward): Action {
  const action = earthboundAction(step, actor, toward)
  if (step.ruleset.speed(actor, 'fly') === 0) return action
  const { part } = actor.leg
  const swims = action === 'swim' && (step.ruleset.speed(actor, 'swim') > 0 || (part.kind === 'water' && !part.farSide))
  if (swims && !isFlyingPast(actor)) return action
  return barred(step, actor, turnOf('fly', { toward })) ? action : 'fly'
}

export function usualTechniques(step: Step, actor: Actor): string[] {
  return step.ruleset.offer(step, actor).techniques.flatMap(({ id, usual }) => (usual ? id : []))
}

/** How the jumps in a move would go if each d20 showed this face. `reaches` needs a save. Null if there are none. */
function rehearseJumps(step: Step, actor: Actor, turn: Turn, face: number): 'clears' | 'reaches' | 'fails' | null {
  if (turn.action !== 'move' || barred(step, actor, turn)) return null
  const events = rehearse(step, actor, turn, face)
  const told = gistOf(events)
  if (!told.includes('jumped')) return null
  if (told.includes('falls-short') || told.includes('hits-hurdle')) return 'fails'
  return events.some((event) => event.type === 'check' && event.purpose === 'edge') ? 'reaches' : 'clears'
}

/** For someone so slow that a bare success covers no ground, whether this face of the die would. */
function gainsGround(step: Step, actor: Actor, turn: Turn, face: number): boolean {
  return turn.moves === 0 || !gistOf(rehearse(step, actor, turn, face)).includes('no-progress')
}

/** Whether taking 10 is allowed on this turn and brings what the turn is for. */
export function tenSucceeds(step: Step, actor: Actor, turn: Turn): boolean {
  if (barred(step, actor, { ...turn, take10: true })) return false
  if (turn.action === 'move') return rehearseJumps(step, actor, turn, 10) === 'clears'
  const { modifiers, dc, hopeless, feet } = step.ruleset.prospect(step, poisedFor(step, actor, turn), turn)
  if (dc === null || hopeless || 10 + sum(stack(modifiers)) < dc) return false
  return feet > 0 || gainsGround(step, actor, turn, 10)
}

/** Why no roll can take them anywhere on this turn, or null. */
export function hopeless(step: Step, actor: Actor, turn: Turn): string | null {
  if (rehearseJumps(step, actor, turn, 20) === 'fails') return `Even a 20 does not get ${actor.name} over this jump.`
  const { modifiers, dc, hopeless: reason, feet } = step.ruleset.prospect(step, poisedFor(step, actor, turn), turn)
  if (reason || dc === null) return reason
  if (20 + sum(stack(modifiers)) < dc) return `Even a 20 does not reach DC ${dc} for ${actor.name}.`
  const tooSlow = feet === 0 && !barred(step, actor, turn) && !gainsGround(step, actor, turn, 20)
  return tooSlow ? `${actor.name} is too slow to gain ground here, even on a 20.` : null
}

/** Work that is done once it is done, and turns that cannot sensibly be taken twice. */
function isSpent(actor: Actor, { action }: Turn): boolean {
  if (action === 'piton' || action === 'cut-holds') return actor.place.work === 0
  return action === 'stand' || action === 'jump-down' || action === 'hop-up'
}

function carryOver(step: Step, actor: Actor, plan: Turn | null): Turn {
  const kept = plan && !isSpent(actor, plan) ? plan : null
  if (kept && !isTravel(kept.action)) return kept
  const action = travelAction(step, actor, kept?.toward ?? 'onward')
  const { leg, place } = actor
  // Whoever has come up for air goes on, or stays afloat where there is nowhere to go.
  if (kept?.action === 'swim' && kept.toward === 'up' && place.depth === 0 && leg.part.kind === 'water')
    return { ...kept, toward: 'onward', moves: leg.part.farSide ? kept.moves : 0, limit: null }
  // A flyer who has chosen to climb or swim keeps to that.
  const underWay = isOnSurface(place) ? 'climb' : place.status === 'swimming' && 'swim'
  const chosen = kept?.action === action || kept?.action === underWay
  if (kept && chosen) return { ...kept, limit: null }
  // A new kind of part keeps the effort and the caution, but not how the last part was done.
  const toward = kept?.toward === 'back' ? 'back' : 'onward'
  const moves = Math.max(1, kept?.moves ?? 1)
  const fresh = {
    toward,
    moves: action === 'move' ? 2 : moves,
    take10: action !== 'move' && (kept?.take10 ?? false),
  } as const
  return turnOf(travelAction(step, actor, toward), { ...fresh, techniques: usualTechniques(step, actor) })
}

/** The turn that keeps to a plan from where someone now is, giving up whatever of it is no longer allowed. */
export function followPlan(step: Step, actor: Actor, plan: Turn | null): Turn {
  if (isHelpless(actor) || isRestrained(actor.place) || actor.place.status === 'done') {
    const hauling = plan?.action === 'haul' && !barred(step, actor, plan)
    return hauling ? plan : turnOf('wait', { moves: 0 })
  }
  let turn = carryOver(step, actor, plan)
  const concessions: Partial<Turn>[] = [{ allies: [] }, { pace: 'normal' }, { moves: 1 }, { standardAction: false }]
  if (turn.take10 && step.ruleset.barsTake10(step, actor, turn)) turn = { ...turn, take10: false }
  for (const concession of concessions) {
    if (!barred(step, actor, turn)) return turn
    turn = { ...turn, ...concession }
  }
  if (!barred(step, actor, turn)) return turn
  const onward = turnOf(travelAction(step, actor, 'onward'))
  return [onward, { ...onward, moves: 0 }].find((one) => !barred(step, actor, one)) ?? turnOf('wait', { moves: 0 })
}
