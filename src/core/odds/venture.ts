import type { Body } from '../character/body'
import { healthOf, isHelpless } from '../character/health'
import type { Rule } from '../dice/ask'
import { isStanding, type Place } from '../route/place'
import { settle } from '../scene/fall'
import type { Actor, Figure, Stage, Step } from '../scene/step'
import { act, dropTheWingless, type Acted } from '../scene/take-turn'
import type { Turn } from '../scene/turn'

/** One character alone on a route, with a way of choosing each turn. */
export interface Venture extends Omit<Stage, 'figures'> {
  readonly figure: Figure
  /** It must not look at what only the end of a turn reads, such as exertion. */
  readonly choose: (step: Step, actor: Actor) => Turn
}

export function stageAt({ rulebook, course, rigging, figure }: Venture, place: Place, body: Body): Stage {
  const { id, sheet, threatened } = figure
  return { rulebook, course, rigging, figures: [{ id, sheet, body, place, threatened }] }
}

/** Water with no far side is a dive, there and back. The mark rides along with the place. */
export type DivePlace = Place & { readonly homeward?: true }

export function isHomeward(place: DivePlace): boolean {
  return place.homeward === true
}

/** Their place, marked once they have come to the bottom of a dive or the end of a blind tunnel, or have turned back. */
export function placeOf({ place, leg: { part } }: Actor, turnedBack = false): DivePlace {
  if (part.kind !== 'water' || part.farSide) return place
  const farthest = part.roofed ? place.along === part.length : place.depth === part.depth
  return farthest || (turnedBack && place.depth > 0) ? { ...place, homeward: true } : place
}

export function isFinished(place: Place): boolean {
  return place.status === 'done' || (isHomeward(place) && place.depth === 0)
}

/** Dead, or senseless on the ground. Whether they then bleed to death is up to their friends, and is not counted. */
export function isLaidOut({ id, sheet }: Figure, place: Place, body: Body): boolean {
  const character = { id, sheet, body }
  return isHelpless(character) && (isStanding(place) || healthOf(character) === 'dead')
}

/** Feet of a fall that reached the bottom in this step, or 0. Such a fall ends the venture. */
export function feetFallen({ events }: Step): number {
  for (const event of events) {
    if (event.type === 'happened' && (event.what === 'lands' || event.what === 'splashes')) return event.feet ?? 0
  }
  return 0
}

/** Whoever the last turn's end left unconscious or wingless comes down first. Null if that is the end of them. */
function* comeDownAndWait(step: Step, actor: Actor, turn: Turn): Rule<Acted | null> {
  dropTheWingless(step, actor)
  yield* settle(step)
  return feetFallen(step) > 0 ? null : yield* act(step, actor, turn)
}

/** A turn's action, up to the start of any fall. */
export function begin(step: Step, actor: Actor, turn: Turn): Rule<Acted | null> {
  return turn.action === 'wait' ? comeDownAndWait(step, actor, turn) : act(step, actor, turn)
}
