import type { Seat } from '@core/campaign/records'
import { healthOf, hitPoints, isHelpless } from '@core/character/health'
import { profileOf } from '@core/character/profile'
import { progressOf, slopeOf } from '@core/route/course'
import { partName } from '@core/route/part-label'

import { heightOf } from '@core/scene/movement'
import { isLeap } from '@core/scene/overland'
import { followPlan } from '@core/scene/plan'
import { isSecured, tethersOf } from '@core/scene/ropes'
import type { Actor, Step } from '@core/scene/step'
import type { Turn } from '@core/scene/turn'
import { airOutlook, warningsFor } from '@core/scene/warnings'
import { formatDuration } from '@core/time'
import { capitalised, count } from '@core/words'
import { formatLength, inUnits, type Units } from '@core/units'

export interface Meter {
  readonly label: string
  readonly text: string
  /** How much is left, from 0 to 1. */
  readonly share: number
  readonly tone: 'good' | 'water' | 'warn'
}

export interface Chip {
  readonly text: string
  readonly tone: '' | 'good' | 'warn' | 'bad'
}

/** All that a character's card says, as plain data, so that a card that has not changed is not drawn again. */
export interface Card {
  readonly id: string
  readonly name: string
  readonly initiative: number | null
  readonly acted: boolean
  readonly position: string
  readonly whereabouts: string
  readonly meters: readonly Meter[]
  readonly chips: readonly Chip[]
  /** The ruleset's notes on combat, which Belay does not run. */
  readonly reminders: string
  readonly warnings: readonly string[]
}

type Length = (feet: number) => string

function positionOf(step: Step, actor: Actor, length: Length): string {
  const { place, leg } = actor
  if (place.status === 'done') return 'Finished'
  if (place.depth > 0) return `${length(place.depth)} deep`
  if (place.status === 'swimming') return 'At the surface'
  const height = heightOf(step, actor)
  if (place.status === 'ground' && place.along === 0 && slopeOf(leg) !== 0)
    return slopeOf(leg) > 0 ? 'At the foot' : 'At the top'
  if (height > 0 && place.status !== 'ground') return `${length(height)} up`
  if (place.along > 0) return `${length(place.along)} along`
  return leg.part.kind === 'ground' ? 'At the start' : 'At the edge'
}

/** How far they trail the nearest runner ahead. */
function gapAhead(step: Step, actor: Actor, length: Length): string | null {
  const own = progressOf(step.course, actor.place)
  let nearest: { name: string; feet: number } | null = null
  for (const { name, place } of step.actors) {
    const feet = progressOf(step.course, place) - own
    if (feet > 0 && feet < (nearest?.feet ?? Infinity)) nearest = { name, feet }
  }
  return nearest && `${length(nearest.feet)} behind ${nearest.name}`
}

function whereaboutsOf(step: Step, actor: Actor, length: Length): string {
  const { place, leg, routePart } = actor
  if (place.status === 'done') return ''
  if (place.status === 'hanging') return `${partName(routePart)}, at the edge`
  const toGo = `${length(leg.part.length - place.along)} to go`
  const part = place.way === 'route' ? partName(routePart) : capitalised(place.way)
  const isPlain = step.course.length === 1 && place.way === 'route'
  // On a wall or in water, heights and depths already say who is ahead.
  const behind = (leg.part.kind === 'ground' || isLeap(leg.part)) && gapAhead(step, actor, length)
  return [isPlain ? toGo : `${part}, ${toGo}`, behind].filter(Boolean).join(' · ')
}

function metersOf(step: Step, actor: Actor, turn: Turn): Meter[] {
  const { ruleset, tables } = step
  const { breath } = actor.body
  const [hp, { maxHp }] = [hitPoints(actor), profileOf(actor)]
  const meters: Meter[] = [{ label: 'HP', text: `${hp}/${maxHp}`.replace('-', '−'), share: hp / maxHp, tone: 'good' }]
  if (breath) {
    const text = count(airOutlook(step, actor, turn)?.air ?? breath.left, 'round')
    meters.push({
      label: 'Breath',
      text,
      share: breath.left / Math.max(1, ruleset.breathCount(tables, actor)),
      tone: 'water',
    })
  }
  const stamina = isHelpless(actor) ? null : ruleset.stamina(tables, actor, turn.action === 'wait' ? null : turn)
  if (stamina) {
    const share = 1 - stamina.spent / Math.max(1, stamina.limit)
    meters.push({ label: 'Tires in', text: count(stamina.turnsLeft, 'round'), share, tone: 'warn' })
  }
  return meters
}

function chipsOf(step: Step, actor: Actor, seat: Seat): Chip[] {
  const { body, place } = actor
  const health = healthOf(actor)
  const { held } = place
  const tethers = tethersOf(step, actor)
  const partners = tethers.flatMap(({ partner }) => partner?.name ?? [])
  const chips: [text: string | false | null, tone: Chip['tone']][] = [
    [health !== 'well' && health, 'bad'],
    [(place.status === 'falling' || place.status === 'hanging') && place.status, 'bad'],
    [place.stalled && 'stalled', 'bad'],
    [held && `${held.how}${held.by === null ? '' : ` by ${step.actor(held.by).name}`}`, 'warn'],
    [body.fatigue !== 'fresh' && body.fatigue, 'warn'],
    [body.nonlethal > 0 && `${body.nonlethal} nonlethal`, 'warn'],
    [body.prone && 'prone', 'warn'],
    [seat.threatened && 'threatened', 'warn'],
    [seat.hidden && 'hidden from players', ''],
    [body.handsFull > 0 && `${count(body.handsFull, 'hand')} full`, ''],
    [place.moored && 'holding on', ''],
    [place.aided && 'aided', 'good'],
    [tethers.some(({ partner }) => !partner) && (isSecured(step, actor) ? 'secured' : 'tied in'), ''],
    [partners.length > 0 && `roped to ${partners.length > 1 ? `${partners.length} others` : partners[0]}`, ''],
    ...body.effects.map(({ label, rounds }): [string, 'good'] => [
      rounds === null ? label : `${label}, ${formatDuration(rounds)}`,
      'good',
    ]),
  ]
  return chips.flatMap(([text, tone]) => (text ? { text, tone } : []))
}

export function cardOf(step: Step, actor: Actor, seat: Seat, round: number, units: Units): Card {
  const length: Length = (feet) => formatLength(feet, units)
  const turn = followPlan(step, actor, seat.plan)
  const reminders = isHelpless(actor) ? [] : step.ruleset.reminders(step, actor)
  return {
    id: actor.id,
    name: actor.name,
    initiative: seat.initiative,
    acted: seat.lastRound >= round,
    position: positionOf(step, actor, length),
    whereabouts: whereaboutsOf(step, actor, length),
    meters: metersOf(step, actor, turn),
    chips: chipsOf(step, actor, seat),
    reminders: inUnits(reminders.map(({ text }) => text).join(' · '), units),
    warnings: warningsFor(step, actor, turn),
  }
}
