import { z } from 'zod'
import { effectSchema } from '../character/effect'
import { ABILITIES } from '../character/sheet'
import { amountSchema } from '../dice/amount'
import * as field from '../fields'
import { overrulingSchema } from '../scene/overrule'
import { turnSchema } from '../scene/turn'
import { DAY } from '../time'

const who = field.id
const several = field.ids.min(1, 'Choose someone')
const ropeLength = field.feet.positive().nullable().default(null)

/** Anything that happens to characters and may call for dice. */
export const deedSchema = z.discriminatedUnion('type', [
  field.variant('turn', { who, turn: turnSchema }),
  /** Everyone who has yet to act this round keeps to their plan. */
  field.variant('round', {}),
  field.variant('play-ahead', { rounds: field.tally.min(1).max(DAY).nullable().default(null) }),
  /** `stopAt` is C20's point on the part at which the blow ended a move. */
  field.variant('damage', {
    who: several,
    amount: amountSchema,
    nonlethal: z.boolean().default(false),
    stopAt: field.feet.nullable().default(null),
  }),
  field.variant('heal', { who: several, amount: amountSchema }),
  /** An `attack` is a push, grab, overrun or trip. */
  field.variant('disturb', { who: several, cause: z.enum(['attack', 'hazard']) }),
  field.variant('knock-off', { who: several }),
  field.variant('pass-time', {
    who: field.ids,
    rounds: field.tally.min(1).max(3650 * DAY),
    resting: z.boolean().default(true),
  }),
  field.variant('begin-effect', { who: several, effect: effectSchema }),
  field.variant('end-effect', { who, index: field.tally }),
  field.variant('overrule', { who: several, values: overrulingSchema }),
  /** `skill` is the id of a total, or the name of any other skill, which then needs an ability. */
  field.variant('skill-check', {
    who: several,
    skill: field.name,
    ability: z.enum(ABILITIES).nullable().default(null),
    dc: field.dc,
    take10: z.boolean().default(false),
  }),
  /** Whoever has no total in `typed` rolls. */
  field.variant('initiative', { typed: z.record(field.id, z.number().min(-100).max(200)).default({}) }),
  /** To the piton beside them, or to anything solid where they stand. */
  field.variant('tie-in', { who: several, length: ropeLength }),
  /** Each to the next. */
  field.variant('rope-together', { who: field.ids.min(2, 'A rope joins at least two'), length: ropeLength }),
  field.variant('untie', { who: several }),
  field.variant('lower-rope', { who, length: ropeLength, knotted: z.boolean().default(false) }),
  field.variant('carry', { who, other: field.id }),
  /** Grappled or entangled, by someone in the scene or by nobody that Belay tracks. */
  field.variant('hold', { who: several, by: field.id.nullable().default(null) }),
  field.variant('release', { who: several }),
])
export type Deed = Readonly<z.infer<typeof deedSchema>>
export type DeedInput = z.input<typeof deedSchema>
export type DeedOf<Type extends Deed['type']> = Extract<Deed, { type: Type }>
