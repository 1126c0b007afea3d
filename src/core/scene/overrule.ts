import { z } from 'zod'
import { bodySchema } from '../character/body'
import { DEAD_AT, healthOf } from '../character/health'
import { profileOf } from '../character/profile'
import * as field from '../fields'
import { refuse } from '../refusal'
import { slopeOf, spotOn, type Leg } from '../route/course'
import { hasFooting } from '../route/drop'
import { START, WAYS, type Place } from '../route/place'
import { put, underWay } from './movement'
import { isLeap } from './overland'
import type { Actor, Step } from './step'
import { tellHealth } from './wounds'

const placingSchema = z
  .object({
    part: field.tally,
    way: z.enum(WAYS),
    along: field.feet,
    depth: field.feet,
    altitude: field.feet,
  })
  .partial()
export type Placing = Readonly<z.infer<typeof placingSchema>>

/** Whatever the GM sets directly. */
export const overrulingSchema = bodySchema
  .pick({ nonlethal: true, fatigue: true, exertion: true, prone: true, handsFull: true, senseless: true, stable: true })
  .extend({ hp: z.int().min(-100_000).max(100_000), breath: field.tally })
  .partial()
  .extend(placingSchema.shape)
export type Overruling = Readonly<z.infer<typeof overrulingSchema>>

function footingAt(leg: Leg, along: number, depth: number): Partial<Place> {
  const { part, previous, next } = leg
  if (along === part.length && !next && !(part.kind === 'water' && (!part.farSide || depth > 0)))
    return { status: 'done' }
  if (isLeap(part)) return { along: 0 }
  const afloat = part.kind === 'air' || (part.kind === 'water' && (!part.roofed || depth > 0))
  const atStart = along === 0 && !afloat && (!previous || hasFooting(previous, leg))
  const atFoot = along === part.length && slopeOf(leg) < 0 && next?.part.kind === 'ground'
  return atStart || atFoot ? {} : underWay(part, { depth })
}

/** Puts someone anywhere on the route, as one would be there: standing, climbing, swimming or flying. */
export function placeAt(step: Step, actor: Actor, placing: Placing): void {
  const part = placing.part ?? actor.place.part
  const way = placing.way ?? (part === actor.place.part ? actor.place.way : 'route')
  const leg = step.course[part]?.[way] ?? refuse('The route has no such part.')
  const same = leg === actor.leg ? actor.place : START
  const along = placing.along ?? Math.min(same.along, leg.part.length)
  if (along > leg.part.length) refuse('That is past the end of the part.')
  if ((placing.depth ?? 0) > (leg.part.kind === 'water' ? leg.part.depth : 0))
    refuse('The water is not that deep there.')

  const place = { ...START, ...spotOn(leg, along), ...footingAt(leg, along, placing.depth ?? same.depth) }
  const aloft = place.status === 'flying'
  if (aloft && step.ruleset.speed(actor, 'fly') === 0) {
    if (along > 0) refuse(`${actor.name} has no fly speed.`)
    return put(step, actor, { ...START, ...spotOn(leg, 0) })
  }
  const altitude = aloft ? (placing.altitude ?? (same.status === 'flying' ? same.altitude : place.altitude)) : 0
  put(step, actor, { ...place, altitude })
}

export function overrule(step: Step, actor: Actor, overruling: Overruling): void {
  const { hp, breath, part, way, along, depth, altitude, ...body } = overruling
  const before = healthOf(actor)
  for (const [name, value] of Object.entries(overruling)) {
    step.events.push({ type: 'overruled', who: actor.id, field: name, value })
  }
  actor.setBody(body)
  if (hp !== undefined) {
    const { maxHp } = profileOf(actor)
    if (hp > maxHp) refuse(`${actor.name} has at most ${maxHp} hit points. Raise them on the sheet.`)
    actor.setBody({ damage: maxHp - hp })
    if (hp > 0) actor.setBody({ senseless: body.senseless ?? false, drowning: 0 })
  }
  if (body.senseless === false && (hp ?? 0) > DEAD_AT) actor.setBody({ drowning: 0 })
  const placing = { part, way, along, depth, altitude }
  if (Object.values(placing).some((value) => value !== undefined)) placeAt(step, actor, placing)
  if (breath !== undefined) {
    const held = actor.body.breath ?? refuse(`${actor.name} is not holding their breath.`)
    actor.setBody({ breath: { ...held, left: breath, lost: false } })
  }
  tellHealth(step, actor, before)
}
