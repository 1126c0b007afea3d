import { DEAD_AT, healthOf, hitPoints, isTireless, type Health } from '../character/health'
import { profileOf } from '../character/profile'
import type { Rule } from '../dice/ask'
import { roll, type Pool } from './check'
import type { Actor, Step } from './step'

export function tellHealth(step: Step, actor: Actor, before: Health): void {
  const health = healthOf(actor)
  if (health !== before) step.tell(actor, health, 'C6')
}

export function hurt(step: Step, actor: Actor, amount: number, nonlethal: boolean, rule: string): void {
  // What has no Con cannot be bruised.
  if (amount <= 0 || (nonlethal && isTireless(actor))) return
  const before = healthOf(actor)
  const { body } = actor
  actor.setBody(
    nonlethal
      ? { nonlethal: body.nonlethal + amount, rested: 0 }
      : { damage: body.damage + amount, stable: false, rested: 0 },
  )
  step.events.push({ type: 'hurt', who: actor.id, amount, nonlethal, hp: hitPoints(actor), rule })
  tellHealth(step, actor, before)
}

/** Rolls a pool of damage and deals it. Returns how much. */
export function* suffer(step: Step, actor: Actor, pool: Pool & { purpose: 'damage' | 'nonlethal' }): Rule<number> {
  const amount = yield* roll(step, actor, pool)
  hurt(step, actor, amount, pool.purpose === 'nonlethal', pool.rule)
  return amount
}

/** As in the base game, healing mends as much nonlethal damage too, and stops a dying character's bleeding. */
export function heal(step: Step, actor: Actor, amount: number): void {
  const before = healthOf(actor)
  const { damage, nonlethal } = actor.body
  actor.setBody({ damage: Math.max(0, damage - amount), nonlethal: Math.max(0, nonlethal - amount) })
  if (amount > 0) actor.setBody({ stable: hitPoints(actor) < 0, senseless: false, drowning: 0 })
  step.events.push({ type: 'healed', who: actor.id, amount, nonlethal: false, hp: hitPoints(actor), rule: 'C6' })
  tellHealth(step, actor, before)
}

/** Brings hit points down to this, and never up. */
export function lowerHitPoints(actor: Actor, hp: number): void {
  actor.setBody({ damage: Math.max(actor.body.damage, profileOf(actor).maxHp - Math.max(hp, DEAD_AT)) })
}

/** C6: one chance in ten to stabilise, or lose a hit point. */
export function* bleed(step: Step, actor: Actor): Rule {
  const die = yield* roll(step, actor, { purpose: 'stabilise', count: 1, sides: 10, rule: 'C6' })
  if (die > 1) return hurt(step, actor, 1, false, 'C6')
  actor.setBody({ stable: true })
  step.tell(actor, 'stabilises', 'C6')
}
