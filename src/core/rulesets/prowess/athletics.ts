import { addAbility, addBonuses, addCheckPenalty } from '../../character/modifiers'
import { profileOf, type Character } from '../../character/profile'
import { ranksIn } from '../../character/sheet'
import type { CheckPurpose, Rule } from '../../dice/ask'
import { add, type Modifier } from '../../dice/modifier'
import { check } from '../../scene/check'
import type { Actor, Step } from '../../scene/step'
import type { Turn } from '../../scene/turn'
import type { Tables } from './tables'

export type Medium = 'climb' | 'swim'

/** The five rows of the Climb and Swim result tables, best first. */
export type Band = 'full' | 'half' | 'quarter' | 'none' | 'worst'

export const SHARE_OF_SPEED: Readonly<Record<Band, number>> = {
  full: 1,
  half: 1 / 2,
  quarter: 1 / 4,
  none: 0,
  worst: 0,
}

export function naturalSpeed(character: Character, medium: Medium): number {
  return profileOf(character).speeds[medium]
}

/** P12: a creature with the natural speed has at least its CR in ranks. */
function athleticsRanks(character: Character, medium: Medium): number {
  const ranks = ranksIn(character.sheet, 'athletics')
  return naturalSpeed(character, medium) > 0 ? Math.max(ranks, Math.floor(character.sheet.level)) : ranks
}

/** P1, P3. */
export function athleticsModifiers({ athletics }: Tables, character: Character, medium: Medium): Modifier[] {
  const modifiers: Modifier[] = []
  const { fatigue } = character.body
  add(modifiers, 'ranks', athleticsRanks(character, medium))
  addAbility(modifiers, character, 'con')
  addCheckPenalty(modifiers, character, athletics.armour)
  if (fatigue !== 'fresh') add(modifiers, fatigue, athletics[fatigue])
  addBonuses(modifiers, character, 'athletics', medium)
  return modifiers
}

/** P5: the gate looks at the base DC alone. */
export function isBeyondRanks({ gates }: Tables, character: Character, medium: Medium, dc: number): boolean {
  if (dc <= gates.untrainedDc || naturalSpeed(character, medium) > 0) return false
  const ranks = athleticsRanks(character, medium)
  return ranks < (dc <= gates.skilledDc ? Math.min(gates.spider, gates.gecko) : gates.gecko)
}

/** Ein Hander and Nein Hander: how many hands can be full at no cost. */
export function spareHands({ gates }: Tables, character: Character, medium: Medium): number {
  const ranks = athleticsRanks(character, medium)
  if (ranks >= gates.neinHander || naturalSpeed(character, medium) > 0) return 2
  return ranks >= gates.einHander ? 1 : 0
}

/** P8. */
export function shrugsOff(tables: Tables, character: Character, medium: Medium, damage: number): boolean {
  return damage <= tables.results.damage * athleticsRanks(character, medium)
}

export interface Attempt {
  readonly medium: Medium
  readonly purpose: CheckPurpose
  readonly dc: number
  readonly modifiers: readonly Modifier[]
  /** The turn whose own check this is. A forced check has none. */
  readonly turn?: Turn
}

export function* athleticsCheck(step: Step<Tables>, actor: Actor, attempt: Attempt): Rule<Band> {
  const { medium, purpose, dc, modifiers, turn } = attempt
  if (isBeyondRanks(step.tables, actor, medium, dc)) {
    step.tell(actor, 'beyond-ranks', 'P5', { amount: dc })
    return 'worst'
  }
  const { full, half, hold } = step.tables.results
  const { margin } = yield* check(step, actor, {
    purpose,
    modifiers,
    dc,
    rule: 'results',
    bands: [full, half, 0, hold],
    ten: turn?.take10 ? 'taken' : undefined,
    bestOfTwo: turn?.pace === 'flat-out',
  })
  if (margin >= 0) return margin >= full ? 'full' : margin >= half ? 'half' : 'quarter'
  return margin >= hold ? 'none' : 'worst'
}
