import { stack, sum } from '../dice/modifier'
import type { Body } from './body'
import type { Effect } from './effect'
import { burdenedSpeed, encumbranceOf, heavyLoadLimit, LOAD_PENALTY, type Encumbrance } from './load'
import { ABILITIES, SPEED_MODES, type Ability, type Bonus, type Sheet, type SpeedMode } from './sheet'

export interface Character {
  readonly id: string
  readonly sheet: Sheet
  readonly body: Body
}

/** A sheet as it stands with effects, armour and load counted in. */
export interface Profile {
  readonly scores: Readonly<Record<Ability, number | null>>
  readonly speeds: Readonly<Record<SpeedMode, number>>
  readonly traits: ReadonlySet<string>
  readonly bonuses: readonly Bonus[]
  readonly maxHp: number
  readonly reflex: number
  readonly heavyLoad: number
  readonly encumbrance: Encumbrance
  /** The worse of armour and load. */
  readonly checkPenalty: { readonly label: 'armour' | 'load'; readonly value: number }
}

/** C1: an absent score gives 0. */
export function abilityModifier(score: number | null): number {
  return score === null ? 0 : Math.floor((score - 10) / 2)
}

function derive(sheet: Sheet, effects: readonly Effect[]): Profile {
  const bonuses = [sheet, ...effects].flatMap((source) => source.bonuses)
  const traits = new Set([sheet, ...effects].flatMap((source) => source.traits))
  const bonusTo = (target: string): number => sum(stack(bonuses.filter((bonus) => bonus.target === target)))

  const scores = { ...sheet.abilities }
  for (const ability of ABILITIES) {
    const score = scores[ability]
    if (score !== null) scores[ability] = Math.max(0, score + bonusTo(ability))
  }
  const gainIn = (ability: Ability): number =>
    abilityModifier(scores[ability]) - abilityModifier(sheet.abilities[ability])

  const heavyLoad = heavyLoadLimit(scores.str ?? 10, sheet.size)
  const encumbrance = encumbranceOf(sheet.load, heavyLoad)
  const burdened = encumbrance !== 'light' || sheet.armour.weight === 'medium' || sheet.armour.weight === 'heavy'

  const speeds = { ...sheet.speeds }
  for (const mode of SPEED_MODES) speeds[mode] = Math.max(speeds[mode], ...effects.map((e) => e.speeds[mode] ?? 0))
  if (speeds.land > 0) speeds.land = Math.max(0, speeds.land + bonusTo('speed'))
  if (burdened && !traits.has('dwarf')) speeds.land = burdenedSpeed(speeds.land)

  return {
    scores,
    speeds,
    traits,
    bonuses,
    maxHp: Math.max(1, sheet.maxHp + gainIn('con') * Math.max(1, Math.floor(sheet.level))),
    reflex: sheet.reflex + gainIn('dex'),
    heavyLoad,
    encumbrance,
    checkPenalty:
      LOAD_PENALTY[encumbrance] < sheet.armour.checkPenalty
        ? { label: 'load', value: LOAD_PENALTY[encumbrance] }
        : { label: 'armour', value: sheet.armour.checkPenalty },
  }
}

const known = new WeakMap<Sheet, { effects: readonly Effect[]; profile: Profile }>()

/** Remembered, since a turn asks many times and neither sheets nor effects are ever changed in place. */
export function profileOf({ sheet, body: { effects } }: Pick<Character, 'sheet' | 'body'>): Profile {
  const last = known.get(sheet)
  if (last && (last.effects === effects || last.effects.length + effects.length === 0)) return last.profile
  const profile = derive(sheet, effects)
  known.set(sheet, { effects, profile })
  return profile
}

export function hasTrait(character: Character, trait: string): boolean {
  return profileOf(character).traits.has(trait)
}

/** Body and gear, or null where the GM has given no weight. */
export function burdenOf({ sheet }: Character): number | null {
  return sheet.weight === null ? null : sheet.weight + sheet.load
}
