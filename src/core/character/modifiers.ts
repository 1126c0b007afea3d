import { add, type Modifier } from '../dice/modifier'
import type { Fatigue } from './body'
import { abilityModifier, profileOf, type Character } from './profile'
import { ranksIn, type Ability } from './sheet'

export const ABILITY_LABELS: Readonly<Record<Ability, string>> = {
  str: 'Str',
  dex: 'Dex',
  con: 'Con',
  int: 'Int',
  wis: 'Wis',
  cha: 'Cha',
}

// The base game takes 2 or 6 from Str and Dex.
const FATIGUE_LOSS: Readonly<Record<Fatigue, number>> = { fresh: 0, fatigued: -1, exhausted: -3 }

function addFatigue(modifiers: Modifier[], character: Character, ability: Ability): void {
  if ((ability !== 'str' && ability !== 'dex') || profileOf(character).scores[ability] === null) return
  add(modifiers, character.body.fatigue, FATIGUE_LOSS[character.body.fatigue])
}

export function addAbility(modifiers: Modifier[], character: Character, ability: Ability): void {
  add(modifiers, ABILITY_LABELS[ability], abilityModifier(profileOf(character).scores[ability]))
  addFatigue(modifiers, character, ability)
}

export function addCheckPenalty(modifiers: Modifier[], character: Character, times = 1): void {
  const { label, value } = profileOf(character).checkPenalty
  add(modifiers, label, value * times)
}

/** The named bonuses, from the sheet and from effects, that are for one of these targets. */
export function addBonuses(modifiers: Modifier[], character: Character, ...targets: string[]): void {
  for (const { label, value, type, target } of profileOf(character).bonuses) {
    if (targets.includes(target)) modifiers.push({ label, value, type })
  }
}

/** Ranks, ability and named bonuses: all there is to a skill that no rule says more about. */
export function skillModifiers(character: Character, skill: string, ability: Ability): Modifier[] {
  const modifiers: Modifier[] = []
  add(modifiers, 'ranks', ranksIn(character.sheet, skill))
  addAbility(modifiers, character, ability)
  addBonuses(modifiers, character, skill)
  return modifiers
}

export function abilityModifiers(character: Character, ability: Ability): Modifier[] {
  const modifiers: Modifier[] = []
  addAbility(modifiers, character, ability)
  return modifiers
}

export function enduranceModifiers(character: Character): Modifier[] {
  return skillModifiers(character, 'endurance', 'con')
}

export function reflexModifiers(character: Character): Modifier[] {
  const modifiers: Modifier[] = []
  add(modifiers, 'Reflex', profileOf(character).reflex)
  addFatigue(modifiers, character, 'dex')
  addBonuses(modifiers, character, 'reflex')
  return modifiers
}
