import { burdenOf, profileOf } from '../character/profile'
import type { Rule } from '../dice/ask'
import { distanceBetween, slopeOf, spotOn, type Leg } from '../route/course'
import { isOnSurface } from '../route/place'
import { advance, put } from './movement'
import type { Fixture } from './rigging'
import { ropeTogether, standsFirm, tethersOf, tieIn } from './ropes'
import type { Actor, Step } from './step'
import { effortOf, turnOf, type Effort, type Turn } from './turn'

export function fix(step: Step, actor: Actor, kind: Fixture['kind'], length: number): Fixture {
  const fixture = { kind, at: spotOn(actor.leg, actor.place.along), length, by: actor.id }
  step.rigging = { ...step.rigging, fixtures: [...step.rigging.fixtures, fixture] }
  return fixture
}

/** The turn that someone takes on the wall while their other hand works at it. */
export function whileWorking({ take10 }: Turn): Turn {
  return turnOf('climb', { moves: 0, standardAction: true, take10 })
}

/** A round's work on a piton or a cut hold. Whoever finishes a piton ties in to it. */
export function* workOnWall(step: Step, actor: Actor, turn: Turn): Rule<Effort> {
  const { rounds, feet } = step.ruleset.piton(step.tables)
  const work = actor.place.work + 1
  const { along } = actor.place
  const hanging = whileWorking(turn)
  const effort = isOnSurface(actor.place) ? yield* step.ruleset.climb(step, actor, hanging) : effortOf(hanging)
  if (actor.place.fall || actor.place.along !== along) return effort

  actor.setPlace({ work: work % rounds })
  if (work < rounds) step.tell(actor, 'works', 'pitons', { amount: rounds - work })
  else if (turn.action === 'cut-holds') {
    fix(step, actor, 'hold', feet)
    step.tell(actor, 'cuts-hold', 'pitons', { feet })
  } else {
    tieIn(step, actor, fix(step, actor, 'piton', feet).at, step.tables.ropes.length)
    step.tell(actor, 'drives-piton', 'pitons')
  }
  return effort
}

/** The wall up or down which a line would take them: the one that they are on, or the one at whose end they wait. */
function wallFor(load: Actor, up: boolean): { leg: Leg; along: number } | null {
  const { leg, place } = load
  const wanted = up ? 1 : -1
  const leaving = place.along === (slopeOf(leg) === wanted ? leg.part.length : 0) && place.status !== 'hanging'
  if (slopeOf(leg) !== 0 && !leaving) return { leg, along: place.along }
  if (leg.next && slopeOf(leg.next) === wanted) return { leg: leg.next, along: 0 }
  if (leg.previous && slopeOf(leg.previous) === -wanted) return { leg: leg.previous, along: leg.previous.part.length }
  return null
}

/** C19. Everyone who is roped to the load and stands firm above it takes a share. */
export function barsHaul(step: Step, hauler: Actor, { allies: [id], toward }: Turn): string | null {
  if (id === undefined || id === hauler.id) return 'Choose who is on the line.'
  const load = step.actor(id)
  if (!standsFirm(step, hauler)) return `${hauler.name} must be on level ground or secured to haul.`
  if (load.place.held && load.place.held.how !== 'hauled') return `${load.name} is held.`
  if (!wallFor(load, toward === 'up'))
    return `There is no wall to take ${load.name} ${toward === 'up' ? 'up' : 'down'}.`
  if (
    hauler.point.y < load.point.y ||
    (toward === 'up' && hauler.point.y === load.point.y && load.place.status !== 'hanging')
  ) {
    return `${hauler.name} must be above ${load.name}.`
  }
  const tethers = tethersOf(step, load)
  const roped = tethers.some(({ partner }) => partner === hauler)
  if (!roped && distanceBetween(hauler.point, load.point) > step.tables.ropes.length) {
    return `${load.name} is beyond a rope’s length. Rope them together with a longer one.`
  }
  const helpers = tethers.flatMap(({ partner }) => (partner && partner.point.y >= load.point.y ? partner : []))
  const haulers = [...new Set([hauler, ...helpers.filter((helper) => standsFirm(step, helper))])]
  const limit = step.tables.ropes.haulLoads * haulers.reduce((lb, one) => lb + profileOf(one).heavyLoad, 0)
  const weight = burdenOf(load) ?? 0
  return weight > limit ? `${load.name} weighs ${weight} lb with gear, and the haulers can lift ${limit} lb.` : null
}

export function haul(step: Step, hauler: Actor, turn: Turn): Effort {
  const load = step.actor(turn.allies[0] ?? hauler.id)
  const up = turn.toward === 'up'
  const wall = wallFor(load, up)
  if (!wall) return effortOf(turn)
  if (!tethersOf(step, load).some(({ partner }) => partner === hauler)) {
    ropeTogether(step, hauler, load, step.tables.ropes.length)
  }
  put(step, load, { ...spotOn(wall.leg, wall.along), status: 'climbing', depth: 0, moored: false })
  const feet = Math.min(step.tables.ropes.haul * turn.moves, turn.limit ?? Infinity)
  const most = up && load.point.y < hauler.point.y ? hauler.point.y - load.point.y : Infinity
  advance(
    step,
    load,
    slopeOf(wall.leg) > 0 === up ? 'onward' : 'back',
    Math.min(feet, most),
    up ? 'is-hauled' : 'is-lowered',
    'C19',
  )
  load.setPlace({ held: isOnSurface(load.place) ? { by: hauler.id, how: 'hauled' } : null })
  return effortOf(turn)
}
