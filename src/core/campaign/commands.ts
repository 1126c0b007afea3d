import { z } from 'zod'
import { sheetSchema } from '../character/sheet'
import * as field from '../fields'
import { partSchema, routeSchema } from '../route/route'
import { houseRuleSchema } from '../rulebook/book'
import { deedSchema } from './deeds'
import { deskSchema, originSchema, sceneSchema, seatSchema, sessionSchema, settingsSchema } from './records'

export const MOST_CHARACTERS = 50_000
export const MOST_IN_SCENE = 200

const { id } = field
/** Null makes a new one. */
const idOrNew = id.nullable().default(null)
const sceneId = id

/** A typed number, or "let Belay roll this one", or "take 10". A choice is answered by its option's index. */
const reply = z.union([z.number(), z.enum(['roll', 'ten'])])
export type Reply = z.infer<typeof reply>

export const actSchema = z.object({
  sceneId: id.nullable(),
  deed: deedSchema,
  /** Who rolls what the replies do not cover. With `typed` the step waits for each die. */
  roller: z.enum(['belay', 'typed']).default('belay'),
  times: z.int().min(1).max(100_000).default(1),
  /** A scenario's step: the replies are all of its dice, and only `catcher` says yes to anything. */
  script: z.object({ catcher: id.nullable() }).nullable().default(null),
})
export type Act = Readonly<z.infer<typeof actSchema>>

/** Every change to a campaign. Each is one transaction and one step of undo. */
export const commandSchema = z.discriminatedUnion('type', [
  field.variant('act', { ...actSchema.shape, replies: z.array(reply).max(1_000_000).default([]) }),
  field.variant('reply', { sceneId: id.nullable(), reply }),
  field.variant('drop-roll', { sceneId: id.nullable() }),

  field.variant('save-characters', {
    characters: z
      .array(z.object({ id: idOrNew, sheet: sheetSchema, origin: originSchema.optional() }))
      .min(1)
      .max(MOST_CHARACTERS),
  }),
  /** More than one copy are numbered. */
  field.variant('copy-character', {
    id,
    copies: z.int().min(1).max(100).default(1),
    sceneId: id.nullable().default(null),
    hidden: z.boolean().default(false),
  }),
  field.variant('delete-character', { id }),

  field.variant('save-route', { id: idOrNew, route: routeSchema }),
  field.variant('delete-route', { id }),

  field.variant('start-scene', {
    name: field.name,
    route: routeSchema,
    who: field.ids.min(1, 'Choose who goes'),
    hidden: field.ids.default([]),
    threatened: z.boolean().default(false),
  }),
  field.variant('end-scene', { sceneId }),
  field.variant('edit-scene', {
    sceneId,
    change: sceneSchema.pick({ name: true, note: true, threatened: true, reveal: true }).partial(),
  }),
  /** The rain starts, the river rises. A part keeps its kind. */
  field.variant('change-part', { sceneId, index: field.tally, part: partSchema }),
  /** Anyone in another scene leaves it. */
  field.variant('join-scene', {
    sceneId,
    who: field.ids.min(1),
    part: field.tally.default(0),
    hidden: z.boolean().default(false),
  }),
  field.variant('leave-scene', { who: field.ids.min(1) }),
  field.variant('set-order', { sceneId, order: field.ids }),
  /** Acts after whoever is next. */
  field.variant('delay', { who: id }),
  field.variant('edit-seats', {
    who: field.ids.min(1),
    change: seatSchema.pick({ threatened: true, hidden: true, plan: true }).partial(),
  }),

  /** A new game session becomes the current one. */
  field.variant('save-session', { id: idOrNew, session: sessionSchema }),
  field.variant('delete-session', { id }),

  field.variant('edit-settings', {
    change: settingsSchema.pick({ name: true, ruleset: true, clock: true, sessionId: true }).partial(),
  }),
  field.variant('edit-desk', { change: deskSchema.partial() }),
  /** For the campaign's ruleset. A printed row set to its default is reset. */
  field.variant('set-house-rules', {
    set: z.array(houseRuleSchema).max(2000).default([]),
    reset: z
      .array(z.object({ table: id, row: id }))
      .max(2000)
      .default([]),
  }),
])
export type Command = Readonly<z.infer<typeof commandSchema>>
export type CommandInput = z.input<typeof commandSchema>
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>
