import { needsAir } from '../../character/health'
import { hasTrait, profileOf } from '../../character/profile'
import { isOnSurface } from '../../route/place'
import type { Offer, Reminder } from '../../rulebook/ruleset'
import { isLeap, leapAhead } from '../../scene/overland'
import type { Actor, Step } from '../../scene/step'
import type { Pace, Turn } from '../../scene/turn'
import { barsClimb } from '../d20'
import { isNatural } from '../d20/skill'
import { isTrained } from './athletics'
import { MANOEUVRES } from './fly'
import { LONG_JUMP_TECHNIQUES } from './jump'
import { depthLimit } from './swim'
import type { Tables } from './tables'

const NATURAL: readonly Pace[] = ['normal', 'charge', 'flat-out']
const LEARNT: readonly Pace[] = ['cautious', 'normal', 'rapid']

/** A swimmer can help two at once, and a climber as many as can be beside them. */
const AIDS = { swim: 2, climb: 4 }

export function offer(_: Step<Tables>, actor: Actor): Offer {
  const { kind } = actor.leg.part
  const plain: Offer = { paces: NATURAL, techniques: [], actions: [], aids: 0 }
  if (kind === 'air') return { ...plain, paces: ['normal', 'charge'], techniques: MANOEUVRES }
  const medium = kind === 'water' ? 'swim' : kind === 'climb' || kind === 'swing' ? 'climb' : null
  if (!medium) return { ...plain, techniques: leapAhead(actor)?.kind === 'gap' ? LONG_JUMP_TECHNIQUES : [] }
  return {
    ...plain,
    paces: isNatural(actor, medium) ? NATURAL : LEARNT,
    actions: kind === 'climb' ? ['cut-holds'] : [],
    aids: AIDS[medium],
  }
}

export function barred(step: Step<Tables>, actor: Actor, turn: Turn): string | null {
  if (turn.action === 'fly' && turn.pace === 'charge' && turn.toward !== 'down')
    return 'A flyer can charge only in a dive.'
  if (turn.action === 'move' && isLeap(actor.leg.part) && !canJump(actor)) return `${actor.name} cannot jump.`
  return barsClimb(step, actor, turn)
}

export function canJump(actor: Actor): boolean {
  return !hasTrait(actor, 'cannot-jump')
}

/** The last check, with dodge bonuses, can stand in for Armor Class against attacks that the move provoked. */
function evasion(actor: Actor): string | false {
  const total = actor.place.last?.total ?? null
  const dodge = profileOf(actor).bonuses.filter(({ target, type }) => target === 'ac' && type === 'dodge')
  return (
    total !== null &&
    `Evasive: AC ${dodge.reduce((ac, { value }) => ac + value, total)} against attacks of opportunity, if higher`
  )
}

export function reminders(step: Step<Tables>, actor: Actor): Reminder[] {
  const { place } = actor
  const activity = isOnSurface(place)
    ? 'climb'
    : place.status === 'swimming'
      ? 'swim'
      : place.status === 'flying'
        ? 'fly'
        : null
  if (!activity)
    return leapAhead(actor) && place.status === 'ground'
      ? [{ text: 'No short step or disengaging by a jump', rule: 'jumping' }]
      : []

  const atHome = activity === 'fly' ? isTrained(actor, 'fly') : isNatural(actor, activity)
  const hampered = `−2 to attack and AC; no ${activity === 'fly' ? 'dodging' : 'shield, combat reactions'}, short step or disengaging`
  const under = place.depth > 0
  const texts = [
    atHome ? evasion(actor) : hampered,
    under && hasTrait(actor, 'heart-of-the-sea') && '+4 to concentration when casting',
    under && needsAir(actor) && `Safe to a depth of ${depthLimit(step.tables, actor)} ft`,
  ]
  const rule = { climb: 'climbing', swim: 'swimming', fly: 'flight' }[activity]
  return texts.filter((text) => text !== false).map((text) => ({ text, rule }))
}
