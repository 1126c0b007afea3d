import type { Book, Table, TablesOf } from './book'

/** The numbers that every ruleset takes from the base game or from Belay's own rulings. */
export const COMMON_BOOK = {
  falls: {
    title: 'Falls',
    unit: 'feet',
    ruling: 'C4',
    rows: {
      feetPerDie: { label: 'Fall for each d6 of damage', value: 10, least: 1 },
      mostDice: { label: 'Most d6 from one fall', value: 20, unit: 'dice' },
      safeWater: { label: 'Depth of water that breaks a fall', value: 10, ruling: 'C5' },
      freeIntoWater: { label: 'Harmless fall into water', value: 20, ruling: 'C5' },
      softIntoWater: { label: 'Further fall into water that deals 1d3 nonlethal', value: 20, ruling: 'C5' },
    },
  },
  edges: {
    title: 'Edges',
    unit: 'dc',
    rows: {
      reflex: { label: 'Reflex save to grab the far edge', value: 15 },
      pullUp: { label: 'Hanging from an edge, and pulling up', value: 15, ruling: 'C14' },
    },
  },
  ropes: {
    title: 'Ropes and carrying',
    unit: 'feet',
    ruling: 'C13',
    rows: {
      length: { label: 'Usual length of a rope', value: 50, least: 5 },
      damageDice: { label: 'd6 of damage when a rope stops a fall', value: 0, unit: 'dice' },
      haul: { label: 'Haul for each move', value: 10, ruling: 'C19' },
      haulLoads: { label: 'Heavy loads that a hauler can lift', value: 2, unit: 'times', ruling: 'C19' },
      carryHands: {
        label: 'Carrying someone fills',
        value: 1,
        options: ['no hand', 'one hand', 'both hands'],
        ruling: 'C19',
      },
    },
  },
  reach: {
    title: 'Vertical reach',
    unit: 'feet',
    rows: {
      fine: { label: 'Fine', value: 0.5 },
      diminutive: { label: 'Diminutive', value: 1 },
      tiny: { label: 'Tiny', value: 2 },
      small: { label: 'Small', value: 4 },
      medium: { label: 'Medium', value: 8 },
      large: { label: 'Large', value: 16 },
      huge: { label: 'Huge', value: 32 },
      gargantuan: { label: 'Gargantuan', value: 64 },
      colossal: { label: 'Colossal', value: 128 },
    },
  },
} satisfies Book

export type CommonTables = TablesOf<typeof COMMON_BOOK>

/** The tables that a route's parts name rows of. Every ruleset has at least the first four. */
export interface TerrainBook {
  readonly surfaces: Table
  readonly climbConditions: Table
  readonly waters: Table
  readonly waterConditions: Table
  readonly manoeuvres?: Table
  readonly winds?: Table
}
