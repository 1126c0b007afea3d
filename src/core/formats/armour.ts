import { burdenedSpeed } from '../character/load'
import { ARMOUR_WEIGHTS, type Sheet } from '../character/sheet'
import { signed } from '../units'
import type { Remarks } from './creature'

export type Armour = Sheet['armour']

const NO_ARMOUR: Armour = { name: '', weight: 'none', checkPenalty: 0 }

/** The base game's armour and shields. A shield has no weight class. */
const KINDS: readonly (readonly [pattern: RegExp, weight: Armour['weight'], penalty: number])[] = [
  [/elven chain|celestial armou?r/, 'light', 2],
  [/dwarven plate/, 'heavy', 5],
  [/rhino hide/, 'medium', 1],
  [/studded leather|leather \(studded/, 'light', 1],
  [/chain ?shirt|mithral shirt/, 'light', 2],
  [/\b(padded|leather)(?= armou?r| barding|$| ?[(+])/, 'light', 0],
  [/\bhide(?= armou?r| barding|$| ?[(+])/, 'medium', 3],
  [/scale ?mail/, 'medium', 4],
  [/chain ?mail/, 'medium', 5],
  [/breast ?plate/, 'medium', 4],
  [/splint(ed)? ?(mail|armou?r)|half[- ]?plate/, 'heavy', 7],
  [/banded (mail|armou?r)|full[- ]?plate|plate (armou?r|barding|mail)/, 'heavy', 6],
  [/tower (\w+ )?shield|shield(,| \() ?tower/, 'none', 10],
  [/(heavy|large) (\w+ ){0,2}shield|shield(,| \() ?(heavy|large)/, 'none', 2],
  [/(light|small) (\w+ ){0,2}shield|shield(,| \() ?(light|small)|buckler/, 'none', 1],
]

export function isBulky({ weight }: Pick<Armour, 'weight'>): boolean {
  return weight === 'medium' || weight === 'heavy'
}

/** One piece of armour or one shield, by its name, with its make and material counted. */
export function pieceNamed(name: string): Armour | null {
  const text = name.toLowerCase().trim()
  const kind = text.length > 200 ? undefined : KINDS.find(([pattern]) => pattern.test(text))
  if (!kind) return null
  const [, weight, penalty] = kind
  const mithral = /mithr[ai]l/.test(text) && !text.includes('elven chain')
  const fine = /masterwork|\bmwk?\b|\+\d|adamantine|dragonhide/.test(text)
  const relief = mithral ? 3 : text.includes('darkwood') ? 2 : Number(fine)
  const lighter = mithral && isBulky({ weight }) ? ARMOUR_WEIGHTS[ARMOUR_WEIGHTS.indexOf(weight) - 1] : undefined
  const worn = Math.max(0, penalty - relief) * (text.includes('broken') ? 2 : 1)
  return { name: name.trim(), weight: lighter ?? weight, checkPenalty: 0 - worn }
}

export function isShield({ weight }: Armour): boolean {
  return weight === 'none'
}

/** The first suit and the first shield, worn together. `training` is a Pathfinder fighter's armour training. */
export function wearing(pieces: readonly Armour[], remarks: Remarks, training = 0): Armour {
  const suit = pieces.find((piece) => !isShield(piece)) ?? NO_ARMOUR
  const shield = pieces.find(isShield) ?? NO_ARMOUR
  const name = [suit.name, shield.name].filter(Boolean).join(' and ').slice(0, 200)
  const checkPenalty = Math.min(0, suit.checkPenalty + training) + shield.checkPenalty
  if (name)
    remarks.worked(
      `The check penalty for ${name} is ${checkPenalty < 0 ? signed(checkPenalty) : 0}${training > 0 ? ', after armour training' : ''}.`,
    )
  const unhindered = isBulky(suit) && training >= (suit.weight === 'medium' ? 1 : 2)
  if (unhindered) remarks.worked('Its armour counts as light, since its training lets it move at full speed.')
  return { name, weight: unhindered ? 'light' : suit.weight, checkPenalty }
}

/** The base speed that bulky armour cuts to this one, in round tens where there is a choice. */
export function speedBeforeArmour(speed: number): number | undefined {
  const least = Math.floor((speed * 3) / 2 / 5) * 5
  const fitting = [least, least - 5].filter((base) => base >= 0 && burdenedSpeed(base) === speed)
  return fitting.find((base) => base % 10 === 0) ?? fitting[0]
}
