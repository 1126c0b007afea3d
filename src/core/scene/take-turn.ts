import { healthOf, isHelpless } from '../character/health'
import type { Rule } from '../dice/ask'
import { refuse } from '../refusal'
import { distanceBetween } from '../route/course'
import { isStanding } from '../route/place'
import { barred, isTravel, takePosition } from './barred'
import { spendBreath } from './breath'
import { comeOff, hitBottom, settle } from './fall'
import { isRestrained } from './holding'
import { advance, launch } from './movement'
import { hopAndGoOn, travel } from './overland'
import { ageEffects, recover } from './rest'
import { haul, workOnWall } from './rope-work'
import { isSecured, untie } from './ropes'
import type { Actor, Step } from './step'
import { effortAtEase, effortOf, movesIn, NO_EFFORT, RESTING, type Effort, type Turn } from './turn'
import { bleed } from './wounds'

/** A turn whose action is over, and what its end needs to know of how it began. */
export interface Acted {
  readonly effort: Effort
  readonly beganBreathless: boolean
  readonly beganDying: boolean
}

function* wait(step: Step, actor: Actor, turn: Turn): Rule<Effort> {
  const { place } = actor
  const safe = isStanding(place) || isSecured(step, actor)
  if (safe || place.held || place.moored) {
    step.tell(actor, isRestrained(place) && turn.standardAction ? 'struggles' : 'waits', safe ? 'C11' : 'C18')
    return safe || turn.standardAction ? effortAtEase(turn) : NO_EFFORT
  }
  const resting = yield* step.ruleset.idle(step, actor)
  if (turn.standardAction) return effortAtEase(turn)
  return resting && !isHelpless(actor) ? RESTING : NO_EFFORT
}

/** C23. */
function flyFreely(step: Step, actor: Actor, turn: Turn): Effort {
  const feet = Math.min(step.ruleset.speed(actor, 'fly') * movesIn(turn), turn.limit ?? Infinity)
  if (turn.moves === 0) step.tell(actor, 'hovers', 'C23')
  else advance(step, actor, turn.toward, feet, 'flies', 'C23')
  return effortOf(turn)
}

function* perform(step: Step, actor: Actor, turn: Turn): Rule<Effort> {
  const { ruleset } = step
  switch (turn.action) {
    case 'climb':
      if (movesIn(turn) === 0 && turn.allies.length === 0 && isSecured(step, actor))
        return yield* wait(step, actor, turn)
      return yield* ruleset.climb(step, actor, turn)
    case 'swim':
      launch(step, actor)
      return yield* ruleset.swim(step, actor, turn)
    case 'fly':
      launch(step, actor)
      return ruleset.fly ? yield* ruleset.fly(step, actor, turn) : flyFreely(step, actor, turn)
    case 'swing':
      return (yield* ruleset.swing?.(step, actor, turn) ?? []) ?? effortOf(turn)
    case 'move':
      return yield* travel(step, actor, turn)
    case 'wait':
      return yield* wait(step, actor, turn)
    case 'moor':
      launch(step, actor)
      actor.setPlace({ moored: true })
      step.tell(actor, 'moors', 'C17')
      return { ...effortOf(turn), moves: 0 }
    case 'jump-down':
      untie(step, actor)
      step.tell(actor, 'jumps-down', 'C5')
      comeOff(step, actor)
      yield* hitBottom(step, actor, true)
      return { ...effortOf(turn), moves: 1 }
    case 'hop-up':
      return yield* hopAndGoOn(step, actor, turn)
    case 'piton':
    case 'cut-holds':
      return yield* workOnWall(step, actor, turn)
    case 'haul':
      return haul(step, actor, turn)
    case 'stand':
      return { ...effortOf(turn), moves: 1 }
  }
}

/** Clears what only lasts until someone's own turn, or until they do something else. */
function letGoOfLastTurn(actor: Actor, { action }: Turn): void {
  const { sunk, momentum, work, moored, held, last } = actor.place
  if (!(sunk || momentum || work || moored || held || last?.overran)) return
  actor.setPlace({
    sunk: 0,
    momentum: action === 'move' ? momentum : 0,
    work: action === 'piton' || action === 'cut-holds' ? work : 0,
    moored: moored && action === 'wait',
    held: action === 'wait' ? held : null,
    last: null,
  })
}

/** The first short step of a turn: its action, up to the start of any fall. The turn must not be barred. */
export function* act(step: Step, actor: Actor, turn: Turn): Rule<Acted> {
  const beganBreathless = actor.body.breath?.left === 0
  const beganDying = healthOf(actor) === 'dying'
  letGoOfLastTurn(actor, turn)
  if (actor.body.prone && !isStanding(actor.place)) actor.setBody({ prone: false })
  // Someone who spends the whole turn getting up does not leave the ground.
  if (!actor.body.prone || turn.moves > 1 || turn.action !== 'fly') takePosition(actor, turn)
  if (turn.standardAction && !isRestrained(actor.place)) step.tell(actor, 'acts', 'C16')
  if (!actor.body.prone || turn.action === 'wait' || turn.action === 'piton') {
    return { effort: yield* perform(step, actor, turn), beganBreathless, beganDying }
  }

  // C20: standing up takes the first move. The cost is still that of the whole turn.
  actor.setBody({ prone: false })
  step.tell(actor, 'stands', 'C20')
  const goesOn = turn.moves > 1 && isTravel(turn.action)
  const rest = goesOn ? yield* perform(step, actor, { ...turn, moves: 1 }) : effortOf(turn)
  return { effort: { ...rest, moves: Math.max(1, turn.moves) }, beganBreathless, beganDying }
}

/** The last short step of a turn, in the order of C10. */
export function* endTurn(step: Step, actor: Actor, { effort, beganBreathless, beganDying }: Acted): Rule {
  if (effort.kind === 'rest') recover(step, actor, 1)
  else if (actor.body.rested > 0) actor.setBody({ rested: 0 })
  yield* step.ruleset.tire(step, actor, effort)
  if (actor.body.breath) yield* spendBreath(step, actor, effort, beganBreathless)
  if (beganDying && actor.body.drowning === 0 && healthOf(actor) === 'dying') yield* bleed(step, actor)
  ageEffects(step, actor, 1)
  dropTheWingless(step, actor)
}

/** Whoever loses their fly speed in the air comes down. */
export function dropTheWingless(step: Step, actor: Actor): void {
  if (actor.place.status === 'flying' && !actor.place.held && step.ruleset.speed(actor, 'fly') === 0)
    comeOff(step, actor)
}

function remember(step: Step, actor: Actor, covered: number, firstEvent: number): void {
  let dc = null
  let total = null
  let overran = false
  for (let index = firstEvent; index < step.events.length; index++) {
    const event = step.events[index]
    if (event?.type === 'happened') overran ||= event.what === 'overruns'
    if (event?.type === 'check' && (event.purpose === 'climb' || event.purpose === 'swim' || event.purpose === 'fly')) {
      ;({ dc, total } = event)
    }
  }
  actor.setPlace({ last: { covered, dc, total, overran } })
}

export function* takeTurn(step: Step, actor: Actor, turn: Turn): Rule {
  const reason = barred(step, actor, turn)
  if (reason) refuse(reason)
  const from = actor.point
  const firstEvent = step.events.length
  const acted = yield* act(step, actor, turn)
  const covered = distanceBetween(from, actor.point)
  if (step.fallers.length > 0) yield* settle(step)
  yield* endTurn(step, actor, acted)
  yield* settle(step)
  remember(step, actor, covered, firstEvent)
}
