import { hasTrait, type Character } from '../../character/profile'
import { ranksIn, type Activity } from '../../character/sheet'
import { sizeSteps } from '../../character/size'
import { add, type Modifier } from '../../dice/modifier'
import type { Actor, Step } from '../../scene/step'
import { isFullRound, movesIn, type Pace, type Turn } from '../../scene/turn'
import type { Circumstance, Dialect, Medium, Stride } from '../d20/dialect'
import { addTraits, baseModifiers, isNatural, speed } from '../d20/skill'
import type { Tables } from './tables'
import { BONUS_TRAITS, RAGE_POWERS } from './traits'

const SHARE_OF_SPEED: Readonly<Partial<Record<Pace, number>>> = { cautious: 1 / 4, normal: 1 / 2, rapid: 1 }

/** U1: whether ranks count. */
export function isTrained(character: Character, activity: Activity): boolean {
  if (activity === 'swim') return hasTrait(character, 'practiced-swimmer')
  return activity !== 'fly' || hasTrait(character, 'born-flyer') || hasTrait(character, 'innate-flight')
}

function modifiers(
  tables: Tables,
  character: Character,
  activity: Activity,
  circumstances: readonly Circumstance[] = [],
): Modifier[] {
  const { sheet } = character
  const all = baseModifiers(
    tables,
    character,
    activity,
    isTrained(character, activity) ? ranksIn(sheet, 'athletics') : 0,
  )
  addTraits(all, character, activity, circumstances, { traits: BONUS_TRAITS, values: tables.traits })
  const power = RAGE_POWERS[activity]
  if (power && hasTrait(character, power.id) && hasTrait(character, 'raging')) {
    add(all, power.label, tables.traits.rage * Math.floor(sheet.level))
  }
  if (activity === 'fly') add(all, 'size', tables.flight.size * sizeSteps(sheet.size))
  return all
}

/** U2, U4: a check for each move, at a share of land speed or at the whole of a natural one. */
function stride({ tables }: Step<Tables>, actor: Actor, medium: Medium, turn: Turn): Stride {
  const { pace } = turn
  const modifier = pace === 'normal' ? 0 : pace === 'cautious' ? tables.pace.cautious : tables.climbing.rapid
  const move = isNatural(actor, medium) ? speed(actor, medium) : speed(actor, 'land') * (SHARE_OF_SPEED[pace] ?? 1)
  if (isFullRound(turn)) return { checks: 1, feet: move * movesIn(turn), modifier }
  return { checks: Math.max(1, turn.moves), feet: move, modifier }
}

export const ATHLETICS: Dialect<Tables> = { modifiers, stride }
