import { z } from 'zod'
import { bodySchema } from '../character/body'
import { sheetSchema } from '../character/sheet'
import type { Answer, Ask } from '../dice/ask'
import * as field from '../fields'
import type { Entry } from '../log/event'
import { placeSchema } from '../route/place'
import { routeSchema } from '../route/route'
import { houseRuleSchema } from '../rulebook/book'
import { riggingSchema } from '../scene/rigging'
import { turnSchema } from '../scene/turn'
import { UNITS } from '../units'
import type { Act } from './commands'

export const settingsSchema = z.object({
  name: field.name,
  ruleset: field.id,
  /** By ruleset, so that changing ruleset loses none. */
  houseRules: z.record(field.id, z.array(houseRuleSchema).max(2000)),
  /** The time reached outside the open scenes. The campaign's clock is the latest of this and theirs. */
  clock: field.tally,
  /** The game session that new log entries belong to. */
  sessionId: field.id.nullable(),
})

/** How the GM has things laid out. It is remembered, but it is not history: undo leaves it alone. */
export const deskSchema = z.object({
  screen: field.id,
  sceneId: field.id.nullable(),
  units: z.enum(UNITS),
  roller: z.enum(['belay', 'typed']),
})

const countersSchema = z.object({ random: z.array(z.int()).length(4), nextId: field.tally })

export const sceneSchema = z.object({
  name: field.name,
  /** Its own copy, so that editing the saved route does not move the ground under anyone. */
  route: routeSchema,
  rigging: riggingSchema,
  order: field.ids,
  round: field.tally,
  /** Its own time, on the campaign's clock. */
  time: field.tally,
  threatened: z.boolean(),
  note: field.prose,
  /** What the player view shows. */
  reveal: z.object({ dcs: z.boolean(), hp: z.boolean(), breath: z.boolean() }),
})

/** A character's part in the one scene that they are in. */
export const seatSchema = z.object({
  sceneId: field.id,
  place: placeSchema,
  initiative: z.number().nullable(),
  /** The last round in which they took a turn. */
  lastRound: field.tally,
  /** Their last choice, which the next turn repeats unless the GM says otherwise. */
  plan: turnSchema.nullable(),
  threatened: z.boolean(),
  hidden: z.boolean(),
})

export const sessionSchema = z.object({ title: field.name, date: z.iso.date(), notes: field.prose })

/** A sheet as it was last imported. What differs from it now is the GM's correction. */
export const originSchema = z.object({ source: field.label, sheet: sheetSchema })

/** A step that has stopped for a die or a decision. It is run again from the start with each new answer. */
export interface Waiting {
  readonly act: Act
  readonly answers: readonly Answer[]
  readonly ask: Ask
  /** What has happened in it so far. None of it is in the log yet. */
  readonly soFar: Entry
}

export const RECORD_SCHEMAS = {
  settings: settingsSchema,
  desk: deskSchema,
  counters: countersSchema,
  sheet: sheetSchema,
  body: bodySchema,
  origin: originSchema,
  route: routeSchema,
  session: sessionSchema,
  scene: sceneSchema,
  seat: seatSchema,
}

/** Everything that a campaign is made of, by kind. Sheet, body, origin and seat share a character's id. */
export type Records = { readonly [K in keyof typeof RECORD_SCHEMAS]: Readonly<z.infer<(typeof RECORD_SCHEMAS)[K]>> } & {
  /** By scene id, or `ONLY` for a step outside any scene. */
  readonly waiting: Waiting
}
export type Kind = keyof Records

/** In an order in which each refers only to those before it. */
export const KINDS = [...(Object.keys(RECORD_SCHEMAS) as (keyof typeof RECORD_SCHEMAS)[]), 'waiting'] as const

export type Settings = Records['settings']
export type Scene = Records['scene']
export type Seat = Records['seat']
export type GameSession = Records['session']

/** The id of the records of which a campaign has just one. */
export const ONLY = 'campaign'

/** A record's new value; null removes it. */
export type Put = { [K in Kind]: { readonly kind: K; readonly id: string; readonly value: Records[K] | null } }[Kind]
