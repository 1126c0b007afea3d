import { z } from 'zod'
import { BONUS_TYPES } from '../dice/modifier'
import * as field from '../fields'
import { SIZES } from './size'

export const ABILITIES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const
export type Ability = (typeof ABILITIES)[number]

export const ARMOUR_WEIGHTS = ['none', 'light', 'medium', 'heavy'] as const
export const SPEED_MODES = ['land', 'climb', 'swim', 'fly'] as const
export type SpeedMode = (typeof SPEED_MODES)[number]

/** What a check is for. Which skill and ability serve it is the ruleset's business. */
export const ACTIVITIES = ['climb', 'swim', 'jump', 'fly'] as const
export type Activity = (typeof ACTIVITIES)[number]

/** What a named bonus can add to, besides any skill by its id. `athletics` is every activity. */
export const BONUS_TARGETS = [...ACTIVITIES, 'athletics', 'endurance', 'reflex', 'ac', 'speed', ...ABILITIES] as const

export const bonusSchema = z.object({
  label: field.name,
  target: field.id,
  type: z.enum(BONUS_TYPES).default('untyped'),
  value: field.bonus,
})
export type Bonus = Readonly<z.infer<typeof bonusSchema>>

const score = z.int().min(0).max(200).nullable().default(10)
const speed = z.number().min(0).max(10_000)
const pounds = z.number().min(0).max(100_000_000)

/** What changes only between games. Every field but the name has a default. */
export const sheetSchema = z.object({
  name: field.name,
  kind: z.enum(['character', 'creature']).default('character'),
  /** A character's level or a creature's CR. */
  level: z.number().min(0).max(100).default(1),
  size: z.enum(SIZES).default('medium'),
  height: z.number().positive().max(1000).default(6),
  weight: pounds.nullable().default(null),
  /** Null is an absent score, such as a skeleton's Con. */
  abilities: z.object({ str: score, dex: score, con: score, int: score, wis: score, cha: score }).prefault({}),
  maxHp: z.int().min(1).max(100_000).default(10),
  /** The whole save bonus when fresh. */
  reflex: field.bonus.default(0),
  /** Base attack bonus, for the touch attack that catches a faller. */
  baseAttack: field.bonus.default(0),
  /** Before armour and load. 0 means that it has no such speed. */
  speeds: z
    .object({ land: speed.default(30), climb: speed.default(0), swim: speed.default(0), fly: speed.default(0) })
    .prefault({}),
  armour: z
    .object({
      name: field.label.default(''),
      weight: z.enum(ARMOUR_WEIGHTS).default('none'),
      /** Armour and shield together. */
      checkPenalty: z.int().min(-50).max(0, 'A check penalty is 0 or less').default(0),
    })
    .prefault({}),
  /** Pounds carried. */
  load: pounds.default(0),
  /** By skill id. Ranks of every ruleset are kept, so changing ruleset loses none. */
  ranks: z.record(field.id, z.number().min(0).max(200).multipleOf(0.5, 'Ranks go in halves')).default({}),
  bonuses: z.array(bonusSchema).max(200).default([]),
  traits: z.array(field.id).max(200).default([]),
  notes: field.prose.default(''),
  retired: z.boolean().default(false),
})
export type Sheet = Readonly<z.infer<typeof sheetSchema>>
export type SheetInput = z.input<typeof sheetSchema>

/** As they are on the sheet, halves and all. */
export function storedRanks({ ranks }: Sheet, skill: string): number {
  return Object.hasOwn(ranks, skill) ? (ranks[skill] ?? 0) : 0
}

/** Whole ranks: a half adds nothing. */
export function ranksIn(sheet: Sheet, skill: string): number {
  return Math.floor(storedRanks(sheet, skill))
}

/** The base game's cap. Passing it earns a hint, never a refusal. */
export function mostRanks(sheet: Sheet): number {
  return Math.max(1, Math.floor(sheet.level)) + 3
}
