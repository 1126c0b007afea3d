import { ranksIn } from '../../character/sheet'
import { isOnSurface } from '../../route/place'
import type { Offer, Reminder } from '../../rulebook/ruleset'
import { takesMoreThanOneAction } from '../../scene/barred'
import { handsFull } from '../../scene/holding'
import { leapAhead } from '../../scene/overland'
import type { Actor, Step } from '../../scene/step'
import type { Pace, Turn } from '../../scene/turn'
import { naturalSpeed, spareHands, type Medium } from './athletics'
import { barsSwing } from './brachiation'
import { jumpTechniques } from './jump'
import type { Tables } from './tables'

const WITH_CHECK: readonly Pace[] = ['normal', 'flat-out']
const NATURAL: readonly Pace[] = ['normal', 'charge', 'flat-out']

export function offer(step: Step<Tables>, actor: Actor): Offer {
  const { kind } = actor.leg.part
  const plain: Offer = { paces: NATURAL, techniques: [], actions: [], aids: 0 }
  if (kind === 'water') return { ...plain, paces: naturalSpeed(actor, 'swim') > 0 ? NATURAL : WITH_CHECK }
  if (kind === 'climb' || kind === 'swing') {
    return {
      ...plain,
      paces: kind === 'swing' || naturalSpeed(actor, 'climb') > 0 ? NATURAL : WITH_CHECK,
      techniques: [{ id: 'no-hand-needed', label: 'The action needs no hand', ofAction: true }],
      actions: kind === 'swing' ? ['swing'] : [],
    }
  }
  const leap = leapAhead(actor)
  return {
    ...plain,
    techniques: leap ? jumpTechniques(step.tables, actor, leap.kind) : [],
    actions: kind === 'air' ? [] : ['hop-up'],
  }
}

/** P11: flat out needs one free hand more than making progress does. */
function barsFlatOut(step: Step<Tables>, actor: Actor, medium: Medium): string | null {
  const spare = spareHands(step.tables, actor, medium)
  if (naturalSpeed(actor, medium) > 0) return null
  if (spare === 0) return `Going flat out takes ${step.tables.gates.einHander} ranks of Athletics.`
  return handsFull(step, actor) < spare
    ? null
    : `${actor.name} needs ${spare === 1 ? 'both hands' : 'a hand'} free to go flat out.`
}

export function barred(step: Step<Tables>, actor: Actor, turn: Turn): string | null {
  const { action, pace } = turn
  // P17.
  if (actor.body.fatigue === 'exhausted' && takesMoreThanOneAction(turn))
    return `${actor.name} is exhausted, and gets only one move.`
  if (action === 'swing') return barsSwing(step, actor, turn)
  if (action !== 'climb' && action !== 'swim') return null
  if (pace === 'flat-out') return barsFlatOut(step, actor, action)
  if (pace === 'charge' && naturalSpeed(actor, action) === 0) return `Charging here takes a ${action} speed.`
  // P9.
  const handless = action === 'climb' && handsFull(step, actor) === 2 && spareHands(step.tables, actor, action) === 0
  return handless ? `${actor.name} has no hand free to climb with.` : null
}

export function reminders(step: Step<Tables>, actor: Actor): Reminder[] {
  const { place } = actor
  const { gates } = step.tables
  const medium = isOnSurface(place) ? 'climb' : place.status === 'swimming' ? 'swim' : null
  if (place.last?.overran) return [{ text: 'Flat-footed from the jump, and cannot stand this round', rule: 'P22' }]
  if (!medium) return []

  const ranks = ranksIn(actor.sheet, 'athletics')
  const natural = naturalSpeed(actor, medium) > 0
  const texts = [
    !natural && ranks < gates.combatAthlete && 'Flat-footed',
    !natural && ranks < gates.einHander && `No shield, unless ${medium === 'swim' ? 'treading water' : 'staying put'}`,
    natural && 'No charge with a limb that it moves by',
    place.depth > 0 && ranks >= gates.neinHander && 'No penalty for fighting under water',
  ]
  return texts.filter((text) => text !== false).map((text) => ({ text, rule: 'gates' }))
}
