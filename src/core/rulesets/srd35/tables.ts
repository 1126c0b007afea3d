import type { Book, TablesOf } from '../../rulebook/book'
import { GEAR_ROWS } from '../d20/skill'
import { CLIMB_CONDITIONS, D20_BOOK, WATER_CONDITIONS, WATERS } from '../d20/tables'

export const BOOK = {
  surfaces: {
    title: 'Climbing surfaces',
    unit: 'dc',
    adds: 'surface',
    rows: {
      'steep-slope': { label: 'Steep slope', value: 0 },
      'knotted-rope-by-wall': { label: 'Knotted rope by a wall', value: 0 },
      'rope-by-wall': { label: 'Rope by a wall', value: 5 },
      'knotted-rope': { label: 'Knotted rope', value: 5, note: 'Or a rope trick' },
      ledges: { label: 'Ledges or rigging', value: 10 },
      'good-holds': { label: 'Adequate holds', value: 15, note: 'A tree, very rough rock, pitons', also: ['pitons'] },
      rope: { label: 'Plain rope', value: 15, also: ['cloth'] },
      'narrow-holds': { label: 'Narrow holds', value: 20, note: 'A dungeon wall or a ruin' },
      'rough-rock': { label: 'Rough rock or brick', value: 25 },
      'overhang-holds': { label: 'Overhang with handholds', value: 25 },
      smooth: { label: 'Perfectly smooth wall', value: 200, note: 'It cannot be climbed', also: ['smooth-overhang'] },
    },
  },
  climbConditions: CLIMB_CONDITIONS,
  waters: WATERS,
  waterConditions: WATER_CONDITIONS,
  jumpDcs: {
    title: 'Jump DCs',
    unit: 'dc',
    rows: {
      long: { label: 'Long jump, for each 1 ft', value: 1, least: 1 },
      high: { label: 'High jump, for each 1 ft', value: 4, least: 1 },
      standing: { label: 'Without a running start', value: 2, unit: 'times', least: 1 },
      fast: { label: 'Each 10 ft of speed over 30 ft', value: 4, unit: 'modifier' },
      slow: { label: 'Each 10 ft of speed under 30 ft', value: -6, unit: 'modifier' },
      upright: { label: 'Margin that the untrained need to land upright', value: 5, unit: 'count' },
      hop: { label: 'Hop up', value: 10 },
      hopFeet: { label: 'Movement that a hop takes', value: 10, unit: 'feet' },
    },
  },
  breath: {
    title: 'Holding breath',
    unit: 'dc',
    rows: { rise: { label: 'Added for each check on the same breath', value: 1 } },
  },
  traits: {
    title: 'Feats, races, gear and synergies',
    unit: 'modifier',
    rows: {
      ...GEAR_ROWS,
      athletic: { label: 'Athletic', value: 2 },
      acrobatic: { label: 'Acrobatic', value: 2 },
      run: { label: 'Run', value: 4 },
      'endurance-feat': { label: 'Endurance', value: 4 },
      halfling: { label: 'Halfling', value: 2 },
      synergy: { label: 'A synergy', value: 2 },
      synergyRanks: { label: 'Ranks that give one', value: 5, unit: 'ranks' },
    },
  },
  ...D20_BOOK,
} satisfies Book

export type Tables = TablesOf<typeof BOOK>
