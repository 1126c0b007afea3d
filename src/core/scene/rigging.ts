import { z } from 'zod'
import * as field from '../fields'
import { spotSchema } from '../route/place'

/** Something left on the route. A piton or a hold eases `length` feet above it; a rope hangs that far below. */
const fixtureSchema = z.object({
  kind: z.enum(['piton', 'hold', 'rope', 'knotted-rope']),
  at: spotSchema,
  length: field.feet,
  /** Who left it. The players do not see a hidden creature's. */
  by: field.id.optional(),
})
export type Fixture = Readonly<z.infer<typeof fixtureSchema>>

/** C13: a rope from a climber to an anchor or to a partner. */
const ropeSchema = z.object({ climber: field.id, to: z.union([spotSchema, field.id]), length: field.feet })
export type Rope = Readonly<z.infer<typeof ropeSchema>>

export const riggingSchema = z.object({ fixtures: z.array(fixtureSchema), ropes: z.array(ropeSchema) })
export type Rigging = Readonly<z.infer<typeof riggingSchema>>

export const NO_RIGGING: Rigging = { fixtures: [], ropes: [] }

export function isTiedTo(rope: Rope, id: string): boolean {
  return rope.climber === id || rope.to === id
}
