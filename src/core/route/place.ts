import { z } from 'zod'
import * as field from '../fields'

export const STATUSES = ['ground', 'climbing', 'swimming', 'flying', 'falling', 'hanging', 'done'] as const
export type Status = (typeof STATUSES)[number]

/** The route itself, or the way round beneath a part that has a drop: down one wall, over the floor, up the other. */
export const WAYS = ['route', 'near-wall', 'floor', 'far-wall'] as const
export type Way = (typeof WAYS)[number]

export const spotSchema = z.object({ part: field.tally, way: z.enum(WAYS), along: field.feet })
export type Spot = Readonly<z.infer<typeof spotSchema>>

const fallSchema = z.object({
  /** The elevation at which it began. It only sizes the damage. */
  from: z.number(),
  /** False until the first drop: a climber who has been shaken loose is not yet falling past anything. */
  moving: z.boolean(),
  /** Allies who have had their one try at stopping it. */
  tried: field.ids,
})
export type Fall = Readonly<z.infer<typeof fallSchema>>

/** Where someone is in a scene, and what the next turn must remember. */
export const placeSchema = spotSchema.extend({
  status: z.enum(STATUSES),
  depth: field.feet,
  altitude: field.feet,
  fall: fallSchema.nullable(),
  /** `by` is null for a net, weed, or a grappler who is not in the scene. */
  held: z.object({ by: field.id.nullable(), how: z.enum(['grappled', 'carried', 'caught', 'hauled']) }).nullable(),
  /** C17: standing on the bottom or holding on to something. */
  moored: z.boolean(),
  stalled: z.boolean(),
  aided: z.boolean(),
  /** Feet of run-up carried into the next turn. */
  momentum: field.feet,
  /** Feet of a jump that the next move must finish. */
  owed: field.feet,
  /** Feet sunk by attacks since their own last turn. */
  sunk: field.feet,
  /** Rounds spent on the piton or hold in hand. */
  work: field.tally,
  /** Their last turn. Only what happens between turns reads it. */
  last: z
    .object({ covered: z.number(), dc: z.number().nullable(), total: z.number().nullable(), overran: z.boolean() })
    .nullable(),
})
export type Place = Readonly<z.infer<typeof placeSchema>>

export const START: Place = {
  part: 0,
  way: 'route',
  along: 0,
  status: 'ground',
  depth: 0,
  altitude: 0,
  fall: null,
  held: null,
  moored: false,
  stalled: false,
  aided: false,
  momentum: 0,
  owed: 0,
  sunk: 0,
  work: 0,
  last: null,
}

export function isStanding({ status }: Place): boolean {
  return status === 'ground' || status === 'done'
}

export function isOnSurface({ status }: Place): boolean {
  return status === 'climbing' || status === 'hanging'
}
