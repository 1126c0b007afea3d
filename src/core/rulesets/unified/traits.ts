import type { Activity } from '../../character/sheet'
import { COMMON_TRAITS } from '../../rulebook/common-traits'
import type { Trait } from '../../rulebook/ruleset'
import { DEX_TRAITS, GEAR, type BonusTrait } from '../d20/skill'

const EVERYTHING: readonly Activity[] = ['climb', 'swim', 'jump', 'fly']

export const BONUS_TRAITS: readonly BonusTrait[] = [
  ...GEAR,
  {
    id: 'heart-of-the-mountains',
    label: 'Heart of the Mountains',
    note: 'Human: a racial bonus to climbing.',
    activities: ['climb'],
    type: 'racial',
  },
  {
    id: 'heart-of-the-snows',
    label: 'Heart of the Snows',
    note: 'Human: a racial bonus on slippery climbs.',
    activities: ['climb'],
    type: 'racial',
    when: 'slippery',
  },
  {
    id: 'heart-of-the-sea',
    label: 'Heart of the Sea',
    note: 'Human: a racial bonus to swimming, and twice the breath.',
    activities: ['swim'],
    type: 'racial',
  },
  {
    id: 'rock-climber',
    label: 'Rock Climber',
    note: 'Half-orc: a racial bonus to all Athletics.',
    activities: EVERYTHING,
    type: 'racial',
  },
  {
    id: 'nimble',
    label: 'Nimble',
    note: 'Halfling: a racial bonus to all Athletics.',
    activities: EVERYTHING,
    type: 'racial',
  },
  {
    id: 'jump-spell',
    label: 'Jump spell',
    note: 'A great bonus to jumping, and no cap on the distance.',
    activities: ['jump'],
    type: 'untyped',
  },
]

export const RAGE_POWERS: Readonly<Partial<Record<Activity, Trait>>> = {
  climb: { id: 'raging-climber', label: 'Raging Climber', note: 'Adds the level to climbing during a rage.' },
  jump: { id: 'raging-leaper', label: 'Raging Leaper', note: 'Adds the level to jumping during a rage.' },
  swim: { id: 'raging-swimmer', label: 'Raging Swimmer', note: 'Adds the level to swimming during a rage.' },
}

export const TRAITS: readonly Trait[] = [
  {
    id: 'practiced-swimmer',
    label: 'Practiced Swimmer',
    note: 'Ranks count in water, and a blow is not an automatic failure.',
  },
  { id: 'born-flyer', label: 'Born Flyer', note: 'Ranks count in the air, and it can always take 10 there.' },
  { id: 'innate-flight', label: 'Innate flight', note: 'As Born Flyer, and it finds thermals by instinct.' },
  {
    id: 'corner-perch',
    label: 'Corner Perch',
    note: 'The text names this trick but gives no rule, so it changes nothing.',
  },
  ...BONUS_TRAITS,
  ...Object.values(RAGE_POWERS),
  { id: 'raging', label: 'Raging', note: 'Sets off the rage powers. The Rage effect gives it.' },
  { id: 'cannot-jump', label: 'Cannot jump', note: 'As an elephant.' },
  { id: 'great-leaper', label: 'Great leaper', note: 'As a frog: no cap on the distance.' },
  ...DEX_TRAITS,
  ...COMMON_TRAITS,
]
