import { addAbility, addBonuses, addCheckPenalty } from '../../character/modifiers'
import { profileOf, type Character } from '../../character/profile'
import type { Activity, SpeedMode } from '../../character/sheet'
import { add, type BonusType, type Modifier } from '../../dice/modifier'
import type { Trait } from '../../rulebook/ruleset'
import type { Circumstance } from './dialect'
import type { D20Tables } from './tables'

/** U3: exhaustion halves every speed. */
export function speed(character: Character, mode: SpeedMode): number {
  return profileOf(character).speeds[mode] / (character.body.fatigue === 'exhausted' ? 2 : 1)
}

export function isNatural(character: Character, activity: Activity): boolean {
  return (activity === 'climb' || activity === 'swim') && profileOf(character).speeds[activity] > 0
}

/** A trait that adds to checks. Its number is the row of the same id in the ruleset's table of traits. */
export interface BonusTrait extends Trait {
  readonly activities: readonly Activity[]
  readonly type: BonusType
  readonly when?: Circumstance
}

export const GEAR: readonly BonusTrait[] = [
  {
    id: 'climbers-kit',
    label: 'Climber’s kit',
    note: 'A circumstance bonus to climbing.',
    activities: ['climb'],
    type: 'circumstance',
  },
  {
    id: 'lizard-familiar',
    label: 'Lizard familiar',
    note: 'A bonus to climbing.',
    activities: ['climb'],
    type: 'untyped',
  },
]

export const GEAR_ROWS = {
  'climbers-kit': { label: 'Climber’s kit', value: 2 },
  'lizard-familiar': { label: 'Lizard familiar', value: 3 },
}

const NIMBLE_BEASTS = { climb: 'climbs-with-dex', swim: 'swims-with-dex', jump: 'jumps-with-dex' } as const

export const DEX_TRAITS: readonly Trait[] = Object.entries(NIMBLE_BEASTS).map(([activity, id]) => ({
  id,
  label: `Uses Dex to ${activity}`,
  note: 'In place of Str, as many small animals do.',
}))

export function addTraits(
  modifiers: Modifier[],
  character: Character,
  activity: Activity,
  circumstances: readonly Circumstance[],
  { traits, values }: { traits: readonly BonusTrait[]; values: Readonly<Record<string, number>> },
): void {
  const has = profileOf(character).traits
  if (has.size === 0) return
  for (const { id, label, activities, type, when } of traits) {
    if (has.has(id) && activities.includes(activity) && (!when || circumstances.includes(when))) {
      modifiers.push({ label, value: values[id] ?? 0, type })
    }
  }
}

/** U1, U2: ranks, Str, armour, a natural speed and named bonuses. */
export function baseModifiers(tables: D20Tables, character: Character, activity: Activity, ranks: number): Modifier[] {
  const modifiers: Modifier[] = []
  const nimble = activity !== 'fly' && profileOf(character).traits.has(NIMBLE_BEASTS[activity])
  add(modifiers, 'ranks', ranks)
  addAbility(modifiers, character, nimble ? 'dex' : 'str')
  addCheckPenalty(modifiers, character, activity === 'swim' ? tables.swimming.armour : 1)
  if (isNatural(character, activity))
    modifiers.push({ label: `${activity} speed`, value: tables.climbing.natural, type: 'racial' })
  addBonuses(modifiers, character, 'athletics', activity)
  return modifiers
}
