import type { GameEvent } from '../log/event'
import type { Actor, Step } from './step'
import { act } from './take-turn'
import type { Turn } from './turn'

/** What a turn's action would tell if each d20 showed this face, up to the first other die. Nothing is changed. */
export function rehearse(step: Step, actor: Actor, turn: Turn, face: number): readonly GameEvent[] {
  const trial = step.fork()
  const rule = act(trial, trial.actor(actor.id), { ...turn, take10: false })
  let next = rule.next()
  while (!next.done && next.value.type === 'check') next = rule.next({ value: face, by: 'belay' })
  return trial.events
}

/** The kind of each event, in a word. */
export function gistOf(events: readonly GameEvent[]): string[] {
  return events.map((event) =>
    event.type === 'happened' ? event.what : event.type === 'moved' ? event.verb : event.type,
  )
}
