import type { Place } from '../route/place'
import { noteAir } from './breath'
import type { Actor, Step } from './step'

export function heldBy(step: Step, holder: Actor): Actor[] {
  return step.actors.filter(({ place }) => place.held?.by === holder.id)
}

/** Hands taken by gear and, as C19 has it, by whoever is being carried. */
export function handsFull(step: Step, actor: Actor): number {
  let hands = actor.body.handsFull
  for (const { place } of step.actors) {
    if (place.held?.by === actor.id && place.held.how === 'carried') hands += step.tables.ropes.carryHands
  }
  return Math.min(2, hands)
}

/** Grappled or carried. Someone who was caught or hauled is free to climb on. */
export function isRestrained({ held }: Place): boolean {
  return held?.how === 'grappled' || held?.how === 'carried'
}

export function release(step: Step, actor: Actor): void {
  actor.setPlace({ held: null })
  step.tell(actor, 'is-freed', 'C18')
}

/** C18: the held go where their holder goes. */
export function bringAlong(step: Step, holder: Actor): void {
  if (step.actors.length === 1) return
  const { part, way, along, status, depth, altitude } = holder.place
  for (const actor of heldBy(step, holder)) {
    if (actor.place.held?.how === 'hauled') continue
    actor.setPlace({ part, way, along, status, depth, altitude })
    noteAir(step, actor)
    bringAlong(step, actor)
  }
}
