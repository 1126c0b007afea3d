import { z } from 'zod'
import { ROLLERS } from '../dice/ask'
import { BONUS_TYPES } from '../dice/modifier'
import * as field from '../fields'
import { AXES, VERBS, type Entry, type GameEvent, type NewEntry } from './event'
import { CAMPAIGN_HAPPENINGS, CHECK_NAMES, DICE_NAMES, HAPPENINGS } from './sentences'

// For a log that comes from outside. It lets in only what there is a sentence for.

function keyOf<Key extends string>(table: Readonly<Record<Key, unknown>>): z.ZodType<Key> {
  return z.enum(Object.keys(table) as Key[])
}

/** Checked but not copied: filling an object key by key with ids like "900" makes V8 set aside room for all 900. */
function byCharacter<Value>(schema: z.ZodType<Value>): z.ZodType<Record<string, Value>> {
  return z.custom<Record<string, Value>>(
    (given) => z.util.isPlainObject(given) && Object.values(given).every((value) => schema.safeParse(value).success),
  )
}

const number = z.number()
const text = z.string().max(1000)
const by = z.enum(ROLLERS)
const decided = { who: field.id, rule: field.id }
const particulars = z.object({ other: field.id, amount: number, feet: number, label: text }).partial().shape
const modifier = z.object({
  label: text,
  value: number,
  type: z.enum(BONUS_TYPES).optional(),
  off: z.literal(true).optional(),
})

const eventSchema: z.ZodType<GameEvent> = z.discriminatedUnion('type', [
  field.variant('check', {
    ...decided,
    purpose: keyOf(CHECK_NAMES),
    label: text.optional(),
    faces: z.array(number).min(1).max(2),
    by,
    modifiers: z.array(modifier),
    total: number,
    dc: number.nullable(),
    passed: z.boolean().nullable(),
  }),
  field.variant('roll', { ...decided, purpose: keyOf(DICE_NAMES), count: number, sides: number, total: number, by }),
  field.variant('moved', { ...decided, verb: z.enum(VERBS), feet: number, to: number, axis: z.enum(AXES) }),
  field.variant('jumped', {
    ...decided,
    kind: z.enum(['long', 'high']),
    distance: number,
    needed: number,
    arc: number,
  }),
  z.object({ type: z.enum(['hurt', 'healed']), ...decided, amount: number, nonlethal: z.boolean(), hp: number }),
  field.variant('happened', { ...decided, what: keyOf(HAPPENINGS), ...particulars }),
  field.variant('overruled', { who: field.id, field: field.id, value: z.union([text, number, z.boolean(), z.null()]) }),
  field.variant('campaign', { what: keyOf(CAMPAIGN_HAPPENINGS), ...particulars }),
])

const turnSchema = z.object({
  sceneId: field.id.nullable(),
  sessionId: field.id.nullable(),
  ruleset: field.id,
  round: field.tally.nullable(),
  clock: field.tally,
  names: byCharacter(field.name),
  heights: byCharacter(number),
  secret: z.boolean(),
  events: z.array(eventSchema),
}) satisfies z.ZodType<Entry>

export const entrySchema = turnSchema.extend({ turns: z.array(turnSchema).optional() }) satisfies z.ZodType<NewEntry>
