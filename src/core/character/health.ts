import { profileOf, type Character } from './profile'

export type Health = 'well' | 'staggered' | 'disabled' | 'unconscious' | 'dying' | 'dead'

export const DEAD_AT = -10

export function hitPoints(character: Character): number {
  return profileOf(character).maxHp - character.body.damage
}

/** C6. */
export function healthOf(character: Character): Health {
  const { nonlethal, senseless, stable } = character.body
  const hp = hitPoints(character)
  if (hp <= DEAD_AT) return 'dead'
  if (hp < 0) return stable ? 'unconscious' : 'dying'
  if (senseless || nonlethal > hp) return 'unconscious'
  if (hp === 0) return 'disabled'
  return nonlethal === hp ? 'staggered' : 'well'
}

export function isHelpless(character: Character): boolean {
  const health = healthOf(character)
  return health === 'unconscious' || health === 'dying' || health === 'dead'
}

/** C1: a creature with no Con never tires or drowns. */
export function isTireless(character: Character): boolean {
  return profileOf(character).scores.con === null
}

export function needsAir(character: Character): boolean {
  return !isTireless(character) && !profileOf(character).traits.has('water-breathing')
}
