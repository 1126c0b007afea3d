import type { Trait } from './ruleset'

export const COMMON_TRAITS: readonly Trait[] = [
  { id: 'water-breathing', label: 'Breathes water', note: 'Never holds its breath.' },
  { id: 'dwarf', label: 'Dwarf', note: 'Armour and load do not cut its speed.' },
  { id: 'quadruped', label: 'Quadruped', note: 'Reaches only as high as a creature one size smaller.' },
]
