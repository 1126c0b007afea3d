import { z } from 'zod'
import * as field from '../fields'
import { effectSchema } from './effect'

export const FATIGUE_LEVELS = ['fresh', 'fatigued', 'exhausted'] as const
export type Fatigue = (typeof FATIGUE_LEVELS)[number]

/** What play does to a character. It goes with them from scene to scene. */
export const bodySchema = z.object({
  /** Kept in place of hit points, so that a change of Con or of the sheet leaves wounds as they are. */
  damage: field.tally,
  nonlethal: field.tally,
  fatigue: z.enum(FATIGUE_LEVELS),
  exertion: field.tally,
  /** Checks against fatigue since the last eight hours' rest. */
  fatigueChecks: field.tally,
  /** Rounds of unbroken rest. */
  rested: field.tally,
  /** Turns of swimming or powered flight since the last rest. */
  labour: field.tally,
  /** Turns in a row that ended too deep. */
  deepTurns: field.tally,
  /** Null while there is air. `lost` means that drowning begins at the next turn's end, with no check. */
  breath: z.object({ left: field.tally, checks: field.tally, lost: z.boolean() }).nullable(),
  /** Turns of drowning that have ended; 0 when not drowning. */
  drowning: field.tally,
  /** Unconscious whatever the hit points say, until healed or roused. */
  senseless: z.boolean(),
  stable: z.boolean(),
  prone: z.boolean(),
  handsFull: z.int().min(0).max(2),
  effects: z.array(effectSchema).max(100),
})
export type Body = Readonly<z.infer<typeof bodySchema>>

export const FRESH_BODY: Body = {
  damage: 0,
  nonlethal: 0,
  fatigue: 'fresh',
  exertion: 0,
  fatigueChecks: 0,
  rested: 0,
  labour: 0,
  deepTurns: 0,
  breath: null,
  drowning: 0,
  senseless: false,
  stable: false,
  prone: false,
  handsFull: 0,
  effects: [],
}
