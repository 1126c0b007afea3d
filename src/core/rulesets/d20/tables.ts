import type { Book, TablesOf } from '../../rulebook/book'
import { COMMON_BOOK } from '../../rulebook/common-book'

/** The numbers that Unified and the SRD have in common. */
export const D20_BOOK = {
  climbing: {
    title: 'Climbing and catching',
    unit: 'dc',
    rows: {
      failBy: { label: 'Failing by this much falls, or goes under', value: 5, unit: 'count', least: 1 },
      catchOnWall: { label: 'Added to a wall’s DC to catch oneself', value: 20 },
      catchOnSlope: { label: 'Added to a slope’s DC to catch oneself', value: 10 },
      catchEdge: { label: 'Catching the edge that one falls off', value: 20, ruling: 'U5' },
      catchOther: { label: 'Added to the DC to catch someone else', value: 10 },
      oneHand: { label: 'Catching oneself with one hand', value: -5, unit: 'modifier', ruling: 'U5' },
      natural: { label: 'Racial bonus of a climb or swim speed', value: 8, unit: 'modifier' },
      rapid: { label: 'A rapid pace, a run or a charge', value: -5, unit: 'modifier' },
      aid: { label: 'Being aided', value: 2, unit: 'modifier', ruling: 'U12' },
      aiding: { label: 'Aiding while moving', value: -5, unit: 'modifier', ruling: 'U12' },
    },
  },
  swimming: {
    title: 'Swimming',
    unit: 'dc',
    rows: {
      armour: { label: 'Times that armour and load count', value: 2, unit: 'count' },
      sink: { label: 'Going under', value: 5, unit: 'feet', ruling: 'U6' },
      swept: {
        label: 'Failing badly when already under, in still water',
        value: 0,
        options: ['sinks', 'makes no progress'],
        ruling: 'U6',
      },
      breathPerCon: { label: 'Rounds of breath for each point of Con', value: 1, unit: 'times' },
      breathDc: { label: 'Holding breath once the count is spent', value: 10 },
      hourlyDc: { label: 'The hourly check', value: 20 },
      hourlyDice: { label: 'd6 of nonlethal damage for failing it', value: 1, unit: 'dice' },
    },
  },
  jumping: {
    title: 'Jumping',
    unit: 'dc',
    rows: {
      runUp: { label: 'Run-up for a running start', value: 20, unit: 'feet', ruling: 'U11' },
      down: { label: 'Jumping down', value: 15 },
      softened: { label: 'Taken off the drop by that', value: 10, unit: 'feet' },
      tumble: { label: 'Softening it further with Acrobatics or Tumble', value: 15, ruling: 'U13' },
    },
  },
  pitons: {
    title: 'Pitons and cut holds',
    unit: 'rounds',
    rows: {
      rounds: { label: 'Time for each', value: 10 },
      feet: { label: 'Wall that one eases', value: 3, unit: 'feet' },
    },
  },
  ...COMMON_BOOK,
} satisfies Book

export type D20Tables = TablesOf<typeof D20_BOOK>

/** These raise or lower the DC, not the check. */
export const CLIMB_CONDITIONS = {
  title: 'Climbing conditions',
  unit: 'dc',
  adds: 'condition',
  rows: {
    chimney: { label: 'Chimney', value: -10, note: 'Two facing walls to brace between' },
    corner: { label: 'Corner', value: -5, note: 'Two walls at right angles' },
    slippery: { label: 'Slippery', value: 5, also: ['slightly-slippery', 'very-slippery'] },
  },
} satisfies Book[string]

export const WATERS = {
  title: 'Waters',
  unit: 'dc',
  adds: 'liquid',
  rows: {
    calm: { label: 'Calm', value: 10 },
    rough: { label: 'Rough', value: 15 },
    stormy: { label: 'Stormy', value: 20 },
  },
} satisfies Book[string]

export const WATER_CONDITIONS = {
  title: 'Swimming conditions',
  unit: 'dc',
  adds: 'condition',
  rows: {},
} satisfies Book[string]
