import type { Ability } from '../../character/sheet'
import type { Size } from '../../character/size'
import type { Game } from '../vocabulary'

// A .pcg file names a race and classes, and leaves their numbers to PCGen's data. These are the core rules' own.

export interface Race {
  readonly size: Size
  readonly speed: number
  readonly adjustments: Readonly<Record<Game, Readonly<Partial<Record<Ability, number>>>>>
  readonly trait?: string
  /** A racial bonus on saves. */
  readonly luck?: number
}

function race(size: Size, speed: number, old: Race['adjustments'][Game], pathfinder = old): Race {
  return { size, speed, adjustments: { '3.5': old, Pathfinder: pathfinder } }
}

export const RACES: ReadonlyMap<string, Race> = new Map([
  ['human', race('medium', 30, {})],
  ['halfelf', race('medium', 30, {})],
  ['halforc', race('medium', 30, { str: 2, int: -2, cha: -2 }, {})],
  ['elf', race('medium', 30, { dex: 2, con: -2 }, { dex: 2, con: -2, int: 2 })],
  ['dwarf', { ...race('medium', 20, { con: 2, cha: -2 }, { con: 2, wis: 2, cha: -2 }), trait: 'dwarf' }],
  ['gnome', race('small', 20, { str: -2, con: 2 }, { str: -2, con: 2, cha: 2 })],
  ['halfling', { ...race('small', 20, { str: -2, dex: 2 }, { str: -2, dex: 2, cha: 2 }), trait: 'halfling', luck: 1 }],
])

/** Base attack for each level, and whether Reflex is a good save. */
export const CLASSES: ReadonlyMap<string, readonly [attack: number, nimble: boolean]> = new Map([
  ['barbarian', [1, false]],
  ['bard', [3 / 4, true]],
  ['cleric', [3 / 4, false]],
  ['druid', [3 / 4, false]],
  ['fighter', [1, false]],
  ['monk', [3 / 4, true]],
  ['paladin', [1, false]],
  ['ranger', [1, true]],
  ['rogue', [3 / 4, true]],
  ['sorcerer', [1 / 2, false]],
  ['wizard', [1 / 2, false]],
  ['adept', [1 / 2, false]],
  ['aristocrat', [3 / 4, false]],
  ['commoner', [1 / 2, false]],
  ['expert', [3 / 4, false]],
  ['warrior', [1, false]],
])

/** Worn items whose bonus is the number in their name. */
export const SCORE_ITEMS: readonly (readonly [RegExp, readonly string[]])[] = [
  [/giant strength/i, ['str']],
  [/incredible dexterity|gloves.{1,6}dexterity/i, ['dex']],
  [/mighty constitution|amulet.{1,6}health/i, ['con']],
  [/physical perfection/i, ['str', 'dex', 'con']],
  [/cloak.{1,6}resistance/i, ['reflex']],
]

/** Other items that change what Belay tracks. */
export const NOTABLE_ITEMS =
  /striding|springing|swimming|climbing(?<!rope of climbing)|jumping|ogre power|physical might|ioun|elvenkind|manta/i

/** PCGen keeps some of its bookkeeping as templates. */
export const BOOKKEEPING = /^$|class levels|regional affinity|ethnicity|character traits|^base race/i
