import type { Ability } from '../../character/sheet'
import { sizeSteps, type Size } from '../../character/size'
import type { Game } from '../vocabulary'

// A .pcg file names a race and classes, and leaves their numbers to PCGen's data. These are the base game's own.

export interface Race {
  readonly size: Size
  readonly speed: number
  readonly adjustments: Readonly<Record<Game, Readonly<Partial<Record<Ability, number>>>>>
  readonly trait?: string
  /** A racial bonus on saves. */
  readonly luck?: number
  /** Not one of the seven, so PCGen's data may hold a variant of it. */
  readonly uncommon?: boolean
}

type Adjustments = Race['adjustments'][Game]

function race(size: Size, speed: number, old: Adjustments, pathfinder = old): Race {
  return { size, speed, adjustments: { '3.5': old, Pathfinder: pathfinder } }
}

const CORE_RACES: ReadonlyMap<string, Race> = new Map([
  ['human', race('medium', 30, {})],
  ['halfelf', race('medium', 30, {})],
  ['halforc', race('medium', 30, { str: 2, int: -2, cha: -2 }, {})],
  ['elf', race('medium', 30, { dex: 2, con: -2 }, { dex: 2, con: -2, int: 2 })],
  ['dwarf', { ...race('medium', 20, { con: 2, cha: -2 }, { con: 2, wis: 2, cha: -2 }), trait: 'dwarf' }],
  ['gnome', race('small', 20, { str: -2, con: 2 }, { str: -2, con: 2, cha: 2 })],
  ['halfling', { ...race('small', 20, { str: -2, dex: 2 }, { str: -2, dex: 2, cha: 2 }), trait: 'halfling', luck: 1 }],
])

const OTHER_RACES: Readonly<Record<string, Race>> = {
  aasimar: race('medium', 30, { wis: 2, cha: 2 }),
  tiefling: race('medium', 30, { dex: 2, int: 2, cha: -2 }),
  drow: race('medium', 30, { dex: 2, con: -2, int: 2, cha: 2 }, { dex: 2, con: -2, cha: 2 }),
  duergar: { ...race('medium', 20, { con: 2, cha: -4 }, { con: 2, wis: 2, cha: -4 }), trait: 'dwarf' },
  svirfneblin: { ...race('small', 20, { str: -2, dex: 2, wis: 2, cha: -4 }), luck: 2 },
  goblin: race('small', 30, { str: -2, dex: 2, cha: -2 }, { str: -2, dex: 4, cha: -2 }),
  hobgoblin: race('medium', 30, { dex: 2, con: 2 }),
  kobold: race('small', 30, { str: -4, dex: 2, con: -2 }),
  orc: race('medium', 30, { str: 4, int: -2, wis: -2, cha: -2 }),
  elan: race('medium', 30, { cha: -2 }, {}),
  doppelganger: race(
    'medium',
    30,
    { str: 2, dex: 2, con: 2, int: 2, wis: 4, cha: 2 },
    { str: 8, dex: 2, con: 2, int: 2, wis: 4, cha: 2 },
  ),
  ogre: race('large', 40, { str: 10, dex: -2, con: 4, int: -4, cha: -4 }),
  troll: race(
    'large',
    30,
    { str: 12, dex: 4, con: 12, int: -4, wis: -2, cha: -4 },
    { str: 10, dex: 4, con: 12, int: -4, wis: -2, cha: -4 },
  ),
  gianthill: race('large', 40, { str: 14, dex: -2, con: 8, int: -4, cha: -4 }),
  giantfire: race('large', 40, { str: 20, dex: -2, con: 10, wis: 4 }),
  giantcloud: race('huge', 50, { str: 24, dex: 2, con: 12, int: 2, wis: 6, cha: 2 }),
}

export const RACES: ReadonlyMap<string, Race> = new Map([
  ...CORE_RACES,
  ...Object.entries(OTHER_RACES).map(([name, other]) => [name, { ...other, uncommon: true }] as const),
])

/** The one template that Belay applies, with the parts that PCGen splits it into. */
export const HALF_DRAGON = {
  parts: /^half.dragon|^bite ~ claw/i,
  adjustments: {
    '3.5': { str: 8, con: 2, int: 2, cha: 2 },
    Pathfinder: { str: 8, con: 6, int: 2, cha: 2 },
  } as Race['adjustments'],
  /** In 3.5 only a big one has wings. */
  flySpeed: ({ size, speed }: Race, game: Game): number =>
    game === 'Pathfinder' ? 2 * speed : sizeSteps(size) > 0 ? Math.min(120, 2 * speed) : 0,
}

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
  ['psion', [1 / 2, false]],
  ['psychicwarrior', [3 / 4, false]],
  ['soulknife', [3 / 4, true]],
  ['wilder', [3 / 4, false]],
  ['alchemist', [3 / 4, true]],
  ['cavalier', [1, false]],
  ['gunslinger', [1, true]],
  ['inquisitor', [3 / 4, false]],
  ['magus', [3 / 4, false]],
  ['oracle', [3 / 4, false]],
  ['summoner', [3 / 4, false]],
  ['witch', [1 / 2, false]],
  // Racial Hit Dice are levels in the creature's type.
  ['aberration', [3 / 4, false]],
  ['animal', [3 / 4, true]],
  ['dragon', [1, true]],
  ['fey', [1 / 2, true]],
  ['giant', [3 / 4, false]],
  ['magicalbeast', [1, true]],
  ['monstroushumanoid', [1, true]],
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
export const NOTABLE_ITEMS = /ogre power|physical might|ioun(?!.*(?:pink.{1,5}green|scarlet|incandescent))|manta/i

/** PCGen keeps some of its bookkeeping as templates. */
export const BOOKKEEPING = /^$|class levels|regional affinity|ethnicity|character traits|^base race|^psionic$/i
