import { healthOf, isHelpless } from '../character/health'
import { slopeOf } from '../route/course'
import { isOnSurface, isStanding } from '../route/place'
import type { PartKind } from '../route/route'
import { barsFlyingPast, isFlyingPast, takeOrFoldWings } from './flying-past'
import { isRestrained } from './holding'
import { face, heightOf, isBeached } from './movement'
import { isLeap, ropeBarsLeap } from './overland'
import { barsHaul, whileWorking } from './rope-work'
import { areAdjacent } from './ropes'
import { Actor, type Step } from './step'
import { isFullRound, type Action, type Turn } from './turn'

const PLACES: Readonly<Partial<Record<Action, readonly [kinds: readonly PartKind[], otherwise: string]>>> = {
  climb: [['climb', 'swing'], 'There is nothing to climb here.'],
  swim: [['water'], 'There is no water here.'],
  moor: [['water'], 'There is no water here.'],
  swing: [['swing'], 'There is nothing to swing from here.'],
  move: [['ground', 'gap', 'high-jump'], 'There is no ground or jump here.'],
  'cut-holds': [['climb'], 'There is no wall to cut holds in here.'],
}

/** The actions that take someone along the route. */
export function isTravel(action: Action): boolean {
  return action === 'climb' || action === 'swim' || action === 'fly' || action === 'swing' || action === 'move'
}

/** Stands them where the turn would begin: facing the way that they go, or on the wall that they choose to climb. */
export function takePosition(actor: Actor, turn: Turn): void {
  if (!isTravel(turn.action)) return
  face(actor, turn.toward)
  if (actor.place.status === 'done') return
  const { part } = actor.leg
  if (turn.action === 'climb' && isLeap(part) && turn.toward === 'onward') {
    if (part.kind === 'high-jump') actor.setPlace({ way: 'far-wall', along: 0 })
    else if (part.below.drop > 0) actor.setPlace({ way: 'near-wall', along: 0 })
  }
  if (turn.action === 'fly' && actor.place.way === 'floor' && actor.routePart.kind === 'air') {
    actor.setPlace({ way: 'route', status: 'flying', depth: 0, altitude: 0 })
  }
  takeOrFoldWings(actor, turn)
}

/** The actor as `takePosition` would leave them, for asking about a turn without taking it. */
export function poisedFor(step: Step, actor: Actor, turn: Turn): Actor {
  if (isOnSurface(actor.place) && turn.action !== 'fly') return actor
  const poised = new Actor(actor, step.course)
  takePosition(poised, turn)
  return poised
}

function barsByBody(actor: Actor, turn: Turn): string | null {
  const { name, body, place } = actor
  const health = healthOf(actor)
  if (health === 'dead') return `${name} is dead.`
  if (isHelpless(actor)) return turn.action === 'wait' && !turn.standardAction ? null : `${name} is ${health}.`
  if (turn.action === 'wait') return null
  if (isRestrained(place)) return `${name} is held.`
  if (turn.standardAction && isFullRound(turn)) return 'A run or a charge takes the whole turn.'
  if (turn.standardAction && turn.moves > 1) return 'A turn has no room for two moves and a standard action.'
  if (health !== 'well' && takesMoreThanOneAction(turn)) return `${name} is ${health}, and gets only one action.`
  if (isFullRound(turn) && body.prone) return `${name} must stand up first.`
  if (isFullRound(turn) && body.fatigue !== 'fresh') return `${name} is ${body.fatigue}, and cannot run or charge.`
  return place.owed > 0 && turn.action !== 'move' ? `${name} must finish the jump with a move.` : null
}

export function takesMoreThanOneAction(turn: Turn): boolean {
  return isFullRound(turn) || turn.moves + Number(turn.standardAction) > 1
}

function barsDirection({ name, leg, place }: Actor, { action, toward, moves }: Turn): string | null {
  if (toward === 'up' || toward === 'down') {
    return action === 'swim' || action === 'fly' ? null : 'Only a swimmer or a flyer can leave the line of the route.'
  }
  const stuck = toward === 'back' && moves > 0 && place.status === 'ground' && place.along === 0
  return stuck ? `${name} is at the ${slopeOf(leg) > 0 ? 'foot' : 'start'}, with no way back.` : null
}

function barsByPlace(step: Step, actor: Actor, turn: Turn): string | null {
  const { name, place, leg } = actor
  const { action } = turn
  const needs = PLACES[action]
  if ((needs || action === 'fly') && place.status === 'done') return `${name} has finished the route.`
  if (needs && !needs[0].includes(leg.part.kind)) return needs[1]
  if (action === 'fly' && step.ruleset.speed(actor, 'fly') === 0) return `${name} has no fly speed.`
  if (action === 'fly' || isFlyingPast(actor)) return barsFlyingPast(actor, turn)
  switch (action) {
    case 'swim':
      return turn.moves > 0 && isBeached(step, actor, turn.toward) ? `${name} cannot leave the water.` : null
    case 'move':
      if (step.ruleset.speed(actor, 'land') === 0) return `${name} has no land speed.`
      if (turn.moves === 0) return 'Going anywhere takes a move.'
      return isLeap(leg.part) && ropeBarsLeap(step, actor, leg.part)
        ? `${name}’s rope is too short for this jump.`
        : null
    case 'stand':
      return actor.body.prone ? null : `${name} is not prone.`
    case 'hop-up':
      return isStanding(place) ? null : `${name} is not on the ground.`
    case 'jump-down':
      return place.status !== 'swimming' && heightOf(step, actor) > 0 ? null : 'There is no drop here.'
    case 'piton':
    case 'cut-holds':
      if (isOnSurface(place)) return step.ruleset.barred(step, actor, whileWorking(turn))
      return isStanding(place) ? null : `${name} must be on a wall or the ground for that.`
    case 'haul':
      return turn.moves === 0 ? 'Hauling takes a move.' : barsHaul(step, actor, turn)
    default:
      return null
  }
}

function barsByOffer(step: Step, actor: Actor, { action, pace, allies }: Turn): string | null {
  const special = action === 'swing' || action === 'hop-up' || action === 'cut-holds'
  const aiding = action !== 'haul' && allies.length > 0
  if (pace === 'normal' && !special && !aiding) return null
  const offer = step.ruleset.offer(step, actor)
  if (special && !offer.actions.includes(action)) return `${step.ruleset.name} has no rule for that.`
  if (pace !== 'normal' && !(isTravel(action) && offer.paces.includes(pace))) {
    return `${actor.name} cannot ${pace === 'charge' ? 'charge' : pace === 'flat-out' ? 'go flat out' : `take a ${pace} pace`} here.`
  }
  if (!aiding) return null
  if (allies.length > offer.aids)
    return `${actor.name} can aid ${offer.aids === 0 ? 'nobody' : `at most ${offer.aids}`} here.`
  const far = allies.map((id) => step.actor(id)).find((ally) => ally.id === actor.id || !areAdjacent(actor, ally))
  return far ? `${far.name} is not beside ${actor.name}.` : null
}

/** C16: why this turn is not allowed, or null. No die is rolled before this is asked. */
export function barred(step: Step, actor: Actor, turn: Turn): string | null {
  const poised = poisedFor(step, actor, turn)
  return (
    barsByBody(poised, turn) ??
    (isTravel(turn.action) ? barsDirection(poised, turn) : null) ??
    barsByPlace(step, poised, turn) ??
    barsByOffer(step, poised, turn) ??
    (turn.take10 ? step.ruleset.barsTake10(step, poised, turn) : null) ??
    (turn.action === 'wait' ? null : step.ruleset.barred(step, poised, turn))
  )
}

/** C3. */
export function barsTake10InDanger(actor: Actor): string | null {
  return actor.threatened ? `${actor.name} is threatened, and cannot take 10.` : null
}
