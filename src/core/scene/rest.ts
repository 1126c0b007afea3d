import type { Fatigue } from '../character/body'
import { healthOf } from '../character/health'
import { isStanding } from '../route/place'
import { HOUR } from '../time'
import { noteAir } from './breath'
import { isSecured } from './ropes'
import type { Actor, Step } from './step'
import { tellHealth } from './wounds'

const FULL_REST = 8 * HOUR

export function worsenFatigue(step: Step, actor: Actor, rule: string): void {
  const fatigue = actor.body.fatigue === 'fresh' ? 'fatigued' : 'exhausted'
  actor.setBody({ fatigue, rested: 0 })
  step.tell(actor, fatigue, rule)
}

export function endEffects(step: Step, actor: Actor, ends: (index: number) => boolean): void {
  const before = healthOf(actor)
  const ended = actor.body.effects.filter((_, index) => ends(index))
  actor.setBody({ effects: actor.body.effects.filter((_, index) => !ends(index)) })
  for (const { label, tiring } of ended) {
    step.tell(actor, 'effect-ends', 'C25', { label })
    if (tiring) worsenFatigue(step, actor, 'C25')
  }
  tellHealth(step, actor, before)
  noteAir(step, actor)
}

/** C25: effects run on their bearer's time. */
export function ageEffects(step: Step, actor: Actor, rounds: number): void {
  if (actor.body.effects.every((effect) => effect.rounds === null)) return
  const effects = actor.body.effects.map((e) => (e.rounds === null ? e : { ...e, rounds: e.rounds - rounds }))
  actor.setBody({ effects })
  endEffects(step, actor, (index) => (effects[index]?.rounds ?? 1) <= 0)
}

function fatigueAfter(fatigue: Fatigue, rested: number): Fatigue {
  if (rested >= FULL_REST) return 'fresh'
  return rested >= HOUR && fatigue === 'exhausted' ? 'fatigued' : fatigue
}

/** C11: rest adds up until it is broken. */
export function recover(step: Step, actor: Actor, rounds: number): void {
  const { body, sheet } = actor
  const before = healthOf(actor)
  const rested = body.rested + rounds
  const hours = Math.floor(rested / HOUR) - Math.floor(body.rested / HOUR)
  const fatigue = fatigueAfter(body.fatigue, rested)
  actor.setBody({
    rested,
    fatigue,
    labour: 0,
    exertion: Math.max(0, body.exertion - step.ruleset.recovery(step.tables, rounds)),
    fatigueChecks: rested >= FULL_REST ? 0 : body.fatigueChecks,
    nonlethal: Math.max(0, body.nonlethal - hours * Math.max(1, Math.floor(sheet.level))),
  })
  if (fatigue !== body.fatigue) step.tell(actor, fatigue, 'C11')
  tellHealth(step, actor, before)
}

/** Why they cannot take a long rest where they are, or null. */
export function barsRest(step: Step, actor: Actor, rounds: number): string | null {
  const { name, body, place } = actor
  if (healthOf(actor) === 'dying') return `${name} is dying, and must be stabilised or healed first.`
  if (body.breath) return `${name} cannot rest with no air.`
  if (isStanding(place)) return null
  if (!isSecured(step, actor) && !step.ruleset.restsAnywhere(step, actor)) {
    return `${name} needs the ground, a ledge or an anchor to rest.`
  }
  const fading = body.effects.find((effect) => effect.rounds !== null && effect.rounds < rounds)
  return fading && !isSecured(step, actor) ? `${name}’s ${fading.label} would run out during that rest.` : null
}

/** Time goes by for someone who is safe. An effect that tires as it ends does so before the rest that follows it. */
export function passTime(step: Step, actor: Actor, rounds: number, resting: boolean): void {
  if (resting) step.tell(actor, 'rests', 'C11', { amount: rounds })
  else if (actor.body.rested > 0) actor.setBody({ rested: 0 })
  for (let left = rounds; left > 0;) {
    const span = Math.min(left, ...actor.body.effects.map((effect) => effect.rounds ?? left))
    if (resting) recover(step, actor, span)
    ageEffects(step, actor, span)
    left -= span
  }
}
