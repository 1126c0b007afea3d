import { isHelpless } from '../character/health'
import { stack, sum } from '../dice/modifier'
import { barred, isTravel, poisedFor } from './barred'
import { isRestrained } from './holding'
import type { Actor, Step } from './step'
import { act } from './take-turn'
import { turnOf, type Action, type Toward, type Turn } from './turn'

/** The action that goes along the part that they are on or about to enter. */
export function travelAction(step: Step, actor: Actor, toward: Toward): Action {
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

export function usualTechniques(step: Step, actor: Actor): string[] {
  return step.ruleset.offer(step, actor).techniques.flatMap(({ id, usual }) => (usual ? id : []))
}

/** How the jumps in a move would go if each d20 showed this face. `reaches` needs a save. Null if there are none. */
function rehearseJumps(step: Step, actor: Actor, turn: Turn, face: number): 'clears' | 'reaches' | 'fails' | null {
  if (turn.action !== 'move' || barred(step, actor, turn)) return null
  const trial = step.fork()
  const rule = act(trial, trial.actor(actor.id), { ...turn, take10: false })
  let next = rule.next()
  while (!next.done && next.value.type === 'check') next = rule.next({ value: face, by: 'belay' })
  const told = trial.events.map((event) => (event.type === 'happened' ? event.what : event.type))
  if (!told.includes('jumped')) return null
  if (told.includes('falls-short') || told.includes('hits-hurdle')) return 'fails'
  return trial.events.some((event) => event.type === 'check' && event.purpose === 'edge') ? 'reaches' : 'clears'
}

/** Whether taking 10 is allowed on this turn and brings what the turn is for. */
export function tenSucceeds(step: Step, actor: Actor, turn: Turn): boolean {
  if (barred(step, actor, { ...turn, take10: true })) return false
  if (turn.action === 'move') return rehearseJumps(step, actor, turn, 10) === 'clears'
  const { modifiers, dc, hopeless, feet } = step.ruleset.prospect(step, poisedFor(step, actor, turn), turn)
  return dc !== null && !hopeless && (feet > 0 || turn.moves === 0) && 10 + sum(stack(modifiers)) >= dc
}

/** Why no roll can take them anywhere on this turn, or null. */
export function hopeless(step: Step, actor: Actor, turn: Turn): string | null {
  if (rehearseJumps(step, actor, turn, 20) === 'fails') return `Even a 20 does not get ${actor.name} over this jump.`
  const { modifiers, dc, hopeless: reason } = step.ruleset.prospect(step, poisedFor(step, actor, turn), turn)
  if (reason || dc === null) return reason
  return 20 + sum(stack(modifiers)) < dc ? `Even a 20 does not reach DC ${dc} for ${actor.name}.` : null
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
  if (kept?.action === action) return { ...kept, limit: null }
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
